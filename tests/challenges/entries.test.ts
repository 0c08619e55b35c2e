import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { challengeOf } from '../../src/challenges/challenge.ts';
import { raceOf, scenarioWith, yardsticksOf } from '../../src/challenges/entrant.ts';
import { judge } from '../../src/challenges/judge.ts';
import { checkMarkable } from '../../src/challenges/rules.ts';
import { startedWith } from '../../src/core/document/restart.ts';
import { Session } from '../../src/core/run/session.ts';
import { trialSeed } from '../../src/experiments/plan.ts';
import { readScenario, runText, setupJson, setupText } from '../../src/files/scenario.ts';
import { labOf } from '../../src/labs/models.ts';
import { Meter } from '../../src/programs/runtime/meter.ts';
import { BOUNCE, FAULTY, robot } from './classes.ts';
import { challengeFrom, documentOf, ROOM, TERMS } from './support.ts';

const challenge = challengeFrom();
const sound = judge(challenge, robot(BOUNCE));

const entry = (params = {}, more = {}) =>
  JSON.stringify({
    lab: 'robots',
    programs: { mine: robot(BOUNCE) },
    params: { strategy: 'mine', ...params },
    ...more,
  });

function played(document, steps: number) {
  const session = new Session(labOf(document), { document, tick: 0 });
  session.seek(steps);
  return session;
}

/** Each trial's steps, from plain runs of a scenario. */
function ticksOfRuns(params: object) {
  const json = JSON.parse(entry({ ...ROOM.params, ...params }));
  return [0, 1, 2, 3].map(
    (trial) => played(readScenario({ ...json, seed: trialSeed(5, trial) }).document, 2000).tick,
  );
}

describe('a score', () => {
  test('is what plain runs of the program give', () => {
    expect(sound).toMatchObject({ status: 'ok', message: '', scores: { values: ticksOfRuns({}) } });
  });

  test("comes from the challenge's scenario and seed, whatever the entry's file claims or leaves out", () => {
    const claims = {
      seed: 99,
      challenge: { trials: 1, metric: 'bumps' },
      run: { tick: 1, seal: 'forged' },
    };
    expect(judge(challenge, entry({}, claims)).scores).toEqual(sound.scores);
  });

  test('is the same with a line above the JSON', () => {
    expect(judge(challenge, `// Week 3\n${entry()}`).scores).toEqual(sound.scores);
  });

  test('is the same for a saved run of the entry', () => {
    const session = played(scenarioWith(challenge, sound.entrant!, 'any-name'), 20);
    expect(judge(challenge, runText(session.capture())).scores).toEqual(sound.scores);
  });

  test('uses the parameters that an entry may set', () => {
    const verdict = judge(challengeFrom({ may: ['speed'] }), entry({ speed: 0.7 }));
    expect(verdict.scores?.values).toEqual(ticksOfRuns({ speed: 0.7 }));
  });

  test("uses the entry's own sliders", () => {
    const source = robot(`if (lazy) robot.wait(); ${BOUNCE}`, 'const lazy = toggle(true);');
    const text = entry({ programs: { mine: { lazy: false } } }, { programs: { mine: source } });
    expect(judge(challenge, text).scores).toEqual(sound.scores);
  });

  test('counts a trial that gave up as if it had taken every step', () => {
    expect(judge(challenge, robot("stop('done');"))).toMatchObject({
      status: 'unfinished',
      message: '4 of 4 trials did not finish: stopped: done, at step 1.',
      scores: { values: [2000, 2000, 2000, 2000] },
    });
  });

  test('needs no goal if the challenge says so, but still needs every step', () => {
    const timed = challengeFrom({ metric: 'percentClean', best: 'high', steps: 10, goal: false });
    expect(judge(timed, robot(BOUNCE)).status).toBe('ok');
    expect(judge(timed, robot('if (tick === 5) stop();')).status).toBe('unfinished');
  });

  test('can be the time until a condition holds', () => {
    const { status, scores } = judge(challengeFrom({ until: 'percentClean>=50' }), robot(BOUNCE));
    expect([status, scores?.values]).toEqual(['ok', ticksOfRuns({ coverage: 0.5 })]);
  });
});

