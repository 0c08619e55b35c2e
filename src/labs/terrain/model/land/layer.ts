import type { Bounds, State, StateReader } from '../../../../core/state.ts';
import type { Grid } from '../../../../elevation/grid.ts';
import { RowSpans } from './rowSpans.ts';

/** Far above anything that a run can gather, and low enough that its square is finite. */
export const MAX_AMOUNT = 1e100;

/**
 * A number for each cell of a grid, most of them zero. Each row keeps a span of columns outside
 * which it is all zero, so that stepping, measuring, saving and painting can pass over dry land.
 */
export class Layer extends RowSpans {
  readonly grid: Grid;
  readonly values: Float64Array;

  constructor(grid: Grid) {
    super(grid);
    this.grid = grid;
    this.values = new Float64Array(grid.rows * grid.columns);
  }

  set(cell: number, value: number): void {
    const row = Math.floor(cell / this.grid.columns);
    const column = cell - row * this.grid.columns;
    this.values[cell] = value;
    this.widen(row, column, column + 1);
  }

  add(cell: number, amount: number): void {
    // A cell that already holds something is inside its row's span.
    if (this.values[cell] === 0) this.set(cell, amount);
    else this.values[cell] += amount;
  }

  /** Adds to every cell but the holes. */
  addEverywhere(amount: number): void {
    if (amount === 0) return;
    const { values } = this;
    const { heights } = this.grid;
    for (let cell = 0; cell < values.length; cell++) {
      if (!Number.isNaN(heights[cell])) values[cell] += amount;
    }
    this.widenToAll();
  }

  /** The start and end of each unbroken run of cells in a row that are not zero, in order. */
  runs(): Int32Array {
    const { values, first, end } = this;
    const runs: number[] = [];
    for (let row = 0, rowStart = 0; row < first.length; row++, rowStart += this.grid.columns) {
      const stop = rowStart + end[row];
      for (let cell = rowStart + first[row]; cell < stop; cell++) {
        if (values[cell] === 0) continue;
        runs.push(cell);
        while (cell < stop && values[cell] !== 0) cell++;
        runs.push(cell);
      }
    }
    return new Int32Array(runs);
  }

  /** The cells that are not zero, in order. */
  cells(): number[] {
    const runs = this.runs();
    const cells: number[] = [];
    for (let at = 0; at < runs.length; at += 2) {
      for (let cell = runs[at]; cell < runs[at + 1]; cell++) cells.push(cell);
    }
    return cells;
  }
}

function cellsIn(runs: Int32Array): number {
  let count = 0;
  for (let at = 0; at < runs.length; at += 2) count += runs[at + 1] - runs[at];
  return count;
}

/** For a layer whose cells all hold the same value. It says nothing of the spans, a mere cache. */
export function saveCells(name: string, layer: Layer | undefined): State {
  return { [`${name}.runs`]: layer?.runs() ?? new Int32Array() };
}

export function saveValues(name: string, layer: Layer | undefined): State {
  const runs = layer?.runs() ?? new Int32Array();
  const packed = new Float64Array(cellsIn(runs));
  for (let at = 0, filled = 0; layer && at < runs.length; at += 2) {
    for (let cell = runs[at]; cell < runs[at + 1]; cell++) packed[filled++] = layer.values[cell];
  }
  return { [`${name}.runs`]: runs, [`${name}.values`]: packed };
}

function readRuns(state: StateReader, name: string, { columns, heights }: Grid): Int32Array {
  const part = `${name}.runs`;
  const runs = state.view(part, Int32Array, { min: 0, max: heights.length });
  if (runs.length % 2 !== 0) state.fail(part, 'holds a run with no end');
  for (let at = 0; at < runs.length; at += 2) {
    const [start, end] = [runs[at], runs[at + 1]];
    const column = start % columns;
    const earliest = at === 0 ? 0 : runs[at - 1] + (column === 0 ? 0 : 1);
    if (start < earliest || end <= start) state.fail(part, 'holds runs that are out of order');
    if (column + end - start > columns) state.fail(part, 'holds a run that leaves its row');
    for (let cell = start; cell < end; cell++) {
      if (Number.isNaN(heights[cell])) state.fail(part, 'covers a missing cell');
    }
  }
  return runs;
}

function fill(layer: Layer, runs: Int32Array, source: number | Float64Array): void {
  for (let at = 0, taken = 0; at < runs.length; at += 2) {
    for (let cell = runs[at]; cell < runs[at + 1]; cell++) {
      layer.values[cell] = typeof source === 'number' ? source : source[taken++];
    }
    const row = Math.floor(runs[at] / layer.grid.columns);
    const rowStart = row * layer.grid.columns;
    layer.widen(row, runs[at] - rowStart, runs[at + 1] - rowStart);
  }
}

/** The inverse of `saveCells`, into an empty layer. Returns how many cells it set. */
export function loadCells(state: StateReader, name: string, layer: Layer, value: number): number {
  const runs = readRuns(state, name, layer.grid);
  fill(layer, runs, value);
  return cellsIn(runs);
}

/** The inverse of `saveValues`, into an empty layer. */
export function loadValues(state: StateReader, name: string, layer: Layer, bounds?: Bounds): void {
  const runs = readRuns(state, name, layer.grid);
  const expected = { min: 0, max: MAX_AMOUNT, ...bounds, length: cellsIn(runs) };
  const values = state.view(`${name}.values`, Float64Array, expected);
  if (values.includes(0)) state.fail(`${name}.values`, 'holds a zero inside a run');
  fill(layer, runs, values);
}

/** Whether a saved layer holds nothing, and so need not be made. */
export function isBlank(state: StateReader, name: string): boolean {
  const values = `${name}.values`;
  return (
    state.view(`${name}.runs`, Int32Array).length === 0 &&
    (!state.has(values) || state.view(values, Float64Array).length === 0)
  );
}
