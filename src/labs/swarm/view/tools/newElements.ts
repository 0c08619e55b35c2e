import * as z from 'zod';
import { TAU } from '../../../../core/maths/trigonometry.ts';
import { withFreshId } from '../../../../kit/freshIds.ts';
import {
  type Element,
  type ElementInput,
  isFlower,
  type Kind,
} from '../../model/elements/kinds.ts';
import { MAX_ID, type Point } from '../../model/elements/settings.ts';
import type { SwarmParams } from '../../model/params.ts';
import { inkOn, nextColor } from '../colors.ts';

/** Gives the element an id that the list has never used. */
export function asNewElement(element: object): object {
  return withFreshId('elements', element, z.int().max(MAX_ID));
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

/** `count` is the number of loners or drones. Without it, the kind's default is used. */
export function newInsects(params: SwarmParams, kind: Kind, count?: number): ElementInput {
  const traits = kind.breeds.map(({ role }) => ({
    color: role === 'queen' ? inkOn(params.background) : nextColor(params),
  }));
  return kind.create(traits, count);
}

/** Steps of safety at the start, since an insect may begin right beside the player. */
const HEAD_START = 150;

export function newPlayer({ background }: SwarmParams): ElementInput {
  return { kind: 'player', color: inkOn(background), headStart: HEAD_START };
}

/** A flower's copy stands a little aside, where it can be seen. */
export function duplicateOf(element: Element): Element {
  if (!isFlower(element)) return element;
  return { ...element, points: element.points.map(([x, y]) => tidyPoint(x + 20, y - 20)) };
}
