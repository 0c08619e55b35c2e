import { InputError, quoted, within } from '../../core/errors.ts';
import type { InputFile } from '../../core/formats.ts';
import { parseDecimal } from '../../core/numbers.ts';
import type { Layout } from '../grid.ts';
import { removeMark } from '../holes.ts';
import type { Interview } from '../interview.ts';
import { checkSize, type Source } from '../source.ts';
import { Lines, separatorOf } from './lines.ts';
import { readStream } from './stream.ts';

const KEYS =
  'ncols nrows xllcorner yllcorner xllcenter yllcenter cellsize dx dy nodata_value'.split(' ');
const OTHER_SPELLINGS = new Map([
  ['xllcentre', 'xllcenter'],
  ['yllcentre', 'yllcenter'],
  ['nodata', 'nodata_value'],
]);
const ENTRY = /^\s*([a-z_]+)[\s=:;]*(.*)$/i;
const NOT_A_NUMBER = /^[+-]?(?:nan?|null|inf(?:inity)?)$/i;

/** Leaves `lines` at the first line of heights. */
function readHeader(lines: Lines): Map<string, number> {
  const header = new Map<string, number>();
  while (lines.nextLine()) {
    const [, word = '', rest = ''] = ENTRY.exec(lines.text()) ?? [];
    const key = OTHER_SPELLINGS.get(word.toLowerCase()) ?? word.toLowerCase();
    if (!KEYS.includes(key)) {
      if (header.size === 0) continue; // A title.
      if (word === '' || NOT_A_NUMBER.test(word)) break;
      lines.fail(`unknown header ${quoted(word)}; expected one of ${KEYS.join(', ')}`);
    }
    if (header.has(key)) lines.fail(`${key} is given twice`);
    // A comma that touches the key parts two fields. After a blank it is a decimal mark.
    const text = (
      lines.text().includes(`${word},`) ? rest.split(',')[1] : rest.split(';')[0]
    ).trim();
    const value = key === 'nodata_value' && NOT_A_NUMBER.test(text) ? NaN : parseDecimal(text);
    header.set(key, value ?? lines.fail(`expected a number after ${key}, found ${quoted(text)}`));
  }
  return header;
}

function placeOf(header: Map<string, number>): Pick<Layout, 'cell' | 'corner'> {
  const width = header.get('dx') ?? header.get('cellsize');
  const height = header.get('dy') ?? header.get('cellsize');
  if (width === undefined || height === undefined) {
    throw new InputError('the header has no cellsize');
  }
  const west = header.get('xllcorner') ?? (header.get('xllcenter') ?? NaN) - width / 2;
  const south = header.get('yllcorner') ?? (header.get('yllcenter') ?? NaN) - height / 2;
  return {
    cell: { width, height },
    ...(!Number.isNaN(west + south) && { corner: { west, south } }),
  };
}

export function openEsri(file: InputFile, interview: Interview): Source {
  const lines = new Lines(file.bytes);
  const header = readHeader(lines);
  const [rows, columns] = ['nrows', 'ncols'].map(
    (key) => header.get(key) ?? lines.fail(`the header ends without ${key}`),
  );
  within('the header', () => checkSize(rows, columns));
  return {
    rows,
    columns,
    ...placeOf(header),
    readHeights() {
      const separator = separatorOf(lines);
      // With one value a line, as some programs write it, a comma can only be a decimal mark.
      const commas = lines.text().split(',').length - 1;
      lines.separator = separator === ',' && commas <= 1 ? ' ' : separator;
      const heights = readStream(lines, rows, columns, interview);
      removeMark(heights, header.get('nodata_value') ?? NaN);
      return heights;
    },
  };
}
