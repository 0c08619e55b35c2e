import type { TextRoom } from '../../../core/lab.ts';
import { type Area, cellAt, type Ground, rowOf, xOf, yOf } from './grid/ground.ts';
import { cellOf, eachAgentIn, loadOf, type Population } from './grid/population.ts';
import type { TermiteWorld } from './world.ts';

/** The text display's characters, lowest rank first. Up to `MANY_CHIPS` the rank is the count. */
export const SYMBOLS = '.123456789+X*P';
export const MANY_CHIPS = 10;
/** A termite that carries a chip ranks 1 higher. */
export const TERMITE = 11;
export const PREDATOR = 13;

/** The highest rank on each patch of an area of the grid, row by row. */
export function ranksIn({ ground, termites, predators }: TermiteWorld, area: Area): Uint8Array {
  const ranks = new Uint8Array(area.width * area.height);
  for (let row = 0, at = 0; row < area.height; row++) {
    const start = cellAt(ground, area.x, area.y + row);
    for (let column = 0; column < area.width; column++) {
      ranks[at++] = Math.min(ground.chips[start + column], MANY_CHIPS);
    }
  }
  const mark = (population: Population, rank: number): void =>
    eachAgentIn(area, ground, population, (index, _x, _y, at) => {
      ranks[at] = Math.max(ranks[at], rank + loadOf(population.bodies[index]));
    });
  mark(termites, TERMITE);
  mark(predators, PREDATOR);
  return ranks;
}

/** A grid too large for `room` is cropped to its top left, so a character is always one patch. */
export function toText(world: TermiteWorld, room?: TextRoom): string {
  const width = Math.min(world.ground.width, room?.columns ?? Infinity);
  const height = Math.min(world.ground.height, room?.rows ?? Infinity);
  const ranks = ranksIn(world, { x: 0, y: 0, width, height });
  return Array.from({ length: height }, (_, y) =>
    Array.from(ranks.subarray(y * width, (y + 1) * width), (rank) => SYMBOLS[rank]).join(''),
  ).join('\n');
}

export function positionOf(ground: Ground, body: number): { x: number; y: number } {
  return { x: xOf(ground, cellOf(body)), y: yOf(ground, cellOf(body)) };
}

export function toJson({ ground, termites, predators }: TermiteWorld): unknown {
  return {
    chips: Array.from({ length: ground.height }, (_, y) => Array.from(rowOf(ground, y))),
    termites: Array.from(termites.bodies.subarray(0, termites.count), (body) => {
      const { x, y } = positionOf(ground, body);
      return { x, y, carrying: loadOf(body) === 1 };
    }),
    predators: Array.from(predators.bodies.subarray(0, predators.count), (body) =>
      positionOf(ground, body),
    ),
  };
}
