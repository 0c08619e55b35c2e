import { RotateCcw } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { FieldInfo, NumberInfo } from '../core/fields.ts';
import { type Field, fieldAt, fieldTree } from '../core/params.ts';
import { type Settings, valueAt } from '../core/paths.ts';
import { edit, setParam } from '../store/revisions.ts';
import { useSlot } from '../store/store.ts';
import { Chooser } from './inputs.tsx';
import { NumberBox, TextBox } from './NumberBox.tsx';
import { type Range, Slider } from './Slider.tsx';

/** A parameter of the pane that the side panel is set to. The empty path is the whole table. */
function useField(path: string): Field | undefined {
  const lab = useSlot(({ session }) => session.lab);
  const params = useSlot((slot) => slot.params[slot.target ?? 0]);
  return path === '' ? fieldTree(lab, params) : fieldAt(lab, params, path);
}

/** Whether the side panel is set to all panes, and they disagree on this parameter. */
export function useMixed(path: string): boolean {
  return useSlot(
    ({ params, target }) =>
      target === undefined &&
      params.some((each) => valueAt(each, path) !== valueAt(params[0], path)),
  );
}

/** What a number's control can take from its lab's panel, where the table cannot know it. */
interface NumberExtras {
  /** In place of the table's. */
  readonly range?: Range;
  /** Further settings to make in the same edit. */
  readonly alongWith?: (value: number) => Settings;
}

interface FieldProps<Info extends FieldInfo = FieldInfo> {
  readonly field: Field;
  readonly info: Info;
  /** Its label, after that of its group: what a screen reader calls it. */
  readonly name: string;
}

function FieldLabel({ field, info }: Omit<FieldProps, 'name'>): ReactNode {
  const mixed = useMixed(field.path) && info.control !== 'custom';
  return (
    <span className="field-label" title={info.help}>
      {info.label}
      {field.restart && (
        <span className="tag" title="Changing this restarts the run">
          <RotateCcw aria-hidden />
          restarts
        </span>
      )}
      {mixed && (
        <span className="tag" title="The panes have different values; this is the first pane's">
          varies
        </span>
      )}
    </span>
  );
}

function NumberParam(props: FieldProps<NumberInfo> & NumberExtras): ReactNode {
  const { field, info, name, range = info.slider, alongWith } = props;
  const set = (next: number, gesture?: object): boolean =>
    edit({ set: { [field.path]: next, ...alongWith?.(next) } }, { gesture });
  // A parameter that restarts the run waits here until its slider is released.
  const [held, setHeld] = useState<number>();
  const pending = useRef<number>(undefined);
  const value = held ?? (typeof field.value === 'number' ? field.value : undefined);
  const hold = (next: number | undefined): void => setHeld((pending.current = next));
  return (
    <div className="field">
      <div className="field-row">
        <FieldLabel {...{ field, info }} />
        <span className="unit">{info.unit}</span>
        <NumberBox
          aria-label={name}
          aria-description={info.help}
          integer={info.integer}
          value={value}
          onCommit={set}
        />
      </div>
      <Slider
        aria-label={name}
        range={range}
        value={value ?? range.min}
        onChange={(next, gesture) => (field.restart ? hold(next) : set(next, gesture))}
        onRelease={() => {
          if (pending.current !== undefined) set(pending.current);
          hold(undefined);
        }}
      />
    </div>
  );
}

function InlineInput({ field, info, name }: FieldProps): ReactNode {
  const gesture = useRef({});
  const text = typeof field.value === 'string' ? field.value : '';
  const set = (value: string | null): void => void setParam(field.path, value);
  if (info.control === 'choice') {
    return <Chooser label={name} value={text} choices={info.choices} onChange={set} />;
  }
  if (info.control === 'text') return <TextBox aria-label={name} value={text} onCommit={set} />;
  return (
    <input
      type="color"
      aria-label={name}
      value={text || '#808080'}
      onClick={() => (gesture.current = {})}
      onChange={({ target }) => setParam(field.path, target.value, gesture.current)}
    />
  );
}

function Control({
  field,
  group,
  ...extras
}: { readonly field: Field; readonly group?: string } & NumberExtras): ReactNode {
  const { info } = field;
  if (!info || info.control === 'custom') return null;
  const name = group ? `${group} ${info.label.toLowerCase()}` : info.label;
  if (info.control === 'number') return <NumberParam {...{ field, info, name, ...extras }} />;
  if (info.control === 'group') {
    return (
      <fieldset className="field-group">
        <legend>{info.label}</legend>
        {field.children().map((child) => (
          <Control key={child.path} field={child} group={info.label} />
        ))}
      </fieldset>
    );
  }
  return (
    <div className="field-row">
      <FieldLabel {...{ field, info }} />
      <InlineInput {...{ field, info, name }} />
    </div>
  );
}

/** The control that the parameter table describes for this path. It edits the run. */
export function Param({ path, ...extras }: { readonly path: string } & NumberExtras): ReactNode {
  const field = useField(path);
  return field && <Control field={field} {...extras} />;
}

export interface ParamsUnderProps {
  readonly path: string;
  /** Ranges in place of the table's, by the parameter's own name. */
  readonly sliders?: Readonly<Record<string, Range>>;
}

/** The controls of every described parameter directly under a path. */
export function ParamsUnder({ path, sliders }: ParamsUnderProps): ReactNode {
  return useField(path)
    ?.children()
    .map((child) => (
      <Control key={child.path} field={child} range={sliders?.[child.path.replace(/.*\./, '')]} />
    ));
}
