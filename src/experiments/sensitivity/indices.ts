import { createStream, randomBelow } from '../../core/maths/random.ts';
import { clamp } from '../../core/text/numbers.ts';
import { A_AGAIN_AT, A_AT, B_AT, BLOCKS, MIXED_AT, trialsInSample } from './sampling.ts';

export type Interval = readonly [low: number, high: number];

/** A share of the variance, with its 95% interval. */
export interface Share {
  readonly value: number;
  readonly interval: Interval;
}

export interface Shares {
  /** By parameter: what it explains alone, and what it explains alone or together with others. */
  readonly first: readonly Share[];
  readonly total: readonly Share[];
  /** What is left when every parameter is fixed and only the seed changes. */
  readonly chance: Share;
}

const RESAMPLES = 1000;
const BOOTSTRAP_PURPOSE = 1001;

/**
 * Bootstrap deviations to each side of a 95% interval. It is Student's t for 7 degrees of freedom,
 * times √(8/7), because a bootstrap of 8 blocks understates their spread by that much.
 */
const REACH = 2.364_624 * Math.sqrt(BLOCKS / (BLOCKS - 1));

/** Where each sum is in a block's list. A first-order and a total sum follow for each parameter. */
const [COUNT, SUM, SQUARES, CHANCE, PARAMETERS] = [0, 1, 2, 3, 4];

/**
 * Saltelli's estimator for the first-order index and Jansen's for the total. A's two seeds measure
 * the noise, which would otherwise pass for an effect of every parameter.
 */
function blockSums(values: Float64Array, parameters: number, used: readonly number[]): number[][] {
  const length = trialsInSample(parameters);
  // Measured from their mean, so that a large mean does not swamp a small spread.
  const origin = values[used[0] * length];
  const centre =
    origin + used.reduce((sum, at) => sum + (values[at * length + B_AT] - origin), 0) / used.length;
  const blocks = Array.from({ length: BLOCKS }, () =>
    Array<number>(PARAMETERS + 2 * parameters).fill(0),
  );
  for (const sample of used) {
    const sums = blocks[sample % BLOCKS];
    const valueAt = (place: number): number => values[sample * length + place] - centre;
    const [once, again, b] = [valueAt(A_AT), valueAt(A_AGAIN_AT), valueAt(B_AT)];
    const a = (once + again) / 2;
    const noise = ((once - again) * (once - again)) / 2;
    sums[COUNT]++;
    sums[SUM] += (a + b) / 2;
    sums[SQUARES] += ((once * once + again * again) / 2 + b * b) / 2;
    sums[CHANCE] += noise;
    for (let at = 0; at < parameters; at++) {
      const change = valueAt(MIXED_AT + at) - a;
      sums[PARAMETERS + 2 * at] += b * change;
      // The square holds all of one trial's noise, and half as much from the mean of A's two.
      sums[PARAMETERS + 2 * at + 1] += (change * change - 1.5 * noise) / 2;
    }
  }
  return blocks;
}

/** Each sum from `CHANCE` on, as a share of the variance. Undefined if there is no variance. */
function sharesIn(blocks: readonly (readonly number[])[]): number[] | undefined {
  const sums = blocks[0].map((_, at) => blocks.reduce((sum, block) => sum + block[at], 0));
  const spread = sums[SQUARES] - (sums[SUM] * sums[SUM]) / sums[COUNT];
  return spread > 0 ? sums.slice(CHANCE).map((sum) => sum / spread) : undefined;
}

/**
 * Sobol's indices from each row's value, over the base samples in `used`. Undefined if the values
 * do not vary.
 */
export function sobolShares(
  values: Float64Array,
  parameters: number,
  used: readonly number[],
): Shares | undefined {
  const blocks = blockSums(values, parameters, used);
  const estimates = sharesIn(blocks);
  if (!estimates) return undefined;
  const stream = createStream(0, BOOTSTRAP_PURPOSE);
  const resampled = Array.from({ length: RESAMPLES }, () =>
    sharesIn(blocks.map(() => blocks[randomBelow(stream, BLOCKS)])),
  );
  const shares = estimates.map((estimate, at): Share => {
    // A resample that has no variance leaves the share wholly unknown.
    const errors = resampled.map((each) => (each ? each[at] - estimate : 1));
    const margin = REACH * Math.sqrt(errors.reduce((sum, x) => sum + x * x, 0) / RESAMPLES);
    const [low, value, high] = [-margin, 0, margin].map((x) => clamp(estimate + x, 0, 1));
    return { value, interval: [low, high] };
  });
  const [chance, ...rest] = shares;
  return {
    first: rest.filter((_, at) => at % 2 === 0),
    total: rest.filter((_, at) => at % 2 === 1),
    chance,
  };
}
