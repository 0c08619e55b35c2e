// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { trialsKey } from '../../../src/ui/experiments/keptTrials.ts';
import { planOf, SMALL_ROOM } from '../../experiments/support.ts';

const narrow = { name: 'Narrow', set: { width: 2 }, x: 1 };
const keyOf = (design: object = {}, scenario: object = {}) =>
  trialsKey(
    planOf({ cases: [narrow], ...design }, { ...SMALL_ROOM, seed: 1, ...scenario }).experiment,
  );

test.each([
  [{ cases: [{ ...narrow, name: 'Thin', x: 9 }] }, {}],
  [{ caseLabel: 'Width', metric: 'bumps' }, { title: 'Another title' }],
])('%j %j asks for the same trials', (design, scenario) => {
  expect(keyOf(design, scenario)).toBe(keyOf());
});

test.each([
  [{ cases: [{ ...narrow, set: { width: 3 } }] }, {}],
  [{ vary: { robots: [2] } }, {}],
  [{ trials: 21 }, {}],
  [{ steps: 5 }, {}],
  [{}, { seed: 2 }],
  [{}, { params: { ...SMALL_ROOM.params, dirt: 2 } }],
  [{}, { edits: [{ tick: 3, set: { speed: 2 } }] }],
])('%j %j asks for other trials', (design, scenario) => {
  expect(keyOf(design, scenario)).not.toBe(keyOf());
});