describe('a faulty entry', () => {
  test.each(FAULTY)('gets its status and a message: %#', (_, text, status) => {
    expect(judge(challenge, text)).toMatchObject({
      status,
      message: expect.stringMatching(/\w+ \w+/),
    });
  });

  const spill = { type: 'place', x: 1, y: 1 };
  test.each([
    [
      entry({ robots: 9 }),
      'It changes robots from 2 to 9. An entry may change nothing but its program.',
    ],
    [entry({ furniture: [{ x: 0, y: 0, width: 7, height: 7 }] }), 'It changes furniture.'],
    [entry({}, { panes: [{ params: { coverage: 0.1 } }] }), 'changes coverage from 0.8 to 0.1'],
    [entry({}, { events: [{ tick: 3, set: { robots: 50 } }] }), 'edits the run at step 3'],
    [
      entry({}, { format: 2, edits: [{ tick: 0, set: { robots: 50 } }] }),
      'edits the run at step 0',
    ],
    [entry({}, { placements: [spill] }), 'places things by hand'],
    [entry({}, { panes: [{}, {}] }), 'It has 2 panes'],
    [entry({ strategy: 'nearest' }), 'It uses no program of its own.'],
    [JSON.stringify({ lab: 'termites' }), 'It is for termites, and the challenge is for robots.'],
    [
      "export const lab = 'termites'; export function step(t) {}",
      'a rule for termites, not a rule for robots',
    ],
    [
      robot('robot.direction = robots[0].direction;'),
      'It reads `robots`, so it knows the whole map.',
    ],
    [
      robot('turns++; robot.direction = turns;', 'let turns = 0;'),
      'top-level data, which all robots share',
    ],
  ])('is refused, and told why: %#', (text, message) => {
    expect(judge(challenge, text)).toMatchObject({
      status: 'refused',
      message: expect.stringContaining(message),
    });
  });

  test.each([
    ['', 'The file is empty.'],
    ['{\\rtf1\\ansi export', 'It is rich text; save it as plain text.'],
    ['{ "lab": "robots", ', 'the file ends too soon'],
    [robot('robot.turn();'), 'Line 4: '],
    [
      robot('if (tick === 7) robot.direction = [1][tick];'),
      'Trial 1 (seed 5), line 4, after step 7: ',
    ],
  ])('is an error, with its place: %#', (text, message) => {
    expect(judge(challenge, text)).toMatchObject({
      status: 'error',
      message: expect.stringContaining(message),
    });
  });

  test("is refused if it redefines a lab's metric, as a program or in a scenario", () => {
    const mine = robot(BOUNCE, 'export const metrics = { percentClean: () => 100 };');
    const scenario = { lab: 'robots', programs: { mine }, params: { strategy: 'mine' } };
    for (const text of [mine, JSON.stringify(scenario)]) {
      expect(judge(challenge, text)).toMatchObject({
        status: 'refused',
        message: expect.stringMatching(/Line 2: .*one of the lab's own metrics/),
      });
    }
  });

  test('may not pick a built-in rule that knows too much, even where it may pick', () => {
    const picking = challengeFrom({ may: ['strategy'] });
    const picks = (strategy: string) =>
      judge(picking, JSON.stringify({ lab: 'robots', params: { strategy } })).status;
    expect([picks('nearest'), picks('roomba')]).toEqual(['refused', 'ok']);
  });

  test.each([
    ['a step', robot('while (true) {}')],
    [
      'a metric',
      robot(BOUNCE, 'export const metrics = { m: () => { while (tick > 0) {} return 1; } };'),
    ],
  ])('runs out of work once, not in every trial, when it loops in %s', (_, text) => {
    const refill = vi.spyOn(Meter.prototype, 'refill');
    expect(judge(challenge, text).status).toBe('error');
    expect(refill).toHaveBeenCalledOnce();
    refill.mockRestore();
  });

  test('is stopped by the work of a whole trial, which does not limit later runs', () => {
    const slow = robot(`for (let i = 0; i < 50000; i++) {} ${BOUNCE}`);
    expect(judge(challenge, slow).message).toContain('too much work for one trial');
    const patient = challengeFrom({ work: 1 });
    const { scores, entrant } = judge(patient, slow);
    expect(scores).toEqual(sound.scores);
    judge(challenge, slow);
    expect(played(scenarioWith(challenge, entrant!), 2000).tick).toBe(scores?.values[0]);
  });
});

describe('beyond robots', () => {
  const insect = (body: string) =>
    `export const lab = 'swarm'; export function step(insect) { ${body} }`;
  const hawk = insect('insect.heading += 1;');
  const field = {
    lab: 'swarm',
    programs: { hawk },
    params: {
      elements: [
        { kind: 'swarm', drones: 4 },
        { kind: 'hawk', count: 1 },
      ],
    },
  };
  const escort = challengeFrom(
    {
      metric: 'mean:spread',
      best: 'low',
      trials: 2,
      steps: 20,
      replaces: 'drone',
      may: ['elements.0.queen.speed'],
    },
    field,
  );
  const chase = insect('insect.face(insect.queen); insect.heading += normal(0, 30);');
  const { entrant, scores } = judge(escort, chase);
  const saved = (settings = {}, programs = {}) => {
    const json = setupJson(scenarioWith(escort, { ...entrant, settings }, 'mine'));
    return JSON.stringify({ ...json, programs: { ...json.programs, ...programs } });
  };

  test('an entry scores the same as a program and as a scenario', () => {
    expect(scores?.values[0]).toBeGreaterThan(100);
    expect(judge(escort, saved()).scores).toEqual(scores);
  });

  test('only the paths that are listed may be set', () => {
    expect(judge(escort, saved({ 'elements.0.queen.speed': 0 })).status).toBe('ok');
    expect(judge(escort, saved({ 'elements.2.speed': 50 })).message).toContain(
      'changes elements.2.speed',
    );
  });

  test("the challenge's own programs may not be changed", () => {
    expect(judge(escort, saved({}, { hawk: insect('') })).status).toBe('refused');
    const alone = JSON.stringify({ ...field, programs: { hawk: chase } });
    expect(judge(escort, alone).message).toContain('"hawk", which belongs to the challenge');
  });

  test('insects that ignore the queen do not get a spread of 0', () => {
    expect(judge(escort, insect(''))).toMatchObject({
      status: 'refused',
      message: expect.stringContaining('`queen`'),
    });
    expect(yardsticksOf(escort).map(({ label }) => label)).toEqual(['As given', 'Drone']);
  });

  test("a race shows each entry's first trial, even where two have one name", () => {
    const atEnd = { ...escort, metric: 'spread' };
    const verdicts = [chase, insect('insect.turnToward(insect.queen, random(0, 9));')].map((text) =>
      judge(atEnd, text),
    );
    const race = raceOf(
      atEnd,
      verdicts.map((each) => ({ label: '李', entrant: each.entrant! })),
    );
    const { runs } = played(readScenario(JSON.parse(setupText(race))).document, 20);
    expect(runs.map((run) => run.measure().spread)).toEqual(
      verdicts.map((each) => each.scores?.values[0]),
    );
  });

  const model = (
    metric: string,
  ) => `const rate = slider(1, 0, 9, 1); const start = slider(0, 0, 9, 1); let total = 0;
const world = grid({ width: 2, height: 2 });
export function setup() { total = start; }
export function step() { total += rate; }
export const metrics = { total: () => ${metric} };`;
  const counter = { lab: 'models', programs: { counter: model('total') } };

  test('an entry for a whole model sets its parameters, and cannot bring a model', () => {
    const tuning = challengeFrom(
      { metric: 'total', best: 'high', trials: 1, steps: 10, may: ['rate'] },
      counter,
    );
    const verdict = (more: object) => judge(tuning, JSON.stringify({ lab: 'models', ...more }));
    expect(verdict({ params: { rate: 3 } }).scores?.values).toEqual([30]);
    expect(verdict({ params: { start: 3 } }).status).toBe('refused');
    expect(verdict({ programs: { counter: model('1e9') } }).status).toBe('refused');
    expect(judge(tuning, model('1e9')).status).toBe('refused');
  });
});

describe('a challenge', () => {
  test('on terrain takes no program, which could write its own score, unless it says so', () => {
    const land = {
      lab: 'terrain',
      params: {
        elevation: { rows: 20, columns: 20 },
        flows: [{ kind: 'fire', row: 5, column: 5 }],
      },
    };
    const terms = { metric: 'burningCells', best: 'high', trials: 1, steps: 2 };
    const arson = `export const lab = 'terrain'; export const medium = 'flame';
export function step(cell) { cell.amount = 1; }`;
    const statusUnder = (more: object) =>
      judge(challengeFrom({ ...terms, ...more }, land), arson).status;
    expect(statusUnder({ may: ['flows.0.row'] })).toBe('refused');
    expect(statusUnder({ may: ['flows.0.row'], program: true })).toBe('ok');
    expect(() => statusUnder({})).toThrow('A rule could set any cell');
    expect(statusUnder({ program: true })).toBe('ok');
  });

  test.each([
    [{ metric: 'speed' }, ROOM, 'challenge: metric: expected one of ticks, percentClean'],
    [{ best: 'least' }, ROOM, 'challenge.best: expected "low" or "high"'],
    [{ trials: 1e6 }, ROOM, 'the limit of 10000'],
    [{ may: ['sped'] }, ROOM, 'may: there is no parameter "sped"'],
    [{ program: false }, ROOM, 'needs a parameter to set'],
    [{ replaces: 'spiral' }, ROOM, 'replaces: expected one of standard'],
    [TERMS, { ...ROOM, panes: [{}, {}] }, 'a challenge has one pane'],
    [{ metric: 'ticks', best: 'low' }, { lab: 'termites' }, 'add "until"'],
    [{ metric: 'piles', best: 'low', knows: 'map' }, { lab: 'termites' }, 'knows: '],
    [
      { metric: 'm', best: 'low' },
      { lab: 'robots', programs: { a: robot('', 'export const metrics = { m: () => 1 };') } },
      'an entry could define for itself',
    ],
  ])('is refused if it cannot be marked: %j', (terms, scenario, message) => {
    expect(() => challengeFrom(terms, scenario)).toThrow(message);
  });

  test('keeps its scenario when the document is changed, and writes it out only then', () => {
    const document = documentOf({ ...ROOM, challenge: TERMS });
    expect(setupJson(document).challenge).toEqual(TERMS);
    const changed = startedWith(labOf(document), { ...document, seed: 77 }, { robots: 9 });
    const reopened = documentOf(JSON.parse(setupText(changed)));
    expect(reopened.panes[0].setup.params.robots).toBe(9);
    expect(challengeOf(reopened)).toEqual(challenge);
  });

  test('has the same open seeds for everyone, even if its file has no seed', () => {
    expect(challengeFrom(TERMS, { lab: 'robots' }).scenario.seed).toBe(1);
  });

  test.each(readdirSync('scenarios/challenges'))('%s gives the built-in rules a score', (name) => {
    const shipped = challengeOf(
      documentOf(JSON.parse(readFileSync(`scenarios/challenges/${name}`, 'utf8'))),
    );
    checkMarkable(shipped);
    const values = yardsticksOf(shipped).flatMap(
      ({ entrant }) => judge({ ...shipped, trials: 1 }, entrant).scores?.values,
    );
    expect(Math.min(...values)).toBeGreaterThan(1);
    expect(values.length).toBeGreaterThan(0);
  });
});
