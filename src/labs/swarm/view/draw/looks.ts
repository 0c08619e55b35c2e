import type { Flower } from '../../model/elements/flower.ts';
import type { Group } from '../../model/elements/groups.ts';
import { isFlower } from '../../model/elements/kinds.ts';
import { isLeft } from '../../model/game/game.ts';
import type { SwarmWorld } from '../../model/world.ts';
import { isDark, type Tones, tonesOf } from '../colors.ts';

/** A bee's tip lies this far ahead of its position and its base as far behind. In world pixels. */
export const BEE_REACH = 5;
export const BEE_HALF_WIDTH = 2.5;
export const BEETLE_RADIUS = 6;

/** Insects stop shrinking at this zoom (canvas pixels per world pixel), so they stay visible. */
export const SMALLEST_SCALE = 0.3;

/** A group this large would merge into one flat patch, so its insects are lit by their heading. */
const CROWD = 200;

/** A flower or a group of insects, with its colour in one or more tones. */
export type Layer = Tones &
  (
    | { readonly flower: Flower; readonly group?: undefined }
    | { readonly group: Group; readonly flower?: undefined }
  );

/** Which of a layer's tones an insect with this heading takes. The light is at the top left. */
export function toneAt(tones: number, dx: number, dy: number): number {
  return ((0.5 + 0.39 * dy - 0.3 * dx) * tones) | 0;
}

/**
 * From the bottom up: the elements in order, with each queen above her own drones. In a game the
 * flowers lie lowest, so that nothing stings from under one.
 */
export function layersOf({ params, groups, game }: SwarmWorld, shading: boolean): Layer[] {
  const shine = isDark(params.background) ? 0.5 : 0.28;
  const layerOf = (group: Group): Layer => ({
    group,
    ...tonesOf(group.traits.color, shading && group.end - group.first >= CROWD ? shine : undefined),
  });
  let next = 0;
  const inOrder = params.elements.flatMap((element, index): Layer[] => {
    if (isFlower(element)) return [{ flower: element, ...tonesOf(element.color) }];
    const layers: Layer[] = [];
    while (groups[next]?.element === index) layers.unshift(layerOf(groups[next++]));
    return layers;
  });
  return game ? inOrder.toSorted((a, b) => Number(!a.flower) - Number(!b.flower)) : inOrder;
}

/** The colours that a program has set in a group, by member: 0xRRGGBB, or −1 where it has set none. */
export function ownColors({ programmed }: SwarmWorld, group?: Group): Int32Array | undefined {
  return group && programmed?.get(group.key)?.colors;
}

/** The ids of the flowers that the player has collected, which are neither drawn nor picked. */
export function collectedIds({ game }: Pick<SwarmWorld, 'game'>): Set<number> {
  return new Set(game?.flowers.filter((each) => !isLeft(each)).map(({ element }) => element.id));
}
