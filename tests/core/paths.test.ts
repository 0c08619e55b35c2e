import { expect, test } from 'vitest';
import { InputError } from '../../src/core/errors.ts';
import { fieldAt, restartPath } from '../../src/core/params/params.ts';
import { valueAt, withSettings } from '../../src/core/params/paths.ts';
import { counter } from './counterLab.ts';

const root = Object.freeze({ rate: 1, list: Object.freeze([Object.freeze({ size: 1 }), 2]) });

test.each([
  [{ 'list.0.size': 5 }, { rate: 1, list: [{ size: 5 }, 2] }],
  [{ 'list.-': 3 }, { rate: 1, list: [{ size: 1 }, 2, 3] }],
  [{ 'list.0': null }, { rate: 1, list: [2] }],
  [{ rate: null }, { list: root.list }],
  [
    { 'list.0': null, 'list.-': 7, rate: 0 },
    { rate: 0, list: [2, 7] },
  ],
])('%j is made on a copy, in order', (settings, expected) => {
  expect(withSettings(root, settings)).toEqual(expected);
});

test.each([
  ['list.5', 1, 'list: there is no entry "5"; it has 2'],
  ['list.2', null, 'there is no entry "2"'],
  ['list.-1', 1, 'there is no entry "-1"'],
  ['list.length', 0, 'there is no entry "length"'],
  ['rate.inner', 1, 'there is no parameter "rate.inner"'],
  ['absent', null, '"absent" is not set'],
  ['__proto__.polluted', 1, 'there is no parameter'],
  ['constructor.prototype.polluted', 1, 'there is no parameter'],
])('setting %s to %s is refused', (path, value, message) => {
  expect(() => withSettings(root, { [path]: value })).toThrow(InputError);
  expect(() => withSettings(root, { [path]: value })).toThrow(message);
});

test('reading finds only what is really there', () => {
  const paths = ['list.0.size', 'list.9.size', 'toString', 'list.length'];
  expect(paths.map((path) => valueAt(root, path))).toEqual([1, undefined, undefined, undefined]);
});

test('the table describes parameters inside groups and lists', () => {
  const params = counter.params.parse({ marks: [{ size: 4 }] });
  expect(fieldAt(counter, params, 'marks.0.size')).toMatchObject({
    value: 4,
    info: { label: 'Size' },
  });
  expect(fieldAt(counter, params, 'pen.width')).toMatchObject({ value: 1, restart: false });
  expect(fieldAt(counter, params, 'marks.1.size')).toBeUndefined();
  expect(restartPath(counter, params, { rate: 1, start: 2 })).toBe('start');
});

test('settings that build ever deeper on each other are refused', () => {
  const nested = Array.from({ length: 25 }).reduce((inner) => ({ a: inner }), 1);
  const paths = Array.from({ length: 400 }, (_, index) => `a${'.a'.repeat(25 * index)}`);
  const settings = Object.fromEntries(paths.map((path) => [path, nested]));
  expect(() => withSettings({}, settings)).toThrow('there is no parameter "a.a.a.');
});

test('thousands of unknown names are refused without copying them all', () => {
  const settings = Object.fromEntries(Array.from({ length: 12_000 }, (_, at) => [`a${at}`, 1]));
  expect(() => withSettings({}, settings)).toThrow('cannot hold more than 100 names');
});
