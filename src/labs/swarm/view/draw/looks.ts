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

/** The insects from `first` up to `end`: one group, or several small ones in a row. */
export interface InsectLayer extends Tones {
  readonly flower?: undefined;
  /** The first of its groups. */
  readonly group: Group;
  readonly first: number;
  end: number;
  /** By the insect's index in the world: 1 for a disc, and 0 for a bee's triangle. */
  readonly discs: Uint8Array;
  /** From `first` on, as 0xRRGGBB. Only a layer of several groups has them. */
  colors?: Int32Array;
}

/** A flower or some insects, with their colour in one or more tones. */
export type Layer = InsectLayer | (Tones & { readonly flower: Flower; readonly group?: undefined });

/** Which of a layer's tones an insect with this heading takes. The light is at the top left. */
export function toneAt(tones: number, dx: number, dy: number): number {
  return ((0.5 + 0.39 * dy - 0.3 * dx) * tones) | 0;
}

/** Whether a group needs no layer of its own: it has one plain colour, and no place but its turn. */
function canShare({ breed, first, end }: Group): boolean {
  return breed.role === 'loner' && !breed.rule.program && end - first < CROWD;
}

/**
 * From the bottom up: the elements in order, with each queen above her own drones. In a game the
 * flowers lie lowest, so that nothing stings from under one. Small groups in a row share a layer,
 * so that 100,000 separate bees are drawn as quickly as one group of them.
 */
export function layersOf({ params, groups, game, x }: SwarmWorld, shading: boolean): Layer[] {
  const shine = isDark(params.background) ? 0.5 : 0.28;
  const discs = new Uint8Array(x.length);
  const layers: Layer[] = [];
  let colors: Int32Array | undefined;
  /** The top layer, while more groups may join it. */
  let shared: InsectLayer | undefined;

  function takeColor({ traits, first, end }: Group): Int32Array {
    colors ??= new Int32Array(x.length);
    const rgb = Number.parseInt(traits.color.slice(1), 16);
    for (let insect = first; insect < end; insect++) colors[insect] = rgb;
    return colors;
  }

  function add(group: Group, lowest: number): void {
    const { breed, traits, first, end } = group;
    if (breed.rule.shape === 'disc') discs.fill(1, first, end);
    if (shared && canShare(group)) {
      shared.colors ??= takeColor(shared.group).subarray(shared.first);
      shared.end = end;
      takeColor(group);
      return;
    }
    const tones = tonesOf(traits.color, shading && end - first >= CROWD ? shine : undefined);
    const layer = { group, first, end, discs, ...tones };
    layers.splice(lowest, 0, layer);
    shared = canShare(group) ? layer : undefined;
  }

  let next = 0;
  params.elements.forEach((element, index) => {
    const lowest = layers.length;
    while (groups[next]?.element === index) add(groups[next++], lowest);
    if (!isFlower(element)) return;
    layers.push({ flower: element, ...tonesOf(element.color) });
    shared = undefined;
  });
  return game ? layers.toSorted((a, b) => Number(!a.flower) - Number(!b.flower)) : layers;
}

/** From the layer's first insect on: 0xRRGGBB, or −1 where a program has set no colour. */
export function ownColors(
  { programmed }: SwarmWorld,
  { group, colors }: InsectLayer,
): Int32Array | undefined {
  return colors ?? programmed?.get(group.key)?.colors;
}

/** The ids of the flowers that the player has collected, which are neither drawn nor picked. */
export function collectedIds({ game }: Pick<SwarmWorld, 'game'>): Set<number> {
  return new Set(game?.flowers.filter((each) => !isLeft(each)).map(({ element }) => element.id));
}
