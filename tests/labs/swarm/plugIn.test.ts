import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newDocument } from '../../../src/core/document/document.ts';
import { numberField } from '../../../src/core/params/fields.ts';
import { applySettings } from '../../../src/core/params/params.ts';
import { Session } from '../../../src/core/run/session.ts';
import { copyState } from '../../../src/core/state/state.ts';
import { validate } from '../../../src/core/params/validate.ts';
import { loners, swarmOf } from '../../../src/labs/swarm/model/elements/kinds.ts';
import { createSwarmLab, swarm } from '../../../src/labs/swarm/model/index.ts';
import { bee } from '../../../src/labs/swarm/model/rules/bee.ts';
import { drone } from '../../../src/labs/swarm/model/rules/drone.ts';
import { BUILT_IN } from '../../../src/labs/swarm/model/rules/index.ts';
import { queen } from '../../../src/labs/swarm/model/rules/queen.ts';
import { pick } from '../../../src/labs/swarm/view/inspect.ts';
import { census } from '../../../src/labs/swarm/view/panel/words.ts';
import { effort } from '../../support/effort.ts';
import { documentsOf, scriptsOf } from '../arbitraries.ts';
import { performed } from '../support.ts';
import { pose } from './support.ts';

const slider = { min: 0, max: 1, step: 0.01 };

const moth = {
  name: 'moth',
  step(insect, { pull }) {
    insect.turnToward({ x: 400, y: 400 }, pull);
    insect.turn(insect.random(-0.1, 0.1));
  },
  shape: 'disc',
  marks: 'm',
  defaults: { color: '#808080', speed: 3 },
  settings: {
    pull: numberField({ label: 'Pull', help: 'Of the lamp.', min: 0, max: 1, slider }).default(0.3),
  },
};

const lab = createSwarmLab([...BUILT_IN, loners(moth), swarmOf('cloud', queen, moth)]);

function worldOf(elements, of = lab) {
  return of.create({ params: validate(of.params, { elements }), seed: 1, assets: {} });
}

describe('a kind from outside', () => {
  test('runs by its own rule and settings', () => {
    const nearLamp = (pull) => {
      const world = worldOf([{ kind: 'moth', count: 50, pull }]);
      lab.step(world, 400);
      return lab.toJson(world).agents.filter(({ x, y }) => Math.hypot(x - 400, y - 400) < 60)
        .length;
    };
    expect(nearLamp(0.3)).toBe(50);
    expect(nearLamp(0)).toBeLessThan(5);
    expect(() => nearLamp(2)).toThrow('elements.0.pull: expected a number from 0');
    expect(() => worldOf([{ kind: 'moth' }], swarm)).toThrow('elements.0.kind');
  });

  test('is saved and restored, and goes on to the same hash', () => {
    const elements = [{ kind: 'moth', count: 5 }, { kind: 'cloud' }, { kind: 'bee' }];
    const document = newDocument(lab, 7, validate(lab.params, { elements }));
    const session = new Session(lab, { document, tick: 0 });
    session.seek(30);
    const { world } = session.runs[0];
    const state = copyState(lab.state.snapshot(world));
    const restored = lab.state.restore({ params: world.params, seed: 7, assets: {} }, 30, state);
    const reopened = new Session(lab, session.capture());
    for (const each of [session, reopened]) each.seek(60);
    lab.step(restored, 30);
    expect(reopened.runs[0].hash()).toBe(session.runs[0].hash());
    expect(lab.state.snapshot(restored)).toEqual(lab.state.snapshot(session.runs[0].world));
  });

  test('has its own name and look in the output, the legend and the inspector', () => {
    const world = worldOf([{ kind: 'moth' }, { kind: 'cloud', drones: 1 }]);
    [100, 300, 500].forEach((x, insect) => pose(world, insect, x, 100));
    expect(lab.toJson(world).agents.map(({ kind }) => kind)).toEqual(['moth', 'queen', 'moth']);
    expect(lab.toText(world, { columns: 4, rows: 2 })).toBe('....\nmQm.');
    expect(lab.measure(world).spread).toBe(200);
    expect(census(world)).toMatchObject([
      { name: 'queen', count: 1 },
      { name: 'moth', shape: 'disc', count: 2, colors: ['#808080'] },
    ]);
    expect(pick(world, { x: 500, y: 100 }, 4).title).toBe('Cloud 2: moth');
  });

  test('starts afresh when it takes over the id of another kind', () => {
    const world = worldOf([{ kind: 'bee' }]);
    lab.step(world, 10);
    lab.setParams(
      world,
      applySettings(lab, world.params, { 'elements.0': { kind: 'moth', id: 1 } }),
    );
    expect(lab.toJson(world)).toEqual(lab.toJson(worldOf([{ kind: 'moth' }])));
  });

  test('is left out of the text file, and Save says so', () => {
    const [file] = lab.files.exports(worldOf([{ kind: 'moth' }, { kind: 'bee' }]));
    expect(file.write()).toBe('1\n\nbee\n0 0 0 2 0.2\n\n');
    expect(file.caveat).toContain('Elements with rules of their own will be left out: 1.');
  });
});

