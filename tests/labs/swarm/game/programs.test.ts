import { describe, expect, test } from 'vitest';
import { Session } from '../../../../src/core/run/session.ts';
import { withProgramFile } from '../../../../src/files/programs/programFile.ts';
import { withRuleInUse } from '../../../../src/files/programs/putProgram.ts';
import { compileProgram } from '../../../../src/labs/programs.ts';
import { BOT_PROGRAMS } from '../../../../src/labs/swarm/model/programs/botPrograms.ts';
import { READY_MADE } from '../../../../src/labs/swarm/model/programs/readyMade.ts';
import { played, scenarioJson, sessionOf, square, stillBee } from './support.ts';

const rule = (code) => `export const lab = 'swarm';\n${code}`;
const bot = (code) => rule(`export const steers = 'player';\n${code}`);
const PLAYER = { kind: 'player', speed: 2, start: [400, 400], lives: 99 };

function botGame(code, others = [], events = []) {
  return {
    programs: { mine: bot(code) },
    params: { elements: [{ ...PLAYER, bot: 'mine' }, ...others] },
    events,
  };
}

describe('a bot', () => {
  test.each(BOT_PROGRAMS)(
    'copied from $name plays the same game as the built-in one',
    ({ name, source }) => {
      const level = scenarioJson('swarm-level-4-long-grass.json');
      const [builtIn, copy] = [name, 'copy'].map((chosen) => {
        const elements = level.params.elements.with(0, {
          ...level.params.elements[0],
          bot: chosen,
        });
        const json = {
          programs: { ...level.programs, copy: source },
          params: { ...level.params, elements },
        };
        const run = played(json, 1500);
        return run.lab.toJson(run.world);
      });
      expect(builtIn.player.collected.length).toBeGreaterThan(2);
      expect(copy).toEqual(builtIn);
    },
  );

  test("cannot go faster than the player's speed", () => {
    const { world } = played(
      botGame('export function step(me) { me.heading = 90; me.speed = 1e9; }'),
      10,
    );
    expect([world.game.x, world.game.y]).toEqual([420, 400]);
  });

  test.each([
    'me.x = 0',
    'me.lives = 9',
    'me.safeSteps = 9',
    'me.topSpeed = 9',
    'me.radius = 99',
    'flowers[0].alive = false',
    'me.near(99)[0].speed = 0',
    'me.near(99)[0].heading = 0',
  ])('cannot say %s', (line) => {
    expect(() => compileProgram(bot(`export function step(me) { ${line}; }`))).toThrow(
      'can be read but not set',
    );
  });

  test('keeps its memory through edits and a save, and finds null where an insect has gone', () => {
    const code = `export const fields = { far: null, close: null };
      export function setup(me) { [me.close, me.far] = me.near(999); }
      export function step(me) { me.speed = random(); log(me.close?.x, me.far?.x); }`;
    const removal = { tick: 3, set: { 'elements.1': null } };
    const session = sessionOf(botGame(code, [stillBee(1, 1), stillBee(2, 2)], [removal]));
    session.seek(4);
    const { lab, runs } = session;
    expect(
      lab.programs
        .log(runs[0].world)
        .slice(-2)
        .map(({ text }) => text),
    ).toEqual(['1 2', 'undefined 2']);
    const again = new Session(lab, session.capture());
    for (const each of [session, again]) each.seek(20);
    expect(again.hashes()).toEqual(session.hashes());
  });

  test('is told of a point on a flower whose middle lies outside it', () => {
    const points = [
      [0, 0],
      [200, 0],
      [200, 9],
      [9, 9],
      [9, 200],
      [0, 200],
    ];
    const code = 'export function step(me) { me.face(flowers[0]); }';
    expect(played(botGame(code, [{ kind: 'flower', points }]), 600).outcome.verdict).toBe('won');
  });

  test('from a file takes over the player, or brings one', () => {
    for (const elements of [[PLAYER], []]) {
      const { document } = sessionOf({ params: { elements } });
      const { panes } = withProgramFile(document, 'mine.js', bot('export function step() {}'));
      expect(panes[0].setup.params.elements).toMatchObject([{ kind: 'player', bot: 'mine' }]);
    }
  });

  test("and an insects' rule cannot take each other's place", () => {
    const { document } = sessionOf({
      programs: { mine: bot('export function step() {}'), bug: rule('export function step() {}') },
      params: { elements: [{ ...PLAYER, bot: 'novice' }, { kind: 'bee' }] },
    });
    expect(() => withRuleInUse(document, 'mine', { replaced: 'bee' })).toThrow('this is a bot');
    expect(() => withRuleInUse(document, 'bug', { replaced: 'novice' })).toThrow('not a bot');
  });
});

