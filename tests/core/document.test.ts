import { expect, test } from 'vitest';
import { checkDocument, paramsAfter, upTo } from '../../src/core/document/document.ts';
import { counter, documentWith, paneWith } from './counterLab.ts';

const setAt = (tick, set) => ({ tick, set });

test('checking fills in the defaults', () => {
  const bare = { setup: { params: { rate: 2 }, placements: [] }, events: [], edits: [] };
  expect(checkDocument(counter, documentWith(bare)).panes).toEqual([paneWith({ rate: 2 })]);
});

test.each([
  [[setAt(5, { rate: 1 }), setAt(4, { rate: 2 })], 'edits.1: its step comes before'],
  [[setAt(5, { start: 1 })], 'edits.0: start cannot change during a run'],
  [[setAt(5, { rate: 'fast' })], 'edits.0: rate: expected a number'],
  [[{ tick: 1, act: { type: 'place' } }], 'edits.0: act.amount: expected a number'],
])('the edits %j are refused', (edits, message) => {
  const document = documentWith(paneWith({}), paneWith({}, edits));
  expect(() => checkDocument(counter, document)).toThrow(`panes.1: ${message}`);
});

test('panes that each fit in memory are refused if they do not fit together', () => {
  const large = paneWith({ start: 2e8 });
  expect(() => checkDocument(counter, documentWith(large))).not.toThrow();
  expect(() => checkDocument(counter, documentWith(large, large))).toThrow('limit of 256 MB');
});

test('the parameters at a step include the edits stamped with it', () => {
  const pane = paneWith({}, [setAt(5, { rate: 2 }), setAt(6, { rate: 3 })]);
  expect(
    [4, 5, 6].map((tick) => paramsAfter(counter, pane.setup.params, upTo(pane.edits, tick)).rate),
  ).toEqual([1, 2, 3]);
});
