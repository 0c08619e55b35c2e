import { describe, expect, it } from 'vitest';
import { copyWorld } from '../../../support/worlds.ts';
import { hashWorld } from '../../../../src/core/state/worlds.ts';
import { amounts, labWith, LANDSLIDE, worldOf } from '../support.ts';

const HOLED = [
  [1, 2, 3, 4],
  [5, 6, null, 8],
  [9, 10, 11, 12],
  [13, 14, 15, 16],
];

/** One step of a rule that has only these parts. */
function stepOf(parts) {
  const lab = labWith({ ...LANDSLIDE, beforeStep: undefined, step: undefined, ...parts });
  const flows = [{ kind: 'landslide', row: 1, column: 1 }];
  const world = worldOf({ elevation: HOLED, flows }, 1, lab);
  lab.step(world);
  return world;
}

describe('a rule from outside', () => {
  const lab = labWith(LANDSLIDE);
  const slope = Array.from({ length: 8 }, (_, row) => Array(8).fill(80 - 10 * row));
  const flows = [
    { kind: 'landslide', row: 1, column: 3 },
    { kind: 'fire', row: 4, column: 4 },
  ];
  const start = () => worldOf({ elevation: slope, flows }, 1, lab);

  it('has its own parameters, with their defaults and limits', () => {
    expect(start().params.flows[0]).toEqual({ ...flows[0], bite: 2, color: '#996633', id: 1 });
    expect(() => worldOf({ flows: [{ ...flows[0], bite: 11 }] }, 1, lab)).toThrow(/flows.0.bite/);
    expect(() => worldOf({ flows })).toThrow(/flows.0.kind/);
  });

  it('moves its amounts and the ground, and is measured by its medium', () => {
    const world = start();
    lab.step(world, 3);
    expect(lab.toJson(world).elevation[1][3]).toBe(70 - 3 * 2);
    // It slides south-west, the first of the lowest ways, until it meets the west border.
    expect(amounts(world)[4 * 8]).toBe(6);
    expect(lab.measure(world).lavaHeld).toBe(6);
    expect(lab.metricsInUse(world.params)).toEqual(['burningCells', 'lavaHeld']);
  });

  it('is saved and restored, and goes on alike', () => {
    const world = start();
    lab.step(world, 3);
    const copy = copyWorld(lab, world, { seed: 1, assets: {} });
    for (const each of [world, copy]) lab.step(each, 10);
    expect(hashWorld(lab, copy)).toBe(hashWorld(lab, world));
    expect(lab.toJson(copy)).toEqual(lab.toJson(world));
  });
});

it('steps the inner cells in reading order, and passes over holes', () => {
  const seen = [];
  stepOf({ step: ({ row, column, height }) => seen.push([row, column, height]) });
  expect(seen).toEqual([
    [1, 1, 6],
    [2, 1, 10],
    [2, 2, 11],
  ]);
});

it('gives neighbours in reading order, without holes or cells off the map', () => {
  const seen = [];
  const heightsAround = (cell) => cell.neighbors().map(({ height }) => height);
  stepOf({
    beforeStep: ({ source }) =>
      seen.push(heightsAround(source), heightsAround(source.neighbor(1, -1))),
  });
  expect(seen).toEqual([
    [1, 2, 3, 5, 9, 10, 11],
    [5, 6, 10, 13, 14],
  ]);
});

it.each([
  ['a negative amount', {}, ({ source }) => (source.amount = -1), /amount .* is -1/],
  ['an amount of NaN', {}, ({ source }) => (source.amount = NaN), /amount .* is NaN/],
  ['an endless height', {}, ({ source }) => (source.height = Infinity), /height .* is Infinity/],
  ['rock from nothing', {}, ({ source }) => source.solidify(1), /depth must be from 0 to 0/],
  ['a second amount', { uniformAmount: () => 1 }, ({ source }) => (source.amount = 2), /1 to 1/],
  ['draining that is not saved', {}, (flow) => flow.runDownhill(1, 0), /cell by cell/],
  ['a rain of flames', { medium: 'flame' }, (flow) => flow.addEverywhere(1), /cell by cell/],
])('refuses %s', (_, parts, beforeStep, message) => {
  expect(() => stepOf({ ...parts, beforeStep })).toThrow(message);
});
