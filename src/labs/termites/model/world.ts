import type { Origin, World } from '../../../core/lab.ts';
import { createStream, randomBelow, type Stream } from '../../../core/maths/random.ts';
import type { State } from '../../../core/state/state.ts';
import type { RunningProgram } from '../../../programs/support.ts';
import { addChips, createGround, type Ground, randomCell, WALL } from './grid/ground.ts';
import {
  addAgents,
  cellOf,
  createPopulation,
  loadOf,
  MAX_POPULATION,
  type Population,
} from './grid/population.ts';
import { restingPlace } from './grid/gaps.ts';
import type { TermiteRule } from './handle.ts';
import { ruleOf, type TermiteParams } from './params.ts';

/** Each has its own random stream, so that adding predators, say, does not move the chips. */
export const PURPOSE = { chips: 0, termites: 1, predators: 2, hatching: 3, program: 4 };

/** A user's program, where that is the rule. Colours are 0xRRGGBB, or −1 for the usual one. */
export interface TermiteProgram extends RunningProgram {
  readonly termiteColors: Int32Array;
  readonly colorsCells: boolean;
  /** Why `cellColors` gave none, if its code went wrong. */
  readonly colorFault: string | undefined;
  cellColors(): Int32Array | undefined;
  /** Gives each termite its turn, and adds to `caught` each that a predator will eat. */
  giveTurns(caught: number[]): void;
  /** Call it after termites have come or gone. */
  followPopulation(): void;
  snapshot(): State;
}

export interface TermiteWorld extends World<TermiteParams> {
  readonly rule: TermiteRule;
  program?: TermiteProgram;
  readonly ground: Ground;
  readonly termites: Population;
  readonly predators: Population;
  readonly hatching: Stream;
  /** Chips painted minus chips erased. */
  painted: number;
  eaten: number;
  /** For each cell marked `HUNTED`, how many predators there have not eaten yet. */
  hunters: Int32Array;
  /** The ids of the last termites that edits removed, for the inspector. It is not saved. */
  lastRemoved: number[];
}

function scatterStacking(ground: Ground, count: number, stream: Stream): void {
  for (let chip = 0; chip < count; chip++) ground.chips[randomCell(ground, stream)]++;
}

/** One chip a patch, by selection sampling: one pass, and every arrangement is equally likely. */
function scatterSingly({ chips, width, height }: Ground, count: number, stream: Stream): void {
  let patchesLeft = width * height;
  for (let cell = 0, chipsLeft = count; chipsLeft > 0; cell++) {
    if (chips[cell] === WALL || randomBelow(stream, patchesLeft--) >= chipsLeft) continue;
    chips[cell] = 1;
    chipsLeft--;
  }
}

export function createWorld(
  { params, seed }: Origin<TermiteParams>,
  rules: readonly TermiteRule[],
): TermiteWorld {
  const rule = ruleOf(params, rules);
  const scatter = rule.chipsStack ? scatterStacking : scatterSingly;
  const world: TermiteWorld = {
    tick: 0,
    params,
    rule,
    ground: createGround(params, rule.chipsStack, (ground) =>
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

/** Adds agents on random patches or, if `change` is negative, removes the youngest. */
function resize(world: TermiteWorld, population: Population, change: number): void {
  if (change > 0) addAgents(population, change, () => randomCell(world.ground, population.stream));
  const kept = Math.max(0, population.count + Math.min(0, change));
  while (population.count > kept) beforeRemoving(world, population, --population.count);
}

/** An edit is about to remove this agent: a termite leaves its chip, and its id is noted. */
export function beforeRemoving(world: TermiteWorld, population: Population, index: number): void {
  leaveLoad(world, population.bodies[index]);
  if (population !== world.termites) return;
  if (world.lastRemoved.length === MAX_POPULATION) world.lastRemoved = [];
  world.lastRemoved.push(population.ids[index]);
}

/** Puts down the chip, if any, of a termite that is about to vanish. */
export function leaveLoad({ ground, termites }: TermiteWorld, body: number): void {
  if (loadOf(body) === 1) addChips(ground, restingPlace(ground, cellOf(body), termites.stream), 1);
}

/** Chips on the ground plus chips carried. Only painting and erasing change the total. */
export function totalChips({ params, painted }: TermiteWorld): number {
  return params.chips + painted;
}
