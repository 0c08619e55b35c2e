import type { Grid } from '../../../../elevation/grid.ts';

export type Size = Pick<Grid, 'rows' | 'columns'>;

/** A part of a grid, as one span of columns in each row. It starts empty, and only grows. */
export class RowSpans {
  /** Each row's span is from `first` up to but not including `end`. */
  readonly first: Int32Array;
  readonly end: Int32Array;
  readonly rows: number;
  readonly columns: number;

  constructor({ rows, columns }: Size) {
    this.rows = rows;
    this.columns = columns;
    this.first = new Int32Array(rows).fill(columns);
    this.end = new Int32Array(rows);
  }

  widen(row: number, first: number, end: number): void {
    if (first < this.first[row]) this.first[row] = first;
    if (end > this.end[row]) this.end[row] = end;
  }

  /** Widens the spans to include these cells and all their neighbours. */
  widenAround(row: number, first: number, end: number): void {
    const last = Math.min(row + 1, this.rows - 1);
    for (let near = Math.max(row - 1, 0); near <= last; near++) {
      this.widen(near, Math.max(first - 1, 0), Math.min(end + 1, this.columns));
    }
  }

  widenToAll(): void {
    this.first.fill(0);
    this.end.fill(this.columns);
  }

  cover({ first, end }: RowSpans): void {
    for (let row = 0; row < end.length; row++) this.widen(row, first[row], end[row]);
  }

  coverAround({ first, end }: RowSpans): void {
    for (let row = 0; row < end.length; row++) {
      if (first[row] < end[row]) this.widenAround(row, first[row], end[row]);
    }
  }
}
