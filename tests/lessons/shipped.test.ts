import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runFragment } from '../../src/files/link.ts';
import { checkGoal } from '../../src/lessons/goals.ts';
import { breachOf } from '../../src/lessons/locks.ts';
import { SOLUTIONS } from './solutions.ts';
import { opened } from './support.ts';

const FOLDER = new URL('../../scenarios/lessons/', import.meta.url);
const NAMES = readdirSync(FOLDER);

test('there is a lesson for each lab', () => {
  const labs = NAMES.map((name) => JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8')).lab);
  expect(new Set(labs)).toEqual(new Set(['models', 'robots', 'swarm', 'termites', 'terrain']));
});

describe.each(NAMES)('%s', (name) => {
  const { document, lesson, notes, world } = opened(
    JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8')),
  );
  const goals = [...lesson.steps.entries()].flatMap(([index, step]) =>
    step.goal ? { index, step, id: step.id } : [],
  );

  test('lacks nothing, has predictions and goals, and fits in a link', () => {
    expect(notes).toEqual([]);
    expect(lesson.steps.some(({ question }) => question?.prediction)).toBe(true);
    expect(goals.length).toBeGreaterThan(0);
    expect(runFragment({ document, tick: 0 })).toBeDefined();
  });

  test.each(goals)(
    'the goal of $id is not met at the start, and can be met within its lock',
    async ({ index, step }) => {
      const start = world(index);
      expect((await checkGoal(step.goal, start)).summary).toMatch(/^not met/);
      const solved = SOLUTIONS[`${lesson.id} ${step.id}`](start);
      expect(breachOf(step, start.document, solved.document)).toBeUndefined();
      expect((await checkGoal(step.goal, solved)).summary).toMatch(/^met/);
    },
  );
});
