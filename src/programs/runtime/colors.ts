// Colours are 0xRRGGBB.
import CSS_COLORS from 'color-name';
import { quoted } from '../../core/errors.ts';
import { clamp } from '../../core/text/numbers.ts';
import { Refusal } from '../host.ts';
import { suggestion } from '../spelling.ts';

export const MAX_COLOR = 0xffffff;

const channel = (value: number): number => Math.round(Math.min(255, Math.max(0, value))) | 0;

export function rgb(red: number, green: number, blue: number): number {
  return (channel(red) << 16) | (channel(green) << 8) | channel(blue);
}

/** As in CSS: the hue in degrees, and the saturation and lightness in per cent. */
export function hsl(hue: number, saturation: number, lightness: number): number {
  const light = clamp(lightness / 100, 0, 1);
  const swing = clamp(saturation / 100, 0, 1) * Math.min(light, 1 - light);
  function part(offset: number): number {
    const turn = (offset + 12 + (hue % 360) / 30) % 12;
    return 255 * (light - swing * clamp(Math.min(turn - 3, 9 - turn), -1, 1));
  }
  return rgb(part(0), part(8), part(4));
}

const NAMED = new Map(
  Object.entries(CSS_COLORS).map(([name, [red, green, blue]]) => [name, rgb(red, green, blue)]),
);

/** Undefined for text that is no colour. */
export function readColor(text: string): number | undefined {
  const named = NAMED.get(text) ?? NAMED.get(text.toLowerCase());
  if (named !== undefined || !/^#([\da-f]{3}){1,2}$/i.test(text)) return named;
  return Number.parseInt(text.slice(1).replace(/^(.)(.)(.)$/, '$1$1$2$2$3$3'), 16);
}

export function notAColor(text: string): string {
  const advice =
    suggestion(text, NAMED.keys()) ||
    " Use a name such as 'red', a code such as '#ff8800', or `rgb(255, 136, 0)` or `hsl(32, 100, 50)` without quotes or per cent signs.";
  return `${quoted(text)} is not a colour.${advice}`;
}

/** The texts that have been read lately, since a picture asks for the same few again and again. */
const remembered = new Map<string, number>();
const MOST_REMEMBERED = 1000;

/** −1 for no colour. */
export function toColor(value: unknown): number {
  if (typeof value === 'number') return value;
  if (typeof value !== 'string') return -1;
  return remembered.get(value) ?? remember(value);
}

function remember(text: string): number {
  const color = readColor(text);
  if (color === undefined) throw new Refusal(notAColor(text));
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  remembered.set(text, color);
  return color;
}

/** What a value is compared as, when the other side may be a colour. */
export function comparableColor(value: unknown): unknown {
  return typeof value === 'string' ? (readColor(value) ?? value) : value;
}

/** Evenly spaced samples. The first four are matplotlib's colour maps, which are public domain. */
const PALETTES = new Map(
  Object.entries({
    viridis:
      '440154 481a6c 472f7d 414487 39568c 31688e 2a788e 23888e 1f988b 22a884 35b779 54c568 7ad151 a5db36 d2e21b fde725',
    magma:
      '000004 0b0924 20114b 3b0f70 57157e 721f81 8c2981 a8327d c43c75 de4968 f1605d fa7f5e fe9f6d febf84 fddea0 fcfdbf',
    inferno:
      '000004 0c0826 240c4f 420a68 5d126e 781c6d 932667 ae305c c73e4c dd513a ed6925 f8850f fca50a fac62d f2e661 fcffa4',
    plasma:
      '0d0887 330597 5002a2 6a00a8 8405a7 9c179e b12a90 c33d80 d35171 e16462 ed7953 f68f44 fca636 fec029 f9dc24 f0f921',
  }).map(([name, stops]) => [name, stops.split(' ').map((stop) => Number.parseInt(stop, 16))]),
);

/** Why `scale` does not take this as its palette, if it does not. */
export function paletteProblem(name: string): string | undefined {
  if (PALETTES.has(name) || readColor(name) !== undefined) return undefined;
  return `${quoted(name)} is not a palette. Use ${[...PALETTES.keys()].join(', ')} or the name of a colour.`;
}

/** A palette that is one colour runs from black to that colour. */
export function stopsOf(palette: string): readonly number[] {
  const problem = paletteProblem(palette);
  if (problem) throw new Refusal(problem);
  return PALETTES.get(palette) ?? [0, toColor(palette)];
}

/** One channel, a share of the way from one colour to another. */
const mixed = (from: number, to: number, share: number): number =>
  Math.round((from & 255) + ((to & 255) - (from & 255)) * share) | 0;

export const shade = (
  stops: readonly number[],
  value: number,
  low: number,
  high: number,
): number => {
  const place = Math.min(1, Math.max(0, (value - low) / (high - low) || 0)) * (stops.length - 1);
  const index = Math.min(place | 0, stops.length - 2);
  const from = stops[index];
  const to = stops[index + 1];
  const share = place - index;
  const red = mixed(from >> 16, to >> 16, share);
  return (red << 16) | (mixed(from >> 8, to >> 8, share) << 8) | mixed(from, to, share);
};

export function scale(value: number, low: number, high: number, palette = 'viridis'): number {
  return shade(stopsOf(palette), value, low, high);
}
