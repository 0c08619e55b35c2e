// Text is told by its words and its layout, never by whether it is free of faults: a mistyped file
// must reach the reader of its own kind, which names the line.
import type { FileKind } from '../core/formats.ts';
import { isMeantAsNumber, looksLikeSetting, statementsOf, wordsOf } from '../core/text/lines.ts';
import { parseDecimal } from '../core/text/numbers.ts';
import { WORLD_FILE } from './unread.ts';

/** A brace may also open a title line of another format, but then no name follows it. */
const JSON_START = /^\s*(?:\S.*[\r\n]\s*)?\{\s*(?:["'}/]|\w+\s*:|$)/;
const GRID_HEADER =
  /^[" \t]*(?:(?:n(?:cols|rows)|[xy]llc\w+|cellsize|nodata_value)["\s=:;,]+|(?:north|south) *:\s*)[\d.+-]/im;
/** NumPy writes a header as comments. Anything less than a whole one is only a remark. */
const COMMENTED_HEADER = ['ncols', 'nrows', '(?:cellsize|dx)'].map(
  (key) => new RegExp(`^[# \\t]*${key}\\b`, 'im'),
);
const SWARM_ENTRY = /^(?:bee|beetle|swarm|flower)s?\b\P{L}*$/iu;
const TERMITE_WORD = /(?:\b|_|num)(?:width|height|size|predator|(?:wood)?chip|termite|hatch|rule)/i;
const HOLE = /(?:^|[\s,;])(?:#N\/?[A-Z]|N\/?A|NaN|nan|null)\b/;
const LAND_ENDING = /\.(?:elevation|asc|xyz)$/i;
const TABLE_ENDING = /\.[ct]sv$/i;

/** A termite file is six numbers. With one or two too many, it is still plainly meant as one. */
const TERMITE_NUMBERS = 6;
const MOST_TERMITE_NUMBERS = 8;

type Words = readonly string[];

/** A line of numbers, perhaps with a label, a remark or a slip, as against a title or a setting. */
function isRow(words: Words): boolean {
  const numbers = words.filter(isMeantAsNumber).length;
  return numbers >= 3 || (isMeantAsNumber(words[0] ?? '') && 2 * numbers >= words.length);
}

/** Six lines of one number: a cell's width, two equal turns, and its height, which is negative. */
export function isWorldFile(text: string, name: string): boolean {
  const values = Array.from(statementsOf(text), (line) => parseDecimal(line.text) ?? NaN);
  if (values.length !== 6 || values.includes(NaN)) return false;
  const [width, turn, otherTurn, height] = values;
  const isShaped = Math.abs(turn) === Math.abs(otherTurn) && width * height < 0;
  return isShaped || Boolean(WORLD_FILE.ending?.test(name));
}

/** A count alone on its line, and then a word, a colour, or a swarm's three lines of numbers. */
function startsAsSwarm([count, ...rest]: readonly Words[]): boolean {
  if (count.length > 1) return false;
  if (rest.length === 0) return true;
  const [next] = rest;
  const lengths = rest.map(({ length }) => length);
  if (!isRow(next)) return rest.length === 1 || lengths.some((length) => length > 1);
  const isChannel = (word: string): boolean => /^\d+$/.test(word) && Number(word) < 256;
  const isColor = next.length <= 6 && next.slice(0, 3).filter(isChannel).length === 3;
  return isColor || (Number(next[0]) !== 5 && lengths.slice(0, 3).join() === '1,5,6');
}

/** A handful of numbers, which may be termites' parameters or a very small land. */
function kindOfFewNumbers(rows: readonly Words[], name: string): FileKind {
  const values = rows.flat().map((word) => parseDecimal(word) ?? NaN);
  const isSized = values[0] * values[1] === values.length - 2;
  const isTable = rows.length > 1 && rows[0].length > 1 && TABLE_ENDING.test(name);
  const isMatrix =
    rows.length > 1 && rows.every(({ length }) => length > 1 && length === rows[0].length);

  if (values.length === TERMITE_NUMBERS && !isTable) {
    const chance = values[5];
    const counts = values.slice(0, 5).every((value) => Number.isInteger(value) && value >= 0);
    if (counts && chance > 0 && chance < 1 && !isSized) return 'termites';
    if (isSized) return counts && chance >= 0 && chance <= 1 ? 'six-numbers' : 'numbers';
    if (isMatrix) return counts ? 'six-numbers' : 'numbers';
  }
  const startsSized = rows[0].length === 2 && rows[1]?.length === values[1];
  return isSized || isTable || isMatrix || startsSized ? 'numbers' : 'termites';
}

/** `text` is the start of the file. Undefined if it is of no kind that is read. */
export function kindOfText(text: string, name: string): FileKind | undefined {
  const isNamedJson = /\.json$/i.test(name);
  if (JSON_START.test(text)) return 'json';
  if (/^\s*\[\s*[[{"\d]/.test(text)) return isNamedJson ? 'json' : undefined;
  if (GRID_HEADER.test(text) || COMMENTED_HEADER.every((key) => key.test(text)))
    return 'grid-header';

  const lines = Array.from(statementsOf(text), (line) => line.text.split('//')[0].trim());
  // The first line proves little, since any file may have the title "Swarm" or "Heights".
  const [first, ...rest] = lines;
  if (rest.some((line) => SWARM_ENTRY.test(line))) return 'swarm';
  if (LAND_ENDING.test(name) && !rest.some((text) => looksLikeSetting({ text }))) return 'numbers';

  // Termites have only one fraction, so several lines such as 1,2 are pairs.
  const hasPairs = lines.filter((line) => /^[\d.-]*,[\d.,-]+$/.test(line)).length > 1;
  const words = lines.map((line) => wordsOf(hasPairs ? line.replaceAll(',', ' ') : line));
  const rows = words.filter(isRow);
  const isFew = rows.flat().filter(isMeantAsNumber).length <= MOST_TERMITE_NUMBERS;
  const settings = lines.filter((text) => TERMITE_WORD.test(text) || looksLikeSetting({ text }));
  const isNamed = settings.length > 0 && settings.length >= (lines.length - rows.length) / 3;
  const isHeading = (line: Words): boolean =>
    line.filter((word) => TERMITE_WORD.test(word)).length >= 3;
  if (rows.length <= 3 && words.some(isHeading)) return 'termites';
  if (isFew && isNamed && settings.length > Math.min(rows.length, 2)) return 'termites';

  const isSixNumbers = rows.length === 1 && rows[0].length === TERMITE_NUMBERS;
  if (SWARM_ENTRY.test(first) && !isSixNumbers) return 'swarm';
  if (rows.length === 0 || (words.length > 20 && rows.length < words.length / 4)) {
    return isNamedJson ? 'json' : TABLE_ENDING.test(name) ? 'numbers' : undefined;
  }
  if (HOLE.test(text)) return 'numbers';
  if (startsAsSwarm(words.slice(words.indexOf(rows[0])))) return 'swarm';
  return isFew ? kindOfFewNumbers(rows, name) : 'numbers';
}
