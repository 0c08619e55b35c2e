import { type ReactNode, useRef, useState } from 'react';
import { infoOf } from '../../../../core/params/fields.ts';
import type { Params } from '../../../../core/lab.ts';
import { type Field, fieldAt } from '../../../../core/params/params.ts';
import { FieldRow } from '../../../../kit/inputs.tsx';
import { NumberBox } from '../../../../kit/NumberBox.tsx';
import { Param } from '../../../../kit/Param.tsx';
import { useMixed } from '../../../../kit/shownValues.ts';
import { Slider } from '../../../../kit/Slider.tsx';
import { edit } from '../../../../store/revisions.ts';
import { activeSlot } from '../../../../store/store.ts';
import { type FlowSettings, hasSource, sourceFields } from '../../model/flows/settings.ts';
import type { Size } from '../../model/land/rowSpans.ts';
import type { Place } from '../../model/land/land.ts';

const AXES = [
  ['row', 'rows'],
  ['column', 'columns'],
] as const;

interface SourceProps {
  readonly path: string;
  readonly place: Place;
  readonly size: Size;
}

/**
 * A source's row and column. While the run plays, the source moves only when a slider is let go, Enter
 * is pressed or the focus leaves both. Otherwise it would light or flood every cell on its way.
 */
export function SourceControls({ path, place, size }: SourceProps): ReactNode {
  const [held, setHeld] = useState<Partial<Place>>({});
  // A copy of `held` that is up to date even when two handlers run in one event.
  const latest = useRef(held);
  const mixed = { row: useMixed(`${path}.row`), column: useMixed(`${path}.column`) };
  const keyIsDown = useRef(false);
  const hold = (next: Partial<Place>): void => setHeld((latest.current = next));

  function putDown(gesture?: object): void {
    const moves = Object.entries(latest.current).map(
      ([axis, to]) => [`${path}.${axis}`, to] as const,
    );
    hold({});
    if (moves.length > 0) edit({ set: Object.fromEntries(moves) }, { gesture });
  }
  function move(axis: keyof Place, to: number, gesture?: object): void {
    hold({ ...latest.current, [axis]: to });
    if (!activeSlot().playing) putDown(gesture);
  }

  return (
    <div
      className="stack"
      role="presentation"
      onBlur={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget) || putDown()
      }
      onKeyDown={({ key }) => {
        if (key === 'Enter') putDown();
        if (key === 'Escape') hold({});
      }}
    >
      {AXES.map(([axis, side]) => {
        const info = infoOf(sourceFields[axis]);
        const value = held[axis] ?? place[axis];
        return (
          <div key={axis} className="field">
            <FieldRow label={info?.label} help={info?.help}>
              <NumberBox
                aria-label={info?.label}
                aria-description={info?.help}
                integer
                commitsUnchanged={mixed[axis]}
                value={value}
                onCommit={(to) => move(axis, to)}
              />
            </FieldRow>
            <Slider
              aria-label={info?.label}
              range={{ min: 0, max: size[side] - 1, step: 1 }}
              value={value}
              onChange={(to, gesture) => move(axis, to, gesture)}
              // A held arrow key reports a release with each repeat.
              onRelease={() => keyIsDown.current || putDown()}
              onKeyDown={({ key }) => (keyIsDown.current = key !== 'Tab' && key !== 'Shift')}
              onKeyUp={() => {
                if (keyIsDown.current) putDown();
                keyIsDown.current = false;
              }}
            />
          </div>
        );
      })}
    </div>
  );
}

interface FlowProps {
  readonly flow: FlowSettings;
  readonly params: Params;
  readonly path: string;
  readonly size: Size;
}

/** What an open entry of the list of flows shows. */
export function FlowControls({ flow, path, params, size }: FlowProps): ReactNode {
  const hasChoiceOfRule = flow.kind === 'wildfire' && params.wildfireRule !== undefined;
  const unused = hasChoiceOfRule && params.wildfireRule === 'cells' ? `${path}.spreadRate` : '';
  const fields = (fieldAt(activeSlot().session.lab, params, path)?.children() ?? []).filter(
    (field) => field.path !== unused && !AXES.some(([axis]) => field.path === `${path}.${axis}`),
  );
  const sliders = fields.filter(({ info }) => info?.control === 'number');
  // A flow that has only an amount, as fire has, depends most on where its source is.
  const leading = sliders.length > 1 ? sliders : [];
  const controls = (some: readonly Field[]): ReactNode =>
    some.map((field) => <Param key={field.path.slice(path.length)} path={field.path} />);
  return (
    <>
      {hasChoiceOfRule && <Param path="wildfireRule" />}
      {controls(leading)}
      {hasSource(flow) && <SourceControls path={path} place={flow} size={size} />}
      {controls(fields.filter((field) => !leading.includes(field)))}
    </>
  );
}
