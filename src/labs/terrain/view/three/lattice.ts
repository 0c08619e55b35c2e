import type { Size } from '../../model/land/landscape.ts';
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
    this.gridRows = middles(grid.rows);
    this.gridColumns = middles(grid.columns);
    this.rows = this.gridRows.length;
    this.columns = this.gridColumns.length;
  }

  /** The points that stand for a region of the grid; the ends are exclusive. */
  covering({ row, column, rows, columns }: Region): {
    top: number;
    bottom: number;
    left: number;
    right: number;
  } {
    const { stride } = this;
    return {
      top: Math.floor(row / stride),
      bottom: Math.ceil((row + rows) / stride),
      left: Math.floor(column / stride),
      right: Math.ceil((column + columns) / stride),
    };
  }
}
