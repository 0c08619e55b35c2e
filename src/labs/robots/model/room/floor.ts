import {
  furnitureOf,
  type Layout,
  type Rectangle,
  type Size,
  stackFurniture,
} from './furniture.ts';

/** In `dirt`, a tile with furniture on it. */
export const FURNISHED = -1;

/** Tiles are numbered row after row from the bottom left. */
export interface Floor {
  readonly params: Layout & { readonly dirt: number };
  readonly seed: number;
  /** By tile. */
  dirt: Int32Array;
  furniture: readonly Rectangle[];
  /** The tiles without furniture, in order. Undefined when that is all of them. */
  openTiles: Int32Array | undefined;
  cleanTiles: number;
}

export function floorTiles({ openTiles, dirt }: Floor): number {
  return (openTiles ?? dirt).length;
}

/** The tile at a position, or -1 outside the room. */
export function tileAt({ width, height }: Size, x: number, y: number): number {
  return x >= 0 && x < width && y >= 0 && y < height ? (y | 0) * width + (x | 0) : -1;
}

/** A tile's column and row, which is the position of its bottom left corner. */
export function cornerOf({ width }: Size, tile: number): [x: number, y: number] {
  return [tile % width, Math.floor(tile / width)];
}

export function isOpen(floor: Floor, x: number, y: number): boolean {
  const tile = tileAt(floor.params, x, y);
  return tile >= 0 && floor.dirt[tile] !== FURNISHED;
}

/** Lays out the parameters' furniture. Tiles that it uncovers are as dirty as at the start. */
export function furnish(floor: Floor): void {
  const { params, dirt } = floor;
  floor.furniture = furnitureOf(params, floor.seed);
  if (floor.furniture.length === 0 && !floor.openTiles) return;

  // To save an array, the list of open tiles overwrites the counts of pieces as they are read.
  const tiles = stackFurniture(params, floor.furniture);
  let open = 0;
  floor.cleanTiles = 0;
  for (let tile = 0; tile < dirt.length; tile++) {
    if (tiles[tile] > 0) dirt[tile] = FURNISHED;
    else {
      if (dirt[tile] === FURNISHED) dirt[tile] = params.dirt;
      if (dirt[tile] === 0) floor.cleanTiles++;
      tiles[open++] = tile;
    }
  }
  floor.openTiles = open < dirt.length ? tiles.subarray(0, open) : undefined;
}

/** For each tile, the nearest tile without furniture: a breadth-first search from all of those. */
export function nearestOpenTiles({ dirt, params: { width } }: Floor): Int32Array {
  const nearest = new Int32Array(dirt.length).fill(-1);
  const queue: number[] = [];
  function reach(tile: number, from: number): void {
    if (tile < 0 || tile >= dirt.length || nearest[tile] >= 0) return;
    nearest[tile] = from;
    queue.push(tile);
  }
  for (let tile = 0; tile < dirt.length; tile++) if (dirt[tile] !== FURNISHED) reach(tile, tile);
  for (const tile of queue) {
    if (tile % width > 0) reach(tile - 1, nearest[tile]);
    if (tile % width < width - 1) reach(tile + 1, nearest[tile]);
    reach(tile - width, nearest[tile]);
    reach(tile + width, nearest[tile]);
  }
  return nearest;
}

/** The most that a tile can hold. It is more than the floor began with, so a spill always shows. */
export function spiltDirt({ dirt }: Floor['params']): number {
  return Math.max(1, 2 * dirt);
}

/** Dirties the tile under a point, and the tiles whose centres lie within `radius` of the point. */
export function spill(floor: Floor, x: number, y: number, radius: number): void {
  for (let row = Math.floor(y - radius); row <= y + radius; row++) {
    for (let column = Math.floor(x - radius); column <= x + radius; column++) {
      const [across, up] = [column + 0.5 - x, row + 0.5 - y];
      const underPoint = column === Math.floor(x) && row === Math.floor(y);
      const covered = underPoint || across * across + up * up <= radius * radius;
      if (!covered || !isOpen(floor, column, row)) continue;
      const tile = tileAt(floor.params, column, row);
      if (floor.dirt[tile] === 0) floor.cleanTiles--;
      floor.dirt[tile] = spiltDirt(floor.params);
    }
  }
}
