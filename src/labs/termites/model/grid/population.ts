import { createStream, type Stream } from '../../../../core/random.ts';
import { MAX_POPULATION } from '../params.ts';

/** The termites, or the predators, in update order. The arrays may be longer than `count`. */
export interface Population {
  count: number;
  /** Each one's cell, shifted left, over a bit for whether it carries a chip: one word a move. */
  bodies: Int32Array;
  /** Rising, and never used twice, so that an agent stays itself when others go. */
  ids: Float64Array;
  /** How many there have ever been, which is also the last id given. */
  born: number;
  /** How many were not added because the population was at its limit. */
  turnedAway: number;
  readonly stream: Stream;
}

// The hot loops' helpers are constants: V8 would check a declared function's identity at each call.
export const cellOf = (body: number): number => body >> 1;

/** 1 or 0. */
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

/** Adds up to `wanted` at the end of the order, each on the cell that `place` gives. */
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

/** Removes those at `indices`, which rise, in one pass that keeps the others' order. */
export function removeAgents(population: Population, indices: readonly number[]): void {
  const { bodies, ids, count } = population;
  indices.forEach((index, removedBefore) => {
    const end = indices[removedBefore + 1] ?? count;
    bodies.copyWithin(index - removedBefore, index + 1, end);
    ids.copyWithin(index - removedBefore, index + 1, end);
  });
  population.count -= indices.length;
}

/** Where the agent with this id now stands in the order, if it is alive. */
export function indexOfId(
  { ids, count }: Pick<Population, 'ids' | 'count'>,
  id: number,
): number | undefined {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ids[middle] < id) low = middle + 1;
    else high = middle;
  }
  return low < count && ids[low] === id ? low : undefined;
}
