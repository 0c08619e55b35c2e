import type { ReactNode } from 'react';
import { setOption } from '../store/looking.ts';
import { Chooser, Toggle } from './inputs.tsx';
import { useOption, type ViewOption } from './options.ts';
import { Slider } from './Slider.tsx';

export function OptionControl({ option }: { readonly option: ViewOption }): ReactNode {
  const value = useOption(option);
  const { id, label } = option;
  const onChange = (next: ViewOption['initial']): void => setOption(id, next);
  if (option.kind === 'toggle') return <Toggle {...{ label, onChange }} checked={value === true} />;
  if (option.kind === 'choice') {
    return (
      <div className="field-row">
        <span className="field-label">{label}</span>
        <Chooser {...{ label, onChange }} value={String(value)} choices={option.choices} />
      </div>
    );
  }
  return (
    <div className="field">
      <div className="field-row">
        <span className="field-label">{label}</span>
        <span className="field-value">
          {value} {option.unit}
        </span>
      </div>
      <Slider aria-label={label} range={option} value={Number(value)} onChange={onChange} />
    </div>
  );
}
