import { RotateCcw } from 'lucide-react';
import { type PropsWithChildren, type ReactNode, useRef, useState } from 'react';
import type { FieldInfo, NumberInfo } from '../core/params/fields.ts';
import { type Field, fieldAt, fieldTree } from '../core/params/params.ts';
import { pathName } from '../core/params/pathNames.ts';
import type { Settings } from '../core/params/paths.ts';
import { edit, setParam } from '../store/revisions.ts';
import { activeSlot, useSlot } from '../store/store.ts';
import { Chooser, FieldRow, Switch } from './inputs.tsx';
import { NumberBox, TextBox } from './NumberBox.tsx';
import { shownParams } from './panes.ts';
import { isAlready, useLiving, useMixed, useShownValue } from './shownValues.ts';
import { type Range, Slider } from './Slider.tsx';

/** A parameter of the pane that the side panel is set to. The empty path is the whole table. */
function useField(path: string): Field | undefined {
  const lab = useSlot(({ session }) => session.lab);
  const params = useSlot(shownParams);
  return path === '' ? fieldTree(lab, params) : fieldAt(lab, params, path);
}

/** What a lab's panel can add to the table's description of a parameter. */
interface Extras<Value = number | string> {
  /** Replaces the slider's range. */
  readonly range?: Range;
  /** The number that holds while the parameter is left out. */
  readonly unset?: number;
  /** Further settings to make in the same edit. */
  readonly alongWith?: (value: Value) => Settings;
}

interface FieldProps<Info extends FieldInfo = FieldInfo> {
  readonly field: Field;
  readonly info: Info;
  /** Its name for screen readers: its group's label, then its own. */
  readonly name: string;
}

function ParamRow({
  field,
  info,
  children,
}: Omit<FieldProps, 'name'> & PropsWithChildren): ReactNode {
  const mixed = useMixed(field.path);
  const label = (
    <>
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
    </>
  );
  return (
    <FieldRow label={label} help={info.help}>
      {children}
    </FieldRow>
  );
}

function NumberParam(props: FieldProps<NumberInfo> & Extras<number>): ReactNode {
  const { field, info, name, range = info.slider, unset, alongWith } = props;
  const { path, restart } = field;
  const shown = useShownValue(path);
  const living = useLiving(path);
  const changing = useSlot(({ playing }) => living && playing);
  // The slider's value during a drag. A parameter that restarts the run is set only on release,
  // and a count of living agents must not move the slider while it is being dragged.
  const [held, setHeld] = useState<number>();
  const pending = useRef<number>(undefined);
  const value = held ?? (typeof shown === 'number' ? shown : unset);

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
      <ParamRow {...{ field, info }}>
        <span className="unit">{info.unit}</span>
        <NumberBox
          aria-label={name}
          aria-description={info.help}
          integer={info.integer}
          {...{ value, changing }}
          commitsUnchanged
          onCommit={set}
        />
      </ParamRow>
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

function InlineInput({ field, info, name, alongWith }: FieldProps & Extras<string>): ReactNode {
  const gesture = useRef({});
  const mixed = useMixed(field.path);
  const text = typeof field.value === 'string' ? field.value : '';
  const set = (value: string): void =>
    void edit({ set: { [field.path]: value, ...alongWith?.(value) } });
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
  if (info.control === 'toggle') {
    return (
      <Switch
        label={name}
        checked={field.value === true}
        onChange={(on) => setParam(field.path, on)}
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

/** Where a control stands among its neighbours, lowest first. Equals keep the table's order. */
export type Rank = (path: string) => number;

function childrenOf(field: Field, rank?: Rank): readonly Field[] {
  return rank ? field.children().toSorted((a, b) => rank(a.path) - rank(b.path)) : field.children();
}

function Control(
  props: { readonly field: Field; readonly group?: string; readonly rank?: Rank } & Extras,
): ReactNode {
  const { field, group, rank, ...extras } = props;
  const { info } = field;
  if (!info || info.control === 'custom') return null;
  const name = group ? `${group} ${info.label.toLowerCase()}` : info.label;
  if (info.control === 'number') return <NumberParam {...{ field, info, name, ...extras }} />;
  if (info.control === 'group') {
    return (
      <fieldset className="field-group stack">
        <legend>{info.label}</legend>
        {childrenOf(field, rank).map((child) => (
          <Control key={child.path} field={child} group={info.label} rank={rank} />
        ))}
      </fieldset>
    );
  }
  return (
    <ParamRow {...{ field, info }}>
      <InlineInput {...{ field, info, name, ...extras }} />
    </ParamRow>
  );
}

/** The control that the parameter table describes for this path. It edits the run. */
export function Param({ path, ...extras }: { readonly path: string } & Extras): ReactNode {
  const field = useField(path);
  return field && <Control field={field} {...extras} />;
}

/** A `Param` for use outside the panel, whose label also names its list entry or group. */
export function NamedParam({ path }: { readonly path: string }): ReactNode {
  const field = useField(path);
  const label = useSlot((slot) => pathName(slot.session.lab, shownParams(slot), path));
  return field?.info && <Control field={{ ...field, info: { ...field.info, label } }} />;
}

/** The controls of every described parameter directly under a path. */
export function ParamsUnder({
  path,
  rank,
}: {
  readonly path: string;
  readonly rank?: Rank;
}): ReactNode {
  const field = useField(path);
  return (
    field &&
    childrenOf(field, rank).map((child) => <Control key={child.path} field={child} rank={rank} />)
  );
}
