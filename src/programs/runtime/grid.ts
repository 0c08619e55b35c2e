import { wrapped } from '../../core/maths/headings.ts';
import { withCommas } from '../../core/text/numbers.ts';
import { Refusal } from '../host.ts';
import { COST, MAX_GRID_SIDE } from '../limits.ts';
import type { Meter } from './meter.ts';

/** The offsets of neighbours are remembered up to this radius. */
const SMALL_RADIUS = 8;

/** Stands for `neighbors4` where a radius is expected. */
const SIDES_ONLY = 0;

export function checkPosition(x: number, y: number): void {
  if (Number.isFinite(x) && Number.isFinite(y)) return;
  throw new Refusal(`(${x}, ${y}) is not a position. Look for a division by zero.`);
}

export function checkRadius(radius: number): void {
  if (!(radius >= 0)) throw new Refusal(`A radius must be 0 or more, not ${radius}.`);
}

/** A model's grid. A cell is `y * width + x`. */
export class Grid {
  width = 0;
  height = 0;
  wrap = false;
  cells = 0;
  /** By radius, and then by how near the cell is to each edge. */
  private readonly offsets: Int32Array[][] = [];
  private shares = new Float64Array(0);

  layOut(width: number, height: number, wrap: boolean): void {
    for (const side of [width, height]) {
      if (Number.isInteger(side) && side >= 1 && side <= MAX_GRID_SIDE) continue;
      throw new Refusal(
        `The grid's width and height must be whole numbers from 1 to ${withCommas(MAX_GRID_SIDE)}, not ${side}.`,
      );
    }
    this.width = width | 0;
    this.height = height | 0;
    this.wrap = wrap;
    this.cells = (width * height) | 0;
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  at(x: number, y: number): number | null {
    if (this.contains(x, y)) return (y | 0) * this.width + (x | 0);
    checkPosition(x, y);
    if (!this.wrap) return null;
    const row = wrapped(Math.floor(y), this.height) | 0;
    return row * this.width + (wrapped(Math.floor(x), this.width) | 0);
  }

  /** The short way from one x to another. */
  dx(from: number, to: number): number {
    return this.wrap ? shortWay(to - from, this.width) : to - from;
  }

  dy(from: number, to: number): number {
    return this.wrap ? shortWay(to - from, this.height) : to - from;
  }

  /** What to add to a cell to reach each of its neighbours. */
  around(meter: Meter, cell: number, radius: number): Int32Array {
    checkRadius(radius);
    if (radius < 1) return new Int32Array(0);
    const reach = Math.min(radius, MAX_GRID_SIDE) | 0;
    if (reach <= SMALL_RADIUS) return this.remembered(cell, reach);
    const offsets = this.findOffsets(cell, reach);
    meter.pay(COST.search * reach + 2 * COST.entry * offsets.length);
    return offsets;
  }

  beside(cell: number): Int32Array {
    return this.remembered(cell, SIDES_ONLY);
  }

  /** `radius` is whole and small. */
  remembered(cell: number, radius: number): Int32Array {
    const reach = radius || 1;
    const y = (cell / this.width) | 0;
    const across = edgeClass(cell - y * this.width, this.width, reach);
    const key = edgeClass(y, this.height, reach) * (2 * reach + 1) + across;
    return ((this.offsets[radius] ??= [])[key] ??= this.findOffsets(cell, radius));
  }

  diffuse(meter: Meter, values: Float64Array, share: number): void {
    if (!(share >= 0 && share <= 1)) {
      throw new Refusal(`The share to diffuse must be from 0 to 1, not ${share}.`);
    }
    const { cells } = this;
    meter.pay(cells * 4 * COST.entry);
    if (this.shares.length < cells) this.shares = new Float64Array(cells);
    const { shares } = this;
    for (let cell = 0; cell < cells; cell++) shares[cell] = (values[cell] * share) / 8;
    for (let cell = 0; cell < cells; cell++) {
      const offsets = this.remembered(cell, 1);
      let gained = 0;
      for (let index = 0; index < offsets.length; index++) gained += shares[cell + offsets[index]];
      values[cell] = values[cell] - offsets.length * shares[cell] + gained;
      if (Number.isNaN(values[cell])) throw new Refusal('An infinite amount cannot be diffused.');
    }
  }

  private findOffsets(cell: number, radius: number): Int32Array {
    const { width, height } = this;
    const x = cell % width;
    const y = (cell - x) / width;
    const columns = this.stretch(x, radius || 1, width);
    const offsets = [];
    for (const row of this.stretch(y, radius || 1, height)) {
      for (const column of columns) {
        const wanted = radius !== SIDES_ONLY || row === y || column === x;
        if (wanted && (row !== y || column !== x)) offsets.push(row * width + column - cell);
      }
    }
    return Int32Array.from(offsets);
  }

  /** The rows or columns within `reach` of one, from the lowest, and each once. */
  private stretch(middle: number, reach: number, size: number): number[] {
    const first = this.wrap ? middle - reach : Math.max(0, middle - reach);
    const end = Math.min(middle + reach + 1, this.wrap ? first + size : size);
    return Array.from({ length: end - first }, (_, index) => wrapped(first + index, size));
  }
}

/** From 0 to 2 × `reach`. Places of one class have their neighbours at the same offsets. */
function edgeClass(place: number, size: number, reach: number): number {
  return place < reach ? place : Math.max(reach, 2 * reach + 1 - (size - place));
}

function shortWay(difference: number, size: number): number {
  if (Math.abs(difference) <= size / 2) return difference;
  const rest = Math.abs(difference) < size ? difference : difference % size;
  return rest > size / 2 ? rest - size : rest < -size / 2 ? rest + size : rest;
}
