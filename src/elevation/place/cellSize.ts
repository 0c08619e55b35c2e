// Asking for a cell size that a file does not give.
import type { Question } from '../../core/formats.ts';
import type { CellSize } from '../grid.ts';
import { answeredNumber, type Interview, refuseAnswer } from '../interview.ts';
import type { Source } from '../source.ts';

const UNKNOWN = 'unknown';

function questionFor(onMap?: CellSize, neededBy?: string): Omit<Question, 'option'> {
  if (onMap) {
    const sides = [
      ...new Set([onMap.width, onMap.height].map((side) => Number(side.toPrecision(6)))),
    ];
    const prompt = `The file's cells are ${sides.join(' × ')} m on its map, but the scale of its projection cannot be worked out. How many metres are they on the ground?`;
    return { prompt, suggestion: sides.join('x') };
  }
  if (neededBy) {
    const prompt = `${neededBy} needs real distances, and the file gives none. How many metres wide is a cell?`;
    return { prompt, suggestion: '30' };
  }
  const prompt = 'The side of a cell on the ground in metres, if you know it';
  return { prompt, suggestion: UNKNOWN, fallback: UNKNOWN };
}

/**
 * `onMap` is the size on a map whose scale is unknown, and `neededBy` names a flow that cannot run
 * without a size. Undefined if there is no reason to ask, or the user does not know either.
 */
export function askCellSize(
  { offerCellSize }: Source,
  onMap: CellSize | undefined,
  neededBy: string | undefined,
  interview: Interview,
): CellSize | undefined {
  const isOffered = offerCellSize && interview.unanswered.length > 0;
  if (!onMap && !neededBy && !isOffered && !interview.has('cell-size')) return undefined;
  const answer = interview.text({ ...questionFor(onMap, neededBy), option: 'cell-size' });
  if (answer === UNKNOWN || answer === '') return undefined;
  const sides = answer.split(/[x×]/).map((side) => side.trim().replace(/\s*m$/, ''));
  const [width, height = width] = sides.map((side) => answeredNumber('cell-size', side));
  if (sides.length > 2 || width <= 0 || height <= 0) {
    refuseAnswer('cell-size', answer, 'metres over 0, such as 30 or 30x20');
  }
  return { width, height };
}
