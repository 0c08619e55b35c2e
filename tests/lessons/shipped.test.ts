import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runFragment } from '../../src/files/link.ts';
import { withSource } from '../../src/files/programs/putProgram.ts';
import { checkGoal } from '../../src/lessons/goals.ts';
import { breachOf } from '../../src/lessons/locks.ts';
import { changed, opened } from './support.ts';

const FOLDER = new URL('../../scenarios/lessons/', import.meta.url);
const NAMES = readdirSync(FOLDER);

const setting = (set) => (world) => changed(world, { set });

const PLACEHOLDER = '// What an ill person does goes here.';
const SPREADS =
  'for (const other of person.near(people, 1.5)) if (!other.immune && chance(catching)) other.ill = true;';
const RECOVERS = 'if (++person.stepsIll >= duration) { person.ill = false; person.immune = true; }';
const COUNTS = 'metrics = { recovered: () => count(people, (person) => person.immune),';

function coding(rule, metrics = 'metrics = {') {
  return ({ document }) => {
    const source = document.programs.illness
      .replace(PLACEHOLDER, rule)
      .replace('metrics = {', metrics);
    return { document: withSource(document, 'illness', source), tick: 0 };
  };
}

const DAM = {
  type: 'ridge',
  cells: [
    [140, 150],
    [175, 150],
  ],
  radius: 7,
  height: 30,
};

/** One way to meet each goal, by the lesson's id and the step's. */
const SOLUTIONS = {
  'robots deadline': setting({ robots: 6 }),
  'robots better': setting({ capacity: 3 }),
  'swarm beetles': setting({ 'elements.0.turnProbability': 0.02 }),
  'swarm tight': setting({ 'elements.0.drone.speed': 1.6 }),
  'termites hurry': setting({ termites: 220 }),
  'termites balance': setting({ hatchProbability: 0.25 }),
  'terrain worst': setting({ 'flows.0.row': 150, 'flows.0.column': 46 }),
  'terrain dam': (world) => changed(world, { act: DAM }),
  'model spread': coding(SPREADS),
  'model recover': coding(SPREADS + RECOVERS, COUNTS),
};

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
