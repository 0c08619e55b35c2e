import { expect, test } from 'vitest';
import { caseTitler } from '../../../src/experiments/labels.ts';
import { firstPair, type Pair, withSubject } from '../../../src/ui/experiments/results/pair.ts';
import { planOf } from '../../experiments/support.ts';

const plan = planOf({ vary: { robots: '1..3', strategy: ['standard', 'faulty', 'lanes'] } });
const titleOf = caseTitler(plan);
const titles = ({ subject, reference }: Pair) => [titleOf(subject), titleOf(reference)];

test('the first pair differs in its line, or spans a lone axis', () => {
  expect(titles(firstPair(plan))).toEqual(['Robots 1, Faulty', 'Robots 1, Standard']);
  expect(firstPair(planOf({ vary: { robots: '1..4' } }))).toEqual({ subject: 3, reference: 0 });
});

test('the reference keeps its strategy, and follows the subject to its number of robots', () => {
  const againstFaulty = { subject: 0, reference: 1 };
  expect(titles(withSubject(plan, againstFaulty, 8))).toEqual([
    'Robots 3, Lanes',
    'Robots 3, Faulty',
  ]);
  expect(titles(withSubject(plan, againstFaulty, 7))).toEqual([
    'Robots 3, Faulty',
    'Robots 3, Standard',
  ]);
});
