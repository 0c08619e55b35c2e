import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkDocument, newDocument, originOf } from '../../src/core/document/document.ts';
import { applySettings, defaultParams, fieldTree } from '../../src/core/params/params.ts';
import { RuleFault } from '../../src/core/ruleFault.ts';
import { copyState, stateBytes } from '../../src/core/state/state.ts';
import { copyWorld } from '../support/worlds.ts';
import { hashWorld } from '../../src/core/state/worlds.ts';
import { effortOf, labsUnderTest } from '../support/labs.ts';
import { documentsOf, fieldsUnder, isModel, scriptsOf, unlessRefused } from './arbitraries.ts';
import { performed, replayedHash, worldOf } from './support.ts';

const ROOM = { columns: 30, rows: 12 };

/** A model's metric may have no value, such as the mean of no agents. */
const isSound = (lab, value) => Number.isFinite(value) || (isModel(lab) && Number.isNaN(value));

function look(lab, world) {
  const metrics = lab.measure(world);
  expect(Object.keys(metrics).toSorted()).toEqual(lab.metrics.map(({ name }) => name).toSorted());
  expect(Object.entries(metrics).filter(([, value]) => !isSound(lab, value))).toEqual([]);
  JSON.stringify(lab.toJson(world), (key, value) => {
    if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
    return value;
  });
  expect(lab.toText(world)).not.toMatch(/NaN|undefined/);
  lab.toText(world, ROOM);
  lab.notice?.(world);
  for (const each of lab.distributions?.(world) ?? []) each.values();
  lab.outcome?.(world);
  // An export that is written later takes its copy of the world at once, which is what could do harm.
  for (const each of lab.files.exports?.(world) ?? []) void unlessRefused(() => each.write());
  return world;
}

