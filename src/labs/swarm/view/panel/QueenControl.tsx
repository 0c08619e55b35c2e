import type { ReactNode } from 'react';
import { SelectRow } from '../../../../kit/inputs.tsx';
import { setParam } from '../../../../store/revisions.ts';
import { breedsOf, type Element, type Kinds, titleOf } from '../../model/elements/kinds.ts';

/** A longer menu would be of no use, and slow to draw. */
const MOST_OFFERED = 200;

interface QueenControlProps {
  readonly element: Element;
  readonly path: string;
  readonly elements: readonly Element[];
  readonly kinds: Kinds;
}

/** Chooses whose queen a program's element follows, if the program looks at a queen. */
export function QueenControl({ element, path, elements, kinds }: QueenControlProps): ReactNode {
  if (!breedsOf(kinds, element).at(0)?.rule.program?.followsQueen) return null;
  const swarms = elements
    .filter((each) => breedsOf(kinds, each).some(({ role }) => role === 'queen'))
    .toSorted((a, b) => a.id - b.id);
  if (swarms.length === 0)
    return <p className="hint">Add a swarm, to give these insects a queen.</p>;
  const chosen = swarms.find(({ id }) => 'swarm' in element && id === element.swarm) ?? swarms[0];
  const offered = [...new Set([...swarms.slice(0, MOST_OFFERED), chosen])];
  return (
    <SelectRow
      label="Follows"
      value={String(chosen.id)}
      choices={offered.map((swarm) => ({ value: String(swarm.id), label: titleOf(swarm) }))}
      onChange={(id) => setParam(`${path}.swarm`, Number(id))}
    />
  );
}
