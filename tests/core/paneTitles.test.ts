import { expect, test } from 'vitest';
import { newPane } from '../../src/core/document/document.ts';
import { paneTitles } from '../../src/core/document/paneTitles.ts';
import { applySettings, defaultParams } from '../../src/core/params/params.ts';
import { labNamed } from '../../src/labs/models.ts';
import { counter, paneWith } from './counterLab.ts';

function titlesOf(...panes) {
  return paneTitles(
    counter,
    panes,
    panes.map(({ setup }) => setup.params),
  );
}

test.each([
  [{}, {}, ['Pane 1', 'Pane 2']],
  [{ rate: 2000, goal: 5 }, { goal: 5 }, ['Rate 2,000', 'Rate 1']],
  [{ mood: 'wild' }, {}, ['Wild', 'Calm']],
  [{ pen: { width: 3 } }, {}, ['Pen width 3', 'Pen width 1']],
  [{ marks: [{ size: 2 }] }, { marks: [{ size: 3 }] }, ['Size 2', 'Size 3']],
  [{ marks: [{}, {}] }, { marks: [{}] }, ['Marks: 2', 'Marks: 1']],
  [
    { start: 1, rate: 2, goal: 3, mood: 'wild' },
    { goal: 4 },
    ['Start 1, rate 2, goal 3, …', 'Start 0, rate 1, goal 4, …'],
  ],
])('%j beside %j', (first, second, titles) => {
  expect(titlesOf(paneWith(first), paneWith(second))).toEqual(titles);
});

test('a name wins, and a pane that differs only in its past says so', () => {
  const byHand = paneWith({}, [{ tick: 1, act: { type: 'nudge', amount: 1 } }]);
  const edited = paneWith({}, [{ tick: 1, set: { rate: 1 } }]);
  expect(titlesOf({ ...paneWith({}), name: 'control' }, byHand, edited)).toEqual([
    'control',
    'Changed by hand',
    'Edited',
  ]);
});

test('a difference that was made during the run says from which step', () => {
  const edits = [
    { tick: 5, set: { mood: 'wild' } },
    { tick: 9, set: { rate: 2 } },
  ];
  const panes = [paneWith({}, edits.slice(1)), paneWith({}, edits)];
  const params = [{ rate: 2 }, { rate: 2, mood: 'wild' }].map((now) => paneWith(now).setup.params);
  expect(paneTitles(counter, panes, params)).toEqual(['Calm', 'Wild from step 5']);
  const named = panes.map((pane) => ({ ...pane, name: 'Calm' }));
  expect(paneTitles(counter, named, params)).toEqual(['Calm', 'Calm, edited at step 5']);
  expect(titlesOf(...panes)).toEqual(['Pane 1', 'Edited']);
});

test('what most panes share is left out', () => {
  const panes = [{ rate: 1 }, { rate: 2 }, { rate: 3, mood: 'wild' }].map((each) => paneWith(each));
  expect(titlesOf(...panes)).toEqual(['Rate 1', 'Rate 2', 'Rate 3, Wild']);
});

test('an entry of a list is named by its kind', () => {
  const terrain = labNamed('terrain');
  const params = [10, 50].map((amount) =>
    applySettings(terrain, defaultParams(terrain), { 'flows.1.amount': amount }),
  );
  expect(paneTitles(terrain, params.map(newPane), params)).toEqual([
    'Water inflow 10',
    'Water inflow 50',
  ]);
});
