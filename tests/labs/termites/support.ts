import fc from 'fast-check';
import { validate } from '../../../src/core/params/validate.ts';
import { termites } from '../../../src/labs/termites/model/index.ts';

export function make(params = {}, seed = 1) {
  return termites.create({ params: validate(termites.params, params), seed, assets: {} });
}

export function bare(width: number, height: number, params = {}, seed = 1) {
  return make({ width, height, chips: 0, termites: 0, ...params }, seed);
}

export function act(world, action) {
  termites.actions.apply(world, validate(termites.actions.schema, action));
}

export function set(world, changes) {
  termites.setParams(world, validate(termites.params, { ...world.params, ...changes }));
}

export interface Plain {
  chips: number[][];
  termites: { x: number; y: number; carrying: boolean }[];
  predators: { x: number; y: number }[];
}

export function plain(world) {
  return termites.toJson(world) as Plain;
}

export function chipsIn(world) {
  const state = plain(world);
  const carried = state.termites.filter(({ carrying }) => carrying).length;
  return state.chips.flat().reduce((sum, chips) => sum + chips, carried);
}

export const colonies = fc
  .record({
    width: fc.integer({ min: 1, max: 12 }),
    height: fc.integer({ min: 2, max: 12 }),
    fill: fc.integer({ min: 0, max: 100 }),
    termites: fc.integer({ min: 0, max: 60 }),
    predators: fc.integer({ min: 0, max: 12 }),
    hatchProbability: fc.constantFrom(0, 0.3, 1),
    rule: fc.constantFrom('stack', 'spread'),
  })
  .map(({ fill, ...params }) => ({
    ...params,
    chips: Math.floor(((params.width * params.height - 1) * fill) / 100),
  }));
