// Asking for a cell size that a file does not give.
import type { Question } from '../../core/formats.ts';
import type { CellSize } from '../grid.ts';
import { answeredNumber, type Interview, refuseAnswer } from '../interview.ts';

export type CellSizeQuestion = Omit<Question, 'option'>;

const UNKNOWN = 'unknown';

export const SIZE_IF_KNOWN: CellSizeQuestion = {
  prompt: 'The side of a cell on the ground in metres, if you know it',
  suggestion: UNKNOWN,
  fallback: UNKNOWN,
};

export function sizeNeededBy(name: string): CellSizeQuestion {
  const prompt = `${name} needs real distances, and the file gives none. How many metres wide is a cell?`;
  return { prompt, suggestion: '30' };
}

export function sizeInDoubt({ width, height }: CellSize): CellSizeQuestion {
  const sides = [...new Set([width, height].map((side) => Number(side.toPrecision(6))))];
  return {
    prompt: `The file's cells are ${sides.join(' × ')} m on its map, but the scale of its projection cannot be worked out. How many metres are they on the ground?`,
    suggestion: sides.join('x'),
  };
}

/** Undefined if the user does not know it either. */
export function askCellSize(
  question: CellSizeQuestion,
  interview: Interview,
): CellSize | undefined {
  const answer = interview.text({ ...question, option: 'cell-size' });
  if (answer === UNKNOWN || answer === '') return undefined;
  const sides = answer.split(/[x×]/).map((side) => side.trim().replace(/\s*m$/, ''));
  const [width, height = width] = sides.map((side) => answeredNumber('cell-size', side));
  if (sides.length > 2 || width <= 0 || height <= 0) {
    refuseAnswer('cell-size', answer, 'metres over 0, such as 30 or 30x20');
  }
  return { width, height };
}
