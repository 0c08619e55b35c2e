import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/core/errors.ts';
import { Session } from '../../src/core/run/session.ts';
import { readExperiment } from '../../src/files/experiment.ts';
import { experimentOn } from '../../src/experiments/fromScenario.ts';
import { caseTitler } from '../../src/experiments/labels.ts';
import { Plan } from '../../src/experiments/plan.ts';
import { METRICS_AT, TrialRunner } from '../../src/experiments/trial.ts';
import { readScenario } from '../../src/files/scenario.ts';
import { experimentJson } from '../../src/files/write.ts';
import { LABS } from '../../src/labs/all.ts';
import '../support/compiler.ts';
import { planOf, presetJson, runAll, SMALL_ROOM } from './support.ts';
import { casesOf, effort } from '../support/effort.ts';

const seedsOf = (plan: Plan) => Array.from({ length: plan.rowCount }, (_, row) => plan.seedOf(row));

describe('the plan', () => {
  test('goes by named case, then by each varied parameter', () => {
    const plan = planOf({
      cases: [{ name: 'Wide', set: { width: 9 } }, { name: 'As it is' }],
      vary: { robots: '1..2', strategy: ['standard', 'faulty'] },
    });
    expect(plan.paths).toEqual(['width', 'robots', 'strategy']);
    expect([0, 1, 2, 7].map((index) => plan.valuesOf(index))).toEqual([
      [9, 1, 'standard'],
      [9, 1, 'faulty'],
      [9, 2, 'standard'],
      [5, 2, 'faulty'],
    ]);
    expect(caseTitler(plan)(7)).toBe('As it is, Robots 2, Faulty');
  });

  test('gives trial k one seed in every case, and nearby sweeps none in common', () => {
    const seeds = seedsOf(planOf({ vary: { robots: [1, 2] }, trials: 3 }));
    expect(seeds).toEqual([1, 2654435770, 1013904243, 1, 2654435770, 1013904243]);
    const nearby = [1, 2, 3].flatMap((seed) =>
      seedsOf(planOf({ trials: 10_000 }, { ...SMALL_ROOM, seed })),
    );
    expect(new Set(nearby).size).toBe(30_000);
  });

  test('has a hash that follows what changes the rows, and nothing else', () => {
    const hash = (experiment: object, scenario = {}) =>
      planOf(experiment, { ...SMALL_ROOM, ...scenario }).hash();
    expect(hash({ metric: 'bumps' }, { title: 'Another' })).toBe(hash({}));
    const others = [
      hash({}),
      hash({ trials: 3 }),
      hash({ steps: 9 }),
      hash({ vary: { robots: [1] } }),
      hash({ cases: [{ name: 'A' }] }),
      hash({}, { seed: 2 }),
      hash({}, { params: {} }),
      hash({}, { edits: [{ tick: 3, set: { robots: 2 } }] }),
    ];
    expect(new Set(others).size).toBe(others.length);
  });
});

describe('from a scenario', () => {
  const edits = [
    { tick: 5, set: { robots: 2 } },
    { tick: 20, set: { robots: 3 } },
  ];

  test('the edits made so far join the setup, and events keep their steps', () => {
    const events = [{ tick: 7, set: { speed: 2 } }];
    const { document } = readScenario({ format: 2, ...SMALL_ROOM, events, edits }, 1, 10);
    expect(experimentOn(document, 10).document.panes).toMatchObject([
      { setup: { params: { robots: 2, speed: 1 } }, events, edits: [] },
    ]);
  });

  test('panes become named cases that set only what differs', () => {
    const pane = (speed: number) => ({ params: { elements: [{ kind: 'bee', speed }] } });
    const { experiment } = planOf(
      {},
      { lab: 'swarm', panes: [{ name: 'Slow', ...pane(1) }, pane(3)] },
    );
    expect(experiment.document.panes).toHaveLength(1);
    expect(experiment.cases).toEqual([
      { name: 'Slow', set: { 'elements.0.speed': 1 } },
      { name: expect.stringMatching(/3/), set: { 'elements.0.speed': 3 } },
    ]);
  });

  test('panes with different events stay panes, through a saved file too', () => {
    const plan = planOf(
      {},
      { ...SMALL_ROOM, panes: [{ name: 'A' }, { name: 'A', events: edits }] },
    );
    expect(plan.experiment.cases).toMatchObject([
      { name: 'A (1)', pane: 0 },
      { name: 'A (2)', pane: 1 },
    ]);
    expect(plan.paneOf(1).events).toEqual(edits);
    expect(readExperiment(experimentJson(plan.experiment))).toEqual(plan.experiment);
  });
});

