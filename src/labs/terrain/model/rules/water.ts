import * as z from 'zod';
import { numberField } from '../../../../core/fields.ts';
import { Flow, flowColorField, labelFields, sourceFields } from '../flows/flow.ts';

export const waterSettings = z.strictObject({
  kind: z.literal('water'),
  ...sourceFields,
  amount: numberField({
    label: 'Inflow',
    help: 'The depth added at the source on each step.',
    unit: 'm a step',
    min: 0,
    max: 1e6,
    slider: { min: 0, max: 50, step: 0.5 },
  }).default(10),
  rate: numberField({
    label: 'Rate of flow',
    help: 'The share of a difference in level that moves to a lower neighbour.',
    min: 0,
    max: 1,
    slider: { min: 0, max: 1, step: 0.01 },
  }).default(0.5),
  initialDepth: numberField({
    label: 'Starting depth',
    help: 'Water on every cell when the flow begins. A change shows after Restart.',
    unit: 'm',
    min: 0,
    max: 1e6,
    slider: { min: 0, max: 5, step: 0.05 },
  }).default(0),
  color: flowColorField.default('#1f78d1'),
  ...labelFields,
});

type Settings = z.output<typeof waterSettings>;

/** The assignment's water, to the bit. */
export class Water extends Flow<Settings> {
  readonly medium = 'water';

  override start(): void {
    this.layer.addEverywhere(this.settings.initialDepth);
  }

  step(): void {
    const { layer, land, settings } = this;
    layer.add(land.cellAt(settings), settings.amount);
    const { heights, grid } = land;
    const { rows, columns } = grid;
    const { values: depths, first, end } = layer;
    for (let row = 1; row < rows - 1; row++) {
      const start = row * columns;
      const stop = Math.min(end[row], columns - 1);
      // A dry cell would move nothing, so only the row's wet stretches are visited.
      for (let column = Math.max(first[row], 1); column < stop; column++) {
        if (depths[start + column] === 0) continue;
        const from = column;
        const border = start + columns - 1;
        column = flowAlong(depths, heights, columns, start + from, border, settings.rate) - start;
        layer.widenAround(row, from, column);
      }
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
