import { quantileSorted } from 'd3-array';
import type { Course } from './results.ts';
import { type Estimate, Moments } from './statistics.ts';

/** The share of trials, at each end, that lies outside the spread. */
const TAIL = 0.05;

/** A case's trials at one step: their mean with its interval, and their spread. */
export interface BandPoint extends Estimate {
  readonly tick: number;
  /** The middle 90% of the trials lie between these. */
  readonly lower: number;
  readonly upper: number;
}

/** The band of some trials at each of `samples`, which are `every` steps apart. */
export function bandOf(
  courses: readonly Pick<Course, 'at'>[],
  samples: readonly number[],
  every: number,
  binary?: boolean,
): BandPoint[] {
  const buffer = new Float64Array(courses.length);
  return samples.map((sample) => {
    const moments = new Moments(binary);
    let count = 0;
    for (const course of courses) {
      const value = course.at(sample);
      if (Number.isFinite(value)) moments.add((buffer[count++] = value));
    }
    const sorted = Array.from(buffer.subarray(0, count).toSorted());
    const [lower, upper] = [TAIL, 1 - TAIL].map((share) => quantileSorted(sorted, share) ?? NaN);
    return { ...moments.estimate(), tick: sample * every, lower, upper };
  });
}

/** At most about `most` evenly spaced samples from 0 to `last`, with both ends. */
export function thinned(last: number, most: number): number[] {
  const stride = Math.max(1, Math.ceil(last / most));
  return Array.from({ length: Math.ceil(last / stride) + 1 }, (_, at) =>
    Math.min(last, at * stride),
  );
}
