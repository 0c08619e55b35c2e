import { rounded } from '../../../../core/text/numbers.ts';
import { labelOf } from '../../../../core/text/words.ts';

/** What one colour, or one ramp of colours, stands for. */
export interface Entry {
  /** 0xRRGGBB, or −1 for the default. Several make a ramp. */
  readonly colors: readonly number[];
  readonly label: string;
  /** The values at a ramp's two ends. */
  readonly ends?: readonly [low: string, high: string];
}

/** More colours than this are not listed one by one. */
export const MOST_LISTED = 8;
export const RAMP_STOPS = 9;

/** `timeSick` as "time sick". */
export function inWords(name: string): string {
  return labelOf(name).toLowerCase();
}

export function flagLabel(field: string, isSet: boolean): string {
  return isSet ? inWords(field) : `not ${inWords(field)}`;
}

export function textLabel(field: string, text: unknown): string {
  return typeof text === 'string' && text ? text : `no ${inWords(field)}`;
}

export function rampEntry(field: string, colors: number[], low: number, high: number): Entry {
  // Two digits of the span are all that the eye can read off a ramp.
  const unit = 10 ** (Math.ceil(Math.log10(high - low)) - 2);
  const end = (value: number): string => rounded(Math.round(value / unit) * unit);
  return { colors, label: inWords(field), ends: [end(low), end(high)] };
}
