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
 * From `from` eastward, each cell gives to its lower neighbours in reading order, in place, until
 * a dry cell or the border at `to`, which is returned. A hole's NaN never compares as lower.
 *
 * The 3 × 3 window slides along in local variables, named by the compass (`nw` is a depth and `nwZ`
 * the ground under it). That reads each number once rather than three times, and is a fifth faster.
 */
function flowAlong(
  depths: Float64Array,
  heights: Float64Array,
  columns: number,
  from: number,
  to: number,
  share: number,
): number {
  // None of these changes a value. They spare V8 a check of its type at every use.
  let cell = from | 0;
  const border = to | 0;
  const rate = Math.abs(share);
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
    let drop = ownZ + own - (nwZ + nw);
    if (drop > 0) {
      const moved = rate * (drop < own ? drop : own);
      nw += moved;
      own -= moved;
    }
    drop = ownZ + own - (nZ + n);
    if (drop > 0) {
      const moved = rate * (drop < own ? drop : own);
      n += moved;
      own -= moved;
    }
    drop = ownZ + own - (neZ + ne);
    if (drop > 0) {
      const moved = rate * (drop < own ? drop : own);
      ne += moved;
      own -= moved;
    }
    drop = ownZ + own - (wZ + w);
    if (drop > 0) {
      const moved = rate * (drop < own ? drop : own);
      w += moved;
      own -= moved;
    }
    drop = ownZ + own - (eZ + e);
    if (drop > 0) {
      const moved = rate * (drop < own ? drop : own);
      e += moved;
      own -= moved;
    }
    drop = ownZ + own - (swZ + sw);
    if (drop > 0) {
      const moved = rate * (drop < own ? drop : own);
      sw += moved;
      own -= moved;
    }
    drop = ownZ + own - (sZ + s);
    if (drop > 0) {
      const moved = rate * (drop < own ? drop : own);
      s += moved;
      own -= moved;
    }
    drop = ownZ + own - (seZ + se);
    if (drop > 0) {
      const moved = rate * (drop < own ? drop : own);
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
