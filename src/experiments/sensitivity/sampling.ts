import { createStream } from '../../core/maths/random.ts';
import { Lattice } from '../study/lattice.ts';

/**
 * The samples are dealt in turn into this many independent lattices. Points of one lattice are not
 * independent of each other, so it is whole lattices that the bootstrap draws.
 */
export const BLOCKS = 8;

const SHIFT_PURPOSE = 1000;

/**
 * A base sample is two points, A and B, and its trials are in this order: A, A again with another
 * seed, B, and then for each parameter A with that parameter taken from B.
 */
export const A_AT = 0;
export const A_AGAIN_AT = 1;
export const B_AT = 2;
export const MIXED_AT = 3;

export function trialsInSample(parameters: number): number {
  return MIXED_AT + parameters;
}

/** For each row of a sensitivity study, where it is along each range, from 0 to 1. */
export function samplePoints(
  samples: number,
  parameters: number,
  seed: number,
): (row: number) => number[] {
  const stream = createStream(seed, SHIFT_PURPOSE);
  const lattices = Array.from(
    { length: BLOCKS },
    (_, block) => new Lattice(Math.ceil((samples - block) / BLOCKS), 2 * parameters, stream),
  );
  const length = trialsInSample(parameters);
  return (row) => {
    const [sample, place] = [Math.floor(row / length), row % length];
    const both = lattices[sample % BLOCKS].point(Math.floor(sample / BLOCKS));
    return Array.from({ length: parameters }, (_, at) =>
      place === B_AT || place === MIXED_AT + at ? both[parameters + at] : both[at],
    );
  };
}