describe('the handle', () => {
  function afterSteps(steps, step) {
    const own = createSwarmLab([loners({ ...bee, step })]);
    const world = worldOf([{ kind: 'bee', count: 2 }], own);
    pose(world, 0, 100, 100);
    own.step(world, steps);
    return own.toJson(world).agents[0];
  }

  test.each([
    [0.5, 101],
    [50, 104],
    [-1, 100],
  ])("keeps a speed of %d between 0 and the element's", (speed, x) => {
    expect(afterSteps(2, (insect) => (insect.speed = speed))).toMatchObject({ x, y: 100 });
  });

  test("starts each step at the element's speed", () => {
    expect(afterSteps(2, (insect) => (insect.speed /= 2)).x).toBe(102);
  });

  test('wraps a target that lies outside the field', () => {
    const { heading } = afterSteps(1, (insect) => insect.turnToward({ x: 2500, y: -1400 }, 3));
    expect(heading).toBeCloseTo(Math.PI / 2, 12);
  });

  test.each([
    (insect) => insect.turn(NaN),
    (insect) => (insect.heading = Infinity),
    (insect) => (insect.speed = undefined),
    (insect) => insect.turnToward({ x: 1 }, 1),
    (insect) => insect.turnToward({ x: 1, y: 1 }, NaN),
  ])('refuses what is not a number: %s', (step) => {
    expect(() => afterSteps(1, step)).toThrow('where a finite number was expected');
  });

  test('lets no rule set a position', () => {
    expect(() => afterSteps(1, (insect) => (insect.x = 5))).toThrow(TypeError);
  });
});

describe('the tuned loops give the same hashes as the rules', () => {
  // A step inside another function has no tuned loop.
  const untuned = (kind) => ({
    ...kind,
    breeds: kind.breeds.map((breed) => ({
      ...breed,
      rule: { ...breed.rule, step: (insect, settings) => breed.rule.step(insect, settings) },
    })),
  });

  test('whatever is done to the world', () => {
    const plain = createSwarmLab(BUILT_IN.map(untuned));
    const property = fc.property(documentsOf(swarm), scriptsOf(swarm), (document, script) => {
      const [byLoops, byRules] = [swarm, plain].map((each) => {
        const session = performed(each, document, script);
        session.seek(session.runs[0].world.tick + 20);
        return session.runs[0].hash();
      });
      expect(byLoops).toBe(byRules);
    });
    fc.assert(property, effort(100));
  });

  test('in a long run of crowds, and for drones without a queen', () => {
    const kinds = [...BUILT_IN, loners(drone)];
    const elements = [
      { kind: 'swarm', drones: 1100, drone: { angleStd: 0.6 } },
      ...[20, 260].flatMap((count) => [
        ...[0, 1e-6, 0.07, Math.PI / 2, 2, 7].map((maxTurnRate) => ({
          kind: 'swarm',
          drones: count,
          drone: { maxTurnRate, angleStd: 0 },
        })),
        { kind: 'swarm', drones: count, start: [5, 5], queen: { speed: 0 }, drone: { speed: 0 } },
        ...['bee', 'beetle', 'drone'].map((kind) => ({ kind, count })),
      ]),
    ];
    const [byLoops, byRules] = [kinds, kinds.map(untuned)]
      .map((each) => createSwarmLab(each))
      .map((each) => {
        const world = worldOf(elements, each);
        each.step(world, 1000);
        return each.state.snapshot(world);
      });
    expect(byLoops).toEqual(byRules);
  });
});
