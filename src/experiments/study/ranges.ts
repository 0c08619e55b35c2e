import { InputError, quoted, within } from '../../core/errors.ts';
import type { Lab, Params } from '../../core/lab.ts';
import type { NumberInfo } from '../../core/params/fields.ts';
import { fieldAt } from '../../core/params/params.ts';
import { clamp, type NumberKind } from '../../core/text/numbers.ts';
import { rangeParts } from '../rangeParts.ts';

/** The values that a parameter may take, both ends included. */
export interface Range {
  readonly path: string;
  readonly low: number;
  readonly high: number;
  /** Without it, whole numbers if the parameter counts something, and otherwise any number. */
  readonly step?: number;
}

/** `LOW..HIGH` or `LOW..HIGH:STEP`. */
export function parseRange(path: string, text: string, kind?: NumberKind): Range {
  const [low, high, step] = rangeParts(text, '0.1..0.5', kind);
  return { path, low, high, ...(step !== undefined && { step }) };
}

/** The inverse of `parseRange`. */
export function formatRange({ low, high, step }: Range): string {
  return `${low}..${high}${step === undefined ? '' : `:${step}`}`;
}

/** A range as the unit interval, in which designs and searches work. */
export interface Scale extends Range {
  /** How many values it has: Infinity without a step. */
  readonly levels: number;
  /** Whether the parameter can go beyond each end. */
  readonly canWiden: { readonly low: boolean; readonly high: boolean };
  /** The value at a place from 0 to 1. Each of a range's steps has an equal part of that. */
  valueAt(place: number): number;
}

/** The digits to which a value is placed within its range. More would only lengthen every CSV. */
const RANGE_DIGITS = 6;

/** Enough for any range, and few enough that 0.1 + 0.2 is 0.3. */
const MOST_DIGITS = 15;

export function exponentOf(value: number): number {
  return Number(value.toExponential().split('e')[1]);
}

function numberInfo(lab: Lab, params: Params, path: string): NumberInfo {
  const field = fieldAt(lab, params, path);
  if (!field) throw new InputError('there is no such parameter');
  if (field.info?.control === 'number') return field.info;
  throw new InputError('a range needs a parameter that is a number; a sweep can vary this one');
}

function stepOf({ low, high, step }: Range, { integer, slider }: NumberInfo): number | undefined {
  const whole = [low, high, step ?? 1].every(Number.isInteger);
  if (integer && !whole) throw new InputError('expected whole numbers');
  return step ?? (whole && (integer || slider.whole) ? 1 : undefined);
}

function levelsOf({ low, high }: Range, step: number): number {
  if (!(step > 0)) throw new InputError('its step must be above 0');
  const steps = (high - low) / step;
  if (steps < 0.5 || Math.abs(steps - Math.round(steps)) > 1e-9 * steps) {
    throw new InputError(`steps of ${step} do not come to its end`);
  }
  return Math.round(steps) + 1;
}

/** Throws an `InputError`, which names the range, if it does not suit its parameter. */
export function scaleOf(lab: Lab, params: Params, range: Range): Scale {
  const { path, low, high } = range;
  return within(`the range ${formatRange(range)} of ${quoted(path)}`, () => {
    const info = numberInfo(lab, params, path);
    if (!(low < high)) throw new InputError('its low end must be below its high end');
    if (low < info.min || high > info.max) {
      throw new InputError(`the parameter goes from ${info.min} to ${info.max}`);
    }
    const step = stepOf(range, info);
    const levels = step === undefined ? Infinity : levelsOf(range, step);
    const unit = exponentOf(step ?? high - low) - RANGE_DIGITS;
    function valueAt(place: number): number {
      const part = step ? Math.min(levels - 1, Math.floor(place * levels)) / (levels - 1) : place;
      if (part <= 0 || part >= 1) return part <= 0 ? low : high;
      const value = low + part * (high - low);
      const digits = Math.min(exponentOf(value) - unit + 1, MOST_DIGITS);
      return clamp(digits < 1 ? 0 : Number(value.toPrecision(digits)), low, high);
    }
    return {
      ...range,
      step,
      levels,
      canWiden: { low: low > info.min, high: high < info.max },
      valueAt,
    };
  });
}
