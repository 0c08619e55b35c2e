import { describe, expect, it } from 'vitest';
import { RuleFault } from '../../../../src/core/ruleFault.ts';
import { Session } from '../../../../src/core/run/session.ts';
import { copyWorld } from '../../../support/worlds.ts';
import { hashWorld } from '../../../../src/core/state/worlds.ts';
import { readScenario, runText } from '../../../../src/files/scenario.ts';
import { changeWorld, createWorld } from '../../../../src/index.ts';
import { labOf } from '../../../../src/labs/models.ts';
import { robots } from '../../../../src/labs/robots/model/index.ts';
import { BUILT_IN_PROGRAMS } from '../../../../src/labs/robots/model/programs/builtIns.ts';
import { BUILT_IN } from '../../../../src/labs/robots/model/rules/index.ts';
import { robotSubject } from '../../../../src/labs/robots/view/inspect.ts';
import '../../../support/compiler.ts';
import { finish, floorPlans, meanSteps, posesOf, start, STRATEGY_NAMES } from '../support.ts';

const LAB = "export const lab = 'robots';\n";
const stepping = (body: string, top = '') =>
  `${LAB}${top}\nexport function step(robot) { ${body} }`;
const sourceOf = (name: string) => BUILT_IN_PROGRAMS.find((each) => each.name === name).source;

function run(source: string, given: object = {}, seed = 1) {
  const lab = labOf({ lab: 'robots', programs: { mine: source } });
  const world = createWorld(lab, { strategy: 'mine', ...given }, seed);
  return { lab, world, change: (change) => changeWorld(lab, world, change) };
}

function placed(source: string, pose: object, given: object = {}) {
  const running = run(source, { ...given, robots: 0 });
  running.change({ act: { type: 'place', ...pose } });
  return running;
}

function sessionOf(source: string, scenario: object = {}) {
  const params = { strategy: 'mine', robots: 3, coverage: 1 };
  const saved = readScenario({
    lab: 'robots',
    seed: 1,
    programs: { mine: source },
    params,
    ...scenario,
  });
  return new Session(labOf(saved.document), saved);
}

const fieldOf = (world, name: string) =>
  posesOf(world).map(
    (_, id) =>
      robotSubject(id)
        .facts(world)
        .find(({ label }) => label === name).value,
  );

describe('the built-in strategies as programs', () => {
  it.each(STRATEGY_NAMES)('%s is there, and is labelled by what it reads', (name) => {
    // Spiral and Roomba remember their pattern, but never read their position.
    const knows = BUILT_IN[name].knows === 'map' ? 'map' : 'bumper';
    expect(run(sourceOf(name)).world.strategies.mine.knows).toBe(knows);
  });

  it('Standard cleans the very same tiles in the very same steps', () => {
    const floorOf = ({ tick, dirt, visits, bumps, wastedMoves, progressTick }) => [
      tick,
      dirt,
      visits,
      bumps,
      wastedMoves,
      progressTick,
    ];
    for (let seed = 1; seed <= 60; seed++) {
      const given = {
        robots: 1 + (seed % 7),
        speed: [1, 0.4, 2.5][seed % 3],
        capacity: 1 + (seed % 2),
        furniture: 'random',
      };
      const { lab, world } = run(sourceOf('standard'), given, seed);
      lab.step(world, 1e6);
      expect(floorOf(world)).toEqual(floorOf(finish(start(given, seed))));
    }
  });

  // A program turns after a bump one step later, and rounds a full turn differently in the last bit.
  it.each(['spiral', 'roomba'])('a lone %s takes the same path', (strategy) => {
    for (let seed = 1; seed <= 20; seed++) {
      const { lab, world } = run(sourceOf(strategy), { speed: 0.7 }, seed);
      const builtIn = start({ strategy, speed: 0.7 }, seed);
      lab.step(world, 500);
      robots.step(builtIn, 500);
      expect(world.visits).toEqual(builtIn.visits);
      expect(posesOf(world)[0].x).toBeCloseTo(posesOf(builtIn)[0].x, 6);
    }
  });

  it.each(['faulty', 'random-walk', 'spiral', 'roomba'])(
    '%s takes as long on average',
    (strategy) => {
      let steps = 0;
      for (let seed = 1; seed <= 400; seed++) {
        const { lab, world } = run(sourceOf(strategy), { robots: 4 }, seed);
        lab.step(world, 1e6);
        steps += world.tick;
      }
      expect(Math.abs(steps / 400 / meanSteps({ strategy, robots: 4 }, 400) - 1)).toBeLessThan(
        0.03,
      );
    },
  );

  it.each(['lanes', 'nearest'])(
    'the simpler %s says so, and beats Standard in an empty room',
    (name) => {
      expect(sourceOf(name)).toMatch(/simpler than the built-in/);
      const { lab, world } = run(sourceOf(name), { dirt: 1, coverage: 0.95 });
      lab.step(world, 1e6);
      expect(world.tick).toBeLessThan(meanSteps({ dirt: 1, coverage: 0.95 }, 50));
    },
  );

  it.each(floorPlans().filter(({ params }) => params.width < 100))(
    'the simpler nearest cleans all of $name',
    ({ params: { furniture, width, height } }) => {
      const { lab, world } = run(sourceOf('nearest'), {
        furniture,
        width,
        height,
        robots: 2,
        coverage: 1,
      });
      lab.step(world, 1e6);
      expect(lab.outcome(world).reached).toBe(true);
      expect(lab.measure(world).boundRatio).toBeLessThan(2);
    },
  );
});

