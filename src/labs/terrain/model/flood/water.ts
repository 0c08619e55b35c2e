import type { Grid } from '../../../../elevation/grid.ts';
import { FLOOD_DEPTH } from '../handle.ts';
import { Layer } from '../land/layer.ts';
import { SHEET_SPEED } from './physics.ts';

/** The layers that are saved besides the depths, which the first flood's flow holds. */
export const SAVED_LAYERS = ['east', 'south', 'peakDepth', 'peakSpeed', 'arrival'] as const;

/** A flood's numbers for each cell. */
export class Water {
  /** In metres. */
  readonly depth: Layer;
  /** The m²/s that cross a cell's east side eastwards, and its south side southwards. */
  readonly east: Layer;
  readonly south: Layer;
  readonly peakDepth: Layer;
  /** In m/s, counting only water of `FLOOD_DEPTH` or more. */
  readonly peakSpeed: Layer;
  /** When the water first reached `FLOOD_DEPTH`, in seconds since step 0. It is 0 where it never has. */
  readonly arrival: Layer;

  constructor(grid: Grid) {
    this.depth = new Layer(grid);
    this.east = new Layer(grid);
    this.south = new Layer(grid);
    this.peakDepth = new Layer(grid);
    this.peakSpeed = new Layer(grid);
    this.arrival = new Layer(grid);
  }

  /** Sets a cell's depth at this time, and keeps its records. */
  setDepth(cell: number, depth: number, time: number): void {
    const peak = this.peakDepth.values[cell];
    this.depth.set(cell, depth);
    if (peak < FLOOD_DEPTH && depth >= FLOOD_DEPTH) this.arrival.set(cell, time);
    if (depth > peak) this.peakDepth.set(cell, depth);
  }

  /** The m²/s from a cell to the one beside it, so many rows down or columns across. */
  fluxFrom(cell: number, down: number, across: number): number {
    const { values, columns } = down ? this.south : this.east;
    if (down + across > 0) return values[cell];
    const near = cell + down * columns + across;
    return near < 0 ? 0 : -values[near];
  }

  /** In m/s: how fast the water leaves a cell. */
  speedAt(cell: number): number {
    const leaving = (down: number, across: number): number =>
      Math.max(0, this.fluxFrom(cell, down, across)) -
      Math.max(0, this.fluxFrom(cell, -down, -across));
    const [depth, east, south] = [this.depth.values[cell], leaving(0, 1), leaving(1, 0)];
    const speed = depth > 0 ? Math.sqrt(east * east + south * south) / depth : 0;
    // The fluxes are those of the last sub-step, which may have all but emptied the cell.
    return depth < FLOOD_DEPTH ? Math.min(speed, SHEET_SPEED) : speed;
  }
}
