import { expect, test } from 'vitest';
import { droppedByCode } from '../../../src/files/programs/dropped.ts';
import { withModelCode } from '../../../src/files/programs/joinRun.ts';
import { withSource } from '../../../src/files/programs/putProgram.ts';
import { readScenario } from '../../../src/files/read.ts';

const MODEL = `const world = grid({ width: 4, height: 4 });
const rate = slider(1, 0, 5);
const bonus = slider(2, 0, 9);
let total = 0;
export function step() { total += rate + bonus; }
export const actions = { clear() { total = 0; } };`;

const RULE = `export const lab = 'robots';
const turn = slider(100, 0, 180);
export function step(robot) { robot.direction += turn; }`;

const LOST = 'Something that you scheduled no longer fits the code. Undo brings it back.';

test.each([
  ['bonus', 'extra', LOST],
  ['0, 9', '0, 3', LOST],
  ['clear', 'wipe', LOST],
  ['total', 'sum', undefined],
])("a model's events, when its code has %s changed to %s", (from, to, message) => {
  const events = [
    { tick: 5, set: { rate: 2, bonus: 7 } },
    { tick: 9, act: { type: 'press', action: 'clear' } },
  ];
  const { document } = readScenario({ lab: 'models', programs: { sum: MODEL }, events });
  const source = MODEL.replaceAll(from, to);
  const compared = withModelCode(document, 'sum', source, MODEL);
  expect(droppedByCode(document, compared)).toBe(message);
  expect(droppedByCode(document, withModelCode(document, 'sum', source))).toBe(message);
  expect(droppedByCode(compared, withModelCode(compared, 'sum', source))).toBeUndefined();
});

test("an event goes with a rule's slider", () => {
  const { document } = readScenario({
    lab: 'robots',
    programs: { mine: RULE },
    params: { strategy: 'mine' },
    events: [{ tick: 5, set: { 'programs.mine.turn': 20 } }],
  });
  const renamed = withSource(document, 'mine', RULE.replaceAll('turn', 'angle'));
  expect(droppedByCode(document, renamed)).toBe(LOST);
});
