import { expect, test } from 'vitest';
import { TrailLog } from '../../src/kit/trailLog.ts';

function traced(log: TrailLog) {
  const pen: string[] = [];
  const path = {
    moveTo: (x: number) => pen.push(`M${x}`),
    lineTo: (x: number) => pen.push(`L${x}`),
  };
  log.trace(path, { youngest: 0, oldest: 4 }, { x: 50, y: 50 }, () => {});
  return pen.join(' ');
}

function walked(xs: number[]) {
  const log = new TrailLog(5);
  for (const [tick, x] of xs.entries()) log.record(tick, (visit) => visit(7, x, 0, 'red'));
  return log;
}

test('a trail never streaks across a wrapped edge', () => {
  expect(traced(walked([96, 98, 0, 2]))).toBe('M96 L98 M0 L2');
});

test('a trail keeps only its last steps', () => {
  expect(traced(walked([1, 2, 3, 4, 5, 6, 7]))).toBe('M3 L4 L5 L6 L7');
});

test('a rewind drops the part of a trail that lies in the future', () => {
  const log = walked([1, 2, 3, 4]);
  log.record(1, (visit) => visit(7, 2, 0, 'red'));
  expect(traced(log)).toBe('M1 L2');
});

test('steps that were not seen are not joined up', () => {
  const log = walked([1, 2]);
  log.record(3, (visit) => visit(7, 9, 0, 'red'));
  expect(traced(log)).toBe('M1 L2 M9');
});
