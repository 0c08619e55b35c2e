import { RowSpans, type Size } from '../../model/land/rowSpans.ts';
import type { Region } from '../draw/cellColors.ts';

/** The largest texture that every WebGL 2 device takes. */
const LONGEST_SIDE = 2048;

/** Every `stride`th cell of a grid in both directions: how large land is drawn at a lower resolution. */
export class Lattice implements Size {
  readonly stride: number;
  readonly rows: number;
  readonly columns: number;
  /** The grid's row for each of the lattice's rows, and likewise its columns. */
  readonly gridRows: Int32Array;
  readonly gridColumns: Int32Array;
  private readonly gridWidth: number;

  constructor(grid: Size, mostPoints: number) {
    const stride = Math.max(
      Math.ceil(Math.sqrt((grid.rows * grid.columns) / mostPoints)),
      Math.ceil(Math.max(grid.rows, grid.columns) / LONGEST_SIDE),
    );
    const middles = (count: number): Int32Array =>
      Int32Array.from({ length: Math.ceil(count / stride) }, (_, index) =>
        Math.min(index * stride + (stride >> 1), count - 1),
      );
    this.stride = stride;
    this.gridWidth = grid.columns;
    this.gridRows = middles(grid.rows);
    this.gridColumns = middles(grid.columns);
    this.rows = this.gridRows.length;
    this.columns = this.gridColumns.length;
  }

  /** Calls `update` for each point that stands for a cell of the region. Returns those that changed. */
  update(region: Region, update: (point: number, cell: number) => boolean): RowSpans {
    const { stride, columns, gridRows, gridColumns } = this;
    const changed = new RowSpans(this);
    const bottom = Math.ceil((region.row + region.rows) / stride);
    const right = Math.ceil((region.column + region.columns) / stride);
    for (let row = Math.floor(region.row / stride); row < bottom; row++) {
      const start = gridRows[row] * this.gridWidth;
      for (let column = Math.floor(region.column / stride); column < right; column++) {
        if (update(row * columns + column, start + gridColumns[column])) {
          changed.widen(row, column, column + 1);
        }
      }
    }
    return changed;
  }
}
