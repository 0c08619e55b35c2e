import { distinctColor } from '../../../kit/palette.ts';
import {
  brightness,
  channelsOf,
  cssColor,
  mixColors,
  packColor,
  packHex,
} from '../../../kit/pixels.ts';
import type { SwarmParams } from '../model/params.ts';

const TONES = 16;
const WHITE = packHex('#ffffff');

/** The shades of one colour, from dark to light, as pixels and as CSS. */
export type Tones = { readonly packed: readonly number[]; readonly css: readonly string[] };

export function isDark(color: string): boolean {
  return brightness(packHex(color)) < 128;
}

/** Black or white, whichever shows on this background. */
export function inkOn(background: string): string {
  return isDark(background) ? '#ffffff' : '#000000';
}

/** The next of a few colours that show on the world's background. */
export function nextColor({ background, elements }: SwarmParams): string {
  return distinctColor(elements.length, isDark(background));
}

/** The weaker channels fade first, so that a shadow is a deeper colour and not a muddy one. */
function shadowOf(color: string): number {
  const [red, green, blue] = channelsOf(color);
  const strongest = Math.max(red, green, blue, 1);
  const deepened = (channel: number): number => (0.62 * channel * channel) / strongest;
  return packColor(deepened(red), deepened(green), deepened(blue));
}

/** `shine` is the share of white in the lightest tone. Without it, there is only the one tone. */
export function tonesOf(color: string, shine?: number): Tones {
  const own = packHex(color);
  if (shine === undefined) return { packed: [own], css: [color] };
  const packed = Array.from({ length: TONES }, (_, tone) => {
    const light = (2 * tone) / (TONES - 1) - 1;
    return light > 0
      ? mixColors(own, WHITE, shine * light * light)
      : mixColors(own, shadowOf(color), -0.85 * light);
  });
  return { packed, css: packed.map((tone) => cssColor(tone)) };
}
