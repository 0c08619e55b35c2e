import { randomBits, type Stream } from '../../../../core/random.ts';
import { BLOCK_BITS, CHIPPED, type Ground, WALLED } from './ground.ts';

const BLOCK_CELLS = 1 << BLOCK_BITS;

/** Of `cell` and its neighbours to left and right, how many hold chips. */
const chipsBeside = (marks: Uint8Array, cell: number): number =>
  (marks[cell - 1] & CHIPPED) + (marks[cell] & CHIPPED) + (marks[cell + 1] & CHIPPED);

/**
 * Of the empty patches among the eight round `cell`, the one that touches the most chips; or -1.
 * With any empty one instead, piles fray as fast as they form and never grow.
 */
export function snuggestGap(
  { marks, around, stride }: Ground,
  cell: number,
  stream: Stream,
): number {
  // Ties go to the first in a circuit with a random start and sense, which favours no direction.
  const bits = randomBits(stream);
  const sense = bits & 8 ? 1 : -1;
  let best = -1;
  let mostTouched = -1;
  for (let turn = 0; turn < 8; turn++) {
    const gap = cell + around[((bits & 7) + turn * sense) & 7];
    if ((marks[gap] & (CHIPPED | WALLED)) !== 0) continue;
    const touched =
      chipsBeside(marks, gap - stride) + chipsBeside(marks, gap) + chipsBeside(marks, gap + stride);
    if (touched > mostTouched) {
      best = gap;
      mostTouched = touched;
    }
  }
  return best;
}

/** Cells from `cell` to the first empty patch in `direction` (1 or -1), if under `reach`. */
function distanceToGap(ground: Ground, cell: number, direction: number, reach: number): number {
  const { chips, vacancies } = ground;
  for (let distance = 0; distance < reach; distance++) {
    const at = cell + distance * direction;
    if (at < 0 || at >= chips.length) break;
    if (chips[at] === 0) return distance;
    if (vacancies[at >> BLOCK_BITS] > 0) continue;
    distance += (direction > 0 ? ~at : at) & (BLOCK_CELLS - 1);
  }
  return Infinity;
}

/**
 * Where a chip comes to rest when its carrier vanishes from `cell`: there, or beside it, or else
 * on the nearest empty patch in reading order. There is one, since chips are fewer than patches.
 */
export function restingPlace(ground: Ground, cell: number, stream: Stream): number {
  if (ground.chips[cell] === 0) return cell;
  const beside = snuggestGap(ground, cell, stream);
  if (beside >= 0) return beside;
  // The reach widens so that a far gap on one side costs nothing when the other has a near one.
  for (let reach = 16; ; reach *= 4) {
    const ahead = distanceToGap(ground, cell, 1, reach);
    const behind = distanceToGap(ground, cell, -1, reach);
    if (Math.min(ahead, behind) < reach) return ahead <= behind ? cell + ahead : cell - behind;
  }
}
