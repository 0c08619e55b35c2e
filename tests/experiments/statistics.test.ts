import { describe, expect, test } from 'vitest';
import { createStream, randomFraction } from '../../src/core/maths/random.ts';
import { TICKS } from '../../src/experiments/design.ts';
import { criticalT, PairTally, Tally } from '../../src/experiments/statistics.ts';
import { differenceSentence, omissions, summaryCells } from '../../src/experiments/wording.ts';

function summaryOf(values: number[], unfinished: number[] = [], metric = 'ticks') {
  const tally = new Tally(metric);
  for (const value of values) tally.add(value, true);
  for (const value of unfinished) tally.add(value, false);
  return tally.summary();
}

/** Pairs that differ by these gaps, and others in which the second trial is unfinished. */
function differenceOf(gaps: number[], unfinished = 0, metric = 'ticks') {
  const tally = new PairTally(metric);
  for (const gap of gaps) tally.add(gap, 0);
  for (let pair = 0; pair < unfinished; pair++) tally.add(5, Infinity);
  return tally.summary();
}

// Student (1908): the extra hours of sleep of ten patients under two drugs.
const FIRST_DRUG = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2];
const SECOND_DRUG = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4];
const GAINS = SECOND_DRUG.map((hours, patient) => hours - FIRST_DRUG[patient]);

describe('published values', () => {
  test.each([
    [1, 12.706],
    [2, 4.303],
    [5, 2.571],
    [10, 2.228],
    [19, 2.093],
    [30, 2.042],
    [100, 1.984],
    [9_999_999, 1.96],
  ])('the t table: %i degrees of freedom give %f', (degrees, t) => {
    expect(criticalT(degrees)).toBeCloseTo(t, 3);
  });

  test("Student's paired sleep data give the interval 0.7001 to 2.4599", () => {
    const { mean, low, high } = summaryOf(GAINS);
    expect(mean).toBeCloseTo(1.58, 12);
    expect(low).toBeCloseTo(0.7001142, 6);
    expect(high).toBeCloseTo(2.4598858, 6);
  });

  test("NIST's NumAcc4 keeps a deviation of 0.1 beside a mean of ten million", () => {
    const pairs = Array.from({ length: 500 }, () => [10_000_000.1, 10_000_000.3]);
    const { mean, deviation } = summaryOf([10_000_000.2, ...pairs.flat()]);
    expect(mean).toBeCloseTo(10_000_000.2, 6);
    expect(deviation).toBeCloseTo(0.1, 7);
  });
});

test.each([2, 5, 20])(
  'the interval of %i normal values covers their mean 95 percent of the time',
  (n) => {
    const stream = createStream(n, 0);
    const normal = () =>
      Math.sqrt(-2 * Math.log(1 - randomFraction(stream))) *
      Math.cos(2 * Math.PI * randomFraction(stream));
    const samples = 40_000;
    let covered = 0;
    for (let sample = 0; sample < samples; sample++) {
      const { low, high } = summaryOf(Array.from({ length: n }, () => 7 + 3 * normal()));
      covered += Number(low <= 7 && 7 <= high);
    }
    const standardError = Math.sqrt((0.95 * 0.05) / samples);
    expect(Math.abs(covered / samples - 0.95)).toBeLessThan(3.5 * standardError);
  },
);

test('the time to finish has no mean that leaves unfinished trials out', () => {
  const summary = summaryOf([10, 20, 30], [1000, 1000]);
  expect(summary).toMatchObject({ trials: 5, unfinished: 2, mean: NaN, low: NaN, high: NaN });
  expect(summaryCells(summary)).toEqual(['5', '2', '–', '–', '–', '30', '10 or more']);
  expect(omissions([summary])).toMatch(/^2 of 5 trials stopped short.* medians count every trial/);
  expect(omissions([summaryOf([1, 2])])).toBeUndefined();
});

test('any other metric counts unfinished trials where they stopped', () => {
  const summary = summaryOf([80, 80], [70, 74, NaN], 'percentClean');
  expect(summary).toMatchObject({ trials: 5, unfinished: 3, n: 4, mean: 76 });
  expect(omissions([summary])).toBe(
    '3 of 5 trials stopped short of the goal. Means include them, as measured where they stopped. 1 of 5 trials gave this metric no value.',
  );
});

test('too few values give a dash, never a number', () => {
  expect(summaryCells(summaryOf([], [5]))).toEqual(['1', '1', '–', '–', '–', 'not reached', '–']);
  expect(summaryCells(summaryOf([5]))).toEqual(['1', '0', '5', '–', '–', '5', '–']);
});

describe('the sentence', () => {
  const say = (values: number[], unfinished?: number) =>
    differenceSentence(TICKS, 'B', 'A', differenceOf(values, unfinished));

  test('gives the size, the direction and the interval', () => {
    expect(say(GAINS)).toBe(
      'On average, “B” finishes 1.58 steps later than “A” (95% interval 0.70 to 2.46, from 10 pairs of trials with the same seed).',
    );
    expect(say(GAINS.map((gain) => -gain))).toMatch(/1\.58 steps sooner .* 0\.70 to 2\.46/);
    const clean = { name: 'percentClean', label: 'Clean', unit: '%' };
    expect(differenceSentence(clean, 'B', 'A', differenceOf(GAINS, 0, 'percentClean'))).toMatch(
      /scores 1\.58 percentage points higher than “A” on clean/,
    );
  });

  test('says when the difference could be chance, and what it leaves out', () => {
    expect(say([-1, 2, 0, NaN])).toMatch(/could be chance\. That leaves out 1 pair /);
    expect(say([0, 0])).toMatch(/score the same/);
    expect(say([1, NaN, NaN])).toMatch(/needs at least two.* leaves out 2 pairs/);
  });

  // R: binom.test(9, 11)$p.value is 0.06543, and binom.test(12, 13)$p.value 0.003418.
  test('counts who finished first where trials are unfinished, and gives no mean', () => {
    expect(say([3, 4, 0], 9)).toBe(
      'Of 12 pairs of trials with the same seed, “B” finishes first in 9 and “A” in 2 (sign test, p = 0.065). This could be chance. There is no mean difference, because some trials are unfinished.',
    );
    expect(say([3], 12)).toMatch(/first in 12 and “A” in 1 \(sign test, p = 0.0034\)\. There/);
  });
});
