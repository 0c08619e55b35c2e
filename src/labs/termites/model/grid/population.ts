import { bisectLeft } from 'd3-array';
import { createStream, type Stream } from '../../../../core/maths/random.ts';
import { type Area, contains, type Ground, xOf, yOf } from './ground.ts';

export const KINDS = ['termites', 'predators'] as const;
export type Kind = (typeof KINDS)[number];

/** The limit for each kind. */
export const MAX_POPULATION = 1_000_000;

/** The termites, or the predators, oldest first. The arrays may be longer than `count`. */
export interface Population {
  count: number;
  /** Each agent's cell and load (1 if it carries a chip), packed into one number by `bodyAt`. */
  bodies: Int32Array;
  /** In rising order. An agent's index changes when others are removed, but its id never does. */
  ids: Float64Array;
  /** How many there have ever been, which is also the last id given. */
  born: number;
  /** How many were not added because the population was at its limit. */
  turnedAway: number;
  readonly stream: Stream;
}

// These are constants for speed: V8 checks at each call that a `function` was not replaced.
export const cellOf = (body: number): number => body >> 1;
export const loadOf = (body: number): number => body & 1;
export const bodyAt = (cell: number, load: number): number => (cell << 1) | load;

export function createPopulation(seed: number, purpose: number): Population {
  return {
    count: 0,
    bodies: new Int32Array(0),
    ids: new Float64Array(0),
    born: 0,
    turnedAway: 0,
    stream: createStream(seed, purpose),
  };
}

/** Adds `wanted` agents, or as many as the limit allows, each on the cell that `place` gives. */
export function addAgents(population: Population, wanted: number, place: () => number): void {
  const total = Math.min(population.count + wanted, MAX_POPULATION);
  population.turnedAway += population.count + wanted - total;
  if (total > population.bodies.length) {
    const { bodies, ids } = population;
    const capacity = Math.min(Math.max(total, bodies.length * 2), MAX_POPULATION);
    population.bodies = new Int32Array(capacity);
    population.ids = new Float64Array(capacity);
    population.bodies.set(bodies);
    population.ids.set(ids);
  }
  for (; population.count < total; population.count++) {
    population.bodies[population.count] = bodyAt(place(), 0);
    population.ids[population.count] = ++population.born;
  }
}

/** Removes the agents at `indices`, which must be in rising order. The others keep their order. */
export function removeAgents(population: Population, indices: readonly number[]): void {
  const { bodies, ids, count } = population;
  indices.forEach((index, removedBefore) => {
    const end = indices[removedBefore + 1] ?? count;
    bodies.copyWithin(index - removedBefore, index + 1, end);
    ids.copyWithin(index - removedBefore, index + 1, end);
  });
  population.count -= indices.length;
}

/** Visits the agents inside an area. `at` numbers the area's patches in reading order. */
export function eachAgentIn(
  area: Area,
  ground: Ground,
  { bodies, count }: Population,
  visit: (index: number, x: number, y: number, at: number) => void,
): void {
  for (let index = 0; index < count; index++) {
    const x = xOf(ground, cellOf(bodies[index]));
    const y = yOf(ground, cellOf(bodies[index]));
    if (!contains(area, x - area.x, y - area.y)) continue;
    visit(index, x, y, (y - area.y) * area.width + x - area.x);
  }
}

/** The index of the agent with this id, if it is alive. A binary search. */
export function indexOfId(
  { ids, count }: Pick<Population, 'ids' | 'count'>,
  id: number,
): number | undefined {
  const index = bisectLeft(ids, id, 0, count);
  return index < count && ids[index] === id ? index : undefined;
}
