import { wrapped } from '../../core/maths/headings.ts';
import { withCommas } from '../../core/text/numbers.ts';
import { Refusal } from '../host.ts';
import { COST, MAX_GRID_SIDE } from '../limits.ts';
import type { Meter } from './meter.ts';
import { NO_NEIGHBORHOODS, type Offsets, SMALL_RADIUS } from './neighborhoods.ts';

const NO_OFFSETS: Offsets = [];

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
  /** Beyond these, the other way round is shorter. They are infinite without wrapping. */
  halfWidth = Infinity;
  halfHeight = Infinity;
  neighborhoods = NO_NEIGHBORHOODS;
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
    this.halfWidth = wrap ? width / 2 : Infinity;
    this.halfHeight = wrap ? height / 2 : Infinity;
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  /** −1 beyond an edge that does not wrap. */
  at(x: number, y: number): number {
    if (this.contains(x, y)) return (y | 0) * this.width + (x | 0);
    checkPosition(x, y);
    if (!this.wrap) return -1;
    const row = wrapped(Math.floor(y), this.height) | 0;
    return row * this.width + (wrapped(Math.floor(x), this.width) | 0);
  }

  /** What to add to a cell to reach each of its neighbours. */
  around(meter: Meter, cell: number, radius: number): Offsets {
    checkRadius(radius);
    if (radius < 1) return NO_OFFSETS;
    const reach = Math.min(radius, MAX_GRID_SIDE) | 0;
    if (reach <= SMALL_RADIUS) return this.neighborhoods.remembered(cell, reach);
    const offsets = this.neighborhoods.find(cell, reach);
    meter.pay(COST.search * reach + 2 * COST.entry * offsets.length);
    return offsets;
  }

  diffuse(meter: Meter, values: Float64Array, share: number): void {
    if (!(share >= 0 && share <= 1)) {
      throw new Refusal(`The share to diffuse must be from 0 to 1, not ${share}.`);
    }
    const { cells, width, height } = this;
    meter.pay(cells * 4 * COST.entry);
    if (this.shares.length < cells) this.shares = new Float64Array(cells);
    const { shares } = this;
    for (let cell = 0; cell < cells; cell++) shares[cell] = (values[cell] * share) / 8;
    for (let y = 0; y < height; y++) {
      const [first, last] = [y * width, (y + 1) * width - 1];
      const inner = y > 0 && y < height - 1 && width > 2;
      if (inner) diffuseBetween(values, shares, first, last, width);
      for (let cell = first; cell <= last; cell += inner ? width - 1 : 1) {
        const offsets = this.neighborhoods.remembered(cell, 1);
        let gained = 0;
        for (let at = 0; at < offsets.length; at++) gained += shares[cell + offsets[at]];
        values[cell] = diffused(values[cell] - offsets.length * shares[cell] + gained);
      }
    }
  }
}

const diffused = (value: number): number => {
  if (Number.isNaN(value)) throw new Refusal('An infinite amount cannot be diffused.');
  return value;
};

/** The cells between the ends of an inner row. Each reads three new shares and passes six along. */
function diffuseBetween(
  values: Float64Array,
  shares: Float64Array,
  first: number,
  last: number,
  width: number,
): void {
  let belowLeft = shares[first - width];
  let left = shares[first];
  let aboveLeft = shares[first + width];
  let below = shares[first - width + 1];
  let own = shares[first + 1];
  let above = shares[first + width + 1];
  for (let cell = first + 1; cell < last; cell++) {
    const belowRight = shares[cell - width + 1];
    const right = shares[cell + 1];
    const aboveRight = shares[cell + width + 1];
    // In the order of `neighbors`, from 0, so that it rounds as the cells on an edge do.
    const gained =
      0 + belowLeft + below + belowRight + left + right + aboveLeft + above + aboveRight;
    values[cell] = diffused(values[cell] - 8 * own + gained);
    belowLeft = below;
    left = own;
    aboveLeft = above;
    below = belowRight;
    own = right;
    above = aboveRight;
  }
}

/** The short way round an axis that wraps, for a difference of more than half its size. */
export function wayRound(difference: number, size: number): number {
  const rest = Math.abs(difference) < size ? difference : difference % size;
  return rest > size / 2 ? rest - size : rest < -size / 2 ? rest + size : rest;
}
