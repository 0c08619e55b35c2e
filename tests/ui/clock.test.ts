import { expect, test } from 'vitest';
import { clockText, timeText } from '../../src/core/text/time.ts';
import { readMoment } from '../../src/ui/dock/readMoment.ts';
import { timeAxis } from '../../src/ui/dock/timeAxis.ts';

test.each([
  [0, '0 s', '0 s'],
  [0.5, '0.5 s', '0.5 s'],
  [59.99, '59.9 s', '59.9 s'],
  [60, '1 min 00 s', '1 min'],
  [0.3 * 6 * 100, '3 min 00 s', '3 min'],
  [3599, '59 min 59 s', '59 min 59 s'],
  [3600, '1 h 00 min', '1 h'],
  [7559, '2 h 05 min', '2 h 05 min'],
  [3_600_000, '1,000 h 00 min', '1,000 h'],
])('%d seconds read as %s', (seconds, onClock, inBrief) => {
  expect([clockText(seconds), timeText(seconds)]).toEqual([onClock, inBrief]);
});

test('a time axis is labelled at round times, whatever the length of a step', () => {
  const axis = timeAxis(7);
  expect(axis.ticks(1100, 5).map(axis.label)).toEqual(['0', '30 min', '1 h', '1 h 30 min', '2 h']);
  expect(axis.ticks(1, 4).map(axis.label)).toEqual(['0', '2 s', '4 s', '6 s']);
  expect(axis.ticks(125_000, 2).map(axis.label)).toEqual(['0', '192 h']);
});

test.each(['540', '1:30', '1:30:00', '1 h 30 min', '1.5h', '1,5 hours', '90 min', ' 5400 s '])(
  '"%s" is step 540 when a step lasts ten seconds',
  (text) => expect(readMoment(text, 10)).toBe(540),
);

test('a time is refused if it is unclear, or if steps have no length', () => {
  expect(() => readMoment('1 h 30', 10)).toThrow('such as 1 h 30 min');
  expect(() => readMoment('1:75', 10)).toThrow('such as 1 h 30 min');
  expect(() => readMoment('90 min')).toThrow('expected a number');
});
