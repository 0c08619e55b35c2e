import { expect, test } from 'vitest';
import { bandOf, thinned } from '../../src/experiments/bands.ts';
import { Tally } from '../../src/experiments/statistics.ts';

function timesOf(finished: number[], unfinished: number[]) {
  const tally = new Tally('ticks');
  for (const tick of finished) tally.add(tick, true);
  for (const tick of unfinished) tally.add(tick, false);
  return tally.summary().times;
}

const atTheLimit = (count: number) => Array(count).fill(1000);

// The expected values are from R's survival 3.5-3: survfit(Surv(ticks, finished) ~ 1, conf.type = "log-log").
const SOME = [6, 6, 6, 7, 10, 13, 16, 22, 23, 23, 31, 40];
const ALL = [1, 1, 2, 2, 3, 4, 4, 5, 5, 8, 8, 8, 8, 11, 11, 12, 12, 15, 17, 22, 23];

test('the share finished and its interval are those of R', () => {
  const expected = [
    [6, 0.1875, 0.064647742, 0.475395689],
    [7, 0.25, 0.10202009, 0.536569957],
    [10, 0.3125, 0.143720822, 0.595396721],
    [13, 0.375, 0.189091848, 0.651433433],
    [16, 0.4375, 0.237761343, 0.704573269],
    [22, 0.5, 0.289536184, 0.75475613],
    [23, 0.625, 0.402281539, 0.845773809],
    [31, 0.6875, 0.46350296, 0.886128792],
    [40, 0.75, 0.528383436, 0.922462895],
  ];
  const { curve } = timesOf(SOME.toReversed(), atTheLimit(4));
  expect(curve.map(({ tick, share, low, high }) => [tick, share, low, high])).toEqual(
    expected.map((row) => row.map((value) => expect.closeTo(value, 8))),
  );
  expect(timesOf(ALL, []).curve.at(-1)).toEqual({ tick: 23, share: 1, low: NaN, high: NaN });
});

test.each([
  [SOME, 4, 22.5, 7, 40],
  [ALL, 0, 8, 4, 11],
  [[3, 5, 9, 14], 0, 7, 3, NaN],
  [[3, 5, 9], 3, 9, 3, NaN],
  [[3, 5], 8, NaN, 3, NaN],
  [[10, 20, 30], 2, 30, 10, NaN],
])('the median of %j and %i unfinished is that of R', (finished, unfinished, median, low, high) => {
  expect(timesOf(finished, atTheLimit(unfinished))).toMatchObject({ median, low, high });
});

test('a trial whose world ended early counts as never finishing', () => {
  // Six outbreaks of ten die out at once. To censor them would say that all ten take off.
  const times = timesOf([20, 25, 30, 35], [2, 3, 3, 4, 5, 6]);
  expect(times.curve.at(-1).share).toBeCloseTo(0.4, 12);
  expect(times.median).toBeNaN();
});

test("a band has R's quantiles and t interval, of the trials that have a value", () => {
  const courses = [20, 4, NaN, 5, 2, 9, 4, 12, 7].map((value) => ({ at: () => value }));
  expect(bandOf(courses, [3], 10)).toMatchObject([
    {
      tick: 30,
      n: 8,
      lower: expect.closeTo(2.7, 9),
      upper: expect.closeTo(17.2, 9),
      low: expect.closeTo(2.99124942, 6),
      high: expect.closeTo(12.75875058, 6),
    },
  ]);
});

test('thinning keeps both ends', () => {
  expect([thinned(0, 4), thinned(3, 4), thinned(10, 4)]).toEqual([
    [0],
    [0, 1, 2, 3],
    [0, 3, 6, 9, 10],
  ]);
});
