import type { ReactNode } from 'react';
import { setOption } from '../store/looking.ts';
import { Chooser, FieldRow, Toggle } from './inputs.tsx';
import { type OwnControls, useOption, type ViewOption } from './options.ts';
import { Slider } from './Slider.tsx';

function PlainControl({ option }: { readonly option: ViewOption }): ReactNode {
  const value = useOption(option);
  const { id, label } = option;
  const onChange = (next: ViewOption['initial']): void => setOption(id, next);
  if ('choices' in option) {
    const { choices } = option;
    // A choice that was made in other work may not be on offer in this.
    const chosen = choices.find((choice) => choice.value === value) ?? choices.at(0);
    return (
      <FieldRow label={label}>
        <Chooser {...{ label, onChange }} value={chosen?.value} choices={choices} />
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

export function OptionControl({
  option,
}: {
  readonly option: ViewOption | OwnControls;
}): ReactNode {
  return 'Controls' in option ? <option.Controls /> : <PlainControl option={option} />;
}
