import { describe, expect, test } from 'vitest';
import { withPane, withSchedule } from '../../src/core/document/editing.ts';
import { hashState } from '../../src/core/maths/hash.ts';
import { readFragment, runFragment } from '../../src/files/link.ts';
import { withRuleJoined } from '../../src/files/programs/joinRun.ts';
import { withSource } from '../../src/files/programs/putProgram.ts';
import { setupText } from '../../src/files/scenario.ts';
import {
  blankStep,
  withoutStep,
  withoutUnusedAssets,
  withSetup,
  withStepAdded,
  withStepMoved,
} from '../../src/lessons/editing.ts';
import { checkGoal } from '../../src/lessons/goals.ts';
import { lessonAtStart, mergedSheet, numberIn } from '../../src/lessons/handIn.ts';
import { carried, lessonOf } from '../../src/lessons/lesson.ts';
import { breachOf } from '../../src/lessons/locks.ts';
import { worldOfStep } from '../../src/lessons/setups.ts';
import { open, savedIn } from '../files/support.ts';
import { afterRestart, changed, opened, sessionOn } from './support.ts';

const robots = (steps, more = {}) => opened({ lab: 'robots', seed: 7, ...more, lesson: { steps } });

describe('reading', () => {
  test('the first step takes the world of the file, and later steps go on with the one before', () => {
    const { world } = robots([{}, {}, { setup: { params: { robots: 5 } } }, {}], {
      params: { robots: 2 },
    });
    const starts = [0, 1, 2, 3].map((index) => world(index).document);
    expect(starts.map(({ panes }) => panes[0].setup.params.robots)).toEqual([2, 2, 5, 5]);
    expect(starts.map(({ seed }) => seed)).toEqual([7, 7, 7, 7]);
  });

  test('a file without a seed gives everybody the same worlds', () => {
    expect(robots([{}], { seed: undefined }).world(0).document.seed).toBe(1);
  });

  test("a student's saved run and link still hold the teacher's lesson", () => {
    const { document, lesson } = robots([{ text: 'Watch.' }]);
    const run = changed({ document }, { set: { robots: 9 } });
    expect(opened(JSON.parse(setupText(run.document))).lesson).toEqual(lesson);
    expect(lessonOf(readFragment(runFragment(run)).saved.document)).toEqual(lesson);
  });

  test.each([
    [[], /lesson\.steps: expected at least 1/],
    [[{ txet: '' }], /lesson\.steps\.0: unknown name "txet"/],
    [[{ id: '2' }, {}], /lesson\.steps\.1: the id "2" is taken/],
    [[{}, { setup: { params: { robots: -1 } } }], /lesson\.steps\.1\.setup: params\.robots/],
    [Array.from({ length: 101 }, () => ({})), /limit of 100/],
  ])('a faulty lesson is refused at its place (%#)', (steps, message) => {
    expect(() => robots(steps)).toThrow(message);
  });

  test('an unfinished lesson opens, and says what it lacks', () => {
    const goal = { conditions: [{ metric: 'clean', is: '>=', value: 1 }], when: 'by', tick: 5 };
    const { notes } = robots([
      { controls: ['robot'] },
      { goal },
      { question: { prompt: 'Which?', type: 'choice', choices: ['A', 'A', ''] } },
    ]);
    expect(notes).toEqual([
      'Step 1: Its world has no parameter "robot".',
      expect.stringMatching(
        /^Step 2: Its world has no metric "clean"; the metrics are percentClean/,
      ),
      'Step 3: Its question needs at least two choices.',
    ]);
  });
});

