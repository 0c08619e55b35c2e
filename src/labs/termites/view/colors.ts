import type { Theme } from '../../../store/preferences.ts';

export interface Palette {
  readonly ground: string;
  readonly edge: string;
  /** From a single chip to a tall stack. */
  readonly chips: readonly [low: string, high: string];
  readonly termite: string;
  readonly carrier: string;
  readonly predator: string;
}

/** Brown against blue. Things also differ in lightness and shape, for colour-blind readers. */
export const PALETTES: Readonly<Record<Theme, Palette>> = {
  light: {
    ground: '#faf5ea',
    edge: '#d9cdb4',
    chips: ['#d69a45', '#6b3410'],
    termite: '#3d4659',
    carrier: '#0a74d6',
    predator: '#c4125a',
  },
  dark: {
    ground: '#1e1b18',
    edge: '#453d33',
    chips: ['#c2842f', '#ffeab0'],
    termite: '#d5dce6',
    carrier: '#45adf5',
    predator: '#ff5c93',
  },
};

/** A metric's line has the colour of what it counts. */
export function metricColor(name: string, _: unknown, theme: Theme): string {
  const { chips, termite, carrier, predator } = PALETTES[theme];
  if (name === 'alive') return termite;
  if (name === 'carrying') return carrier;
  return name === 'hunting' || name === 'eaten' ? predator : chips[0];
}

export const TALLEST_LEVEL = 16;

/** How tall a stack looks, from 1 for a single chip: two levels more for each doubling. */
export function levelOf(chips: number): number {
  return Math.min(TALLEST_LEVEL, Math.round(2 * Math.log2(chips + 1)) - 1);
}

/** The fewest chips that look as tall as a stack can. */
export const TALLEST_STACK = Math.ceil(2 ** ((TALLEST_LEVEL + 0.5) / 2)) - 1;
