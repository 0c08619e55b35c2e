import type { Layout } from '../grid.ts';

export interface Vector {
  readonly x: number;
  readonly y: number;
}

/** Where a grid's cells lie on its map, in the order that the file stores them. */
export interface Transform {
  /** The outer corner of the first cell. Undefined if the file gives only the cells' size. */
  readonly origin?: Vector;
  /** The steps to the next column and to the next row. */
  readonly across: Vector;
  readonly down: Vector;
}

/** Between two kinds of coordinates. */
export interface Conversion {
  forward(place: Vector): Vector;
  inverse(place: Vector): Vector;
}

export type Size = Pick<Layout, 'rows' | 'columns'>;

/** A step that strays from its axis by less than this share of its length is only rounded. */
const STRAIGHT = 1e-7;

/** From its six numbers, in the order of a world file. */
export function transformOf([xAcross, yAcross, xDown, yDown, x, y]: readonly number[]): Transform {
  return { origin: { x, y }, across: { x: xAcross, y: yAcross }, down: { x: xDown, y: yDown } };
}

export function lengthOf({ x, y }: Vector): number {
  if (x === 0 || y === 0) return Math.abs(x + y);
  return Math.sqrt(x * x + y * y);
}

export function stepped(from: Vector, step: Vector, count: number): Vector {
  return { x: from.x + count * step.x, y: from.y + count * step.y };
}

/** The same grid with its origin so many columns and rows further on. */
export function shifted(transform: Transform, columns: number, rows: number): Transform {
  const { origin, across, down } = transform;
  return { across, down, origin: origin && stepped(stepped(origin, across, columns), down, rows) };
}

export function isUpright({ across, down }: Transform): boolean {
  return (
    Math.abs(across.y) <= STRAIGHT * Math.abs(across.x) &&
    Math.abs(down.x) <= STRAIGHT * Math.abs(down.y)
  );
}

export interface Turned extends Size {
  readonly transform: Transform;
  /** Puts the stored heights in the new order. */
  readonly reorder: (stored: Float64Array) => Float64Array;
}

/** Mirrors a grid and turns it by quarters, until its top is as near to north as it can be. */
export function turnedNorthUp(size: Size, stored: Transform): Turned {
  const sideways =
    Math.abs(stored.across.y * stored.down.x) > Math.abs(stored.across.x * stored.down.y);
  const [rows, columns] = sideways ? [size.columns, size.rows] : [size.rows, size.columns];
  const [across, down] = sideways ? [stored.down, stored.across] : [stored.across, stored.down];
  const [eastFirst, southFirst] = [across.x < 0, down.y > 0];
  const { origin } = shifted(
    { origin: stored.origin, across, down },
    eastFirst ? columns : 0,
    southFirst ? rows : 0,
  );
  const backward = ({ x, y }: Vector): Vector => ({ x: -x, y: -y });

  function reorder(heights: Float64Array): Float64Array {
    if (!sideways && !eastFirst && !southFirst) return heights;
    const [rowStride, columnStride] = sideways ? [1, rows] : [columns, 1];
    const turned = new Float64Array(heights.length);
    for (let row = 0, cell = 0; row < rows; row++) {
      const start = (southFirst ? rows - 1 - row : row) * rowStride;
      for (let column = 0; column < columns; column++, cell++) {
        turned[cell] = heights[start + (eastFirst ? columns - 1 - column : column) * columnStride];
      }
    }
    return turned;
  }
  return {
    rows,
    columns,
    reorder,
    transform: {
      origin,
      across: eastFirst ? backward(across) : across,
      down: southFirst ? backward(down) : down,
    },
  };
}