describe('a trial', () => {
  function expectSameAsRuns(plan: Plan) {
    for (let row = 0; row < plan.rowCount; row++) {
      const { records } = new TrialRunner(plan).run([row]);
      const session = new Session(plan.lab, { document: plan.documentOf(row), tick: 0 });
      session.seek(plan.experiment.steps ?? 1e9);
      const metrics = session.runs[0].measure();
      expect(records[0]).toBe(session.tick);
      expect(Array.from(records.subarray(METRICS_AT))).toEqual(
        plan.lab.metrics.map(({ name }) => metrics[name]),
      );
    }
  }

  test.each(LABS.map(({ name }) => name))('of %s is the run that its document gives', (lab) => {
    expectSameAsRuns(planOf({ trials: 2, steps: 12 }, { lab }));
  });

  test.each([0, 5, 20, 21, undefined])(
    'makes the edits that a run makes, up to step %s',
    (steps) => {
      const edits = [
        { tick: 0, set: { speed: 0.7 } },
        { tick: 5, set: { robots: 2 } },
        { tick: 20, set: { coverage: 1 } },
        { tick: 5000, set: { robots: 9 } },
      ];
      expectSameAsRuns(planOf({ trials: 8, steps }, { ...SMALL_ROOM, edits }));
    },
  );

  test('is unfinished at the step limit or an unreachable goal, and finished where there is none', () => {
    const summaries = runAll(planOf({ vary: { speed: [0, 1] }, trials: 40, steps: 45 })).summaries(
      'ticks',
    );
    expect(summaries[0]).toMatchObject({ trials: 40, unfinished: 40, mean: NaN });
    expect(summaries[1].unfinished).toBeGreaterThan(0);
    expect(summaries[1].mean).toBeNaN();
    const [termites] = runAll(planOf({ steps: 3 }, { lab: 'termites' })).summaries('piles');
    expect(termites).toMatchObject({ n: 20, unfinished: 0 });
  });
});

test('pairs with an unfinished trial give no mean difference, but count who finished first', () => {
  const results = runAll(planOf({ vary: { robots: [1, 2] }, trials: 40, steps: 45 }));
  const [one, two] = [0, 1].map((index) => results.trials(index, 'ticks', 0, 40));
  const gaps = one.flatMap((a, k) => (a.finished && two[k].finished ? two[k].value - a.value : []));
  const difference = results.difference(1, 0, 'ticks');
  expect(difference).toMatchObject({ n: gaps.length, unfinished: 40 - gaps.length });
  const sooner = two.filter((b, k) => b.finished && (!one[k].finished || b.ticks < one[k].ticks));
  expect(difference).toMatchObject({ mean: NaN, lower: sooner.length });
});

test.each([
  [{ trails: 3 }, /experiment: unknown name "trails"/],
  [{ trials: 10_000_001 }, /trials: .*limit of 10,000,000/],
  [{ trials: 1001, vary: { robots: '1..10000' } }, /10,010,000 trials, over the limit/],
  [{ trials: 1, vary: { robots: '1..1000000' } }, /robots: .*limit of 10,000/],
  [{ vary: { width: [5, 1000], height: [5, 2000] } }, /limit/],
  [{ vary: { robts: [1] } }, /unknown name "robts"/],
  [{ vary: { robots: [1, 1] } }, /value 1 is given twice/],
  [{ vary: { robots: [] } }, /vary\.robots: expected at least 1/],
  [{ metric: 'joy' }, /metric: expected one of ticks, .*found "joy"/],
  [{ cases: [{ name: 'A' }, { name: 'A' }] }, /case "A" is given twice/],
  [{ cases: [{ name: 'A', pane: 1 }] }, /expected a "pane" from 0 to 0/],
  [{ cases: [{ name: 'A', x: 1 }, { name: 'B' }] }, /"x" on every case or on none/],
  [{ cases: [{ name: 'A', set: { robots: 2 } }], vary: { robots: [1] } }, /already varied/],
])('%j is refused by name', (experiment, message) => {
  expect(() => planOf(experiment)).toThrow(message);
});

