import { randomBelow, type Stream } from '../../../../core/random.ts';

/** In tiles, from its bottom left corner. */
export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** One piece that never spans the room, so the floor stays connected. */
export function randomFurniture(room: Size, stream: Stream): Rectangle {
  const width = 1 + randomBelow(stream, room.width - 1);
  const height = 1 + randomBelow(stream, room.height - 1);
  const x = randomBelow(stream, room.width - width + 1);
  const y = randomBelow(stream, room.height - height + 1);
  return { x, y, width, height };
}

/** The number of pieces on each tile. Only corners are marked, so overlaps cost nothing. */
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

export function sticksOut(room: Size, { x, y, width, height }: Rectangle): boolean {
  return x + width > room.width || y + height > room.height;
}
