import { channelsOf, cssColor, mixColors, packColor, packHex } from '../../../kit/pixels.ts';
import type { SwarmParams } from '../model/params.ts';

// After Okabe and Ito, so that colour-blind eyes tell them apart.
const ON_LIGHT = ['#0060a0', '#c24e00', '#a8457f', '#00664b', '#3b2f8f', '#8a6100'];
const ON_DARK = ['#56b4e9', '#f2a93b', '#e88fc0', '#3fd0a4', '#f0e442', '#ff7f50'];

const TONES = 16;
const WHITE = packHex('#ffffff');

/** The shades of one colour, from dark to light, as pixels and as CSS. */
export type Tones = { readonly packed: readonly number[]; readonly css: readonly string[] };

export function isDark(color: string): boolean {
  const [red, green, blue] = channelsOf(color);
  return 0.3 * red + 0.59 * green + 0.11 * blue < 128;
}

/** Black or white, whichever shows on this background. */
export function inkOn(background: string): string {
  return isDark(background) ? '#ffffff' : '#000000';
}

/** The next of a few colours that show on the world's background. */
export function nextColor({ background, elements }: SwarmParams): string {
  const palette = isDark(background) ? ON_DARK : ON_LIGHT;
  return palette[elements.length % palette.length];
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
  return { packed, css: packed.map(cssColor) };
}