test('any design gives a plan that saves and opens alike, or a clear error', () => {
  const path = fc.constantFrom(
    'robots',
    'speed',
    'furniture',
    'furniture.0',
    'furniture.0.x',
    '__proto__',
    '',
    'a.b',
  );
  const value = fc.oneof(
    fc.integer({ min: 1, max: 3 }),
    fc.constantFrom('none', null, [], [{ x: 0, y: 0, width: 1, height: 1 }]),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const optional = { requiredKeys: [] };
  const few = { minLength: 1, maxLength: 2 };
  const set = fc.dictionary(path, value, { maxKeys: 2 });
  const design = fc.record(
    {
      cases: fc.array(
        fc.record({ name: fc.string(), set, pane: fc.nat(1) }, { requiredKeys: ['name'] }),
        few,
      ),
      vary: fc.dictionary(path, fc.oneof(fc.array(value, few), fc.constantFrom('1..2', '..')), {
        maxKeys: 2,
      }),
      trials: value,
    },
    optional,
  );
  let opened = 0;
  fc.assert(
    fc.property(design, (experiment) => {
      let plan: Plan;
      try {
        plan = planOf(JSON.parse(JSON.stringify(experiment)));
      } catch (error) {
        return error instanceof InputError;
      }
      opened++;
      const again = new Plan(
        readExperiment(JSON.parse(JSON.stringify(experimentJson(plan.experiment)))),
      );
      return (
        again.hash() === plan.hash() &&
        caseTitler(plan)(0) !== '' &&
        plan.valuesOf(plan.caseCount - 1).length === plan.paths.length
      );
    }),
    effort(5000),
  );
  expect(opened).toBeGreaterThan(casesOf(200));
});

describe("the assignment's presets agree with a literal implementation", () => {
  // Its means have standard errors under 0.4%.
  function expectMeans(name: string, literal: Record<string, number>, trials?: number) {
    const json = presetJson(name);
    const plan = planOf({ ...json.experiment, ...(trials && { trials }) }, json);
    const titleOf = caseTitler(plan);
    const summaries = new Map(
      runAll(plan)
        .summaries('ticks')
        .map((each, at) => [titleOf(at), each]),
    );
    for (const [title, expected] of Object.entries(literal)) {
      const { mean = NaN, deviation = NaN, n = NaN } = summaries.get(title) ?? {};
      const standardError = Math.hypot(deviation / Math.sqrt(n), 0.004 * expected);
      expect(Math.abs(mean - expected), title).toBeLessThan(3 * standardError);
    }
  }
  const table = (cases: string[], standard: number[], faulty: number[]) =>
    Object.fromEntries(
      cases.flatMap((name, at) => [
        [`${name}, Standard`, standard[at]],
        [`${name}, Faulty`, faulty[at]],
      ]),
    );

  test.each([undefined, 400])('robot count, with trials: %s', (trials) => {
    const counts = [1, 2, 5, 10].map((count) => `Robots ${count}`);
    expectMeans(
      'robot-count',
      table(counts, [2065, 1033, 413, 206], [2490, 1248, 499, 249]),
      trials,
    );
  });

  test('room shapes', () => {
    const rooms = ['10 × 30', '20 × 15', '25 × 12', '50 × 6'];
    expectMeans('room-shapes', table(rooms, [799, 786, 792, 841], [994, 950, 968, 1178]));
  });
});
