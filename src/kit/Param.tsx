import { RotateCcw } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { FieldInfo, NumberInfo } from '../core/fields.ts';
import { type Field, fieldAt, fieldTree } from '../core/params.ts';
import { pathName } from '../core/pathNames.ts';
import type { Settings } from '../core/paths.ts';
import { edit, setParam } from '../store/revisions.ts';
import { activeSlot, useSlot } from '../store/store.ts';
import { Chooser } from './inputs.tsx';
import { NumberBox, TextBox } from './NumberBox.tsx';
import { isAlready, useLiving, useMixed, useShownValue } from './shownValues.ts';
import { type Range, Slider } from './Slider.tsx';

/** A parameter of the pane that the side panel is set to. The empty path is the whole table. */
function useField(path: string): Field | undefined {
  const lab = useSlot(({ session }) => session.lab);
  const params = useSlot((slot) => slot.params[slot.target ?? 0]);
  return path === '' ? fieldTree(lab, params) : fieldAt(lab, params, path);
}

export { useMixed };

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
        <span className="tag" title="The panes have different values. A change sets them all.">
          varies
        </span>
      )}
    </span>
  );
}

function NumberParam(props: FieldProps<NumberInfo> & NumberExtras): ReactNode {
  const { field, info, name, range = info.slider, alongWith } = props;
  const { path, restart } = field;
  const shown = useShownValue(path);
  const living = useLiving(path);
  const changing = useSlot(({ playing }) => living && playing);
  // Where the slider is held. A parameter that restarts the run waits here for the release, and a
  // living number must not pull the thumb from under the hand.
  const [held, setHeld] = useState<number>();
  const pending = useRef<number>(undefined);
  const value = held ?? (typeof shown === 'number' ? shown : undefined);

  function set(next: number, gesture?: object): boolean {
    if (isAlready(activeSlot(), path, next)) return true;
    return edit({ set: { [path]: next, ...alongWith?.(next) } }, { gesture });
  }
  function slide(next: number, gesture: object): void {
    if (restart) pending.current = next;
    if (restart || (set(next, gesture) && living)) setHeld(next);
  }
  function release(): void {
    if (pending.current !== undefined) set(pending.current);
    pending.current = undefined;
    setHeld(undefined);
  }
  return (
    <div className="field">
      <div className="field-row">
        <FieldLabel {...{ field, info }} />
        <span className="unit">{info.unit}</span>
        <NumberBox
          aria-label={name}
          aria-description={info.help}
          integer={info.integer}
          {...{ value, changing }}
          commitsUnchanged
          onCommit={set}
        />
      </div>
      <Slider
        aria-label={name}
        {...{ range, changing }}
        value={value ?? range.min}
        onChange={slide}
        onRelease={release}
      />
    </div>
  );
}

function InlineInput({ field, info, name }: FieldProps): ReactNode {
  const gesture = useRef({});
  const mixed = useMixed(field.path);
  const text = typeof field.value === 'string' ? field.value : '';
  const set = (value: string | null): void => void setParam(field.path, value);
  if (info.control === 'choice') {
    return (
      <Chooser
        label={name}
        value={mixed ? undefined : text}
        choices={info.choices}
        onChange={set}
      />
    );
  }
  if (info.control === 'text') {
    return <TextBox aria-label={name} value={text} commitsUnchanged={mixed} onCommit={set} />;
  }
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

/** As `Param`, away from the panel's headings: its label says which entry or group it belongs to. */
export function NamedParam({ path }: { readonly path: string }): ReactNode {
  const field = useField(path);
  const label = useSlot(({ session, params, target }) =>
    pathName(session.lab, params[target ?? 0], path),
  );
  return field?.info && <Control field={{ ...field, info: { ...field.info, label } }} />;
}

/** The controls of every described parameter directly under a path. */
export function ParamsUnder({ path }: { readonly path: string }): ReactNode {
  return useField(path)
    ?.children()
    .map((child) => <Control key={child.path} field={child} />);
}