describe('editing', () => {
  const { lesson, document } = robots([
    { id: 'a' },
    { id: 'b' },
    { id: 'c', setup: { seed: 3 } },
    { id: 'd' },
  ]);
  const seeds = (each) =>
    each.steps.map(({ id }, index) => id + worldOfStep('robots', each, index).document.seed);

  test('removing a step leaves the others their worlds', () => {
    expect(seeds(withoutStep(lesson, 0))).toEqual(['b7', 'c3', 'd3']);
    expect(seeds(withoutStep(lesson, 2))).toEqual(['a7', 'b7', 'd3']);
  });

  test('a step that becomes the first keeps the world that it had', () => {
    expect(seeds(withStepMoved(lesson, 3, 0))).toEqual(['d3', 'a7', 'b7', 'c3']);
    expect(seeds(withStepMoved(lesson, 0, 1))).toEqual(['b7', 'a7', 'c3', 'd3']);
  });

  test('a world taken in mid-run opens as it stood, and a restart keeps what the teacher did', () => {
    const run = { ...changed({ document }, { set: { robots: 4 } }, 10), tick: 25 };
    const world = worldOfStep('robots', withSetup(lesson, 1, run), 1);
    expect(world.tick).toBe(25);
    expect(sessionOn(world, 25).hashes()).toEqual(sessionOn(run, 25).hashes());
    expect(sessionOn(afterRestart(world), 25).hashes()).toEqual(sessionOn(run, 25).hashes());
  });

  test('imported land is held once for all steps, and only while a step uses it', async () => {
    const grid = `ncols 3\nnrows 3\nxllcorner 500000\nyllcorner 4000000\ncellsize 30\n1 2 3\n4 5 6\n7 8 9\n`;
    const land = savedIn(await open(grid, 'land.asc'));
    const [key] = Object.keys(land.document.assets);
    const plain = opened({ lab: 'terrain', seed: 1, lesson: { steps: [{}, {}] } });
    const both = withSetup(
      withSetup(withStepAdded(plain.lesson, 2, blankStep('x')), 1, land),
      2,
      land,
    );
    const file = JSON.parse(setupText(lessonAtStart({ ...plain.document, ...carried(both) })));
    expect([file.assets, Object.keys(file.lesson.assets)]).toEqual([undefined, [key]]);
    expect(hashState(opened(file).world(2).document.assets[key])).toBe(key);
    expect(withoutUnusedAssets(plain.document, withoutStep(both, 2)).assets).toHaveProperty([key]);
    expect(
      withoutUnusedAssets(plain.document, withoutStep(withoutStep(both, 2), 1)).assets,
    ).toBeUndefined();
  });
});

describe('a lock', () => {
  const SPILL = { type: 'spill', x: 5, y: 5, radius: 2 };
  const RULE = `export const lab = 'robots'; const turn = slider(90, 0, 180); export function step(robot) { if (robot.bumped) robot.direction += turn; }`;
  const start = robots([{}]).world(0);
  const breach = (step, run) => breachOf({ lock: true, ...step }, start.document, run.document);
  const CHANGES = {
    seed: [{ document: { ...start.document, seed: 8 } }, 'the seed'],
    tools: [changed(start, { act: SPILL }, 5), 'changes by hand'],
    panes: [withPane(sessionOn(start), start.document.panes[0]), 'the panes'],
    code: [
      { document: withRuleJoined(withSource(start.document, 'mine', RULE), 'mine', 'standard') },
      'the code',
    ],
  };

  test.each(Object.entries(CHANGES))(
    'holds %s unless the step allows it',
    (freedom, [run, name]) => {
      const others = Object.keys(CHANGES).filter((each) => each !== freedom);
      expect(breach({ allow: others }, run)).toBe(name);
      expect(breach({ allow: [freedom] }, run)).toBeUndefined();
      expect(breach({ lock: false }, run)).toBeUndefined();
    },
  );

  test.each([0, 20])('holds a parameter that is set at step %d, also through a restart', (tick) => {
    const run = changed(start, { set: { capacity: 3 } }, tick);
    for (const each of [run, afterRestart(run)]) {
      expect(breach({ controls: ['robots'] }, each)).toBe('“Capacity”');
      expect(breach({ controls: ['capacity'] }, each)).toBeUndefined();
    }
  });

  test('holds a parameter that is changed and changed back', () => {
    const run = changed(changed(start, { set: { capacity: 3 } }, 5), { set: { capacity: 1 } }, 50);
    expect(breach({}, run)).toBe('“Capacity”');
  });

  test('holds the events, a forked pane, and the parameters beside new code', () => {
    const event = { tick: 5, set: { robots: 9 } };
    const scheduled = withSchedule(
      sessionOn(start),
      ({ edits }) => ({ events: [event], edits }),
      0,
    );
    expect(breach({ controls: ['robots'] }, scheduled)).toBe('the events');
    const fork = withPane(
      sessionOn(start),
      changed(start, { set: { robots: 9 } }).document.panes[0],
    );
    expect(breach({ allow: ['panes'] }, fork)).toBe('“Robots”');
    expect(breach({ allow: ['code'] }, changed(CHANGES.code[0], { set: { robots: 9 } }))).toBe(
      '“Robots”',
    );
  });

  test("frees one entry's control, and not its neighbours or the list", () => {
    const swarm = opened({
      lab: 'swarm',
      seed: 1,
      params: { elements: [{ kind: 'bee' }] },
      lesson: { steps: [{}] },
    }).world(0);
    const after = (set, controls) =>
      breachOf({ lock: true, controls }, swarm.document, changed(swarm, { set }).document);
    expect(after({ 'elements.0.speed': 3 }, ['elements.0.speed'])).toBeUndefined();
    expect(after({ 'elements.0.count': 3 }, ['elements.0.speed'])).toMatch(/^“Bee.*”$/);
    expect(after({ 'elements.-': { kind: 'beetle' } }, ['elements.0.speed'])).toBe('“Elements”');
    expect(after({ 'elements.-': { kind: 'beetle' } }, ['elements'])).toBeUndefined();
  });
});

