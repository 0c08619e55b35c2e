import { type ReactNode, useCallback, useState } from 'react';
import type { Layout } from '../../elevation/grid.ts';
import { useLoaded } from '../../kit/useLoaded.ts';
import type { TownOnGrid } from '../../places/onGrid.ts';
import { TOWNS_CREDIT } from '../../places/towns.ts';

const MOST_NAMED = 8;
/** The shares of the picture's height that a name is tall and, at most, wide. */
const NAME = { height: 0.08, width: 0.45 };

interface PreviewTownsProps {
  readonly layout: Layout;
  /** The picture's width over its height. */
  readonly shape: number;
}

/** A few large towns, well apart, to find the way by. Offline there are none. */
export function PreviewTowns({ layout: given, shape }: PreviewTownsProps): ReactNode {
  // Each preview brings a new object for the same land, unless an answer has moved the land.
  const [layout, setLayout] = useState(given);
  if (JSON.stringify(layout) !== JSON.stringify(given)) setLayout(given);
  const { rows, columns } = layout;
  const { value: towns = [] } = useLoaded(
    useCallback(
      async () =>
        layout.corner ? (await import('../../places/onGrid.ts')).townsOnGrid(layout) : [],
      [layout],
    ),
  );
  const named: TownOnGrid[] = [];
  for (const town of towns) {
    const isNear = ({ x, y }: TownOnGrid): boolean =>
      Math.abs(y - town.y) < NAME.height * rows &&
      Math.abs(x - town.x) * shape < 2 * NAME.width * columns;
    const meetsCredit = town.y > (1 - NAME.height) * rows;
    if (named.length < MOST_NAMED && !meetsCredit && !named.some(isNear)) named.push(town);
  }
  return (
    named.length > 0 && (
      <div className="preview-towns" aria-hidden>
        {named.map(({ name, x, y }) => (
          <span
            key={`${x} ${y}`}
            data-side={x > columns / 2 ? 'west' : 'east'}
            style={{ left: `${(100 * x) / columns}%`, top: `${(100 * y) / rows}%` }}
          >
            {name}
          </span>
        ))}
        <small>{TOWNS_CREDIT}</small>
      </div>
    )
  );
}
