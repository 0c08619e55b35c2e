// Grids under a header of names and numbers: ESRI's, and that of GRASS.
import { quoted, within } from '../../core/errors.ts';
import { atLine, checkTitle, failAt, type Line, linesOf } from '../../core/text/lines.ts';
import { readNumber } from '../../core/text/numbers.ts';
import { removeMark } from '../holes.ts';
import type { Interview } from '../interview.ts';
import { checkSize, type Source } from '../source.ts';
import { HOLE, separatorOf, readerOf } from './fields.ts';
import { isComment, isRow, linesAfter } from './layout.ts';
import { readStream } from './stream.ts';

const ESRI = 'ncols, nrows, xllcorner, yllcorner, cellsize, dx, dy, nodata_value';
const KEYS = `${ESRI}, xllcenter, yllcenter, north, south, east, west, type`.split(', ');
const OTHER_SPELLINGS = new Map(
  Object.entries({ cols: 'ncols', rows: 'nrows', null: 'nodata_value', nodata: 'nodata_value' }),
);
/** A comma that touches the key parts two fields. After a blank it is a decimal mark. */
const ENTRY = /^[#\s]*([a-z_]+)(?:,\s*([^,]*)|[\s=:;]*([^;#]*))/i;

/** Returns the header, and the first line of heights. */
function readHeader(text: string): [Map<string, number>, Line] {
  const header = new Map<string, number>();
  let number = 0;
  for (const line of linesOf(text)) {
    number = line.number;
    const [, word = '', field, rest] = ENTRY.exec(line.text.replaceAll('"', '')) ?? [];
    const spelt = word.toLowerCase().replace('centre', 'center');
    const [key, value] = [OTHER_SPELLINGS.get(spelt) ?? spelt, (field ?? rest ?? '').trim()];
    // NumPy writes a header as comments.
    const isSetting = KEYS.includes(key) && !header.has(key) && /^[\d.+-]/.test(value);
    if (isComment(line) ? !isSetting : !/[^\s,;"]/.test(line.text)) continue;
    const isHeights =
      word === '' || (HOLE.test(word) && !/^\s*(?:nodata|null *:)/i.test(line.text));
    if (header.size > 0 && isHeights) return [header, line];
    if (header.size === 0 && !isSetting && !isRow(line)) {
      checkTitle(line);
      continue;
    }
    if (!KEYS.includes(key)) failAt(line, `unknown header ${quoted(word)}; expected ${ESRI}`);
    if (header.has(key)) failAt(line, `${key} is given twice`);
    const isWord = key === 'type' || (key === 'nodata_value' && HOLE.test(value));
    header.set(key, isWord ? NaN : atLine(line, () => within(key, () => readNumber(value))));
  }
  return [header, { number: number + 1, text: '' }];
}

export function openHeaded(text: string, interview: Interview): Source {
  const [header, first] = readHeader(text);
  const missing = ['nrows', 'ncols'].find((key) => !header.has(key));
  if (missing) failAt(first, `the header ends without ${missing}`);
  const get = (...keys: string[]): number =>
    keys.map((key) => header.get(key)).find((value) => value !== undefined) ?? NaN;
  const [rows, columns] = [get('nrows'), get('ncols')];
  within('the header', () => checkSize(rows, columns));
  const hasEdges = header.has('north');
  const width = hasEdges ? (get('east') - get('west')) / columns : get('dx', 'cellsize');
  const height = hasEdges ? (get('north') - get('south')) / rows : get('dy', 'cellsize');
  const lacking = hasEdges ? 'south, east or west' : 'cellsize';
  if (Number.isNaN(width + height)) failAt(first, `the header has no ${lacking}`);
  const west = header.has('xllcenter') ? get('xllcenter') - width / 2 : get('xllcorner', 'west');
  const south = header.has('yllcenter') ? get('yllcenter') - height / 2 : get('yllcorner', 'south');

  const body = (): Iterable<Line> => linesAfter(text, first.number - 1);
  const found = separatorOf([first]);
  // With one value a line, as some programs write it, a comma can only be a decimal mark.
  const isLone = (columns === 2 ? /^\s*,\S+$/ : /^[^,;]*,[^,;]*$/).test(first.text);
  const read = readerOf(body(), isLone || found === '\t' ? ' ' : found, interview);
  return {
    rows,
    columns,
    cell: { width, height },
    ...(!Number.isNaN(west + south) && { corner: { west, south } }),
    readHeights() {
      const heights = readStream(body(), read, { rows, columns });
      removeMark(heights, get('nodata_value'));
      return heights;
    },
  };
}
