import { oncePer } from '../../../../core/oncePer.ts';
import type { Grid } from '../../../../elevation/grid.ts';

/** The bit of a mask that marks a cell which takes turns: neither a hole nor on the border. */
export const INNER = 256;

export interface Neighborhoods {
  /** For each cell: a bit for each of its eight neighbours that exists, and `INNER`. */
  readonly masks: Uint16Array;
  /** For each mask without `INNER`: what to add to a cell's number to reach those neighbours. */
  readonly offsets: readonly Int32Array[];
}

const AROUND = [-1, 0, 1].flatMap((down) =>
  (down === 0 ? [-1, 1] : [-1, 0, 1]).map((across) => ({ down, across })),
);

export const neighborhoodsOf = oncePer(({ rows, columns, heights }: Grid): Neighborhoods => {
  const masks = new Uint16Array(heights.length);
  /** Sets a bit in each cell of a rectangle from which the cell at `offset` is not a hole. */
  function mark(bit: number, offset: number, [top, bottom, left, right]: number[]): void {
    for (let row = top; row < bottom; row++) {
      for (let cell = row * columns + left; cell < row * columns + right; cell++) {
        if (!Number.isNaN(heights[cell + offset])) masks[cell] |= bit;
      }
    }
  }
  mark(INNER, 0, [1, rows - 1, 1, columns - 1]);
  const all = AROUND.map(({ down, across }, index) => {
    const [top, bottom] = [Math.max(0, -down), rows - Math.max(0, down)];
    const [left, right] = [Math.max(0, -across), columns - Math.max(0, across)];
    mark(1 << index, down * columns + across, [top, bottom, left, right]);
    return down * columns + across;
  });
  const offsets = Array.from({ length: INNER }, (_, mask) =>
    Int32Array.from(all.filter((_offset, index) => mask & (1 << index))),
  );
  return { masks, offsets };
});
