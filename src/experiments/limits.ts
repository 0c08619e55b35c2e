import { InputError } from '../core/errors.ts';
import { withCommas } from '../core/numbers.ts';

/** Over all the cases of a sweep. */
export const MAX_TRIALS = 10_000_000;

export function checkTrialCount(count: number): void {
  if (count <= MAX_TRIALS) return;
  throw new InputError(
    `that makes ${withCommas(count)} trials, over the limit of ${withCommas(MAX_TRIALS)} trials in a sweep`,
  );
}
