import { type ReactNode, useState } from 'react';
import type { Experiment } from '../../../experiments/design.ts';
import { FieldRow, Toggle } from '../../../kit/inputs.tsx';
import { TextBox } from '../../../kit/NumberBox.tsx';
import { revise } from './revise.ts';

type Placing = Pick<Experiment, 'cases' | 'caseLabel'>;

/** Removes the cases' positions and the axis label too, so that "Area" never labels 1, 2, 3. */
function unplaced({ cases }: Placing): Placing {
  return { cases: cases.map(({ x: _x, ...each }) => each), caseLabel: undefined };
}

/** Gives the cases the positions that they had `earlier` if all had one, and otherwise 1, 2, 3… */
function placed({ cases }: Placing, earlier?: Placing): Placing {
  const places = new Map(earlier?.cases.map(({ name, x }) => [name, x]));
  const known = cases.every(({ name }) => places.has(name));
  return {
    cases: cases.map((each, at) => ({ ...each, x: known ? places.get(each.name) : at + 1 })),
    ...(known && { caseLabel: earlier?.caseLabel }),
  };
}

/** Whether the named cases lie along the figure's axis, and what that axis is called. */
export function CaseAxis({ experiment }: { readonly experiment: Experiment }): ReactNode {
  const [earlier, setEarlier] = useState<Placing>();
  const isPlaced = experiment.cases[0].x !== undefined;
  function turn(on: boolean): void {
    if (!on) setEarlier(experiment);
    revise(() => (on ? placed(experiment, earlier) : unplaced(experiment)));
  }
  return (
    <>
      <Toggle label="Place them along an axis" checked={isPlaced} onChange={turn} />
      {isPlaced && (
        <FieldRow as="label" label="Axis label">
          <TextBox
            maxLength={200}
            value={experiment.caseLabel ?? ''}
            onCommit={(text) => revise(() => ({ caseLabel: text.trim() || undefined }))}
          />
        </FieldRow>
      )}
    </>
  );
}