describe('what a program knows', () => {
  it.each([
    ['bumper', 'if (robot.bumped) robot.direction += robot.speed;', ''],
    ['bumper', '', 'export const metrics = { corner: () => room.dirt(0, 0) };'],
    ['memory', 'robot.direction = robot.y;', ''],
    ['memory', 'const { x } = robot; robot.direction = x;', ''],
    ['bumper', 'robot.turns++;', 'export const fields = { turns: 0 };'],
    ['map', 'robot.direction = room.width;', ''],
    ['map', 'robot.direction = wide;', 'const wide = room.width;'],
    ['map', 'robot.direction = robots.length;', ''],
    ['map', 'robot.direction = turns++;', 'let turns = 0;'],
  ])('is %s for %s %s', (knows, body, top) => {
    expect(run(stepping(body, top)).world.strategies.mine.knows).toBe(knows);
  });
});

describe("a program's robot", () => {
  it.each([
    [0, 0, 3],
    [90, 3, 0],
    [180, 0, -3],
    [-90, -3, 0],
    [450, 3, 0],
  ])(
    'moves exactly along an axis at %i degrees, also after an edit and a restore',
    (direction, east, north) => {
      const top = `export function setup(robot) { robot.direction = ${direction}; }`;
      // Beside a wall, the least drift is a bump.
      const [x, y] = [east === 0 ? 0 : 3, north === 0 ? 0 : 3];
      const { lab, world, change } = placed(stepping('', top), { x, y });
      lab.step(world);
      change({ set: { capacity: 2 } });
      lab.step(world);
      const copy = copyWorld(lab, world, { seed: 1, assets: {} });
      lab.step(copy);
      expect(posesOf(copy)).toMatchObject([{ x: x + east, y: y + north }]);
    },
  );

  it('has bumped for just the step after a bump, whatever is edited in between', () => {
    const source = stepping(
      'robot.seen += robot.bumped ? "b" : "-"; if (robot.bumped) robot.direction = room.width * 9;',
      'export const fields = { seen: "" };',
    );
    const { lab, world, change } = placed(source, { x: 1, y: 18.5 });
    lab.step(world, 2);
    change({ act: { type: 'spill', x: 5, y: 5 } });
    lab.step(world, 2);
    expect(fieldOf(world, 'seen')[0]).toContain('--b-');
  });

  it('neither moves nor cleans in a step in which it waits', () => {
    const { lab, world } = placed(stepping('if (tick % 2 === 0) robot.wait();'), { x: 1, y: 1 });
    lab.step(world, 5);
    expect([posesOf(world)[0].y, world.visits.reduce((sum, count) => sum + count)]).toEqual([3, 2]);
  });

  it('sees the room by tile, with the outside blocked', () => {
    const top = `export const metrics = {
      dirts: () => room.dirt(0.9, 0.9) + room.dirt(1, 0) + room.dirt(-0.5, 0) + room.dirt(0, 1e300),
      blocks: () => count([0.9, 1.9, -0.5, 20], (x) => room.blocked(x, 0)),
    };`;
    const { lab, world } = run(stepping('', top), {
      furniture: [{ x: 1, y: 0, width: 1, height: 1 }],
    });
    expect(lab.measure(world)).toMatchObject({ dirts: 3, blocks: 3 });
  });

  it('is set up as it appears, and keeps its fields as others come and go', () => {
    const top =
      'export const fields = { born: -1 }; export function setup(robot) { robot.born = tick; }';
    const { lab, world, change } = run(stepping('', top), { robots: 3 });
    lab.step(world, 4);
    change({ set: { robots: 1 } });
    change({ set: { robots: 2 } });
    lab.step(world, 3);
    change({ act: { type: 'place', x: 1, y: 1 } });
    expect(fieldOf(world, 'born')).toEqual(['0', '4', '7']);
  });
});

