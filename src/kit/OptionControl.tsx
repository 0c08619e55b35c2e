import type { ReactNode } from 'react';
import { setOption } from '../store/looking.ts';
import { Chooser, FieldRow, Toggle } from './inputs.tsx';
import { useOption, type ViewOption } from './options.ts';
import { Slider } from './Slider.tsx';

export function OptionControl({ option }: { readonly option: ViewOption }): ReactNode {
  const value = useOption(option);
  const { id, label } = option;
  const onChange = (next: ViewOption['initial']): void => setOption(id, next);
  if ('choices' in option) {
    return (
      <FieldRow label={label}>
        <Chooser {...{ label, onChange }} value={String(value)} choices={option.choices} />
      </FieldRow>
    );
  }
  if (!('min' in option)) return <Toggle {...{ label, onChange }} checked={value === true} />;
  return (
    <div className="field">
      <FieldRow label={label}>
        <span className="field-value">
          {value} {option.unit}
        </span>
      </FieldRow>
      <Slider aria-label={label} range={option} value={Number(value)} onChange={onChange} />
    </div>
  );
}
