import { randomBits, randomFraction } from '../../../core/random.ts';
import {
  addChips,
  CHIPPED,
  HUNTED,
  moveOf,
  randomCell,
  randomNeighbour,
  WALL,
} from './grid/ground.ts';
import { addAgents, bodyAt, cellOf, loadOf, removeAgents } from './grid/population.ts';
import { snuggestGap } from './grid/gaps.ts';
import { leaveLoad, type TermiteWorld } from './world.ts';

/** A move takes two random bits, so one draw serves this many. */
const MOVES_PER_DRAW = 16;

/** Termites moved before those that met something are dealt with: few enough to stay cached. */
const BATCH = 2048;
/** Each is a termite's index, shifted left, over the move that it made. Only scratch space. */
const ENCOUNTERS = new Int32Array(BATCH);

export function step(world: TermiteWorld, count: number): void {
  // On a single patch nothing moves, so nothing enters a patch either.
  const roomToMove = world.ground.width * world.ground.height > 1;
  for (let taken = 0; taken < count; taken++) {
    if (roomToMove) moveEveryone(world);
    hatch(world);
  }
  world.tick += count;
}

/**
 * By the rules, predators move after the termites and each eats the first termite on its patch.
 * Where they go does not depend on the termites, so here they mark their patches beforehand, and
 * the first k termites to enter a patch that k predators marked are its meals. The result is the
 * same, and nobody searches for prey.
 */
function moveEveryone(world: TermiteWorld): void {
  const { termites, predators } = world;
  const meals: number[] = [];
  if (predators.count > 0) movePredators(world);
  for (let from = 0; from < termites.count; from += BATCH) {
    const met = walk(world, from, Math.min(termites.count, from + BATCH), ENCOUNTERS);
    meet(world, ENCOUNTERS, met, meals);
  }
  if (predators.count > 0) eat(world, meals);
}

/** Moves termites, and lists in `encounters` those that may have met something. Returns how many. */
function walk(
  { ground, termites, params }: TermiteWorld,
  from: number,
  to: number,
  encounters: Int32Array,
): number {
  const { marks, stride } = ground;
  const { bodies, stream } = termites;
  // Under `spread` an earlier termite of the batch may yet put a chip on bare ground.
  const always = params.rule === 'spread' ? CHIPPED : 0;
  let met = 0;
  for (let index = from; index < to;) {
    const end = Math.min(to, index + MOVES_PER_DRAW);
    for (let bits = randomBits(stream); index < end; index++, bits >>= 2) {
      const body = (bodies[index] + bodyAt(moveOf(bits, stride), 0)) | 0;
      bodies[index] = body;
      if ((marks[cellOf(body)] | always) !== 0) encounters[met++] = (index << 2) | (bits & 3);
    }
  }
  return met;
}

function meet(world: TermiteWorld, encounters: Int32Array, met: number, meals: number[]): void {
  const { ground, hunters } = world;
  const { chips, marks, stride } = ground;
  const { bodies, stream } = world.termites;
  const spreads = world.params.rule === 'spread';
  for (let at = 0; at < met; at++) {
    const index = encounters[at] >> 2;
    let cell = cellOf(bodies[index]);
    // The marks stay in the cache on a grid whose chips do not.
    if (spreads && marks[cell] === 0) continue;
    let load = loadOf(bodies[index]);
    if (chips[cell] === WALL) {
      cell = randomNeighbour(ground, cell - moveOf(encounters[at], stride), stream);
    }
    if (chips[cell] > 0) {
      const target = spreads && load === 1 ? snuggestGap(ground, cell, stream) : cell;
      if (target >= 0) {
        // It gives a chip if it has one, and takes one if not.
        addChips(ground, target, load * 2 - 1);
        load ^= 1;
      }
    }
    bodies[index] = bodyAt(cell, load);
    if ((marks[cell] & HUNTED) !== 0 && hunters[cell]-- > 0) meals.push(index);
  }
}

function movePredators(world: TermiteWorld): void {
  const { ground } = world;
  const { bodies, count, stream } = world.predators;
  if (world.hunters.length === 0) world.hunters = new Int32Array(ground.chips.length);
  for (let index = 0; index < count; index++) {
    const cell = randomNeighbour(ground, cellOf(bodies[index]), stream);
    bodies[index] = bodyAt(cell, 0);
    world.hunters[cell] = ground.marks[cell] & HUNTED ? world.hunters[cell] + 1 : 1;
    ground.marks[cell] |= HUNTED;
  }
}

function eat(world: TermiteWorld, meals: readonly number[]): void {
  const { ground, termites, predators } = world;
  for (let index = 0; index < predators.count; index++) {
    ground.marks[cellOf(predators.bodies[index])] &= ~HUNTED;
  }
  for (const index of meals) leaveLoad(world, termites.bodies[index]);
  removeAgents(termites, meals);
  world.eaten += meals.length;
}

function hatch({ ground, termites, hatching, params }: TermiteWorld): void {
  if (randomFraction(hatching) < params.hatchProbability) {
    addAgents(termites, 1, () => randomCell(ground, hatching));
  }
}
