// How a file parts its lines into fields, and how it spells the numbers in them.
import { dsvFormat } from 'd3-dsv';
import { quoted } from '../../core/errors.ts';
import { failAt, type Line } from '../../core/text/lines.ts';
import { isNumeric, parseDecimal, readNumber } from '../../core/text/numbers.ts';
import type { Interview } from '../interview.ts';
import { plainValues } from './plainLine.ts';

/** A blank stands for any run of white space. The others keep empty fields. */
export type Separator = ' ' | '\t' | ',' | ';';

/** Stands for a field with nothing in it, which may be a hole or only padding. NaN is a hole. */
export const EMPTY = Infinity;

/** What programs write for a missing value, Excel's `#N/A` in several languages among them. */
export const HOLE =
  /^(?:[+-]?(?:nan|inf(?:inity)?|1\.#[a-z]+0*)|n\/?a|#n\/?[a-z]|#н\/д|null|none|nodata|\*)$/i;

/** Such as 1.560 or 1,560: a height with three decimals, or one of under 30,000 with its thousands. */
const EITHER_WAY = /^[+−-]?(?:[1-9]|[12]\d)[.,]\d{3}$/;

const FORMATS = { '\t': dsvFormat('\t'), ',': dsvFormat(','), ';': dsvFormat(';') };

export function fieldsOf(text: string, separator: Separator): string[] {
  if (separator !== ' ') return FORMATS[separator].parseRows(text)[0] ?? [];
  // Among plain blanks, a no-break space before three digits sets off thousands.
  const isMixed = /[\u00a0\u202f]/.test(text) && /[ \t]/.test(text);
  const joined = isMixed ? text.replace(/(?<=\d)[\u00a0\u202f](?=\d{3}\b)/g, '') : text;
  return joined.match(/"[^"]*"|\S+/g) ?? [];
}

export const bare = (field: string): string => field.replaceAll('"', '').trim();

/** From a few lines of numbers. */
export function separatorOf(sample: readonly Line[]): Separator {
  const texts = sample.map(({ text }) => text.replace(/"[^"]*"/g, '0'));
  if (texts.some((text) => text.includes(';'))) return ';';
  // With only a blank between two numbers, as in "1,5 2,5", the commas belong to the numbers.
  const isParted = (text: string): boolean =>
    text.includes(',') && !/[^,\s]\s+,?\d|\d\s+[^,\s]/.test(text.replace(/ +, |, +/g, ','));
  const isSure = (text: string): boolean =>
    /,\S*,\S*,/.test(text) || (/,.*,/.test(text) && isParted(text));
  // A size may stand on two lines of its own above rows of two.
  const rows = texts.slice(texts[1]?.trim() === '2' && texts.length > 2 ? 2 : 0);
  if (texts.some(isSure) || rows.every(isParted)) return ',';
  const tabs = new Set(texts.map((text) => text.split('\t').length));
  return tabs.size === 1 && !tabs.has(1) ? '\t' : ' ';
}

/** The mark that sets off thousands: the first number that can be read only one way tells. */
function thousandsMark(lines: Iterable<Line>, separator: Separator, interview: Interview): string {
  let [doubt, hasHundreds] = ['', false];
  for (const { text } of lines) {
    hasHundreds ||= /(?:^|\s)\d{3}(?:\s|$)/.test(text);
    if (!/[.,]/.test(text)) continue;
    const fields = fieldsOf(text, separator).map(bare);
    const marked = fields.filter((field) => /[.,]/.test(field) && isNumeric(field));
    const sure = marked.findLast((field) => !EITHER_WAY.test(field));
    if (sure) return /,\d*(?:e.*)?$|\..*\./i.test(sure) && !/,.*,/.test(sure) ? '.' : ',';
    doubt ||= marked[0] ?? '';
  }
  const [mark, other] = doubt.includes(',') ? ',.' : '.,';
  // Programs write 1.560 between blanks, but would not write a bare 998 beside it.
  if (!doubt || (mark === '.' && separator === ' ' && !hasHundreds)) return other;
  const choices = { thousands: doubt.replace(mark, ''), decimal: `${parseDecimal(doubt)}` };
  const prompt = `The file has ${doubt}. Is that ${choices.thousands} or ${choices.decimal}?`;
  const question = { option: 'mark', prompt, suggestion: 'thousands' } as const;
  return interview.choice(question, choices) === 'thousands' ? mark : other;
}

/** Gives a line's values. A word is refused, unless `isText` allows one in its column. */
export type Reader = (line: Line, isText?: (column: number) => boolean) => number[];

export function readerOf(lines: Iterable<Line>, gap: Separator, interview: Interview): Reader {
  // Those who part fields with commas write decimal points.
  const thousands = gap === ',' ? ',' : thousandsMark(lines, gap, interview);
  function valueOf(written: string): number | undefined {
    const field = bare(written);
    if (/^[,;]*$/.test(field)) return EMPTY;
    if (HOLE.test(field)) return NaN;
    if (/^\D?[1-9]\d{0,2}[.,]\d{3}$/.test(field)) return parseDecimal(field.replace(thousands, ''));
    return parseDecimal(field) ?? (isNumeric(field) ? readNumber(field) : undefined);
  }
  const [gapCode, pointCode] = [gap, thousands === '.' ? ',' : '.'].map((mark) =>
    mark.charCodeAt(0),
  );
  const plain = (field: string): number | undefined =>
    (gap === ' ' ? /["\s]/ : /"/).test(field) ? undefined : valueOf(field);
  return (line, isText) =>
    plainValues(line.text, gapCode, pointCode, plain) ??
    fieldsOf(line.text, gap).map((field, column) => {
      const value = valueOf(field) ?? (isText?.(column) ? EMPTY : undefined);
      return value ?? failAt(line, `expected a number, found ${quoted(bare(field))}`);
    });
}
