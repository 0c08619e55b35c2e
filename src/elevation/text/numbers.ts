// Text with no named header: an .elevation file, points or a matrix.
import { atLine, type Line } from '../../core/text/lines.ts';
import type { Interview } from '../interview.ts';
import { checkSize, MAX_FILE_CELLS, type Source } from '../source.ts';
import { bare, EMPTY, fieldsOf, type Reader, readerOf } from './fields.ts';
import { layoutOf, type TextLayout } from './layout.ts';
import { openMatrix, stepOf } from './matrix.ts';
import { namesOn } from './names.ts';
import { namedColumns, openPoints, unnamedColumns } from './points.ts';
import { readStream } from './stream.ts';
import { readTable } from './table.ts';

const INDEX_NAME = /^(?:|unnamed.*|index|idx?|i|rows?|[xy]\b.*|lat.*|lon.*|north.*)$/;

/** Whether the first two numbers are a size, as in an .elevation file, rather than a table's start. */
function startsWithSize({ opening, separator, body }: TextLayout, name: string): boolean {
  const filledOn = ({ text }: Line): string[] => fieldsOf(text, separator).filter(bare);
  const [first, second = [], third = second] = opening.map(filledOn);
  const isTabular = first.length === second.length && second.length === third.length;
  const isAlone = fieldsOf(opening[0].text, separator).length <= (isTabular ? 1 : 2);
  if (/\.elevation$/i.test(name) ? first.length <= 2 || !isTabular : isAlone) return true;
  if (isTabular && /\.(?:[ct]sv|xyz)$/i.test(name)) return false;
  const [rows, columns] = [...first, ...second].map((field) => Number(bare(field)));
  if (![rows, columns].every((side) => Number.isInteger(side) && side > 0)) return false;
  if (rows * columns > MAX_FILE_CELLS) return false;
  let count = -2;
  for (const line of body()) if ((count += filledOn(line).length) > rows * columns) break;
  return count === rows * columns || (first.length <= 2 && second.length === columns);
}

function openSized({ opening: [line, next = line], body }: TextLayout, read: Reader): Source {
  const [rows, columns] = [...read(line), ...read(next)].filter((value) => value !== EMPTY);
  atLine(line, () => checkSize(rows, columns));
  return { rows, columns, readHeights: () => readStream(body(), read, { rows, columns }, 2) };
}

function openTable(layout: TextLayout, read: Reader, name: string, interview: Interview): Source {
  const { opening, headings, separator, body } = layout;
  const [first, second = first, third = second] = opening.map(
    ({ text }) => fieldsOf(text, separator).length,
  );
  // Labels with no corner, as R writes them and as blanks leave them, are one short of the rows.
  const width = second === first + 1 && third === second ? second : first;
  const named = namedColumns(layout, width);
  if (named) {
    const isText = (column: number): boolean => named.every(([place]) => place !== column);
    const table = readTable(body(), width, (line) => read(line, isText));
    return openPoints(table, named);
  }

  // Only a row of labels may lack its corner, or have a word there.
  const top =
    first < width ? [EMPTY, ...read(opening[0])] : read(opening[0], (column) => column === 0);
  const isLabels =
    top[0] === EMPTY && Number.isFinite(stepOf(top.slice(1).filter((value) => value !== EMPTY)));
  const table = readTable(body(), width, (line) =>
    isLabels && line.number === opening[0].number ? top : read(line),
  );
  const mayBePoints = top[0] !== EMPTY && !interview.has('labels');
  const points = mayBePoints && unnamedColumns(table, /\.xyz$/i.test(name));
  if (points) return openPoints(table, points);

  const [corner = ''] = first < width ? ['index'] : namesOn(opening[0], separator);
  const above = headings.slice(-1).flatMap((line) => namesOn(line, separator));
  // R's names, such as V1, leave the column of row numbers unnamed.
  if (above.length === width - 1 && above.every((text) => /^[a-z]\d+$/.test(text)))
    above.unshift('');
  const isIndexed = above.length >= width && INDEX_NAME.test(above[0]);
  const indexName = isIndexed ? above[0] : undefined;
  return openMatrix(table, headings, isLabels && corner ? corner : indexName, interview);
}

export function openNumbers(text: string, name: string, interview: Interview): Source {
  const layout = layoutOf(text);
  // Whole numbers have no mark to tell apart, and the search for one would go through every line.
  const marked = /[.,]/.test(text) ? layout.body() : [];
  const read = readerOf(marked, layout.separator, interview);
  const isSized = startsWithSize(layout, name);
  return isSized ? openSized(layout, read) : openTable(layout, read, name, interview);
}