describe('a run with a program', () => {
  const COUNTING = stepping(
    'if (robot.bumped) { robot.path.push(tick); robot.direction += turn + random(); last = robot; }',
    'export const fields = { path: [] }; const turn = slider(100, 0, 180); let last = null;',
  );

  it('with a built-in strategy chosen is the run without the program', () => {
    const { lab, world } = run(COUNTING, { strategy: 'lanes', robots: 3 });
    lab.step(world, 1e6);
    expect(hashWorld(lab, world)).toBe(
      hashWorld(robots, finish(start({ strategy: 'lanes', robots: 3 }))),
    );
  });

  it('is the same after a rewind or a save, through sliders, robots and strategies that change', () => {
    const events = [
      { turn: 20 },
      { robots: 1 },
      { robots: 4 },
      { strategy: 'roomba' },
      { strategy: 'mine' },
    ].map((set, index) => ({ tick: 40 * (index + 1), set }));
    const session = sessionOf(COUNTING, { events });
    session.seek(300);
    const hashes = session.hashes();
    for (const tick of [0, 40, 90, 170, 200, 250]) {
      session.seek(tick);
      const saved = readScenario(JSON.parse(runText(session.capture())));
      const reopened = new Session(labOf(saved.document), saved);
      for (const each of [session, reopened]) each.seek(300);
      expect([session.hashes(), reopened.hashes()]).toEqual([hashes, hashes]);
    }
  });

  it('follows a slider at once', () => {
    const { lab, world, change } = run(
      stepping('robot.direction = aim;', 'const aim = slider(10, 0, 180);'),
    );
    change({ set: { aim: 70 } });
    lab.step(world);
    expect(posesOf(world)[0].direction).toBe(70);
  });

  it('ends unfinished with the step in which the program stops', () => {
    const source = stepping('if (tick === 6) stop("tired");');
    const session = sessionOf(source);
    session.seek(Infinity);
    const stopped = { reached: false, message: 'stopped: tired' };
    expect([session.tick, session.runs[0].outcome]).toEqual([7, stopped]);
    const { lab, world } = run(source);
    lab.step(world, 100);
    expect([world.tick, lab.outcome(world)]).toEqual([7, stopped]);
  });

  it.each(['robot.direction = 0 / 0;', 'while (robot.speed > 0) robot.wait();'])(
    'stands at its last whole step after %s',
    (mistake) => {
      const [faulty, sound] = [mistake, ''].map((body) =>
        sessionOf(stepping(`if (tick === 9 && robot === robots[1]) { ${body} }`)),
      );
      faulty.seek(Infinity);
      sound.seek(9);
      const { fault } = faulty.runs[0].outcome;
      expect(fault).toBeInstanceOf(RuleFault);
      expect(fault.place).toMatchObject({
        program: 'mine',
        line: 3,
        tick: 9,
        agent: { type: 'robot', id: 1 },
      });
      expect(faulty.hashes()).toEqual(sound.hashes());
    },
  );

  it('gives up on a program that cleans nothing', () => {
    const { lab, world } = run(stepping('robot.wait();', 'const wide = room.width;'), {
      width: 8,
      height: 8,
    });
    lab.step(world, 1e9);
    expect(lab.outcome(world).message).toBe('no progress for 20,000 steps');
  });
});
