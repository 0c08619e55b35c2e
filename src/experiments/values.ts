import { InputError, quoted } from '../core/errors.ts';
import { parseDecimal } from '../core/numbers.ts';
import { checkTrialCount } from './limits.ts';

/** One value as people type it: a number, JSON, or a bare word. */
export function parseValue(text: string): unknown {
  const trimmed = text.trim();
  try {
    return parseDecimal(trimmed) ?? JSON.parse(trimmed);
  } catch {
    if (/^["[{]/.test(trimmed)) throw new InputError(`${quoted(trimmed)} is not valid JSON`);
    return trimmed;
  }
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
  return [...items, text.slice(start)].map((item) => item.trim());
}

/** Some values, counted before they are made. */
interface Stretch {
  readonly length: number;
  at(index: number): unknown;
}

function decimalPlaces(value: number): number {
  const [digits, exponent] = value.toExponential().split('e');
  return Math.max(0, (digits.split('.')[1]?.length ?? 0) - Number(exponent));
}

function parseRange(text: string): Stretch {
  const [, ...parts] = /^([^:]*?)\.\.([^:]*)(?::([^:]*))?$/.exec(text) ?? [];
  const numbers = [parts[0], parts[1], parts[2] ?? '1'].map((part) => parseDecimal(part ?? ''));
  const [from, to, step] = numbers;
  if (from === undefined || to === undefined || step === undefined || text.includes('...')) {
    throw new InputError(`expected a range such as 1..10 or 0..1:0.1, found ${quoted(text)}`);
  }
  if (step <= 0) throw new InputError(`the step of ${quoted(text)} must be above 0`);
  // Counted in whole units of the last decimal place, 0..1:0.1 gives 0.3 and ends on 1.
  const scale = Number(`1e${Math.max(...[from, to, step].map(decimalPlaces))}`);
  const [first, last, stride] = [from, to, step].map((each) => Math.round(each * scale));
  const length = Math.floor(Math.abs(last - first) / stride) + 1;
  if (Number.isFinite(length)) checkTrialCount(length);
  if (![first, last, stride].every(Number.isSafeInteger)) {
    throw new InputError(`${quoted(text)} has too many digits to count exactly`);
  }
  return { length, at: (index) => (first + Math.sign(last - first) * stride * index) / scale };
}

/** `a,b,c`, `1..10`, `0..1:0.1` or a mixture. With semicolons between them, commas are decimal. */
export function parseValues(text: string): unknown[] {
  const bySemicolons = splitList(text, ';');
  const items = bySemicolons.length > 1 ? bySemicolons : splitList(text, ',');
  const stretches = items.map((item): Stretch => {
    if (item === '') {
      throw new InputError(`expected values such as a,b,c or 1..10, found ${quoted(text)}`);
    }
    if (item.includes('..') && !/^["[{]/.test(item)) return parseRange(item);
    return { length: 1, at: () => parseValue(item) };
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
