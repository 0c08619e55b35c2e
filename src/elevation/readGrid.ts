import { InputError } from '../core/errors.ts';
import { type Answers, type Asking, type InputFile, PREVIEW } from '../core/formats.ts';
import { kindOf } from '../kinds/kindOf.ts';
import { cropNote, cropped, settleCrop } from './crop.ts';
import type { Grid } from './grid.ts';
import { settleHeightUnit } from './heightUnit.ts';
import { removeMark, settleHoles } from './holes.ts';
import { Interview } from './interview.ts';
import { UNITS } from './lengthUnits.ts';
import { type Description, type GeoKeys, merged, type SystemFacts } from './place/description.ts';
import { checkPlace, type NeedsCellSize, settlePlace } from './place/settle.ts';
import { readCompanion } from './place/sidecars.ts';
import { previewOf } from './preview.ts';
import { askReduction, reduced } from './reduce.ts';
import { sizeText, type Source } from './source.ts';

export type Reading = { readonly grid: Grid; readonly notes: readonly string[] } | Asking;

async function unpacked(file: InputFile): Promise<InputFile> {
  const format = kindOf(file);
  if (format === 'zip') return (await import('./binary/zip.ts')).unzip(file);
  return format === 'gzip' ? (await import('./binary/inflate.ts')).gunzip(file) : file;
}

/** Hands a file to the reader of its format, which is loaded only then. */
async function openSource(file: InputFile, interview: Interview): Promise<Source> {
  const kind = kindOf(file);
  if (kind === 'tiff') return (await import('./binary/geoTiff.ts')).openGeoTiff(file, interview);
  if (kind === 'png') return (await import('./binary/png.ts')).openPng(file, interview);
  if (kind === 'srtm') return (await import('./binary/srtm.ts')).openSrtm(file, interview);
  if (kind === 'grid-header' || kind === 'numbers' || kind === 'six-numbers') {
    return (await import('./text/open.ts')).openText(file, kind, interview);
  }
  const content = kind === 'zip' || kind === 'gzip' ? 'another archive' : 'no elevation file';
  throw new InputError(`the archive holds ${content}; unpack it first`);
}

/** The libraries behind this are large, and are loaded only for a file that names a system. */
async function factsOf(system: GeoKeys | string): Promise<SystemFacts> {
  if (typeof system === 'string') return (await import('./place/prj.ts')).factsOfPrj(system);
  return (await import('./place/geoKeys.ts')).factsOfGeoKeys(system);
}

/** In GDAL's order: its own notes count first, then the file, then the other companions. */
function describe(file: InputFile, { description = {}, decoded, cell }: Source): Description {
  const notes = readCompanion(file, 'notes');
  const first = merged(
    decoded ? { transform: notes.transform, system: notes.system } : notes,
    description,
  );
  return merged(
    first,
    first.system ? {} : readCompanion(file, 'projection'),
    first.transform || cell ? {} : readCompanion(file, 'world'),
  );
}

/** The heights of an elevation file of any format, or what must be answered first. */
export async function readGrid(
  given: InputFile,
  answers: Answers = {},
  needsCellSize?: NeedsCellSize,
): Promise<Reading> {
  const interview = new Interview(answers);
  const file = await unpacked(given);
  const source = await openSource(file, interview);
  const said = describe(file, source);
  const facts = said.system === undefined ? undefined : await factsOf(said.system);
  const { layout, reorder, measured } = settlePlace(source, said, facts, interview, needsCellSize);
  const heightUnit = settleHeightUnit(source, said, facts, layout.cell?.unit, interview);
  const crop = await settleCrop(layout, interview);
  const factor = askReduction(crop ?? layout, crop !== undefined, interview);
  const previewing = Object.hasOwn(answers, PREVIEW);
  if (interview.unanswered.length > 0 && !previewing) return { questions: interview.unanswered };

  const heights = reorder(source.readHeights());
  const { noData, scale = 1, offset = 0, seaLevel } = said;
  if (noData !== undefined) removeMark(heights, noData);
  if (scale !== 1 || offset !== 0)
    heights.forEach((stored, cell) => (heights[cell] = stored * scale + offset));
  const areDepths = source.areDepths || ((facts?.metresPerHeightUnit ?? 1) < 0 && !source.decoded);
  const metres = UNITS[heightUnit].metres * (areDepths ? -1 : 1);
  const { notes } = interview;
  notes.push(...settleHoles(heights, layout.columns, metres));
  if (heightUnit !== 'metre')
    notes.push(`The heights were converted from ${UNITS[heightUnit].plural} to metres.`);
  if (areDepths) notes.push('The file gives depths, which became heights below 0.');

  const whole = { ...layout, heights, heightUnit, ...(seaLevel !== undefined && { seaLevel }) };
  const part = crop ? cropped(whole, crop) : whole;
  const grid = measured(factor === 1 ? part : reduced(part, factor));
  checkPlace(grid);
  if (previewing) {
    return { questions: interview.unanswered, preview: await previewOf(grid, measured(whole)) };
  }
  if (crop) notes.push(cropNote(whole, crop));
  if (factor > 1) {
    const [before, after] = [part, grid].map(({ rows, columns }) => sizeText(rows, columns));
    notes.push(`The grid was reduced from ${before} to ${after} cells.`);
  }
  return { grid, notes };
}
