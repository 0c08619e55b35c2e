// How a crop's frame moves. Every result is whole cells, on the land.
import { clamp } from '../../core/text/numbers.ts';
import type { Crop } from '../../elevation/crop.ts';
import type { Size, Vector } from '../../elevation/place/transform.ts';

/** Cells a side of the crop that the keyboard starts with, which runs quickly. */
const FIRST_SIDE = 600;

export const wholeOf = ({ rows, columns }: Size): Crop => ({ top: 0, left: 0, rows, columns });

export function isWhole(crop: Crop, { rows, columns }: Size): boolean {
  return crop.rows === rows && crop.columns === columns;
}

/** Keeps the north-west corner where it can, and cuts what reaches past the land. */
export function fitted(crop: Crop, size: Size): Crop {
  const top = clamp(crop.top, 0, size.rows - 1);
  const left = clamp(crop.left, 0, size.columns - 1);
  const rows = clamp(crop.rows, 1, size.rows - top);
  return { top, left, rows, columns: clamp(crop.columns, 1, size.columns - left) };
}

export function moved(crop: Crop, { x, y }: Vector, size: Size): Crop {
  const top = clamp(Math.round(crop.top + y), 0, size.rows - crop.rows);
  return { ...crop, top, left: clamp(Math.round(crop.left + x), 0, size.columns - crop.columns) };
}

export function between(from: Vector, to: Vector, size: Size): Crop {
  const span = (a: number, b: number, cells: number): number[] =>
    [Math.min(a, b), Math.max(a, b)].map((end) => clamp(Math.round(end), 0, cells));
  const [[top, bottom], [left, right]] = [
    span(from.y, to.y, size.rows),
    span(from.x, to.x, size.columns),
  ];
  return fitted({ top, left, rows: bottom - top, columns: right - left }, size);
}

export function middlePart(size: Size): Crop {
  const part = fitted({ top: 0, left: 0, rows: FIRST_SIDE, columns: FIRST_SIDE }, size);
  return moved(
    part,
    { x: (size.columns - part.columns) / 2, y: (size.rows - part.rows) / 2 },
    size,
  );
}
