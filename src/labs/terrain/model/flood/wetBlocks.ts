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

  constructor(size: Size) {
    this.size = size;
    this.perRow = Math.ceil(size.columns / BLOCK);
    this.marks = new Uint8Array(size.rows * this.perRow);
    this.rowMarks = new Uint8Array(size.rows);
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

  /**
   * Writes the first and the end column of each stretch of a row that is wet or beside a wet block,
   * and returns how many numbers that took.
   */
  stretchesOf(row: number, stretches: Int32Array): number {
    const { marks, rowMarks, perRow } = this;
    const [above, below] = [Math.max(row - 1, 0), Math.min(row + 1, this.size.rows - 1)];
    if ((rowMarks[above] | rowMarks[row] | rowMarks[below]) === 0) return 0;
    let count = 0;
    for (let block = 0, at = row * perRow; block < perRow; block++, at++) {
      const beside = (block > 0 ? marks[at - 1] : 0) | (block < perRow - 1 ? marks[at + 1] : 0);
      if (!(beside | marks[at] | marks[above * perRow + block] | marks[below * perRow + block])) {
        continue;
      }
      if (count === 0 || stretches[count - 1] < block * BLOCK) {
        stretches[count] = block * BLOCK;
        count += 2;
      }
      stretches[count - 1] = Math.min((block + 1) * BLOCK, this.size.columns);
    }
    return count;
  }
}
