// A stretch of one row whose cells all give, in two short loops. One long loop would keep the
// processor waiting for each cell's root. A 3 × 3 window, named by the compass, slides along in
// variables, and `| 0` spares V8 its checks for overflow.
import type { Layer } from '../land/layer.ts';
import type { Stencil } from '../land/stencil.ts';

/** The most that a stencil's eight weights add up to. */
const WEIGHT_SUM = 6;
/** The share of a weighted drop that deep liquid moves. From 1 / WEIGHT_SUM up, lakes slosh. */
const LEVELLING = 0.16;

export const MOST_GIVERS = 256;

// What the first loop leaves for the second. V8 checks any array but a constant one at every use.
const [NW, N, NE, W, E, SW, S, SE, SHARES] = Array.from(
  { length: 9 },
  () => new Float64Array(MOST_GIVERS),
);

/** Twice the drop to a neighbour, or 0 if it is no lower. An `if` would be slower here. */
const doubleDrop = (level: number, near: number): number => level - near + Math.abs(level - near);

/**
 * Finds the drops of up to `most` cells, until one has nothing loose, and returns how many. In
 * `levels` and `depths` the first of them is at `here`, between `above` and `below`.
 */
export function findDrops(
  levels: Float64Array,
  depths: Float64Array,
  above: number,
  here: number,
  below: number,
  most: number,
  clinging: number,
  { eastWest, northSouth, diagonal }: Stencil,
): number {
  let nw = levels[above - 1],
    n = levels[above];
  let w = levels[here - 1],
    level = levels[here];
  let sw = levels[below - 1],
    s = levels[below];
  let at = 0;
  for (; at < most; at++) {
    const loose = depths[(here + at) | 0] - clinging;
    if (loose <= 0) break;
    const ne = levels[(above + at + 1) | 0];
    const e = levels[(here + at + 1) | 0];
    const se = levels[(below + at + 1) | 0];
    const northWest = (NW[at] = doubleDrop(level, nw));
    const north = (N[at] = doubleDrop(level, n));
    const northEast = (NE[at] = doubleDrop(level, ne));
    const west = (W[at] = doubleDrop(level, w));
    const east = (E[at] = doubleDrop(level, e));
    const southWest = (SW[at] = doubleDrop(level, sw));
    const south = (S[at] = doubleDrop(level, s));
    const southEast = (SE[at] = doubleDrop(level, se));
    const corners =
      northWest * northWest +
      southEast * southEast +
      (northEast * northEast + southWest * southWest);
    const squares =
      eastWest * (west * west + east * east) +
      northSouth * (north * north + south * south) +
      diagonal * corners;
    // The root is at least the sum of the weighted drops, so a cell gives no more than it has.
    // Unlike that sum, the root is the same whichever way a slope faces.
    SHARES[at] = loose / Math.sqrt(WEIGHT_SUM * squares);
    nw = n;
    n = ne;
    w = level;
    level = e;
    sw = s;
    s = se;
  }
  return at;
}

/** The `count` cells from `first` on give by the drops that were last found. */
export function give(
  layer: Layer,
  first: number,
  count: number,
  pace: number,
  { eastWest, northSouth, diagonal }: Stencil,
): void {
  const { values } = layer;
  const columns = layer.columns | 0;
  let cell = first | 0;
  let nw = values[cell - columns - 1],
    n = values[cell - columns];
  let w = values[cell - 1],
    own = values[cell];
  let sw = values[cell + columns - 1],
    s = values[cell + columns];
  for (let at = 0; at < count; at++, cell = (cell + 1) | 0) {
    const share = pace * (SHARES[at] < LEVELLING / 2 ? SHARES[at] : LEVELLING / 2);
    const sideways = share * eastWest;
    const upOrDown = share * northSouth;
    const aslant = share * diagonal;
    const northWest = NW[at],
      north = N[at],
      northEast = NE[at],
      west = W[at],
      east = E[at],
      southWest = SW[at],
      south = S[at],
      southEast = SE[at];
    const kept =
      own -
      (sideways * (west + east) +
        upOrDown * (north + south) +
        aslant * (northWest + southEast + (northEast + southWest)));
    values[(cell - columns - 1) | 0] = nw + aslant * northWest;
    values[(cell - 1) | 0] = w + sideways * west;
    values[(cell + columns - 1) | 0] = sw + aslant * southWest;
    nw = n + upOrDown * north;
    // Rounding can make the whole of a depth come out a last digit too large.
    w = 0.5 * doubleDrop(kept, 0);
    sw = s + upOrDown * south;
    n = values[(cell - columns + 1) | 0] + aslant * northEast;
    own = values[(cell + 1) | 0] + sideways * east;
    s = values[(cell + columns + 1) | 0] + aslant * southEast;
  }
  values[cell - columns - 1] = nw;
  values[cell - columns] = n;
  values[cell - 1] = w;
  values[cell] = own;
  values[cell + columns - 1] = sw;
  values[cell + columns] = s;
}
