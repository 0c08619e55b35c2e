import { type ComponentProps, type ReactNode, useId } from 'react';
import type { Choice } from '../core/params/fields.ts';

interface ChoiceProps<Value extends string> {
  readonly label: string;
  /** Undefined if the panes have different values. No choice is then selected. */
  readonly value: Value | undefined;
  readonly choices: readonly Choice<Value>[];
  readonly onChange: (value: Value) => void;
}

/** A few short choices, all in view. */
export function Segmented<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, value, choices, onChange } = props;
  const name = useId();
  return (
    <div className="segmented" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice.value} title={choice.help}>
          <input
            type="radio"
            name={name}
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
          />
          <span>{choice.label}</span>
        </label>
      ))}
    </div>
  );
}

export function Select<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, value, choices, onChange } = props;
  return (
    <select
      aria-label={label}
      value={value ?? ''}
      onChange={({ target }) => onChange(choices[target.selectedIndex].value)}
    >
      {choices.map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ))}
      {value === undefined && (
        <option value="" disabled>
          Varies
        </option>
      )}
    </select>
  );
}

/** Characters of labels that fit side by side in the side panel. */
const SEGMENTED_WIDTH = 24;

/** Segmented where the choices fit, and a list where they do not. */
export function Chooser<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const fits = props.choices.map(({ label }) => label).join('  ').length <= SEGMENTED_WIDTH;
  return fits ? <Segmented {...props} /> : <Select {...props} />;
}

interface FieldRowProps {
  readonly label: ReactNode;
  /** A tooltip for the label. */
  readonly help?: string;
  /** A `label` also names the one input that it holds. */
  readonly as?: 'div' | 'label';
  readonly children: ReactNode;
}

/** A label at the left, and its control at the right. */
export function FieldRow({ label, help, as: Row = 'div', children }: FieldRowProps): ReactNode {
  return (
    <Row className="field-row">
      <span className="field-label row" title={help}>
        {label}
      </span>
      {children}
    </Row>
  );
}

export function SelectRow<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  return (
    <FieldRow label={props.label}>
      <Select {...props} />
    </FieldRow>
  );
}

export function SegmentedRow<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  return (
    <FieldRow label={props.label}>
      <Segmented {...props} />
    </FieldRow>
  );
}

interface ToggleProps {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

/** For a row that shows the label itself. */
export function Switch({ label, checked, onChange }: ToggleProps): ReactNode {
  return (
    <input
      type="checkbox"
      className="switch"
      aria-label={label}
      checked={checked}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}

export function Toggle(props: ToggleProps): ReactNode {
  return (
    <FieldRow as="label" label={props.label}>
      <Switch {...props} />
    </FieldRow>
  );
}

/** A checkbox or a radio button, followed by its label. */
export function Check({ children, title, ...input }: ComponentProps<'input'>): ReactNode {
  return (
    <label className="check row" title={title}>
      <input type="checkbox" {...input} />
      <span>{children}</span>
    </label>
  );
}
