import type { Origin } from '../../../core/lab.ts';
import type { State, StateReader } from '../../../core/state.ts';
import { cellAt, createGround, type Ground, rowOf, yOf } from './grid/ground.ts';
import { MAX_CHIPS, MAX_POPULATION, mostChips, type TermiteParams } from './params.ts';
import { bodyAt, cellOf, loadOf, type Population } from './grid/population.ts';
import { type TermiteWorld, totalChips } from './world.ts';

/** A patch's number, a load and an id. */
const BYTES_PER_AGENT = 4 + 1 + 8;
/** Six counters and three random streams. */
const FIXED_BYTES = 6 * 8 + 3 * 16;
const COUNTER = { min: 0, max: Number.MAX_SAFE_INTEGER };

export function stateBytes({ params }: Origin<TermiteParams>): number {
  const { width, height, termites, predators } = params;
  return width * height * 4 + (termites + predators) * BYTES_PER_AGENT + FIXED_BYTES;
}

/** Patches are saved by their number in reading order, so the wall is no part of any file. */
function populationState(name: string, population: Population, ground: Ground): State {
  const { count, bodies, ids } = population;
  const patches = new Int32Array(count);
  const loads = new Uint8Array(count);
  // Each id less the one before it: nearly all 1, so they pack into almost nothing.
  const idGaps = new Float64Array(count);
  const first = cellAt(ground, 0, 0);
  for (let index = 0; index < count; index++) {
    const cell = cellOf(bodies[index]);
    patches[index] = cell - first - yOf(ground, cell);
    loads[index] = loadOf(bodies[index]);
    idGaps[index] = ids[index] - (index > 0 ? ids[index - 1] : 0);
  }
  return {
    [`${name}.patch`]: patches,
    [`${name}.load`]: loads,
    [`${name}.idGap`]: idGaps,
    [`${name}.born`]: population.born,
    [`${name}.turnedAway`]: population.turnedAway,
    [`${name}.stream`]: population.stream,
  };
}

export function snapshot(world: TermiteWorld): State {
  const { ground, painted, eaten, hatching } = world;
  const chips = new Int32Array(ground.width * ground.height);
  for (let y = 0; y < ground.height; y++) chips.set(rowOf(ground, y), y * ground.width);
  return {
    chips,
    painted,
    eaten,
    hatching,
    ...populationState('termites', world.termites, ground),
    ...populationState('predators', world.predators, ground),
  };
}

function readPopulation(
  state: StateReader,
  name: string,
  ground: Ground,
  maxLoad: number,
): Population {
  const { width, height } = ground;
  const patches = state.view(`${name}.patch`, Int32Array, { min: 0, max: width * height - 1 });
  const count = patches.length;
  if (count > MAX_POPULATION) state.fail(`${name}.patch`, `is over the limit of ${MAX_POPULATION}`);
  const loads = state.view(`${name}.load`, Uint8Array, { length: count, min: 0, max: maxLoad });
  const born = state.integer(`${name}.born`, COUNTER);
  const gaps = state.view(`${name}.idGap`, Float64Array, { length: count, min: 1 });
  const ids = new Float64Array(count);
  const bodies = new Int32Array(count);
  for (let index = 0, id = 0; index < count; index++) {
    ids[index] = id += gaps[index];
    if (!Number.isInteger(id) || id > born) {
      state.fail(`${name}.idGap`, `leads to the id ${id}, not a whole number up to ${born}`);
    }
    const patch = patches[index];
    bodies[index] = bodyAt(cellAt(ground, patch % width, (patch / width) | 0), loads[index]);
  }
  const turnedAway = state.integer(`${name}.turnedAway`, COUNTER);
  return { count, bodies, ids, born, turnedAway, stream: state.streams(`${name}.stream`) };
}

export function restore(
  { params }: Origin<TermiteParams>,
  tick: number,
  state: StateReader,
): TermiteWorld {
  const { width, height, rule } = params;
  const max = rule === 'spread' ? 1 : MAX_CHIPS;
  const chips = state.view('chips', Int32Array, { length: width * height, min: 0, max });
  const ground = createGround(width, height, (empty) => {
    for (let y = 0; y < height; y++)
      rowOf(empty, y).set(chips.subarray(y * width, (y + 1) * width));
  });
  const termites = readPopulation(state, 'termites', ground, 1);
  const world: TermiteWorld = {
    tick,
    params,
    ground,
    termites,
    predators: readPopulation(state, 'predators', ground, 0),
    hatching: state.streams('hatching'),
    painted: state.integer('painted', {
      min: -params.chips,
      max: mostChips(params) - params.chips,
    }),
    eaten: state.integer('eaten', { min: 0, max: termites.born - termites.count }),
    hunters: new Int32Array(0),
    lastRemoved: [],
  };
  const held = termites.bodies.reduce((sum, body) => sum + loadOf(body), ground.lying);
  if (held !== totalChips(world)) {
    state.fail('chips', `and the chips carried come to ${held}, not ${totalChips(world)}`);
  }
  return world;
}
