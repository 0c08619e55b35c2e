import type { State, StateReader } from '../../../../core/state.ts';
import type { Grid } from '../../../../elevation/grid.ts';
import {
  isBlank,
  Layer,
  loadCells,
  loadValues,
  MAX_AMOUNT,
  saveCells,
  saveValues,
} from './layer.ts';
import { RowSpans } from './rowSpans.ts';

/** The land as it was made or imported. Every world of the same `elevation` shares one. */
export interface Landscape extends Grid {
  /** A list of heights, or land that version 1.0 imported: without a cell size, flows take 30 m. */
  readonly assumesCellSize?: boolean;
  /** Land that version 1.0 imported keeps every hole as a wall, unless `margin` says otherwise. */
  readonly walled?: boolean;
  /** The land as it came, if the user has since corrected its size or its units. */
  readonly uncorrected?: Landscape;
}

/** One world's ground: its landscape, and what lava, wildfire and brushes have done to it. */
export class Land {
  readonly grid: Landscape;
  readonly seaLevel: number;
  /** Whether even the holes that are joined to the border hold liquids back. */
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
  private changedHeights: Float64Array | undefined;

  constructor(grid: Landscape, margin?: 'edge' | 'wall') {
    this.grid = grid;
    this.walled = margin ? margin === 'wall' : (grid.walled ?? false);
    this.seaLevel = grid.seaLevel ?? -Infinity;
  }

  /** The landscape's own array until the ground first changes, so read it afresh. */
  get heights(): Float64Array {
    return this.changedHeights ?? this.grid.heights;
  }

  cellAt({ row, column }: { readonly row: number; readonly column: number }): number {
    return row * this.grid.columns + column;
  }

  sculpt(cell: number, metres: number): void {
    (this.sculpted ??= new Layer(this.grid)).add(cell, metres);
    this.settle(cell);
  }

  addRock(cell: number, metres: number): void {
    (this.rock ??= new Layer(this.grid)).add(cell, metres);
    this.settle(cell);
  }

  scorch(cell: number): void {
    (this.scar ??= new Layer(this.grid)).set(cell, 1);
    this.scarredCells++;
  }

  /** Takes in every cell whose height may not be the landscape's, and their neighbours. */
  changedAround(): RowSpans {
    const spans = new RowSpans(this.grid);
    if (this.sculpted) spans.coverAround(this.sculpted);
    if (this.rock) spans.coverAround(this.rock);
    return spans;
  }

  save(): State {
    return {
      ...saveValues('sculpted', this.sculpted),
      ...saveValues('rock', this.rock),
      ...saveCells('scar', this.scar),
    };
  }

  load(state: StateReader): void {
    const layerFor = (name: string): Layer | undefined =>
      isBlank(state, name) ? undefined : new Layer(this.grid);
    this.sculpted = layerFor('sculpted');
    this.rock = layerFor('rock');
    this.scar = layerFor('scar');
    if (this.sculpted) loadValues(state, 'sculpted', this.sculpted, { min: -MAX_AMOUNT });
    if (this.rock) loadValues(state, 'rock', this.rock);
    if (this.scar) this.scarredCells = loadCells(state, 'scar', this.scar, 1);
    for (const layer of [this.sculpted, this.rock]) {
      for (const cell of layer?.cells() ?? []) this.settle(cell);
    }
  }

  /** Always the same sum in the same order, so that a restored world has the very same heights. */
  private settle(cell: number): void {
    const original = this.grid.heights;
    this.changedHeights ??= original.slice();
    this.changedHeights[cell] =
      original[cell] + (this.sculpted?.values[cell] ?? 0) + (this.rock?.values[cell] ?? 0);
    this.revision++;
  }
}
