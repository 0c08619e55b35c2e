import { randomBits, type Stream } from '../../../../core/maths/random.ts';
import { BLOCK_BITS, CHIPPED, type Ground, WALLED } from './ground.ts';

const BLOCK_CELLS = 1 << BLOCK_BITS;

/** How many of three cells in a row, centred on `cell`, hold chips. */
const chipsBeside = (marks: Uint8Array, cell: number): number =>
  (marks[cell - 1] & CHIPPED) + (marks[cell] & CHIPPED) + (marks[cell + 1] & CHIPPED);

/**
 * Of the empty patches among the eight round `cell`, the one that touches the most chips; or -1.
 * If any empty patch would do, piles would crumble as fast as they formed, and never grow.
 */
export function snuggestGap(
  { marks, around, stride }: Ground,
  cell: number,
  stream: Stream,
): number {
  // The first best patch wins, so start anywhere and go either way round, to favour no direction.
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

/** How many cells away the first empty patch is in `direction` (1 or -1); Infinity if beyond `reach`. */
function distanceToGap(ground: Ground, cell: number, direction: number, reach: number): number {
  const { chips, vacancies } = ground;
  for (let distance = 0; distance < reach; distance++) {
    const at = cell + distance * direction;
    if (at < 0 || at >= chips.length) break;
    if (chips[at] === 0) return distance;
    if (vacancies[at >> BLOCK_BITS] > 0) continue;
    // Skip the rest of a full block.
    distance += (direction > 0 ? ~at : at) & (BLOCK_CELLS - 1);
  }
  return Infinity;
}

/**
 * Where a chip lands when its carrier vanishes from `cell`: there if it fits, or beside it, or else
 * on the nearest empty patch in reading order. There is one, since chips are fewer than patches.
 */
export function restingPlace(ground: Ground, cell: number, stream: Stream): number {
  if (ground.chipsStack || ground.chips[cell] === 0) return cell;
  const beside = snuggestGap(ground, cell, stream);
  if (beside >= 0) return beside;
  // Search a short way in both directions first, in case one of them has no gap for a long way.
  for (let reach = 16; ; reach *= 4) {
    const ahead = distanceToGap(ground, cell, 1, reach);
    const behind = distanceToGap(ground, cell, -1, reach);
    if (Math.min(ahead, behind) < reach) return ahead <= behind ? cell + ahead : cell - behind;
  }
}
