import { expect, test } from 'vitest';
import { caseTitler } from '../../src/experiments/labels.ts';
import { pairingOf } from '../../src/experiments/pairs.ts';
import { planOf } from './support.ts';

const strategy = ['standard', 'nearest'];
const robots = [1, 2, 3];

test.each([
  [{ strategy, robots }, 'Nearest, Robots 3', 'Standard, Robots 3'],
  [{ robots, strategy }, 'Robots 3, Nearest', 'Robots 3, Standard'],
  [{ robots, dirt: [1, 2] }, 'Robots 3, Dirt 2', 'Robots 3, Dirt 1'],
  [{ robots, strategy: ['nearest'] }, 'Robots 3, Nearest', 'Robots 1, Nearest'],
])('with %j, "%s" is compared with "%s"', (vary, subject, reference) => {
  const plan = planOf({ vary });
  const last = plan.caseCount - 1;
  const pair = [last, pairingOf(plan)!.referenceOf(last)];
  expect(pair.map(caseTitler(plan))).toEqual([subject, reference]);
});

test('one case has nothing to be compared with', () => {
  expect(pairingOf(planOf({}))).toBeUndefined();
});
