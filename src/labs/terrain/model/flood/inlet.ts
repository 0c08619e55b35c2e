// A river's valley goes on beyond the land's edge, where it comes in. The water that backs up or
// spreads from the source would run off the land there, so the edge is shut.
import FlatQueue from 'flatqueue';
import type { Bed } from './bed.ts';
import type { Outlet } from './outlets.ts';
import { connected, forEachBeside } from './sides.ts';

/** The edge is shut for so many cells from the source and from the inlet, and so many metres above the source. */
const INLET = { cells: 60, metres: 10 };
/** Metres by which the way down a valley may rise. */
const BAR = 3;
/** A river has come in once it has run for so many cells without touching the edge. */
const CLEAR = 5;

/** The cells from a source to the lowest way out that its water would find if it could leave by no other. */
function courseOf({ land, notched }: Bed, source: number, ways: ReadonlySet<number>): number[] {
  const previous = new Int32Array(notched.length).fill(-1);
  const queue = new FlatQueue<number>();
  let [mouth, lowest] = [source, Infinity];
  previous[source] = source;
  for (let cell: number | undefined = source; cell !== undefined; cell = queue.pop()) {
    const from = cell;
    if (notched[from] > lowest + BAR) break;
    if (ways.has(from) && notched[from] < lowest) [mouth, lowest] = [from, notched[from]];
    forEachBeside(land.grid, from, (near) => {
      if (previous[near] >= 0 || Number.isNaN(notched[near])) return;
      previous[near] = from;
      queue.push(near, notched[near]);
    });
  }
  const course = [mouth];
  for (let cell = mouth; cell !== source; cell = previous[cell]) course.push(previous[cell]);
  return course.toReversed();
}

/** Without the outlets where a river's valley comes in. What has been built does not count. */
export function withoutInlet(outlets: Outlet[], bed: Bed, source: number): Outlet[] {
  const { land, notched } = bed;
  const { heights, columns } = land.grid;
  const ways = new Set(outlets.map(({ cell }) => cell));
  const course = courseOf(bed, source, ways);
  const entry = course.findIndex((_, at) =>
    course.slice(at, at + CLEAR).every((cell) => !ways.has(cell)),
  );
  const exit = course.find((cell, at) => at > entry && ways.has(cell));
  if (entry < 0 || exit === undefined) return outlets;

  const apart = (a: number, b: number): number =>
    Math.max(
      Math.abs(Math.floor(a / columns) - Math.floor(b / columns)),
      Math.abs((a % columns) - (b % columns)),
    );
  const valley = new Uint8Array(heights.length);
  connected(land.grid, source, (cell) => notched[cell] < heights[source] + INLET.metres, valley);
  // Water that has run down to such a cell has no other way on.
  const isDeadEnd = (cell: number): boolean => {
    let lowest = notched[source] - BAR;
    forEachBeside(land.grid, cell, (near) => {
      if (notched[near] < lowest) lowest = notched[near];
    });
    return notched[cell] < lowest;
  };
  const upper = outlets.filter(
    ({ cell, down, across }) =>
      valley[cell] &&
      !isDeadEnd(cell) &&
      heights[cell] > heights[exit] &&
      apart(cell, source) < apart(cell, exit) &&
      !(land.heights[cell + down * columns + across] < land.seaLevel),
  );
  const isUpstream = ({ cell }: Outlet): boolean =>
    heights[cell] >= notched[course[entry + CLEAR]] - BAR;
  const [inlet] = upper.filter(isUpstream).toSorted((a, b) => heights[a.cell] - heights[b.cell]);
  const shut = new Set(
    upper.filter(
      (outlet) =>
        (isUpstream(outlet) || outlet.slope <= 0) &&
        Math.min(apart(outlet.cell, source), apart(outlet.cell, inlet?.cell ?? source)) <=
          INLET.cells,
    ),
  );
  return outlets.filter((outlet) => !shut.has(outlet));
}
