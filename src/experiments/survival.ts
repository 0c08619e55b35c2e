/** The 97.5% point of the normal distribution. */
export const Z = 1.959963984540054;

/** Shares closer than this to a half are a half: the rest is rounding. */
const TOLERANCE = 1e-9;

/** The share of trials, from 0 to 1, that have finished by a step, and its 95% interval. */
export interface Share {
  readonly tick: number;
  readonly share: number;
  /** NaN once all have finished. */
  readonly low: number;
  readonly high: number;
}

/** A figure that the trials do not reach is NaN. */
export interface FinishTimes {
  /** One point for each step at which a trial finished. */
  readonly curve: readonly Share[];
  readonly median: number;
  /** The ends of the median's 95% interval. */
  readonly low: number;
  readonly high: number;
}

/** The first step at which half have finished. Where exactly half have, it is midway to the next. */
function halfway(curve: readonly Share[], part: 'share' | 'low' | 'high'): number {
  const first = curve.find((point) => point[part] >= 0.5 - TOLERANCE);
  const beyond = curve.find((point) => point[part] > 0.5 + TOLERANCE) ?? first;
  return first && beyond ? (first.tick + beyond.tick) / 2 : NaN;
}

/**
 * The Kaplan–Meier estimate, with Greenwood's variance on the log–log scale. `finishes` counts the
 * trials that finished at each step. The others stay at risk to the end, even one whose world
 * stopped early: it can never finish, and to censor it there would assume that it could.
 */
export function finishTimes(finishes: ReadonlyMap<number, number>, trials: number): FinishTimes {
  let [atRisk, variance] = [trials, 0];
  const curve = [...finishes]
    .toSorted(([a], [b]) => a - b)
    .map(([tick, count]): Share => {
      variance += count / (atRisk * (atRisk - count));
      atRisk -= count;
      const left = atRisk / trials;
      const power = Math.exp((Z * Math.sqrt(variance)) / Math.log(left));
      return { tick, share: 1 - left, low: 1 - left ** power, high: 1 - left ** (1 / power) };
    });
  return {
    curve,
    median: halfway(curve, 'share'),
    low: halfway(curve, 'high'),
    high: halfway(curve, 'low'),
  };
}
