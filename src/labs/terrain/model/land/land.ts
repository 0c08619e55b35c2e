import type { Grid } from '../../../../elevation/grid.ts';
import { lakesOf } from './lakes.ts';
import { Layer } from './layer.ts';
import { RowSpans } from './rowSpans.ts';

/** A layer's 0 means unpainted, so a firebreak is held as this. */
export const FIREBREAK = -1;
export const MAX_FUEL = 10;

export interface Place {
  readonly row: number;
  readonly column: number;
}

/** The land as it was made or imported. Every world of the same `elevation` shares one. */
export interface Landscape extends Grid {
  /** Whether a missing cell size is taken as 30 m: in a list of heights, or land from version 1.0. */
  readonly assumesCellSize?: boolean;
  /** Whether `margin` is a wall by default, as it is for land that version 1.0 imported. */
  readonly walled?: boolean;
  /** The land as it came, if the user has since corrected its size or its units. */
  readonly uncorrected?: Landscape;
}

/** One world's ground: its landscape, and what flows and brushes have done to it. */
export class Land {
  readonly grid: Landscape;
  readonly seaLevel: number;
  /** Whether holes that are joined to the border hold liquids back, as other holes do. */
  readonly walled: boolean;
  /** Rises whenever a height changes. */
  revision = 0;
  /** Metres that brushes have added, or taken away. */
  sculpted?: Layer;
  /** Metres of cooled lava. */
  rock?: Layer;
  /** 1 where a wildfire has been. */
  scar?: Layer;
  scarredCells = 0;
  /** Painted fuel, as a multiple of the usual, or `FIREBREAK`. */
  fuel?: Layer;
  /** Rises whenever fuel is painted. */
  fuelRevision = 0;
  /** 1 where a rule has set the height. Such heights are saved, and not worked out from the rest. */
  reshaped?: Layer;
  private foundLakes?: { readonly layer?: Layer };
  private ownsHeights = false;
  private currentHeights: Float64Array | undefined;

  constructor(grid: Landscape, margin?: 'edge' | 'wall') {
    this.grid = grid;
    this.walled = margin ? margin === 'wall' : (grid.walled ?? false);
    this.seaLevel = grid.seaLevel ?? -Infinity;
  }

  /** The landscape's own array until the ground first changes, so read it afresh. */
  get heights(): Float64Array {
    return (this.currentHeights ??= this.grid.heights);
  }

  /** The same array from now on, which only this land changes. */
  ownHeights(): Float64Array {
    if (!this.ownsHeights) this.currentHeights = this.grid.heights.slice();
    this.ownsHeights = true;
    return this.heights;
  }

  cellAt({ row, column }: Place): number {
    return row * this.grid.columns + column;
  }

  isInner(cell: number): boolean {
    const { rows, columns } = this.grid;
    const column = cell % columns;
    return cell >= columns && cell < (rows - 1) * columns && column > 0 && column < columns - 1;
  }

  sculpt(cell: number, metres: number): void {
    (this.sculpted ??= new Layer(this.grid)).add(cell, metres);
    this.settle(cell, metres);
  }

  addRock(cell: number, metres: number): void {
    (this.rock ??= new Layer(this.grid)).add(cell, metres);
    this.settle(cell, metres);
  }

  setHeight(cell: number, height: number): void {
    (this.reshaped ??= new Layer(this.grid)).set(cell, 1);
    this.ownHeights()[cell] = height;
    this.revision++;
  }

  scorch(cell: number): void {
    (this.scar ??= new Layer(this.grid)).set(cell, 1);
    this.scarredCells++;
  }

  paintFuel(cell: number, fuel: number): void {
    (this.fuel ??= new Layer(this.grid)).set(cell, fuel > 0 ? fuel : FIREBREAK);
    this.fuelRevision++;
  }

  fuelAt(cell: number): number {
    return Math.max(0, this.fuel?.values[cell] || 1);
  }

  /** 1 in the lakes of the land as it came. They are looked for only when first asked about. */
  get lakes(): Layer | undefined {
    return (this.foundLakes ??= lakesOf(this.grid)).layer;
  }

  /** A lake on which fuel has been painted counts as land. */
  isLake(cell: number): boolean {
    return Boolean(this.lakes?.values[cell]) && !this.fuel?.values[cell];
  }

  /** Includes every cell whose height may not be the landscape's, and their neighbours. */
  changedAround(): RowSpans {
    const spans = new RowSpans(this.grid);
    for (const layer of [this.sculpted, this.rock, this.reshaped])
      if (layer) spans.coverAround(layer);
    return spans;
  }

  /** The sum is always in the same order, so that a restored world has the very same heights. */
  private settle(cell: number, added: number): void {
    const heights = this.ownHeights();
    if (this.reshaped?.values[cell]) heights[cell] += added;
    else {
      const original = this.grid.heights[cell];
      heights[cell] =
        original + (this.sculpted?.values[cell] ?? 0) + (this.rock?.values[cell] ?? 0);
    }
    this.revision++;
  }
}
