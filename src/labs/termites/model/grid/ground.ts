import { randomBelow, randomBits, type Stream } from '../../../../core/maths/random.ts';

/** What a cell outside the grid holds in place of a count of chips. */
export const WALL = -1;

/** The bits of a cell's mark: it has chips; a predator enters it in this step; it is wall. */
export const CHIPPED = 1;
export const HUNTED = 2;
export const WALLED = 4;

/** Cells are counted in blocks of 2¹⁰, so that a search for room can skip the full ones. */
export const BLOCK_BITS = 10;

/**
 * The patches, row by row from the top, inside a wall so that no move needs a bounds check. A
 * *cell* is an index into `chips`. One column of wall serves both the right and the left edge.
 */
export interface Ground extends Size {
  /** False on a grid of one patch. */
  readonly hasRoomToMove: boolean;
  /** Cells from one row to the next. */
  readonly stride: number;
  /** Add these to a cell to get the eight cells around it, clockwise. */
  readonly around: Int32Array;
  readonly chips: Int32Array;
  /** Whether a patch can hold more than one chip. */
  readonly chipsStack: boolean;
  /** A byte for each cell, 0 for bare ground. Most moves read only this, which fits in the CPU's cache. */
  readonly marks: Uint8Array;
  /** Empty patches in each block of cells. */
  readonly vacancies: Int32Array;
  /** Chips on the ground. */
  lying: number;
  /** Patches with chips. */
  covered: number;
  /** The number of groups of touching chips, remembered until a chip moves. */
  groups: number | undefined;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle of patches. */
export interface Area extends Size {
  readonly x: number;
  readonly y: number;
}

export const strideFor = (width: number): number => width + 1;

/** `lay` puts the first chips straight into `chips`, and the counts are taken afterward. */
export function createGround(
  { width, height }: Size,
  chipsStack: boolean,
  lay: (ground: Ground) => void,
): Ground {
  const stride = strideFor(width);
  const chips = new Int32Array((height + 2) * stride + 1);
  chips.fill(WALL, 0, stride).fill(WALL, (height + 1) * stride);
  for (let cell = 0; cell < chips.length; cell += stride) chips[cell] = WALL;
  const ground: Ground = {
    width,
    height,
    hasRoomToMove: width * height > 1,
    stride,
    around: Int32Array.of(1, stride + 1, stride, stride - 1, -1, -stride - 1, -stride, 1 - stride),
    chips,
    chipsStack,
    marks: new Uint8Array(chips.length),
    vacancies: new Int32Array((chips.length >> BLOCK_BITS) + 1),
    lying: 0,
    covered: 0,
    groups: undefined,
  };
  lay(ground);
  for (let cell = 0; cell < chips.length; cell++) {
    const count = chips[cell];
    ground.marks[cell] = count === WALL ? WALLED : count > 0 ? CHIPPED : 0;
    if (count === 0) ground.vacancies[cell >> BLOCK_BITS]++;
    if (count > 0) ground.covered++;
    if (count > 0) ground.lying += count;
  }
  return ground;
}

export function cellAt({ stride }: Pick<Ground, 'stride'>, x: number, y: number): number {
  return (y + 1) * stride + x + 1;
}

export const xOf = ({ stride }: Ground, cell: number): number => (cell % stride) - 1;

export const yOf = ({ stride }: Ground, cell: number): number => ((cell / stride) | 0) - 1;

export function contains({ width, height }: Size, x: number, y: number): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

/** The same as `chips[cell]`, but bare ground is told from the marks, which is quicker. */
export const chipsOn = (ground: Ground, cell: number): number =>
  (ground.marks[cell] & CHIPPED) === 0 ? 0 : ground.chips[cell];

/** The chips of one row, not copied. */
export function rowOf(ground: Ground, y: number): Int32Array {
  return ground.chips.subarray(cellAt(ground, 0, y), cellAt(ground, ground.width, y));
}

export function randomCell(ground: Ground, stream: Stream): number {
  return cellAt(ground, randomBelow(stream, ground.width), randomBelow(stream, ground.height));
}

/** What a move adds to a cell: 1, −1, stride or −stride, by the lowest two bits. Quicker than a table. */
export const moveOf = (bits: number, stride: number): number => {
  const vertical = (bits << 30) >> 31;
  const backward = (bits << 31) >> 31;
  const length = (1 + ((stride - 1) & vertical)) | 0;
  return ((length ^ backward) - backward) | 0;
};

/** One of the four neighbours that lie inside the grid, each as likely. It needs `hasRoomToMove`. */
export function randomNeighbour({ chips, stride }: Ground, cell: number, stream: Stream): number {
  for (;;) {
    const neighbour = cell + moveOf(randomBits(stream), stride);
    if (chips[neighbour] !== WALL) return neighbour;
  }
}

/** Written without `if`, which is slow when the processor cannot predict the answer. */
const oneIfPositive = (value: number): number => (0 - value) >>> 31;

/** Puts `count` chips on a patch, or takes them if it is negative. */
export function addChips(ground: Ground, cell: number, count: number): void {
  const before = ground.chips[cell];
  const after = before + count;
  ground.chips[cell] = after;
  ground.lying += count;
  const gained = oneIfPositive(after) - oneIfPositive(before);
  ground.marks[cell] ^= gained & CHIPPED;
  ground.covered += gained;
  ground.vacancies[cell >> BLOCK_BITS] -= gained;
  ground.groups = undefined;
}
