import * as z from 'zod';
import { numberField } from '../../../../core/fields.ts';
import type { State, StateReader } from '../../../../core/state.ts';
import { loadCells, saveCells } from '../land/layer.ts';
import { Flow, flowColorField, labelFields, sourceFields } from '../flows/flow.ts';

export const fireSettings = z.strictObject({
  kind: z.literal('fire'),
  ...sourceFields,
  amount: numberField({
    label: 'Amount',
    help: 'What each burning cell holds. Any amount above 0 burns alike, and 0 puts the fire out.',
    min: 0,
    max: 1e6,
    slider: { min: 0, max: 10, step: 0.5 },
  }).default(1),
  color: flowColorField.default('#f4511e'),
  ...labelFields,
});

type Settings = z.output<typeof fireSettings>;

/**
 * The assignment's fire, to the bit. A cell that has lit its neighbours can light no more until
 * the ground changes, so only the front is visited, rather than the whole grid.
 */
export class Fire extends Flow<Settings> {
  readonly medium = 'flame';
  /** 1 for a cell that has lit its neighbours, or is about to in this step. */
  private readonly spent = new Uint8Array(this.layer.values.length);
  private front: number[] = [];
  private groundSeen = this.land.revision;

  override start(): void {
    this.light(this.land.cellAt(this.settings));
  }

  step(): void {
    const { spent } = this;
    const { heights, grid } = this.land;
    const { rows, columns } = grid;
    this.start();
    if (this.groundSeen !== this.land.revision) this.rekindle();

    const due = this.front.filter((cell) => spent[cell] === 0);
    for (const cell of due) spent[cell] = 1;
    this.front = [];
    for (let cell = due.pop(); cell !== undefined; cell = due.pop()) {
      const row = Math.floor(cell / columns);
      const column = cell - row * columns;
      if (row === 0 || row === rows - 1 || column === 0 || column === columns - 1) continue;
      for (let middle = cell - columns; middle <= cell + columns; middle += columns) {
        for (let near = middle - 1; near <= middle + 1; near++) {
          if (spent[near] === 1 || !(heights[near] >= heights[cell])) continue;
          this.light(near);
          // The assignment's scan has yet to come to a later cell, so that one spreads at once.
          if (near > cell) {
            spent[near] = 1;
            due.push(near);
          }
        }
      }
    }
  }

  override setParams(settings: Settings): void {
    const { amount } = settings;
    if (amount !== this.settings.amount) {
      for (const cell of this.layer.cells()) this.layer.values[cell] = amount;
    }
    if (amount === 0) {
      this.spent.fill(0);
      this.front = [];
      this.alight = 0;
    }
    super.setParams(settings);
  }

  override save(name: string): State {
    return saveCells(name, this.layer);
  }

  override load(state: StateReader, name: string): void {
    this.alight = loadCells(state, name, this.layer, this.settings.amount);
    this.front = this.layer.cells();
    if (this.front.length < this.alight) state.fail(`${name}.runs`, 'burn with an amount of 0');
  }

  private light(cell: number): void {
    const { amount } = this.settings;
    if (amount === 0 || this.layer.values[cell] > 0) return;
    this.layer.set(cell, amount);
    this.front.push(cell);
    this.alight++;
  }

  /** Returns to the front every burning cell on or beside ground that may have changed. */
  private rekindle(): void {
    const { spent, layer, land } = this;
    const { rows, columns } = land.grid;
    this.groundSeen = land.revision;
    const { first, end } = land.changedAround();
    for (let row = 0; row < rows; row++) {
      const start = row * columns + Math.max(first[row], layer.first[row]);
      const stop = row * columns + Math.min(end[row], layer.end[row]);
      for (let cell = start; cell < stop; cell++) {
        if (spent[cell] === 0) continue;
        spent[cell] = 0;
        this.front.push(cell);
      }
    }
  }
}
