import type { Land } from '../land/land.ts';
import { type Layer, MAX_AMOUNT } from '../land/layer.ts';
import { borderColumns, edgeColumns } from '../land/margin.ts';
import { type Stencil, stencilOf } from '../land/stencil.ts';

/** The most that a stencil's eight weights add up to. */
const WEIGHT_SUM = 6;
/** The share of a weighted drop that deep liquid moves. From 1 / WEIGHT_SUM up, lakes slosh. */
const LEVELLING = 0.16;

/** Twice the drop to a neighbour, or 0 if it is no lower. An `if` would be slower here. */
const doubleDrop = (level: number, near: number): number => level - near + Math.abs(level - near);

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
  /** The levels and depths, before the step, of the row that is giving and the rows beside it. */
  private readonly levels: Float64Array[];
  private readonly depths: Float64Array[];
  private knownEdges?: readonly (readonly number[])[];

  constructor(land: Land, layer: Layer) {
    this.land = land;
    this.layer = layer;
    this.stencil = stencilOf(land.grid);
    this.levels = [0, 1, 2].map(() => new Float64Array(layer.columns));
    this.depths = this.levels.map((row) => row.slice());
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
    const { heights, grid } = this.land;
    const { values } = this.layer;
    const [levels, depths] = [this.levels[row % 3], this.depths[row % 3]];
    for (let column = first, cell = row * grid.columns + first; column < end; column++, cell++) {
      const level = heights[cell] + values[cell];
      levels[column] = Number.isNaN(level) ? WALL : level;
      depths[column] = values[cell];
    }
    for (const column of this.edges[row]) depths[column] = 0;
  }

  private giveFrom(row: number, first: number, end: number, pace: number, clinging: number): void {
    const { eastWest, northSouth, diagonal } = this.stencil;
    const columns = this.land.grid.columns | 0;
    const { values } = this.layer;
    const above = this.levels[(row - 1) % 3];
    const here = this.levels[row % 3];
    const below = this.levels[(row + 1) % 3];
    const depths = this.depths[row % 3];
    let firstGiver = -1;
    let lastGiver = -1;
    for (let column = first, cell = row * columns + first; column < end; column++, cell++) {
      const loose = depths[column] - clinging;
      if (loose <= 0) continue;
      const level = here[column];
      const northWest = doubleDrop(level, above[column - 1]);
      const north = doubleDrop(level, above[column]);
      const northEast = doubleDrop(level, above[column + 1]);
      const west = doubleDrop(level, here[column - 1]);
      const east = doubleDrop(level, here[column + 1]);
      const southWest = doubleDrop(level, below[column - 1]);
      const south = doubleDrop(level, below[column]);
      const southEast = doubleDrop(level, below[column + 1]);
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
      const share = pace * Math.min(LEVELLING / 2, loose / Math.sqrt(WEIGHT_SUM * squares));
      const sideways = share * eastWest;
      const upOrDown = share * northSouth;
      const aslant = share * diagonal;
      values[cell - columns - 1] += aslant * northWest;
      values[cell - columns] += upOrDown * north;
      values[cell - columns + 1] += aslant * northEast;
      values[cell - 1] += sideways * west;
      values[cell + 1] += sideways * east;
      values[cell + columns - 1] += aslant * southWest;
      values[cell + columns] += upOrDown * south;
      values[cell + columns + 1] += aslant * southEast;
      const given =
        sideways * (west + east) +
        upOrDown * (north + south) +
        aslant * (northWest + southEast + (northEast + southWest));
      // Rounding can make the whole of a depth come out a last digit too large.
      values[cell] = Math.max(0, values[cell] - given);
      if (firstGiver < 0) firstGiver = column;
      lastGiver = column;
    }
    if (firstGiver >= 0) this.layer.widenAround(row, firstGiver, lastGiver + 1);
  }

  drain(cell: number): void {
    this.drained += this.layer.values[cell];
    this.layer.values[cell] = 0;
  }
}
