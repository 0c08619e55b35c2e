import type { Origin, World } from '../../../core/lab.ts';
import { createStream, randomBelow, type Stream } from '../../../core/random.ts';
import { addChips, createGround, type Ground, randomCell, WALL } from './grid/ground.ts';
import { MAX_POPULATION, type TermiteParams } from './params.ts';
import { addAgents, cellOf, createPopulation, loadOf, type Population } from './grid/population.ts';
import { restingPlace } from './grid/gaps.ts';

/** One random stream each, so that predators or hatching leave the chips and the start alone. */
const PURPOSE = { chips: 0, termites: 1, predators: 2, hatching: 3 };

export interface TermiteWorld extends World<TermiteParams> {
  readonly ground: Ground;
  readonly termites: Population;
  readonly predators: Population;
  readonly hatching: Stream;
  /** Chips painted less chips erased. */
  painted: number;
  eaten: number;
  /** Predators yet to eat on each cell marked `HUNTED`. It is empty until there is a predator. */
  hunters: Int32Array;
  /** The ids of the last termites that edits removed, for the inspector. It is not saved. */
  lastRemoved: number[];
}

function scatterStacking(ground: Ground, count: number, stream: Stream): void {
  for (let chip = 0; chip < count; chip++) ground.chips[randomCell(ground, stream)]++;
}

/** Selection sampling: one pass, however full the grid, with every arrangement as likely. */
function scatterSingly({ chips, width, height }: Ground, count: number, stream: Stream): void {
  let patchesLeft = width * height;
  for (let cell = 0, chipsLeft = count; chipsLeft > 0; cell++) {
    if (chips[cell] === WALL || randomBelow(stream, patchesLeft--) >= chipsLeft) continue;
    chips[cell] = 1;
    chipsLeft--;
  }
}

export function createWorld({ params, seed }: Origin<TermiteParams>): TermiteWorld {
  const scatter = params.rule === 'spread' ? scatterSingly : scatterStacking;
  const world: TermiteWorld = {
    tick: 0,
    params,
    ground: createGround(params.width, params.height, (ground) =>
      scatter(ground, params.chips, createStream(seed, PURPOSE.chips)),
    ),
    termites: createPopulation(seed, PURPOSE.termites),
    predators: createPopulation(seed, PURPOSE.predators),
    hatching: createStream(seed, PURPOSE.hatching),
    painted: 0,
    eaten: 0,
    hunters: new Int32Array(0),
    lastRemoved: [],
  };
  resize(world, world.termites, params.termites);
  resize(world, world.predators, params.predators);
  return world;
}

export function setParams(world: TermiteWorld, params: TermiteParams): void {
  resize(world, world.termites, params.termites - world.params.termites);
  resize(world, world.predators, params.predators - world.params.predators);
  world.params = params;
}

/** Newcomers land anywhere; the youngest are the first to go. */
function resize(world: TermiteWorld, population: Population, change: number): void {
  if (change > 0) addAgents(population, change, () => randomCell(world.ground, population.stream));
  const kept = Math.max(0, population.count + Math.min(0, change));
  while (population.count > kept) takeAway(world, population, --population.count);
}

/** Sees to an agent that an edit is about to remove. */
export function takeAway(world: TermiteWorld, population: Population, index: number): void {
  leaveLoad(world, population.bodies[index]);
  if (population !== world.termites) return;
  if (world.lastRemoved.length === MAX_POPULATION) world.lastRemoved = [];
  world.lastRemoved.push(population.ids[index]);
}

/** Puts down the chip, if any, of a termite that is about to vanish. */
export function leaveLoad({ ground, params, termites }: TermiteWorld, body: number): void {
  if (loadOf(body) === 0) return;
  const cell = cellOf(body);
  addChips(
    ground,
    params.rule === 'spread' ? restingPlace(ground, cell, termites.stream) : cell,
    1,
  );
}

/** Lying and carried. Only the brush changes it. */
export function totalChips({ params, painted }: TermiteWorld): number {
  return params.chips + painted;
}
