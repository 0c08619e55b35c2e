import { randomFraction } from '../../../core/maths/random.ts';
import { HUNTED, randomCell, randomNeighbour } from './grid/ground.ts';
import { addAgents, bodyAt, cellOf, removeAgents } from './grid/population.ts';
import { TermiteHandle } from './handle.ts';
import { stack } from './rules/stack.ts';
import { fetchChips, listTurns, movedOntoBare, stackChips } from './tuned/turns.ts';
import { leaveLoad, type TermiteWorld } from './world.ts';

/** Directions are drawn ahead for this many termites at a time. Saved runs depend on the number. */
export const BATCH = 2048;
const turns = new Int32Array(BATCH);

/**
 * The model page has predators move after the termites. Here they move first and mark their
 * patches, so none has to search for prey. The result is the same, as neither kind sees the other.
 */
export function step(world: TermiteWorld, count: number): void {
  const handle = new TermiteHandle(world.ground, world.termites);
  const { program } = world;
  for (let taken = 0; taken < count && program?.instance.stopped === undefined; taken++) {
    const hunting = world.predators.count > 0 && world.ground.hasRoomToMove;
    const caught: number[] = [];
    if (hunting) movePredators(world);
    if (program) program.giveTurns(caught);
    else giveTurns(world, handle, caught);
    if (hunting) eat(world, caught);
    hatch(world);
    program?.followPopulation();
    world.tick++;
  }
}

function giveTurns(world: TermiteWorld, handle: TermiteHandle, caught: number[]): void {
  for (let first = 0; first < world.termites.count; first += BATCH) {
    const end = Math.min(first + BATCH, world.termites.count);
    const listed = listTurns(world, first, end, turns);
    fetchChips(world, turns, listed);
    runRule(world, handle, listed, caught);
  }
}

/** Gives each listed termite its turn, and adds to `caught` each that a predator will eat. */
function runRule(
  world: TermiteWorld,
  termite: TermiteHandle,
  listed: number,
  caught: number[],
): void {
  const { rule, ground, hunters } = world;
  const { marks, chipsStack } = ground;
  const { bodies } = world.termites;
  // `listTurns` could not tell which of these patches would still be bare.
  const skipsBare = rule.idleOnBareGround === true && !chipsStack;
  const isStack = rule === stack;
  for (let at = 0; at < listed; at++) {
    if (isStack && (at = stackChips(world, turns, at, listed)) === listed) break;
    const index = turns[at] >> 2;
    const direction = turns[at] & 3;
    if (skipsBare && movedOntoBare(ground, bodies, index, direction)) continue;
    termite.startTurn(bodies[index], direction);
    rule.step(termite);
    bodies[index] = termite.body;
    const cell = cellOf(termite.body);
    if ((marks[cell] & HUNTED) !== 0 && hunters[cell]-- > 0) caught.push(index);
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

function eat(world: TermiteWorld, caught: readonly number[]): void {
  const { ground, termites, predators } = world;
  for (let index = 0; index < predators.count; index++) {
    ground.marks[cellOf(predators.bodies[index])] &= ~HUNTED;
  }
  for (const index of caught) leaveLoad(world, termites.bodies[index]);
  removeAgents(termites, caught);
  world.eaten += caught.length;
}

function hatch({ ground, termites, hatching, params }: TermiteWorld): void {
  if (randomFraction(hatching) < params.hatchProbability) {
    addAgents(termites, 1, () => randomCell(ground, hatching));
  }
}
