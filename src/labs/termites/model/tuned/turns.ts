// Most termites are crossing bare ground, and calling the rule for each of them makes a step about
// four times slower. So a rule that is `idleOnBareGround` is called only for the others.
import { randomBits } from '../../../../core/maths/random.ts';
import { addChips, CHIPPED, type Ground, moveOf } from '../grid/ground.ts';
import { bodyAt, cellOf, loadOf } from '../grid/population.ts';
import type { TermiteWorld } from '../world.ts';

/** A direction takes two random bits, so one draw serves this many termites. */
const TERMITES_PER_DRAW = 16;

const afterMove = (body: number, direction: number, stride: number): number =>
  (body + bodyAt(moveOf(direction, stride), 0)) | 0;

/** Makes a termite's move if it leads to bare ground, and returns whether it did. */
export const movedOntoBare = (
  { marks, stride }: Ground,
  bodies: Int32Array,
  index: number,
  direction: number,
): boolean => {
  const moved = afterMove(bodies[index], direction, stride);
  if (marks[cellOf(moved)] !== 0) return false;
  bodies[index] = moved;
  return true;
};

/**
 * Draws a direction for the termites from `first` up to `end`, and moves those that surely need no
 * rule. Lists the rest in `turns`, each as its index × 4 + its direction, and returns how many.
 */
export function listTurns(
  world: TermiteWorld,
  first: number,
  end: number,
  turns: Int32Array,
): number {
  const { marks, chipsStack, hasRoomToMove } = world.ground;
  const stride = world.ground.stride | 0;
  const { bodies, stream } = world.termites;
  // Where chips do not stack, an earlier termite may yet drop one on a patch that is bare now.
  const listAll = world.rule.idleOnBareGround && chipsStack ? 0 : 1;
  let listed = 0;
  for (let index = first; index < end;) {
    const last = Math.min(end, index + TERMITES_PER_DRAW);
    for (let bits = hasRoomToMove ? randomBits(stream) : 0; index < last; index++, bits >>= 2) {
      const moved = afterMove(bodies[index], bits, stride);
      if ((marks[cellOf(moved)] | listAll) === 0) bodies[index] = moved;
      else turns[listed++] = (index << 2) | (bits & 3);
    }
  }
  return listed;
}

/** Cells whose chips still fit in the processor's cache. */
const CACHED_CELLS = 1 << 20;
/** Keeps the engine from dropping the reads. */
const FETCHED = new Int32Array(1);

/**
 * On a large grid, reads the chips that the listed termites will meet. In a loop this short the
 * processor fetches many at once, where the rule would wait for each in turn.
 */
export function fetchChips(
  { ground, termites }: TermiteWorld,
  turns: Int32Array,
  listed: number,
): void {
  const { chips, stride } = ground;
  const { bodies } = termites;
  // Where chips do not stack every termite is listed, and few of them meet one.
  if (chips.length < CACHED_CELLS || !ground.chipsStack) return;
  let fetched = 0;
  for (let at = 0; at < listed; at++) {
    fetched |= chips[cellOf(afterMove(bodies[turns[at] >> 2], turns[at], stride))];
  }
  FETCHED[0] = fetched;
}

/**
 * The `stack` rule again, without its `if`, which the processor cannot predict. Takes the listed
 * turns from `first` on, and returns the place of the first that meets a wall or a predator.
 */
export function stackChips(
  { ground, termites }: TermiteWorld,
  turns: Int32Array,
  first: number,
  listed: number,
): number {
  const { marks, stride } = ground;
  const { bodies } = termites;
  let at = first;
  for (; at < listed; at++) {
    const index = turns[at] >> 2;
    const moved = afterMove(bodies[index], turns[at], stride);
    const mark = marks[cellOf(moved)];
    if (mark > CHIPPED) break;
    if (mark === CHIPPED) addChips(ground, cellOf(moved), loadOf(moved) * 2 - 1);
    bodies[index] = moved ^ mark;
  }
  return at;
}
