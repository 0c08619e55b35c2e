import { packedState } from '../../../core/state/declareState.ts';
import type { LabState } from '../../../core/lab.ts';
import {
  array,
  checkSameLength,
  converted,
  counter,
  group,
  type Nested,
  type Part,
  refuseState,
  streams,
} from '../../../core/state/stateParts.ts';
import { cellAt, createGround, type Ground, rowOf, strideFor, yOf } from './grid/ground.ts';
import {
  bodyAt,
  cellOf,
  KINDS,
  loadOf,
  MAX_POPULATION,
  type Population,
} from './grid/population.ts';
import type { TermiteRule } from './handle.ts';
import { MAX_CHIPS, mostChips, ruleOf, type TermiteParams } from './params.ts';
import { type TermiteWorld, totalChips } from './world.ts';

function populationPart(
  { width, height }: TermiteParams,
  start: number,
  maxLoad: number,
): Part<Population> {
  const length = { start, max: MAX_POPULATION };
  const saved = group({
    // Patches are numbered in reading order, so the wall round the grid is no part of any file.
    patch: array(Int32Array, length, { min: 0, max: width * height - 1 }),
    load: array(Uint8Array, length, { min: 0, max: maxLoad }),
    // Each id minus the one before: nearly always 1, so the column compresses well.
    idGap: array(Float64Array, length, { min: 1 }),
    born: counter(),
    turnedAway: counter(),
    stream: streams(),
  });
  return converted(saved, ({ patch: bodies, load, idGap: ids, ...rest }, name) => {
    checkSameLength(name, bodies, load, ids);
    const grid = { stride: strideFor(width) };
    for (let index = 0, id = 0; index < ids.length; index++) {
      ids[index] = id += ids[index];
      if (!Number.isInteger(id) || id > rest.born) {
        refuseState(
          `${name}.idGap`,
          `leads to the id ${id}, not a whole number up to ${rest.born}`,
        );
      }
      const patch = bodies[index];
      bodies[index] = bodyAt(cellAt(grid, patch % width, (patch / width) | 0), load[index]);
    }
    return { count: ids.length, bodies, ids, ...rest };
  });
}

function packPopulation({ count, bodies, ids, ...rest }: Population, ground: Ground): Nested {
  const [patch, load, idGap] = [
    new Int32Array(count),
    new Uint8Array(count),
    new Float64Array(count),
  ];
  const first = cellAt(ground, 0, 0);
  for (let index = 0; index < count; index++) {
    const cell = cellOf(bodies[index]);
    patch[index] = cell - first - yOf(ground, cell);
    load[index] = loadOf(bodies[index]);
    idGap[index] = ids[index] - (index > 0 ? ids[index - 1] : 0);
  }
  return { patch, load, idGap, ...rest };
}

export function stateFor(rules: readonly TermiteRule[]): LabState<TermiteParams, TermiteWorld> {
  return packedState({
    declare({ params }) {
      const { width, height, chips, termites, predators } = params;
      const rule = ruleOf(params, rules);
      return {
        chips: array(Int32Array, width * height, { min: 0, max: rule.chipsStack ? MAX_CHIPS : 1 }),
        painted: counter({ min: -chips, max: mostChips(params, rule) - chips }),
        eaten: counter(),
        hatching: streams(),
        termites: populationPart(params, termites, 1),
        predators: populationPart(params, predators, 0),
      };
    },

    pack({ ground, painted, eaten, hatching, ...world }) {
      const chips = new Int32Array(ground.width * ground.height);
      for (let y = 0; y < ground.height; y++) chips.set(rowOf(ground, y), y * ground.width);
      const [termites, predators] = KINDS.map((kind) => packPopulation(world[kind], ground));
      return { chips, painted, eaten, hatching, termites, predators };
    },

    unpack({ chips, ...saved }, { params }, tick) {
      const { width, height } = params;
      const rule = ruleOf(params, rules);
      const ground = createGround(params, rule.chipsStack, (empty) => {
        for (let y = 0; y < height; y++)
          rowOf(empty, y).set(chips.subarray(y * width, (y + 1) * width));
      });
      const caches = { hunters: new Int32Array(0), lastRemoved: [] };
      const world = { tick, params, rule, ground, ...saved, ...caches };
      const { bodies, born, count } = saved.termites;
      if (saved.eaten > born - count)
        refuseState('eaten', `is more than the ${born - count} termites that have gone`);
      const held = bodies.reduce((sum, body) => sum + loadOf(body), ground.lying);
      if (held !== totalChips(world)) {
        refuseState('chips', `and the chips carried come to ${held}, not ${totalChips(world)}`);
      }
      return world;
    },
  });
}
