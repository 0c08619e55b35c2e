import * as z from 'zod';
import { TAU } from '../../../../core/trigonometry.ts';
import { withFreshId } from '../../../../kit/freshIds.ts';
import {
  type Element,
  type ElementInput,
  MAX_ID,
  type Point,
  type SwarmParams,
} from '../../model/params.ts';
import { inkOn, isDark } from '../draw/looks.ts';

// After Okabe and Ito, so that colour-blind eyes tell them apart.
const ON_LIGHT = ['#0060a0', '#c24e00', '#a8457f', '#00664b', '#3b2f8f', '#8a6100'];
const ON_DARK = ['#56b4e9', '#f2a93b', '#e88fc0', '#3fd0a4', '#f0e442', '#ff7f50'];

/** Readies an element to join the list. */
export function asNewElement(element: ElementInput): ElementInput {
  return withFreshId('elements', element, z.int().max(MAX_ID));
}

/** The next of a few colours that show on the world's background. */
export function nextColor({ background, elements }: SwarmParams): string {
  const palette = isDark(background) ? ON_DARK : ON_LIGHT;
  return palette[elements.length % palette.length];
}

/** To a tenth of a pixel, which keeps files and links short. */
export function tidyPoint(x: number, y: number): Point {
  return [Math.round(x * 10) / 10, Math.round(y * 10) / 10];
}

/** Five rounded petals, sized to suit the world. */
export function newBlossom(params: SwarmParams, x: number, y: number): ElementInput {
  const radius = Math.min(params.width, params.height) / 16;
  const petal = [
    [0, 0.4],
    [0.2, 0.85],
    [0.4, 1],
    [0.6, 1],
    [0.8, 0.85],
  ];
  const points = [0, 1, 2, 3, 4].flatMap((turn) =>
    petal.map(([along, out]) => {
      const angle = ((turn + along) / 5 - 0.25) * TAU;
      return tidyPoint(x + out * radius * Math.cos(angle), y + out * radius * Math.sin(angle));
    }),
  );
  return { kind: 'flower', color: nextColor(params), points };
}

/** `count` is the number of bees, beetles or drones. */
export function newInsects(
  params: SwarmParams,
  kind: Exclude<Element['kind'], 'flower'>,
  count: number,
  start?: Point,
): ElementInput {
  const color = nextColor(params);
  const where = start && { start };
  if (kind !== 'swarm') return { kind, color, count, ...where };
  const queen = { color: inkOn(params.background) };
  return { kind, drones: count, queen, drone: { color }, ...where };
}

/** A flower's copy stands a little aside, where it can be seen. */
export function duplicateOf(element: Element): Element {
  if (element.kind !== 'flower') return element;
  return { ...element, points: element.points.map(([x, y]) => tidyPoint(x + 20, y - 20)) };
}
