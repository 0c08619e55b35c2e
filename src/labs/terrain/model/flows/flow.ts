import * as z from 'zod';
import { colorField, numberField, textField } from '../../../../core/fields.ts';
import type { State, StateReader } from '../../../../core/state.ts';
import { MAX_RUNNING_CELLS } from '../../../../elevation/grid.ts';
import type { Land } from '../land/land.ts';
import { Layer, loadValues, saveValues } from '../land/layer.ts';

/** Metres. Shallower water is a film: it is not counted as a flood, and stops no wildfire. */
export const FLOOD_DEPTH = 0.05;

/** What a flow's amounts are of, which settles how they are measured and drawn. */
export type Medium = 'water' | 'lava' | 'flame';

export const labelFields = {
  name: textField({ label: 'Name', help: 'What the map and the legend call it.' }).optional(),
  /** Lets a flow keep its amounts while others come and go. Filled in where it is left out. */
  id: z.int().min(1).max(1e9).optional(),
};

export const flowColorField = colorField({ label: 'Colour', help: 'Its colour on the map.' });

function placeField(label: string, help: string): z.ZodNumber {
  const slider = { min: 0, max: 599, step: 1 };
  return numberField({ label, help, integer: true, min: 0, max: MAX_RUNNING_CELLS - 1, slider });
}

export const sourceFields = {
  row: placeField('Row', 'Where its source is, counted from 0 at the north edge.'),
  column: placeField('Column', 'Where its source is, counted from 0 at the west edge.'),
};

/** Something that spreads over the land. Each kind is one subclass, listed in `kinds.ts`. */
export abstract class Flow<Settings> {
  abstract readonly medium: Medium;
  readonly land: Land;
  readonly seed: number;
  /** Its amount in each cell. */
  readonly layer: Layer;
  settings: Settings;
  /** For a flame, how many cells are alight. */
  alight = 0;
  /** For a liquid, how much has left the land, in metres over one cell. */
  drained = 0;

  constructor(settings: Settings, land: Land, seed: number) {
    this.settings = settings;
    this.land = land;
    this.seed = seed;
    this.layer = new Layer(land.grid);
  }

  /** Puts in whatever it begins with. A restored flow is loaded instead. */
  start(): void {}

  /** `waters` are the depths of the world's water flows. */
  abstract step(waters: readonly Layer[]): void;

  setParams(settings: Settings): void {
    this.settings = settings;
  }

  /** Its state, in parts whose names begin with `name`. */
  save(name: string): State {
    return saveValues(name, this.layer);
  }

  load(state: StateReader, name: string): void {
    loadValues(state, name, this.layer);
  }
}
