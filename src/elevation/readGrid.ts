import { InputError } from '../core/errors.ts';
import type { Answers, InputFile, Question } from '../core/formats.ts';
import { METRES_IN_A_FOOT, type Grid } from './grid.ts';
import { settleHoles } from './holes.ts';
import { Interview } from './interview.ts';
import { formatOf } from './recognise.ts';
import { askReduction, reduced } from './reduce.ts';
import { sizeText, type Source } from './source.ts';
import { askHeightsInFeet, checkPlace, withUnits } from './units.ts';

export type Reading =
  | { readonly grid: Grid; readonly notes: readonly string[] }
  | { readonly questions: readonly Question[] };

async function open(file: InputFile, interview: Interview, packed = false): Promise<Source> {
  const format = formatOf(file);
  switch (format) {
    case 'tiff':
      return (await import('./binary/geoTiff.ts')).openGeoTiff(file, interview);
    case 'png':
      return (await import('./binary/png.ts')).openPng(file, interview);
    case 'srtm':
      return (await import('./binary/srtm.ts')).openSrtm(file, interview);
    case 'esri':
      return (await import('./text/esri.ts')).openEsri(file, interview);
    case 'numbers':
      return (await import('./text/numbers.ts')).openNumbers(file, interview);
    default: {
      if (packed) throw new InputError('the archive holds another archive; unpack it first');
      const { unzip, gunzip } = await import('./binary/archive.ts');
      return open(format === 'zip' ? unzip(file) : gunzip(file), interview, true);
    }
  }
}

/** The heights of an elevation file of any format, or what must be answered first. */
export async function readGrid(file: InputFile, answers: Answers = {}): Promise<Reading> {
  const interview = new Interview(answers);
  const source = await open(file, interview);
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
