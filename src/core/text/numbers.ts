import { InputError, quoted } from '../errors.ts';

const DECIMAL = /^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i;
/** Thousands set off by one mark throughout, and perhaps a fraction after another mark. */
const GROUPED =
  /^([+-]?[1-9]\d{0,2}([.,'’ \u00a0\u2009\u202f])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;

/** Typeset text has its own minus sign. */
function plain(text: string): string {
  return text.trim().replace('−', '-');
}

/**
 * The text read with its point or comma as the decimal mark, or undefined. It suits a file that has
 * settled what its commas mean; anything else is read by `readNumber`.
 */
export function parseDecimal(text: string): number | undefined {
  const typed = plain(text);
  if (!DECIMAL.test(typed)) return undefined;
  const value = Number(typed.replace(',', '.'));
  return Number.isFinite(value) ? value : undefined;
}

/** The text read as grouped thousands, such as `1,250,000.5` or `1.250`, or undefined. */
function parseGrouped(text: string): number | undefined {
  const match = GROUPED.exec(plain(text));
  if (!match) return undefined;
  const [, whole, mark, fraction = '0'] = match;
  return parseDecimal(`${whole.replaceAll(mark, '')}.${fraction}`);
}

/** Whether the text is meant as a number, though `readNumber` may find it ambiguous. */
export function isNumeric(text: string): boolean {
  return (parseDecimal(text) ?? parseGrouped(text)) !== undefined;
}

export interface NumberKind {
  /** A whole number is expected, so `2,600` and `2.600` can only be thousands. */
  readonly integer?: boolean;
}

/**
 * A number as people type it: `0.5`, `.5`, `0,5`, `5e-1`, `1,250,000` or `1 250,5`. Throws an
 * `InputError` for anything else, and for what could mean two numbers. The caller checks the range,
 * and whether the number is whole.
 */
export function readNumber(text: string, { integer = false }: NumberKind = {}): number {
  const [decimal, grouped] = [parseDecimal(text), parseGrouped(text)];
  const typed = quoted(text.trim());
  const value = decimal ?? grouped;
  if (value === undefined) throw new InputError(`expected a number, found ${typed}`);
  if (grouped === undefined || decimal === undefined) return value;

  const hasPoint = text.includes('.');
  if (hasPoint && !integer) return decimal;
  // Programs write 20 as 20.000, so even a whole number leaves that one in doubt.
  if (integer && !(hasPoint && Number.isInteger(decimal))) return grouped;
  throw new InputError(`${typed} could mean ${grouped} or ${decimal}; write one of those`);
}

/** `1234567` as `1,234,567`, the same in every locale. */
export function withCommas(count: number): string {
  return String(count).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** A measurement for reading at a glance: whole from 100 up, three significant digits below. */
export function rounded(value: number): string {
  if (Number.isNaN(value)) return '–';
  return withCommas(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
