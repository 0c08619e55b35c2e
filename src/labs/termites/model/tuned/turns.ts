// Most termites are crossing bare ground, and calling the rule for each of them makes a step about
// four times slower. So a rule that is `idleOnBareGround` is called only for the others.
import { randomBits } from '../../../../core/maths/random.ts';
import { type Ground, moveOf } from '../grid/ground.ts';
import { bodyAt, cellOf } from '../grid/population.ts';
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
  const { marks, stride, chipsStack, hasRoomToMove } = world.ground;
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
