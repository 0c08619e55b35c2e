/** One setting of the ranges, and what its trials have cost. Lower is better. */
export class Candidate {
  readonly costs: number[] = [];

  /** `place` is where it lies along each range, from 0 to 1. */
  constructor(
    readonly place: readonly number[],
    readonly values: readonly number[],
    /** Whether the best mean is the one nearest 0, and not the lowest. */
    private readonly aimsAtZero: boolean,
  ) {}

  /** The share of its trials that gave no value, whose cost is NaN. */
  get failures(): number {
    return this.costs.filter(Number.isNaN).length / this.costs.length;
  }

  /** Over the trials that gave a value; 0 if none did. */
  get mean(): number {
    return meanOf(this.costs.filter(Number.isFinite));
  }

  /** 1 or −1: its costs times this are better the lower they are. */
  get side(): number {
    return this.aimsAtZero && this.mean < 0 ? -1 : 1;
  }

  get loss(): number {
    return this.side * this.mean;
  }
}

/** Exactly the value itself where all are equal. */
export function meanOf(values: Iterable<number>): number {
  let [mean, count] = [0, 0];
  for (const value of values) mean += (value - mean) / ++count;
  return mean;
}

/** The mean squared distance from the mean. */
export function varianceOf(values: readonly number[]): number {
  const mean = meanOf(values);
  return meanOf(values.map((value) => (value - mean) * (value - mean)));
}

/** A candidate that fails more often is worse, however good its other trials are. */
export function byMerit(a: Candidate, b: Candidate): number {
  return a.failures - b.failures || a.loss - b.loss;
}

/** Standard errors by which a mean must be lower to be clearly so. */
const CLEAR_MARGIN = 1.5;

/** For two candidates that ran on the same seeds. */
export function isClearlyBetter(a: Candidate, b: Candidate): boolean {
  if (a.failures !== b.failures) return a.failures < b.failures;
  const [sideA, sideB] = [a.side, b.side];
  const gains = a.costs
    .map((cost, seed) => sideB * b.costs[seed] - sideA * cost)
    .filter(Number.isFinite);
  return (
    meanOf(gains) > CLEAR_MARGIN * Math.sqrt(varianceOf(gains) / Math.max(1, gains.length - 1))
  );
}

/** The first of each set of candidates that have the same values. */
export function distinct(candidates: readonly Candidate[]): Candidate[] {
  const byValues = new Map<string, Candidate>();
  for (const each of candidates) {
    if (!byValues.has(each.values.join())) byValues.set(each.values.join(), each);
  }
  return [...byValues.values()];
}

/**
 * How far candidates that ran on the same seeds differ, against how far noise alone would make them:
 * the F of a two-way analysis of variance. About 1 means that their order is luck.
 */
export function signalToNoise(candidates: readonly Candidate[]): number {
  const table = candidates.map(({ costs }) => costs).filter((row) => row.every(Number.isFinite));
  if (table.length < 2) return 1;
  const means = table.map(meanOf);
  const overall = meanOf(means);
  const luck = table[0].map((_, seed) => meanOf(table.map((row) => row[seed])) - overall);
  const square = (x: number): number => x * x;
  const signal = meanOf(means.map((mean) => square(mean - overall)));
  const noise = meanOf(
    table.flatMap((row, at) => row.map((cost, seed) => square(cost - means[at] - luck[seed]))),
  );
  return signal === 0 ? 0 : (signal * (luck.length - 1)) / noise;
}
