import { type ReactNode, useState } from 'react';
import type { Experiment } from '../../../experiments/design.ts';
import { Toggle } from '../../../kit/inputs.tsx';
import { TextBox } from '../../../kit/NumberBox.tsx';
import { revise } from './revise.ts';

type Placing = Pick<Experiment, 'cases' | 'caseLabel'>;

/** The label goes with the places, so that "Area" never comes to stand under 1, 2, 3. */
function unplaced({ cases }: Placing): Placing {
  return { cases: cases.map(({ x: _x, ...each }) => each), caseLabel: undefined };
}

/** At the places that they had `earlier`, if all of them had one, and otherwise at 1, 2, 3… */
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
        <label className="field-row">
          <span className="field-label">Axis label</span>
          <TextBox
            maxLength={200}
            value={experiment.caseLabel ?? ''}
            onCommit={(text) => revise(() => ({ caseLabel: text.trim() || undefined }))}
          />
        </label>
      )}
    </>
  );
}