test('insects see the player and which flowers are left', () => {
  const code =
    'export function step() { log(player?.x, flowers.map((each) => each.alive).join()); }';
  const elements = [PLAYER, square(400, 400), square(9, 9), { kind: 'watch', start: [0, 0] }];
  const events = [{ tick: 2, set: { 'elements.0': null } }];
  const { lab, world } = played(
    { programs: { watch: rule(code) }, params: { elements }, events },
    3,
  );
  expect(lab.programs.log(world).map(({ text }) => text)).toEqual([
    '400 true,true',
    '400 false,true',
    'undefined true,true',
  ]);
});

test('an insect stings along the way that it flew, though another turns it afterwards', () => {
  const code = `export function step(insect) {
    if (insect === insects[0]) insect.heading = 90;
    else { insects[0].heading = 0; insect.speed = 0; }
  }`;
  const elements = [PLAYER, { kind: 'dart', count: 2, speed: 200, start: [300, 400] }];
  expect(played({ programs: { dart: rule(code) }, params: { elements } }, 1).measure().stings).toBe(
    1,
  );
});

describe('ready-made insects', () => {
  const programs = Object.fromEntries(READY_MADE.map(({ name, source }) => [name, source]));
  const watch = (elements, steps) => played({ programs, params: { elements } }, steps).world;
  const from = ({ x, y }, placeX, placeY) =>
    Array.from(x, (each, at) => Math.hypot(each - placeX, y[at] - placeY));

  test.each(READY_MADE)('$name runs with no player and no flowers', ({ name }) => {
    expect(watch([{ kind: name, count: 5 }], 50).tick).toBe(50);
  });

  test('a chaser and an ambusher sting a player that they see, and an ambusher waits for one', () => {
    for (const kind of ['chase', 'ambush'])
      expect(watch([PLAYER, { kind, speed: 3, start: [400, 500] }], 400).game.stings).not.toEqual(
        [],
      );
    expect(from(watch([PLAYER, { kind: 'ambush', start: [50, 50] }], 200), 50, 50)).toEqual([0]);
  });

  test('shy insects get away', () => {
    const world = watch([PLAYER, { kind: 'flee', count: 20, start: [400, 450] }], 60);
    expect(Math.min(...from(world, 400, 400))).toBeGreaterThan(80);
  });

  test('guards circle the flower that is left', () => {
    const world = watch(
      [PLAYER, square(400, 400), square(150, 150), { kind: 'guard', count: 10 }],
      900,
    );
    for (const distance of from(world, 150, 150)) expect(Math.abs(distance - 60)).toBeLessThan(20);
  });

  test('a patrol visits every flower', () => {
    const stops = [
      [200, 200],
      [500, 200],
      [350, 450],
    ];
    const session = sessionOf({
      programs,
      params: { elements: [...stops.map((stop) => square(...stop)), { kind: 'patrol' }] },
    });
    const visited = new Set();
    for (let tick = 0; tick < 1000; tick += 2) {
      session.seek(tick);
      visited.add(stops.find((stop) => from(session.runs[0].world, ...stop)[0] < 45));
    }
    expect(stops.filter((stop) => !visited.has(stop))).toEqual([]);
  });

  test('a flock lines up', () => {
    const params = { width: 300, height: 300, elements: [{ kind: 'flock', count: 50 }] };
    expect(played({ programs, params }, 800).measure().alignment).toBeGreaterThan(70);
  });
});
