import { channelsOf, cssColor, mixColors, packColor, packHex } from '../../../../kit/pixels.ts';
import type { Group } from '../../model/elements/groups.ts';
import type { Flower } from '../../model/params.ts';
import type { SwarmWorld } from '../../model/world.ts';

/** A bee's tip lies this far ahead of its position and its base as far behind. In world pixels. */
export const BEE_REACH = 5;
export const BEE_HALF_WIDTH = 2.5;
export const BEETLE_RADIUS = 6;

/** Canvas pixels for a world pixel below which insects stop shrinking, so that they stay in sight. */
export const SMALLEST_SCALE = 0.3;

/** A group this large would merge into one flat patch, so its insects are lit by their heading. */
const CROWD = 200;
const TONES = 16;
const WHITE = packHex('#ffffff');

/** A flower or a group of insects, with its colour in one or more tones. */
export type Layer = { readonly packed: readonly number[]; readonly css: readonly string[] } & (
  | { readonly flower: Flower; readonly group?: undefined }
  | { readonly group: Group; readonly flower?: undefined }
);

export function isDark(color: string): boolean {
  const [red, green, blue] = channelsOf(color);
  return 0.3 * red + 0.59 * green + 0.11 * blue < 128;
}

/** Black or white, whichever shows on this background. */
export function inkOn(background: string): string {
  return isDark(background) ? '#ffffff' : '#000000';
}

/** The weaker channels fade first, so that a shadow is a deeper colour and not a muddy one. */
function shadowOf(color: string): number {
  const [red, green, blue] = channelsOf(color);
  const strongest = Math.max(red, green, blue, 1);
  const deepened = (channel: number): number => (0.62 * channel * channel) / strongest;
  return packColor(deepened(red), deepened(green), deepened(blue));
}

/** `shine` is the share of white in the lightest tone. Without it, there is only the one tone. */
function tonesOf(color: string, shine?: number): Pick<Layer, 'packed' | 'css'> {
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

/** Which of a layer's tones an insect with this heading takes. The light is at the top left. */
export function toneAt(tones: number, dx: number, dy: number): number {
  return ((0.5 + 0.39 * dy - 0.3 * dx) * tones) | 0;
}

/** From the bottom up: the elements in order, with each queen above her own drones. */
export function layersOf({ params, groups }: SwarmWorld, shading: boolean): Layer[] {
  const shine = isDark(params.background) ? 0.5 : 0.28;
  const layerOf = (group: Group): Layer => ({
    group,
    ...tonesOf(group.color, shading && group.end - group.first >= CROWD ? shine : undefined),
  });
  let next = 0;
  return params.elements.flatMap((element) => {
    if (element.kind === 'flower') return [{ flower: element, ...tonesOf(element.color) }];
    const first = layerOf(groups[next++]);
    return element.kind === 'swarm' ? [layerOf(groups[next++]), first] : [first];
  });
}
