import { expect, test } from 'vitest';
import { Checkpoints } from '../../src/core/run/checkpoints.ts';

const BYTES = 100;
const at = (tick) => ({ tick, editCount: 0, params: {}, state: { cells: new Uint8Array(BYTES) } });

function holding(...ticks) {
  const checkpoints = new Checkpoints();
  for (const tick of ticks) checkpoints.add(at(tick));
  return checkpoints;
}

function ticksOf(checkpoints) {
  const ticks = [];
  for (
    let found = checkpoints.latestUpTo(Infinity);
    found;
    found = checkpoints.latestUpTo(found.tick - 1)
  ) {
    ticks.unshift(found.tick);
  }
  return ticks;
}

function afterLongRun(budget) {
  const checkpoints = new Checkpoints();
  checkpoints.budget = budget;
  for (let tick = 10; tick <= 20_000; tick += 10) {
    checkpoints.add(at(tick));
    checkpoints.thin(tick);
  }
  return ticksOf(checkpoints);
}

test('the latest one up to a step is found, whatever order they came in', () => {
  const checkpoints = holding(30, 10, 20);
  const found = [9, 10, 29, 99].map((tick) => checkpoints.latestUpTo(tick)?.tick);
  expect(found).toEqual([undefined, 10, 20, 30]);
});

test('a step that is added twice is paid for once', () => {
  const checkpoints = holding(10, 10, 20);
  checkpoints.budget = 2 * BYTES;
  checkpoints.thin(20);
  expect(ticksOf(checkpoints)).toEqual([10, 20]);
});

test('taking some of another run’s leaves that run’s whole', () => {
  const checkpoints = holding(10, 20);
  const copy = new Checkpoints();
  copy.replaceWith(checkpoints, ({ tick }) => tick < 15);
  expect(ticksOf(copy)).toEqual([10]);
  expect(ticksOf(checkpoints)).toEqual([10, 20]);
});

test('thinning keeps to the budget, leaves no long gap, and is densest near the present', () => {
  const ticks = afterLongRun(50 * BYTES);
  const gaps = ticks.map((tick, index) => tick - (ticks[index - 1] ?? 0));
  expect([ticks.length, ticks.at(-1)]).toEqual([50, 20_000]);
  expect(Math.max(...gaps)).toBeLessThan((3 * 20_000) / 50);
  expect(gaps.at(-1)).toBeLessThan(gaps[0]);
});

test('their number is bounded even when memory is not, and a budget too small keeps none', () => {
  expect(afterLongRun(Infinity).length).toBeLessThan(1000);
  expect(afterLongRun(BYTES - 1)).toEqual([]);
});
