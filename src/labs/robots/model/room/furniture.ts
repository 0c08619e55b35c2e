import { createStream, randomBelow } from '../../../../core/maths/random.ts';
import { isSame } from '../../../../core/params/paths.ts';

/** Which of the seed's random streams places the random piece. */
const FURNITURE_STREAM = 0;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** In tiles. `x` and `y` are its bottom left corner. */
export interface Rectangle extends Size {
  readonly x: number;
  readonly y: number;
}

export interface Layout extends Size {
  readonly furniture: 'none' | 'random' | readonly Rectangle[];
}

export function furnitureOf(room: Layout, seed: number): readonly Rectangle[] {
  if (room.furniture !== 'random') return room.furniture === 'none' ? [] : room.furniture;
  // The random piece never spans the room, so the floor stays connected.
  const stream = createStream(seed, FURNITURE_STREAM);
  const width = 1 + randomBelow(stream, room.width - 1);
  const height = 1 + randomBelow(stream, room.height - 1);
  const x = randomBelow(stream, room.width - width + 1);
  const y = randomBelow(stream, room.height - height + 1);
  return [{ x, y, width, height }];
}

export function isSameFurniture(first: Layout['furniture'], second: typeof first): boolean {
  if (first === second) return true;
  if (typeof first === 'string' || first.length !== second.length) return false;
  return first.every((piece, at) => isSame(piece, second[at]));
}

/** The number of pieces on each tile. It marks corners and sums them, so big pieces cost no more. */
export function stackFurniture({ width, height }: Size, pieces: readonly Rectangle[]): Int32Array {
  const stacked = new Int32Array(width * height);
  function mark(column: number, row: number, change: number): void {
    if (column < width && row < height) stacked[row * width + column] += change;
  }
  for (const piece of pieces) {
    mark(piece.x, piece.y, 1);
    mark(piece.x + piece.width, piece.y, -1);
    mark(piece.x, piece.y + piece.height, -1);
    mark(piece.x + piece.width, piece.y + piece.height, 1);
  }
  for (let row = 0, tile = 0; row < height; row++) {
    for (let column = 0, fromLeft = 0; column < width; column++, tile++) {
      fromLeft += stacked[tile];
      stacked[tile] = fromLeft + (row > 0 ? stacked[tile - width] : 0);
    }
  }
  return stacked;
}

export function fillsRoom(room: Size, pieces: readonly Rectangle[]): boolean {
  const covered = pieces.reduce((sum, { width, height }) => sum + width * height, 0);
  return covered >= room.width * room.height && !stackFurniture(room, pieces).includes(0);
}
