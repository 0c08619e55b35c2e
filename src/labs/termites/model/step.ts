import { randomBits, randomFraction } from '../../../core/random.ts';
import { addChips, randomCell, randomNeighbour, WALL } from './ground.ts';
import { addAgents, bodyAt, cellOf, loadOf, removeAgents } from './population.ts';
import { snuggestGap } from './spread.ts';
import { leaveLoad, type TermiteWorld } from './world.ts';

/** A move takes two random bits, so one draw serves this many. */
const MOVES_PER_DRAW = 16;

export function step(world: TermiteWorld, count: number): void {
  // On a single patch nothing moves, so nothing enters a patch either.
  const roomToMove = world.ground.width * world.ground.height > 1;
  for (let taken = 0; taken < count; taken++) {
    if (roomToMove) moveTermites(world);
    if (roomToMove && world.predators.count > 0) hunt(world);
    hatch(world);
  }
  world.tick += count;
}

function moveTermites({ ground, termites, params }: TermiteWorld): void {
  const { chips, moves } = ground;
  const { bodies, count, stream } = termites;
  const spreads = params.rule === 'spread';
  for (let index = 0; index < count;) {
    const end = Math.min(count, index + MOVES_PER_DRAW);
    for (let bits = randomBits(stream); index < end; index++, bits >>= 2) {
      const body = bodies[index];
      let load = loadOf(body);
      let cell = cellOf(body) + moves[bits & 3];
      let found = chips[cell];
      if (found === WALL) {
        cell = randomNeighbour(ground, cellOf(body), stream);
        found = chips[cell];
      }
      if (found > 0) {
        const target = spreads && load === 1 ? snuggestGap(ground, cell, stream) : cell;
        if (target >= 0) {
          // Gives a chip if it has one and takes one if not, without a branch to mispredict.
          addChips(ground, target, load * 2 - 1);
          load ^= 1;
        }
      }
      bodies[index] = bodyAt(cell, load);
    }
  }
}

/**
 * Each predator moves, and eats the first termite on its patch. So k predators on a patch eat the
 * first k there, and one pass over the termites finds every meal, however many predators hunt.
 */
function hunt(world: TermiteWorld): void {
  const { ground, predators, termites } = world;
  const hunters = (world.hunters ??= new Int32Array(ground.chips.length));
  for (let index = 0; index < predators.count; index++) {
    const cell = randomNeighbour(ground, cellOf(predators.bodies[index]), predators.stream);
    predators.bodies[index] = bodyAt(cell, 0);
    hunters[cell]++;
  }
  const meals: number[] = [];
  const { bodies, count } = termites;
  for (let index = 0; index < count; index++) {
    const cell = cellOf(bodies[index]);
    if (hunters[cell] === 0) continue;
    hunters[cell]--;
    meals.push(index);
  }
  for (let index = 0; index < predators.count; index++)
    hunters[cellOf(predators.bodies[index])] = 0;
  for (const index of meals) leaveLoad(world, bodies[index]);
  removeAgents(termites, meals);
  world.eaten += meals.length;
}

function hatch({ ground, termites, hatching, params }: TermiteWorld): void {
  if (randomFraction(hatching) < params.hatchProbability) {
    addAgents(termites, 1, () => randomCell(ground, hatching));
  }
}