describe.each(labsUnderTest())('$name', ({ lab, share }) => {
  const effort = (runs) => effortOf(runs, share);
  const documents = documentsOf(lab);

  /** Checks that visiting the world at each step of an edited run leaves the run as it was. */
  function expectHarmless(visit, runs) {
    const property = fc.property(documents, scriptsOf(lab), (start, script) => {
      const { document, tick } = performed(lab, start, script);
      const [pane] = document.panes;
      expect(replayedHash(lab, document, pane, tick + 10, (world) => visit(world, document))).toBe(
        replayedHash(lab, document, pane, tick + 10),
      );
    });
    fc.assert(property, effort(runs));
  }

  function hashAfter(document, ...counts) {
    const world = worldOf(lab, document);
    for (const count of counts) lab.step(world, count);
    return hashWorld(lab, world);
  }

  test('the same seed gives the same run, however its steps are split', () => {
    const property = fc.property(documents, fc.array(fc.nat(25)), (document, counts) => {
      const total = counts.reduce((sum, count) => sum + count, 0);
      expect(hashAfter(document, ...counts)).toBe(hashAfter(document, total));
    });
    fc.assert(property, effort(60));
  });

  test('a step without a count is one step', () => {
    const property = fc.property(documents, (document) => {
      const [bare, counted] = [worldOf(lab, document), worldOf(lab, document)];
      lab.step(bare);
      lab.step(counted, 1);
      expect([bare.tick, hashWorld(lab, bare)]).toEqual([counted.tick, hashWorld(lab, counted)]);
    });
    fc.assert(property, effort(5));
  });

  test('every world that a run reaches can be copied, and the copy goes on identically', () => {
    expectHarmless((world, document) => copyWorld(lab, world, document), 50);
  });

  test('a copy shares no state with its original', () => {
    const property = fc.property(documents, scriptsOf(lab), (start, script) => {
      const { world } = performed(lab, start, script).runs[0];
      const before = hashWorld(lab, world);
      lab.step(copyWorld(lab, world, start), 5);
      expect(hashWorld(lab, world)).toBe(before);
    });
    fc.assert(property, effort(20));
  });

  test('looking gives finite numbers, and never changes the run', () => {
    expectHarmless((world) => (share > 0 || world.tick % 16 === 1 ? look(lab, world) : world), 15);
  });

  test('a copy reports what its original does', () => {
    const property = fc.property(documents, scriptsOf(lab), (start, script) => {
      const { world } = performed(lab, start, script).runs[0];
      const report = (each) => [lab.measure(each), lab.outcome?.(each), lab.toText(each)];
      expect(report(copyWorld(lab, world, start))).toEqual(report(world));
    });
    fc.assert(property, effort(30));
  });

  test('its picture fits the room that it is given', () => {
    const property = fc.property(documents, (document) => {
      const lines = lab.toText(worldOf(lab, document), ROOM).trimEnd().split('\n');
      expect(lines.length).toBeLessThanOrEqual(ROOM.rows);
      expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(ROOM.columns);
    });
    fc.assert(property, effort(30));
  });

  test('it foretells the size of its state', () => {
    const property = fc.property(documents, (document) => {
      const world = worldOf(lab, document);
      const foretold = lab.state.bytes(originOf(document, world.params));
      // A model foretells its cells. Its agents and data are counted, and stopped, as it makes them.
      const parts = Object.entries(lab.state.snapshot(world)).filter(
        ([name]) => !isModel(lab) || name.startsWith('program.0.'),
      );
      // A few counters and streams do not matter beside the limit that this guards.
      expect(stateBytes(Object.fromEntries(parts))).toBeLessThanOrEqual(foretold + 1024);
    });
    fc.assert(property, effort(30));
  });

  test('a damaged state is refused, or else runs soundly', () => {
    const damage = fc.record({
      part: fc.nat(),
      at: fc.nat(),
      value: fc.constantFrom(NaN, Infinity, -1, 0, 0.5, 255, 1e9, 1e300),
    });
    const property = fc.property(documents, damage, (document, { part, at, value }) => {
      const world = worldOf(lab, document);
      lab.step(world, 5);
      const state = copyState(lab.state.snapshot(world));
      const name = Object.keys(state)[part % Object.keys(state).length];
      if (typeof state[name] === 'number') state[name] = value;
      else state[name][at % state[name].length] = value;
      const origin = originOf(document, world.params);
      const restored = unlessRefused(() => lab.state.restore(origin, world.tick, state));
      if (!restored) return;
      // No check can tell which numbers a model expects in its fields, so it may stop at its line.
      try {
        lab.step(restored, 10);
      } catch (error) {
        if (isModel(lab) && error instanceof RuleFault) return;
        throw error;
      }
      if (isModel(lab)) lab.toText(restored, ROOM);
      else look(lab, restored);
    });
    fc.assert(property, effort(150));
  });

  test('each parameter runs at both its limits, and is refused by name beyond them', () => {
    const kindOf = ({ path, info }) => `${path.replace(/\d+/g, '')} ${info?.help}`;
    const tried = new Set();
    for (const document of fc.sample(documents, { numRuns: 40, seed: 1 })) {
      const { params } = document.panes[0].setup;
      for (const { path, info, restart } of fieldsUnder(fieldTree(lab, params))) {
        const kind = kindOf({ path, info });
        if (info?.control !== 'number' || tried.has(kind)) continue;
        tried.add(kind);
        for (const value of [info.min - 1, info.max + 1, NaN]) {
          expect(() => applySettings(lab, params, { [path]: value })).toThrow(`${path}: expected`);
        }
        // The library's largest worlds take seconds each.
        for (const value of share === 0 && restart && info.max > 1
          ? [info.min]
          : [info.min, info.max]) {
          const extreme = unlessRefused(() =>
            checkDocument(lab, newDocument(lab, 1, applySettings(lab, params, { [path]: value }))),
          );
          if (!extreme) continue;
          const world = worldOf(lab, extreme);
          lab.step(world, 2);
          const metrics = Object.values(lab.measure(copyWorld(lab, world, extreme)));
          expect(
            metrics.every((each) => isSound(lab, each)),
            `${path} = ${value}`,
          ).toBe(true);
        }
      }
    }
    const defaults = fieldsUnder(fieldTree(lab, defaultParams(lab)));
    const numbers = defaults.filter(({ info }) => info?.control === 'number');
    expect(numbers.map(kindOf).filter((kind) => !tried.has(kind))).toEqual([]);
  });

  test('checked parameters check again to themselves', () => {
    const property = fc.property(documents, ({ panes: [{ setup }] }) => {
      expect(lab.params.parse(JSON.parse(JSON.stringify(setup.params)))).toEqual(setup.params);
    });
    fc.assert(property, effort(30));
  });

  test("its metrics' names are free to be columns of a sweep", () => {
    const fixed = ['tick', 'ticks', 'trial', 'seed', 'finished', 'plan', 'pane'];
    const names = [
      ...fixed,
      ...Object.keys(defaultParams(lab)),
      ...lab.metrics.map(({ name }) => name),
    ];
    expect(new Set(names).size).toBe(names.length);
    expect(lab.metrics.some(({ charted }) => charted)).toBe(true);
  });
});
