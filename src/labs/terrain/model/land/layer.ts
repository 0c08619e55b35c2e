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
    // A cell that already holds something is inside its row's span.
    if (this.values[cell] === 0) {
      const column = cell % this.columns;
      this.widen((cell - column) / this.columns, column, column + 1);
    }
    this.values[cell] = value;
  }

  add(cell: number, amount: number): void {
    this.set(cell, this.values[cell] + amount);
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

  /** Visits the cells that are not zero, in reading order; with `within`, only those inside it. */
  forEach(
    visit: (cell: number, row: number, column: number) => void,
    within: RowSpans = this,
  ): void {
    const { values, rows, columns } = this;
    for (let row = 0; row < rows; row++) {
      const end = Math.min(this.end[row], within.end[row]);
      for (let column = Math.max(this.first[row], within.first[row]); column < end; column++) {
        const cell = row * columns + column;
        if (values[cell] !== 0) visit(cell, row, column);
      }
    }
  }
}
