import type { Size } from '../land/rowSpans.ts';

/** How many cells of a row make a block. */
export const BLOCK = 16;

/**
 * Which blocks of cells hold water that can move or soak away. A sub-step visits only those and
 * the blocks beside them. Marking too many changes no result.
 */
export class WetBlocks {
  readonly perRow: number;
  /** Row by row, 1 for each wet block. */
  readonly marks: Uint8Array;
  /** 1 for each row that has a wet block. */
  readonly rowMarks: Uint8Array;
  private readonly size: Size;
  /** The row, the first column and the end of each, in the first `listed` places. */
  private readonly stretches: Int32Array;
  private listed = 0;

  constructor(size: Size) {
    this.size = size;
    this.perRow = Math.ceil(size.columns / BLOCK);
    this.marks = new Uint8Array(size.rows * this.perRow);
    this.rowMarks = new Uint8Array(size.rows);
    this.stretches = new Int32Array(3 * size.rows * Math.ceil(this.perRow / 2));
  }

  mark(cell: number): void {
    const row = Math.floor(cell / this.size.columns);
    this.marks[row * this.perRow + Math.floor((cell % this.size.columns) / BLOCK)] = 1;
    this.rowMarks[row] = 1;
  }

  markAll(): void {
    this.marks.fill(1);
    this.rowMarks.fill(1);
  }

  /** Notes each stretch of a row that is wet or beside a wet block, for `forEachStretch`. */
  listStretches(): void {
    const { rowMarks } = this;
    const { rows } = this.size;
    this.listed = 0;
    for (let row = 0; row < rows; row++) {
      const [above, below] = [Math.max(row - 1, 0), Math.min(row + 1, rows - 1)];
      if (rowMarks[above] | rowMarks[row] | rowMarks[below]) this.listRow(above, row, below);
    }
  }

  /** In reading order. A stretch is from column `first` up to but not including `end`. */
  forEachStretch(visit: (row: number, first: number, end: number) => void): void {
    const { stretches, listed } = this;
    for (let at = 0; at < listed; at += 3)
      visit(stretches[at], stretches[at + 1], stretches[at + 2]);
  }

  private listRow(above: number, row: number, below: number): void {
    const { marks, perRow, stretches } = this;
    let wasNear = 0;
    for (let block = 0, at = row * perRow; block < perRow; block++, at++) {
      const beside = (block > 0 ? marks[at - 1] : 0) | (block < perRow - 1 ? marks[at + 1] : 0);
      const isNear =
        beside | marks[at] | marks[above * perRow + block] | marks[below * perRow + block];
      if (isNear && !wasNear) {
        stretches[this.listed] = row;
        stretches[this.listed + 1] = block * BLOCK;
        this.listed += 3;
      }
      if (isNear) stretches[this.listed - 1] = Math.min((block + 1) * BLOCK, this.size.columns);
      wasNear = isNear;
    }
  }
}