describe('a goal', () => {
  const COUNTER = `const pace = slider(1, 0, 10); const end = slider(100, 0, 100); const world = grid({ width: 2, height: 2 }, {}); let n = 0;
    export function setup() {} export function step() { n += pace; if (tick >= end) stop('done'); }
    export const metrics = { n: () => n };`;
  const start = opened({
    lab: 'models',
    seed: 1,
    programs: { counter: COUNTER },
    lesson: { steps: [{}] },
  }).world(0);
  const between = (low, high) => [
    { metric: 'n', is: '>=', value: low },
    { metric: 'n', is: '<=', value: high },
  ];
  const summary = async (goal, run = start) => (await checkGoal(goal, run)).summary;

  test('"by" is met at the first step where all conditions hold, up to its own', async () => {
    expect(await summary({ conditions: between(7, 8), when: 'by', tick: 20 })).toBe(
      'met at step 7: N 7',
    );
    expect(await summary({ conditions: between(7, 8), when: 'by', tick: 7 })).toMatch(/^met/);
    expect(await summary({ conditions: between(7, 8), when: 'by', tick: 6 })).toBe(
      'not met at step 6: N 6',
    );
  });

  test('"at" looks only at its own step, which the run must reach', async () => {
    expect(await summary({ conditions: between(7, 8), when: 'at', tick: 20 })).toBe(
      'not met at step 20: N 20',
    );
    const stopped = changed(start, { set: { end: 7 } });
    expect(await summary({ conditions: between(7, 8), when: 'at', tick: 20 }, stopped)).toMatch(
      /^not met.*the run ended: done/,
    );
  });

  test('a change in mid-run counts, unless the goal judges the final settings', async () => {
    const run = changed(start, { set: { pace: 0 } }, 7);
    const goal = { conditions: between(7, 8), when: 'at', tick: 20 };
    expect(await summary(goal, run)).toBe('met at step 20: N 7');
    expect(await summary({ ...goal, fromStart: true }, run)).toBe('not met at step 20: N 0');
  });

  test('a metric that has no value meets neither bound', async () => {
    const conditions = [{ metric: 'absent', is: '<=', value: 1 }];
    expect(await summary({ conditions, when: 'by', tick: 2 })).toBe(
      'not met at step 2: absent has no value',
    );
  });
});

describe('answers', () => {
  test('a number may have a decimal comma or its unit, and an unclear one is not guessed', () => {
    expect(['0,5', ' 80 % ', '80%'].map((typed) => numberIn(typed, { unit: '%' }))).toEqual([
      0.5, 80, 80,
    ]);
    expect(() => numberIn('1,250', {})).toThrow('could mean 1250 or 1.25');
  });

  test("taking up one's own file keeps the later answer, and the prediction as first fixed", () => {
    const sheet = (savedAt, answer, ...more) => ({
      name: 'A',
      responses: [
        { step: 'guess', answer, fixed: true, savedAt },
        { step: 'why', answer, savedAt },
        ...more,
      ],
    });
    const [early, late] = [
      sheet(1, 'early', { step: 'only', answer: 'once', savedAt: 1 }),
      sheet(2, 'late'),
    ];
    for (const merged of [mergedSheet(early, late), mergedSheet(late, early)]) {
      expect(merged.responses.map(({ answer }) => answer)).toEqual(['early', 'late', 'once']);
    }
    expect(mergedSheet(early, { name: 'B', responses: [] })).toEqual({ name: 'B', responses: [] });
  });
});
