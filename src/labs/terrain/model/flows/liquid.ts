import type { Land } from '../land/land.ts';
import { type Layer, MAX_AMOUNT } from '../land/layer.ts';
import { borderColumns, edgeColumns } from '../land/margin.ts';
import { type Stencil, stencilOf } from '../land/stencil.ts';
import { findDrops, give, MOST_GIVERS } from './givers.ts';

/** A hole's level: a wall that nothing flows over. */
const WALL = MAX_AMOUNT * 1e10;

/**
 * How rain and lava move. Every cell gives to all its lower neighbours at once, in proportion to
 * the drops as they stood before the step, so that no direction and no order of cells is favoured.
 */
export class Liquid {
  /** How much has left the land, in metres over one cell. */
  drained = 0;
  private readonly land: Land;
  private readonly layer: Layer;
  private readonly stencil: Stencil;
  /** The levels and depths, before the step, of the last three rows, each at its number % 3. */
  private readonly levels: Float64Array;
  private readonly depths: Float64Array;
  private knownEdges?: readonly (readonly number[])[];

  constructor(land: Land, layer: Layer) {
    this.land = land;
    this.layer = layer;
    this.stencil = stencilOf(land.grid);
    this.levels = new Float64Array(3 * layer.columns);
    this.depths = this.levels.slice();
  }

  /** For each row, the columns where the land ends. Those cells receive and drain, but never give. */
  private get edges(): readonly (readonly number[])[] {
    return (this.knownEdges ??= (this.land.walled ? borderColumns : edgeColumns)(this.land.grid));
  }

  run(pace: number, clinging: number): void {
    const { rows, columns } = this.layer;
    const first = this.layer.first.map((column) => Math.max(column, 1));
    const end = this.layer.end.map((column) => Math.min(column, columns - 1));
    for (let row = 0; row < rows; row++) {
      const [above, below] = [Math.max(row - 1, 0), Math.min(row + 1, rows - 1)];
      const from = Math.min(first[above], first[row], first[below]) - 1;
      this.copyRow(row, from, Math.max(end[above], end[row], end[below]) + 1);
      if (row >= 2) this.giveFrom(above, first[above], end[above], pace, clinging);
    }
    for (let row = 0; row < rows; row++) {
      for (const column of this.edges[row]) this.drain(row * columns + column);
    }
  }

  drainIntoSea(): void {
    const { heights, seaLevel } = this.land;
    if (seaLevel === -Infinity) return;
    for (let cell = 0; cell < heights.length; cell++) {
      if (heights[cell] < seaLevel) this.drain(cell);
    }
  }

  private copyRow(row: number, first: number, end: number): void {
    const { heights } = this.land;
    const { values, columns } = this.layer;
    const { levels, depths } = this;
    const start = (row % 3) * columns;
    const shift = (start - row * columns) | 0;
    const stop = (row * columns + end) | 0;
    for (let cell = (row * columns + first) | 0; cell < stop; cell++) {
      const level = heights[cell] + values[cell];
      levels[(cell + shift) | 0] = Number.isNaN(level) ? WALL : level;
    }
    if (first < end) depths.set(values.subarray(row * columns + first, stop), start + first);
    for (const column of this.edges[row]) depths[start + column] = 0;
  }

  private giveFrom(row: number, first: number, end: number, pace: number, clinging: number): void {
    const { stencil, levels, depths, layer } = this;
    const { columns } = layer;
    const above = ((row - 1) % 3) * columns;
    const here = (row % 3) * columns;
    const below = ((row + 1) % 3) * columns;
    for (let from = first; from < end; from++) {
      if (depths[here + from] <= clinging) continue;
      const most = Math.min(MOST_GIVERS, end - from);
      const count = findDrops(
        levels,
        depths,
        above + from,
        here + from,
        below + from,
        most,
        clinging,
        stencil,
      );
      give(layer, row * columns + from, count, pace, stencil);
      layer.widenAround(row, from, from + count);
      from += count - 1;
    }
  }

  drain(cell: number): void {
    this.drained += this.layer.values[cell];
    this.layer.values[cell] = 0;
  }
}
