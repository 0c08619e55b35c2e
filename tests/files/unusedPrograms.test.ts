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
