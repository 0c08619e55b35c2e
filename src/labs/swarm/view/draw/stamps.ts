import { clamp } from '../../../../core/numbers.ts';
import { TAU } from '../../../../core/trigonometry.ts';
import { BEE_HALF_WIDTH, BEE_REACH, BEETLE_RADIUS } from './looks.ts';

/** The cover of a pixel that lies wholly inside a shape. */
export const FULL = 256;

const ROTATIONS = 64;

/** A heading's two parts, each cut into this many steps, look up its rotation. */
const STEPS = 128;
const ROTATION_AT = Uint8Array.from({ length: STEPS * STEPS }, (_, cell) => {
  const [dx, dy] = [cell % STEPS, Math.floor(cell / STEPS)].map((part) => part - (STEPS - 1) / 2);
  return Math.round((Math.atan2(dy, dx) / TAU) * ROTATIONS) & (ROTATIONS - 1);
});

export function rotationOf(dx: number, dy: number): number {
  const half = STEPS / 2 - 0.001;
  return ROTATION_AT[(((dy + 1) * half + 0.001) | 0) * STEPS + (((dx + 1) * half + 0.001) | 0)];
}

/** A shape drawn once, as the pixels that it touches. Places count from its middle, with y down. */
export interface Stamp {
  readonly columns: Int16Array;
  readonly rows: Int16Array;
  /** The same places, as offsets in the image. */
  readonly offsets: Int32Array;
  readonly covers: Uint16Array;
  /** Offsets of its extremities. Where all of these and its middle are hidden, so is the shape. */
  readonly probes: Int32Array;
}

/** The stamps for one zoom and one width of image. */
export interface StampSet {
  readonly scale: number;
  readonly stride: number;
  /** Pixels from a stamp's middle to its furthest edge. */
  readonly radius: number;
  /** By `rotationOf`. */
  readonly bees: readonly Stamp[];
  readonly beetle: Stamp;
}

interface Outline {
  /** How far a point lies outside it, with x along the heading. Negative inside. */
  distance(x: number, y: number): number;
  readonly extremities: readonly (readonly [number, number])[];
}

const FLANK = Math.hypot(2 * BEE_REACH, BEE_HALF_WIDTH);

const BEE: Outline = {
  distance: (x, y) =>
    Math.max(
      Math.abs(x) - BEE_REACH,
      ((x - BEE_REACH) * BEE_HALF_WIDTH + Math.abs(y) * 2 * BEE_REACH) / FLANK,
    ),
  extremities: [
    [BEE_REACH, 0],
    [-BEE_REACH, BEE_HALF_WIDTH],
    [-BEE_REACH, -BEE_HALF_WIDTH],
    [-BEE_REACH / 2, 0],
  ],
};

const BEETLE: Outline = {
  distance: (x, y) => Math.hypot(x, y) - BEETLE_RADIUS,
  extremities: [
    [BEETLE_RADIUS, 0],
    [0, BEETLE_RADIUS],
    [-BEETLE_RADIUS, 0],
    [0, -BEETLE_RADIUS],
  ],
};

export function makeStamps(scale: number, stride: number): StampSet {
  const radius = Math.ceil(BEETLE_RADIUS * scale) + 1;

  function stampOf(outline: Outline, heading: number): Stamp {
    const [dx, dy] = [Math.cos(heading), Math.sin(heading)];
    const [columns, rows, covers]: number[][] = [[], [], []];
    for (let row = -radius; row <= radius; row++) {
      for (let column = -radius; column <= radius; column++) {
        const ahead = (column * dx - row * dy) / scale;
        const aside = (column * dy + row * dx) / scale;
        const cover = FULL * clamp(0.5 - outline.distance(ahead, aside) * scale, 0, 1);
        if (cover < FULL / 8) continue;
        columns.push(column);
        rows.push(row);
        covers.push(cover);
      }
    }
    return {
      columns: Int16Array.from(columns),
      rows: Int16Array.from(rows),
      offsets: Int32Array.from(rows, (row, at) => row * stride + columns[at]),
      covers: Uint16Array.from(covers),
      probes: Int32Array.from(
        outline.extremities,
        ([x, y]) =>
          Math.trunc((x * dx - y * dy) * scale) - Math.trunc((x * dy + y * dx) * scale) * stride,
      ),
    };
  }

  const bees = Array.from({ length: ROTATIONS }, (_, at) => stampOf(BEE, (at / ROTATIONS) * TAU));
  return { scale, stride, radius, bees, beetle: stampOf(BEETLE, 0) };
}
