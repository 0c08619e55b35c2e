// Where a file's numbers start, and what stands above them.
import { InputError } from '../../core/errors.ts';
import { checkTitle, isMeantAsNumber, type Line, linesOf } from '../../core/text/lines.ts';
import { bare, fieldsOf, HOLE, type Separator, separatorOf } from './fields.ts';
import { unitIn } from './names.ts';

export interface TextLayout {
  readonly separator: Separator;
  /** The titles, comments and lines of names above the numbers. */
  readonly headings: readonly Line[];
  /** The first few lines that hold numbers. */
  readonly opening: readonly Line[];
  /** All the lines under the headings, but for comments. */
  readonly body: () => Iterable<Line>;
}

/** Enough for the longest of headers, and some rows under it. */
const OPENING_LINES = 500;
const SAMPLED_LINES = 8;

const isValue = (field: string): boolean => isMeantAsNumber(field) || HOLE.test(field);

/** A spreadsheet's `#NV`, `#DIV/0!` or `####` before other values is a cell, and starts no comment. */
export function isComment({ text }: Line): boolean {
  return (
    text.includes('#') && /^\s*#(?!(?:[\p{Lu}\d/¡¿_.]+[!?]?|##+)(?:[,;\t]| +[\d#-]))/u.test(text)
  );
}

/** Whether most of the line is values, whatever parts them. */
export function isRow({ text }: Line): boolean {
  const words = text.slice(0, 500).match(/[^\s,;"]+/g) ?? [];
  return 2 * words.filter(isValue).length > words.length;
}

export function* linesAfter(text: string, number: number): Generator<Line> {
  for (const line of linesOf(text)) if (line.number > number && !isComment(line)) yield line;
}

/** Whether a line that is as wide as the rows is one of them, even if words stand for its holes. */
function fitsRows(fields: readonly string[], separator: Separator): boolean {
  const filled = fields.map(bare).filter((field) => field !== '');
  const repeats = new Set(filled).size < filled.length && !filled.some(unitIn);
  // Between blanks, a title such as "Survey of 2015" has a number and may be as wide by chance.
  const hasValues = filled.filter(isValue).length > (separator === ' ' ? 1 : 0);
  return 2 * filled.length > fields.length && (hasValues || repeats);
}

export function layoutOf(text: string): TextLayout {
  const head = [...linesOf(text, OPENING_LINES)].filter((line) => /[^\s,;"]/.test(line.text));
  const lines = head.filter((line) => !isComment(line));
  const rows = lines.filter(isRow).slice(0, SAMPLED_LINES);
  // Points may have more columns of words than of numbers.
  const sample = rows.length > 0 ? rows : lines.slice(-1).filter((line) => /\d/.test(line.text));
  const separator = separatorOf(sample);
  const width = fieldsOf(sample.at(-1)?.text ?? '', separator).length;
  const start = lines.findIndex((line) => {
    const fields = fieldsOf(line.text, separator);
    return isRow(line) || (fields.length === width && fitsRows(fields, separator));
  });
  if (start < 0) throw new InputError('found no heights in the text');

  lines.slice(0, start).forEach(checkTitle);
  const headings = head.slice(0, head.indexOf(lines[start]));
  const body = (): Iterable<Line> => linesAfter(text, headings.at(-1)?.number ?? 0);
  return { separator, headings, opening: lines.slice(start, start + SAMPLED_LINES), body };
}
