import type { Answers, InputFile, Question } from '../core/formats.ts';
import { METRES_IN_A_FOOT, type Grid } from './grid.ts';
import { settleHoles } from './holes.ts';
import { Interview } from './interview.ts';
import { openSource } from './openSource.ts';
import { kindOf } from '../kinds/kindOf.ts';
import { askReduction, reduced } from './reduce.ts';
import { sizeText } from './source.ts';
import { askHeightsInFeet, checkPlace, withUnits } from './units.ts';

export type Reading =
  | { readonly grid: Grid; readonly notes: readonly string[] }
  | { readonly questions: readonly Question[] };

async function unpacked(file: InputFile): Promise<InputFile> {
  const format = kindOf(file);
  if (format !== 'zip' && format !== 'gzip') return file;
  const { unzip, gunzip } = await import('./binary/archive.ts');
  return format === 'zip' ? unzip(file) : gunzip(file);
}

/** The heights of an elevation file of any format, or what must be answered first. */
export async function readGrid(file: InputFile, answers: Answers = {}): Promise<Reading> {
  const interview = new Interview(answers);
  const source = await openSource(await unpacked(file), interview);
  const layout = withUnits(source, interview);
  checkPlace(layout);
  const doubtfulUnit =
    interview.has('height-unit') || (!source.heightUnit && layout.cell?.unit === 'foot');
  const inFeet = doubtfulUnit ? askHeightsInFeet(interview) : source.heightUnit === 'foot';
  const factor = askReduction(layout, interview);
  if (interview.unanswered.length > 0) return { questions: interview.unanswered };

  const heights = source.readHeights();
  const notes = [...interview.notes, ...settleHoles(heights, layout.columns)];
  if (inFeet) {
    for (let index = 0; index < heights.length; index++) heights[index] *= METRES_IN_A_FOOT;
    notes.push('The heights were converted from feet to metres.');
  }
  if (factor === 1) return { grid: { ...layout, heights }, notes };

  const grid = reduced({ ...layout, heights }, factor);
  checkPlace(grid);
  const [before, after] = [layout, grid].map(({ rows, columns }) => sizeText(rows, columns));
  return { grid, notes: [...notes, `The grid was reduced from ${before} to ${after} cells.`] };
}
