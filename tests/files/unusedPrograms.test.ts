import { expect, test } from 'vitest';
import { withoutUnusedPrograms } from '../../src/files/programs/unused.ts';
import { readScenario } from '../../src/files/read.ts';

const rule = "export const lab = 'robots'; export function step(robot) { robot.direction += 1; }";

test('a program stays if any pane runs it at any step', () => {
  const { document } = readScenario({
    lab: 'robots',
    programs: { first: rule, later: rule, answer: rule },
    panes: [
      { params: { strategy: 'first' } },
      { events: [{ tick: 9, set: { strategy: 'later' } }] },
    ],
  });
  const { programs, panes } = withoutUnusedPrograms(document);
  expect(Object.keys(programs ?? {})).toEqual(['first', 'later']);
  expect(panes[1].events).toMatchObject([{ tick: 9, set: { strategy: 'later' } }]);
});

test("events and edits lose an unused program's sliders, and keep the rest", () => {
  const turning = `const turn = slider(1, 0, 5); ${rule.replace('+= 1', '+= turn')}`;
  const changes = [
    { tick: 2, set: { 'programs.answer.turn': 2 } },
    { tick: 4, set: { 'programs.answer.turn': 3, 'programs.first.turn': 4 } },
  ];
  const { document } = readScenario({
    lab: 'robots',
    programs: { first: turning, answer: turning },
    params: { strategy: 'first' },
  });
  const pane = { ...document.panes[0], events: changes, edits: changes };
  const [{ events, edits }] = withoutUnusedPrograms({ ...document, panes: [pane] }).panes;
  const left = [{ tick: 4, set: { 'programs.first.turn': 4 } }];
  expect([events, edits]).toEqual([left, left]);
});
