import { InputError, quoted, within } from '../../core/errors.ts';
import type { InputFile } from '../../core/formats.ts';
import type { Interview } from '../interview.ts';
import { hasExtension } from '../recognise.ts';
import { checkSize, type Source } from '../source.ts';
import { Lines, separatorOf } from './lines.ts';
import { openMatrix } from './matrix.ts';
import { readStream } from './stream.ts';
import { readTable } from './table.ts';
import { namesCoordinates, openXyz } from './xyz.ts';

/** More lines of words than this are no title: the file is something else. */
const MOST_HEADINGS = 20;

const TABLE_EXTENSIONS = ['.csv', '.tsv', '.xyz'];

/** Whether the line starts with a word, and is not a row of numbers behind a label or a slip. */
function isHeading(text: string): boolean {
  const words = text.split(/[\s,;"]+/).filter((word) => word !== '');
  const isValue = (word: string): boolean =>
    /^[+-]?(?:\.?\d|nan?$|null$|none$|inf$|#n\/a$)/i.test(word);
  const values = words.filter(isValue).length;
  if (words.length === 0 || values === words.length) return false;
  return values <= words.length / 2 || (!words.slice(1).every(isValue) && !isValue(words[0]));
}

/** Moves to the first line of numbers. Returns a reader at the line of words above it, if any. */
function skipHeadings(lines: Lines): Lines | undefined {
  let heading: Lines | undefined;
  for (let skipped = 0; lines.nextLine(); skipped++) {
    if (!isHeading(lines.text())) return heading;
    if (skipped === MOST_HEADINGS) break;
    // A line of units may stand under the names.
    if (!heading || !namesCoordinates(heading.text()) || namesCoordinates(lines.text()))
      heading = lines.fork();
  }
  throw new InputError(
    'found no heights; expected an .elevation file, an ESRI ASCII grid, a GeoTIFF, ' +
      'an SRTM .hgt file, a PNG, a CSV matrix or XYZ points',
  );
}

/** Moves to the next field that is not empty, on this line or a later one. */
function nextValue(lines: Lines): boolean {
  do {
    while (lines.nextField()) if (lines.kind !== 'empty') return true;
  } while (lines.nextLine());
  return false;
}

/** How many values the line has, counted no further than `most`. */
function valuesOnLine(lines: Lines, most: number): number {
  let count = 0;
  while (count < most && lines.nextField()) if (lines.kind !== 'empty') count++;
  return count;
}

/** Whether the first two numbers are a size, as in an .elevation file, rather than a table's start. */
function startsWithSize(file: InputFile, start: Lines): boolean {
  if (hasExtension(file.name, ['.elevation']) && valuesOnLine(start.fork(), 3) < 3) return true;
  const lines = start.fork();
  const [rows, columns] = [0, 1].map(() => (nextValue(lines) ? lines.value : NaN));
  if (![rows, columns].every((side) => Number.isInteger(side) && side > 0)) return false;

  const ahead = start.fork();
  const [first, second, third] = [0, 1, 2].map((index) =>
    index === 0 || ahead.nextLine() ? valuesOnLine(ahead, Infinity) : 0,
  );
  const tabular = first === second && (third === first || third === 0);
  if (first <= 2 && !tabular) return true;
  if (tabular && hasExtension(file.name, TABLE_EXTENSIONS)) return false;
  let count = 0;
  while (count <= rows * columns && nextValue(lines)) count++;
  return count === rows * columns || (!tabular && hasExtension(file.name, ['.elevation']));
}

function openSized(lines: Lines, interview: Interview): Source {
  const [rows, columns] = ['rows', 'columns'].map((name) => {
    const found = nextValue(lines);
    if (found && Number.isInteger(lines.value) && lines.value > 0) return lines.value;
    const text = found ? quoted(lines.fieldText()) : 'the end of the file';
    return lines.fail(`expected the number of ${name}, a whole number from 1 up, found ${text}`);
  });
  within(`line ${lines.line}`, () => checkSize(rows, columns));
  return { rows, columns, readHeights: () => readStream(lines, rows, columns, interview) };
}

/** Text with no named header: an .elevation file, XYZ points or a matrix. */
export function openNumbers(file: InputFile, interview: Interview): Source {
  const lines = new Lines(file.bytes);
  const heading = skipHeadings(lines);
  lines.separator = separatorOf(lines);
  if (startsWithSize(file, lines)) return openSized(lines, interview);

  const table = readTable(lines, heading, interview);
  return openXyz(table, hasExtension(file.name, ['.xyz'])) ?? openMatrix(table, interview);
}
