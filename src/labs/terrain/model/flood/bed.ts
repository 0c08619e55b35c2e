import type { CellSize } from '../../../../elevation/grid.ts';
import type { Land } from '../land/land.ts';
import { notchedHeights } from './pits.ts';

/** The bed's height in a hole or the sea. No water flows into such a cell or lies in it. */
export const WALL = 1e30;

/** Raising the ground closes a notch this many times as fast, so that a dam holds to its crest. */
const NOTCH_CLOSING = 10;

/** The ground that a flood runs on: the land as it now stands, with or without notches through its pits. */
export class Bed {
  readonly heights: Float64Array;
  readonly land: Land;
  readonly cell: CellSize;
  readonly drainsPits: boolean;
  /** How many cells are not walls. */
  groundCells = 0;
  /** The heights before anything was built or dug, with their notches. */
  readonly notched: Float64Array;
  private revision: number;

  constructor(land: Land, cell: CellSize, drainsPits: boolean) {
    this.land = land;
    this.cell = cell;
    this.drainsPits = drainsPits;
    this.notched = drainsPits ? notchedHeights(land.grid) : land.grid.heights;
    this.heights = new Float64Array(land.heights.length).fill(WALL);
    this.revision = land.revision;
    this.copy(0, this.heights.length);
  }

  /** Follows what brushes, lava and programs have done to the land. Returns whether they did anything. */
  follow(): boolean {
    const { land } = this;
    if (this.revision === land.revision) return false;
    this.revision = land.revision;
    const { rows, columns, first, end } = land.changedAround();
    for (let row = 0; row < rows; row++) {
      this.copy(row * columns + first[row], row * columns + end[row]);
    }
    return true;
  }

  private copy(start: number, stop: number): void {
    const { heights, grid, seaLevel } = this.land;
    for (let cell = start; cell < stop; cell++) {
      const raised = Math.max(0, heights[cell] - grid.heights[cell]);
      const notch = Math.max(seaLevel, this.notched[cell] + NOTCH_CLOSING * raised);
      const isGround = heights[cell] >= seaLevel;
      this.groundCells += Number(isGround) - Number(this.heights[cell] < WALL);
      this.heights[cell] = isGround ? Math.min(heights[cell], notch) : WALL;
    }
  }
}
