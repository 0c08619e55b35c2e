import { csvParse } from 'd3-dsv';
import { expect, test } from 'vitest';
import { leaderboardCsv, rank } from '../../src/challenges/leaderboard.ts';

const scored = (file: string, values: number[], unfinished = 0) =>
  ({
    file,
    author: '',
    message: '',
    status: unfinished ? 'unfinished' : 'ok',
    scores: { values, unfinished },
  }) as const;
const failed = (file: string, status: 'error' | 'refused') => ({
  file,
  author: '',
  message: '',
  status,
});
const order = (best: 'low' | 'high', entries) =>
  rank({ best }, entries).map((each) => `${each.rank ?? '-'} ${each.file}`);

test('the interval is that of t.test in R', () => {
  const [{ mean, low, high }] = rank({ best: 'low' }, [scored('a', [1, 2, 3, 4, 10])]);
  expect(mean).toBe(4);
  expect(low).toBeCloseTo(-0.3899452, 5);
  expect(high).toBeCloseTo(8.3899452, 5);
});

test('entries are compared in pairs: a small, steady gap counts, and a large, unsteady one does not', () => {
  const base = scored('base', [100, 500, 900, 300]);
  expect(order('low', [scored('steady', [101, 501, 902, 301]), base])).toEqual([
    '1 base',
    '2 steady',
  ]);
  expect(order('low', [scored('unsteady', [400, 300, 1100, 300]), base])).toEqual([
    '1 base',
    '1 unsteady',
  ]);
});

test('a chain of unclear gaps is not one tie', () => {
  const entries = [
    scored('a', [0, 0, 0, 0]),
    scored('b', [4, -2, 4, -2]),
    scored('c', [2, 2, 2, 2]),
    scored('d', [2, 2, 2, 2]),
  ];
  expect(order('low', entries)).toEqual(['1 a', '1 b', '3 c', '3 d']);
  expect(order('high', entries).slice(0, 2)).toEqual(['1 c', '1 d']);
});

test('with one trial, only equal scores tie', () => {
  expect(order('high', [scored('a', [1]), scored('b', [2]), scored('c', [2])])).toEqual([
    '1 b',
    '1 c',
    '3 a',
  ]);
});

test('not finishing never ranks above finishing, nor level with it', () => {
  const entries = [
    failed('r', 'refused'),
    scored('never', [0, 0], 2),
    failed('e', 'error'),
    scored('once', [8, 10], 1),
    scored('slow', [9, 10]),
  ];
  expect(order('low', entries)).toEqual(['1 slow', '2 once', '3 never', '- e', '- r']);
});

test('no name or message becomes a formula, a new row or a terminal command', () => {
  const names = ['=1+1', '+SUM(A1)', '-2', '@x', 'a;=1', 'two\nlines', '\u001b[2J'];
  const entries = names.map((name) => ({ ...failed(name, 'error'), author: name, message: name }));
  const csv = leaderboardCsv(rank({ best: 'low' }, entries));
  expect(csv.split('\n')).toHaveLength(names.length + 2);
  const rows = csvParse(csv);
  for (const column of ['file', 'author', 'message']) {
    expect(rows.map((row) => JSON.parse(row[column]))).toEqual(names);
  }
});
