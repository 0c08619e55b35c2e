// The `step` of `rules/water.ts`, unrolled. Through cell handles, water is slower than plain Java,
// and its target is twice Java's speed. A test holds the two forms to the same bits.
import type { BareFlow } from '../handle.ts';

export function spreadWater({ layer, land, settings }: BareFlow<{ rate: number }>): void {
  const { heights } = land;
  const { rate } = settings;
  const { rows, columns, values: depths, first, end } = layer;
  for (let row = 1; row < rows - 1; row++) {
    const start = row * columns;
    const stop = Math.min(end[row], columns - 1);
    // A dry cell would move nothing, so only the row's wet stretches are visited.
    for (let column = Math.max(first[row], 1); column < stop; column++) {
      if (depths[start + column] === 0) continue;
      const from = column;
      column = flowAlong(depths, heights, columns, start + from, start + columns - 1, rate) - start;
      layer.widenAround(row, from, column);
    }
  }
}

/**
 * From `cell` eastward, each cell gives to its lower neighbours in reading order, in place, until
 * a dry cell or the border, which is returned. A hole's NaN never compares as lower.
 *
 * The 3 × 3 window slides along in local variables, named by the compass (`nw` is a depth and `nwZ`
 * the ground under it). That reads each number once rather than three times, and is a fifth faster.
 */
function flowAlong(
  depths: Float64Array,
  heights: Float64Array,
  columns: number,
  cell: number,
  border: number,
  rate: number,
): number {
  // What a cell gives to a neighbour that is `drop` lower. Local, so that engines inline it for free.
  const share = (drop: number, depth: number): number => rate * (drop < depth ? drop : depth);
  let above = cell - columns;
  let below = cell + columns;
  let nw = depths[above - 1],
    nwZ = heights[above - 1];
  let n = depths[above],
    nZ = heights[above];
  let w = depths[cell - 1],
    wZ = heights[cell - 1];
  let own = depths[cell],
    ownZ = heights[cell];
  let sw = depths[below - 1],
    swZ = heights[below - 1];
  let s = depths[below],
    sZ = heights[below];
  for (; cell < border && own !== 0; cell++, above++, below++) {
    let ne = depths[above + 1];
    let e = depths[cell + 1];
    let se = depths[below + 1];
    const neZ = heights[above + 1];
    const eZ = heights[cell + 1];
    const seZ = heights[below + 1];
    let level = ownZ + own;
    if (level > nwZ + nw) {
      const moved = share(level - (nwZ + nw), own);
      nw += moved;
      own -= moved;
      level = ownZ + own;
    }
    if (level > nZ + n) {
      const moved = share(level - (nZ + n), own);
      n += moved;
      own -= moved;
      level = ownZ + own;
    }
    if (level > neZ + ne) {
      const moved = share(level - (neZ + ne), own);
      ne += moved;
      own -= moved;
      level = ownZ + own;
    }
    if (level > wZ + w) {
      const moved = share(level - (wZ + w), own);
      w += moved;
      own -= moved;
      level = ownZ + own;
    }
    if (level > eZ + e) {
      const moved = share(level - (eZ + e), own);
      e += moved;
      own -= moved;
      level = ownZ + own;
    }
    if (level > swZ + sw) {
      const moved = share(level - (swZ + sw), own);
      sw += moved;
      own -= moved;
      level = ownZ + own;
    }
    if (level > sZ + s) {
      const moved = share(level - (sZ + s), own);
      s += moved;
      own -= moved;
      level = ownZ + own;
    }
    if (level > seZ + se) {
      const moved = share(level - (seZ + se), own);
      se += moved;
      own -= moved;
    }
    depths[above - 1] = nw;
    depths[cell - 1] = w;
    depths[below - 1] = sw;
    nw = n;
    nwZ = nZ;
    n = ne;
    nZ = neZ;
    w = own;
    wZ = ownZ;
    own = e;
    ownZ = eZ;
    sw = s;
    swZ = sZ;
    s = se;
    sZ = seZ;
  }
  depths[above - 1] = nw;
  depths[above] = n;
  depths[cell - 1] = w;
  depths[cell] = own;
  depths[below - 1] = sw;
  depths[below] = s;
  return cell;
}
