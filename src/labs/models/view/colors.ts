// The colours that a model leaves to the page.
import { DISTINCT_COLORS, distinctColor } from '../../../kit/palette.ts';
import { brightness, packHex, packRgb } from '../../../kit/pixels.ts';
import type { Program } from '../../../programs/program.ts';
import { scale } from '../../../programs/runtime/colors.ts';
import type { Theme } from '../../../store/preferences.ts';
import type { Field } from './fields.ts';
import { type Entry, flagLabel, RAMP_STOPS, rampEntry, textLabel } from './legend/entries.ts';

export const GROUNDS: Readonly<Record<Theme, number>> = {
  light: packHex('#fbfaf6'),
  dark: packHex('#0d1117'),
};

/** Colours brighter than `PALE` hardly show on the light ground, or darker than `DEEP` on the dark. */
const [PALE, DEEP] = [190, 48];
/** This many agents of a kind are enough to tell. */
const SAMPLE = 500;

/** The ground that each model's agents need. It is remembered, so that it does not flicker. */
const neededGround = new WeakMap<Program, Theme>();

export function isDark(packed: number): boolean {
  return brightness(packed) < 128;
}

/** The theme's ground as a packed colour, unless agents of the model's colours would not show on it. */
export function groundFor(
  program: Program,
  theme: Theme,
  kinds: readonly (Int32Array | undefined)[],
): number {
  for (const colors of kinds) {
    for (const color of colors?.subarray(0, SAMPLE) ?? []) {
      const light = color < 0 ? NaN : brightness(packRgb(color));
      if (light > PALE) neededGround.set(program, 'dark');
      if (light < DEEP && !neededGround.has(program)) neededGround.set(program, 'light');
    }
  }
  return GROUNDS[neededGround.get(program) ?? theme];
}

/** Colours by handle, as a model gives them, with what they stand for. */
export interface Coloring {
  readonly colors: Int32Array;
  readonly entries: readonly Entry[];
}

const VIRIDIS = Int32Array.from({ length: 256 }, (_, shade) => scale(shade, 0, 255));
/** A green, which the first kinds of agent do not have. */
const FLAG_COLOR = 3;
const OTHER_COLOR = 0x8a8f99;

function distinct(index: number, onDark: boolean): number {
  return Number.parseInt(distinctColor(index, onDark).slice(1), 16);
}

/** The next of 1, 2, 3, 5, 10 and so on, so that a ramp's ends do not move at every step. */
function roundUp(value: number): number {
  if (value <= 0) return 0;
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 2, 3, 5].find((step) => step * power >= value) ?? 10);
}

function byNumber({ name, read }: Field, handles: Iterable<number>, colors: Int32Array): Entry[] {
  let [least, most] = [0, 0];
  for (const handle of handles) {
    const value = Number(read(handle));
    if (value < least && value > -Infinity) least = value;
    if (value > most && value < Infinity) most = value;
  }
  const [low, high] = [0 - roundUp(-least), roundUp(most) || Number(least === 0)];
  const factor = 255 / (high - low);
  for (let handle = 0; handle < colors.length; handle++) {
    const shade = (Number(read(handle)) - low) * factor;
    colors[handle] = VIRIDIS[shade < 255 ? (shade > 0 ? shade | 0 : 0) : 255];
  }
  const stops = Array.from({ length: RAMP_STOPS }, (_, stop) => scale(stop, 0, RAMP_STOPS - 1));
  return [rampEntry(name, stops, low, high)];
}

function byFlag({ name, read }: Field, onDark: boolean, colors: Int32Array): Entry[] {
  const set = distinct(FLAG_COLOR, onDark);
  for (let handle = 0; handle < colors.length; handle++) colors[handle] = read(handle) ? set : -1;
  return [
    { colors: [set], label: flagLabel(name, true) },
    { colors: [-1], label: flagLabel(name, false) },
  ];
}

/** `known` lists the texts that have a colour so far, and gains the new ones. */
function byText(
  { name, read }: Field,
  handles: Iterable<number>,
  onDark: boolean,
  known: unknown[],
  colors: Int32Array,
): Entry[] {
  const palette = Array.from({ length: DISTINCT_COLORS }, (_, index) => distinct(index, onDark));
  let others = false;
  for (const handle of handles) {
    let index = known.indexOf(read(handle));
    if (index < 0 && known.length < palette.length) index = known.push(read(handle)) - 1;
    colors[handle] = index < 0 ? OTHER_COLOR : palette[index];
    others ||= index < 0;
  }
  return [
    ...known.map((text, index) => ({
      colors: [palette[index]],
      label: textLabel(name, text),
    })),
    ...(others ? [{ colors: [OTHER_COLOR], label: 'other' }] : []),
  ];
}

/** Colours the agents with these handles, or else every cell, by one of their fields. */
export function colorByField(
  field: Field,
  rows: number,
  living: Int32Array | undefined,
  onDark: boolean,
  known: unknown[],
): Coloring {
  const colors = new Int32Array(rows);
  const handles = living ?? colors.keys();
  if (field.type === 'number') return { colors, entries: byNumber(field, handles, colors) };
  if (field.type === 'boolean') return { colors, entries: byFlag(field, onDark, colors) };
  return { colors, entries: byText(field, handles, onDark, known, colors) };
}
