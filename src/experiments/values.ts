import { InputError, quoted } from '../core/errors.ts';
import { isNumeric, type NumberKind, readNumber } from '../core/text/numbers.ts';
import { checkJson } from '../core/text/parseJson.ts';
import { checkTrialCount } from './design.ts';
import { rangeParts } from './rangeParts.ts';

const JSON_START = /^["[{]/;

/** One value as people type it: a number, JSON, or a bare word. */
export function parseValue(text: string, kind?: NumberKind): unknown {
  const trimmed = text.trim();
  if (isNumeric(trimmed)) return readNumber(trimmed, kind);
  let value: unknown;
  try {
    value = JSON.parse(trimmed);
  } catch {
    if (JSON_START.test(trimmed)) throw new InputError(`${quoted(trimmed)} is not valid JSON`);
    return trimmed;
  }
  checkJson(trimmed);
  return value;
}

/** The inverse of `parseValue`. Only plain words stay bare, so the text is always one line. */
export function formatValue(value: unknown): string {
  const plain = typeof value === 'string' && /^[\p{L}#](?:[\p{L}\d #-]*[\p{L}\d])?$/u.test(value);
  return plain && parseValue(value) === value ? value : (JSON.stringify(value) ?? '');
}

/** Splits at each separator that is outside JSON's quotes and brackets. */
function splitList(text: string, separator: string): string[] {
  const items: string[] = [];
  let [start, depth, inString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (inString && char === '\\') at++;
    else if (char === '"') inString = !inString;
    else if (inString) continue;
    else if (char === '[' || char === '{') depth++;
    else if (char === ']' || char === '}') depth--;
    else if (char === separator && depth === 0) {
      items.push(text.slice(start, at));
      start = at + 1;
    }
  }
  return [...items, text.slice(start)];
}

/** Whether the comma between two items could be inside one number, as in `0,5` or `1,000`. */
function couldJoin(before: string, after: string): boolean {
  return /(?:^|\.\.|:)\s*[+-]?\d+$/.test(before) && /^\d/.test(after);
}

/** `1,2,3` and `1, 2, 3` are lists. In `0,5, 1` and in `1,000` the commas seem to have two uses. */
function checkCommas(items: readonly string[]): void {
  const spaced = items.slice(1).some((item, at) => /^\s/.test(item) || /\s$/.test(items[at]));
  const padded = (item: string): boolean => /^\s*0\d/.test(item);
  for (let at = 1; at < items.length; at++) {
    const [before, after] = [items[at - 1], items[at]];
    if (couldJoin(before, after) && (spaced || (padded(after) && !padded(before)))) {
      throw new InputError(
        `${quoted(`${before},${after}`.trim())} could be one number or two values; write numbers without commas, and put a space after each comma between values`,
      );
    }
  }
}

/** The items of a list, between its semicolons or, if it has none, between its commas. */
function listItems(text: string): string[] {
  let items = splitList(text, ';');
  if (items.length === 1) checkCommas((items = splitList(text, ',')));
  return items.map((item) => item.trim());
}

/** A run of values, whose count is known before any is made. */
interface Stretch {
  readonly length: number;
  at(index: number): unknown;
}

function decimalPlaces(value: number): number {
  const [digits, exponent] = value.toExponential().split('e');
  return Math.max(0, (digits.split('.')[1]?.length ?? 0) - Number(exponent));
}

function parseRange(text: string, kind?: NumberKind): Stretch {
  const [from, to, givenStep] = rangeParts(text, '1..10 or 0..1:0.1', kind);
  const step = givenStep ?? 1;
  if (step <= 0) throw new InputError(`the step of ${quoted(text)} must be above 0`);
  // Counted in whole units of the last decimal place, 0..1:0.1 gives 0.3 and ends on 1.
  const scale = Number(`1e${Math.max(...[from, to, step].map(decimalPlaces))}`);
  const [first, last, stride] = [from, to, step].map((each) => Math.round(each * scale));
  const length = Math.floor(Math.abs(last - first) / stride) + 1;
  if (Number.isFinite(length)) checkTrialCount(length);
  if (![first, last, stride].every(Number.isSafeInteger)) {
    throw new InputError(`${quoted(text)} has too many digits to count exactly`);
  }
  if (givenStep === undefined && (last - first) % stride !== 0) {
    const example = `${from}..${to}:${1 / scale}`;
    throw new InputError(
      `${quoted(text)} does not end on a step of 1; give its step, as in ${example}`,
    );
  }
  if (length === 1 && first !== last) {
    throw new InputError(`the step of ${quoted(text)} is longer than its range`);
  }
  return { length, at: (index) => (first + Math.sign(last - first) * stride * index) / scale };
}

/** `a,b,c`, `1..10`, `0..1:0.1` or a mixture. With semicolons between them, commas are decimal. */
export function parseValues(text: string, kind?: NumberKind): unknown[] {
  const stretches = listItems(text).map((item): Stretch => {
    const isJson = JSON_START.test(item);
    // Spaces could set off values or thousands, as in 100 200.
    if (item === '' || (!isJson && /^[^\p{L}#]*\d \d/u.test(item))) {
      throw new InputError(`expected values such as a,b,c or 1..10, found ${quoted(text)}`);
    }
    if (item.includes('..') && !isJson) return parseRange(item, kind);
    return { length: 1, at: () => parseValue(item, kind) };
  });
  checkTrialCount(stretches.reduce((sum, { length }) => sum + length, 0));
  const values: unknown[] = [];
  for (const stretch of stretches) {
    for (let index = 0; index < stretch.length; index++) values.push(stretch.at(index));
  }
  return values;
}

/** The inverse of `parseValues`: a range where the values make one. */
export function formatValues(values: readonly unknown[]): string {
  const [first, second] = values;
  if (values.length > 3 && typeof first === 'number' && typeof second === 'number') {
    const scale = Number(`1e${Math.max(decimalPlaces(first), decimalPlaces(second))}`);
    const start = Math.round(first * scale);
    const stride = Math.round(second * scale) - start;
    const fits = (value: unknown, index: number): boolean =>
      Number.isSafeInteger(start + stride * index) && value === (start + stride * index) / scale;
    if (stride > 0 && values.every(fits)) {
      const step = stride === scale ? '' : `:${stride / scale}`;
      return `${first}..${formatValue(values.at(-1))}${step}`;
    }
  }
  return values.map(formatValue).join(', ');
}
