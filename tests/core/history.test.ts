import { expect, test } from 'vitest';
import { History } from '../../src/core/run/history.ts';

function recordedTo(end, history = new History()) {
  for (let tick = 0; tick <= end; tick = history.nextDue(tick + 1)) {
    if (history.lacks(tick)) history.record(tick, [2 * tick]);
  }
  return history;
}

test('a short run is sampled at every step', () => {
  expect(recordedTo(1000).rows).toEqual(Array.from({ length: 1001 }, (_, at) => [at, 2 * at]));
});

test.each([1024, 5000, 1e9])('%d steps keep 512 to 1,024 evenly spaced samples', (end) => {
  const ticks = recordedTo(end).rows.map(([tick]) => tick);
  expect(ticks.length).toBeGreaterThanOrEqual(512);
  expect(ticks.length).toBeLessThanOrEqual(1024);
  expect(ticks).toEqual(ticks.map((_, at) => at * ticks[1]));
  expect(end - ticks.at(-1)).toBeLessThan(ticks[1]);
});

test('steps that are replayed are not sampled twice', () => {
  expect([3, 11].map((tick) => recordedTo(10).lacks(tick))).toEqual([false, true]);
});

test('what is forgotten is sampled again', () => {
  const history = recordedTo(5000).before(3000);
  expect(history.rows.at(-1)[0]).toBeLessThan(3000);
  expect(recordedTo(5000, history).rows).toEqual(recordedTo(5000).rows);
});

test('the start of a long run is as finely sampled as a short run', () => {
  expect(recordedTo(1e6).before(501).rows).toEqual(recordedTo(500).rows);
});
