import { clamp } from '../../../core/text/numbers.ts';
import { TAU } from '../../../core/maths/trigonometry.ts';
import type { Flower } from './elements/flower.ts';
import { type Group, queensIn } from './elements/groups.ts';
import { isFlower } from './elements/kinds.ts';
import { headingOf } from './geometry/flight.ts';
import { edgesOf, spansAt, wrapShifts } from './geometry/polygon.ts';
import type { SwarmParams } from './params.ts';
import type { SwarmWorld } from './world.ts';

export interface Agent {
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  readonly heading: number;
}

export function toJson(world: SwarmWorld): { agents: Agent[] } {
  const agents: Agent[] = [];
  for (const { breed, first, end } of world.groups) {
    const kind = breed.rule.name;
    for (let at = first; at < end; at++) {
      agents.push({ kind, x: world.x[at], y: world.y[at], heading: headingOf(world, at) });
    }
  }
  return { agents };
}

const USUAL_ROOM = { columns: 80, rows: 40 };

/** A terminal's character is about twice as tall as it is wide. */
const CHARACTER_ASPECT = 2;

const MARKS = { flower: '#', empty: '.' };

/** Rows of characters, from the bottom up. */
type Picture = string[][];

function markFlower(picture: Picture, { points }: Flower, { width, height }: SwarmParams): void {
  const columns = picture[0].length;
  const columnAt = (x: number): number => clamp(Math.round((x / width) * columns), 0, columns);
  const edges = edgesOf(points);
  const shiftsX = wrapShifts(points, 0, width);
  for (const shiftY of wrapShifts(points, 1, height)) {
    picture.forEach((line, row) => {
      const spans = spansAt(edges, ((row + 0.5) / picture.length) * height - shiftY);
      for (const shiftX of shiftsX) {
        for (const [left, right] of spans) {
          line.fill(MARKS.flower, columnAt(left + shiftX), columnAt(right + shiftX));
        }
      }
    });
  }
}

function markGroup(picture: Picture, world: SwarmWorld, { breed, first, end }: Group): void {
  const { marks } = breed.rule;
  const { width, height } = world.params;
  for (let insect = first; insect < end; insect++) {
    const line = picture[Math.floor((world.y[insect] / height) * picture.length)];
    const mark = Math.round((headingOf(world, insect) / TAU) * marks.length) % marks.length;
    line[Math.floor((world.x[insect] / width) * line.length)] = marks[mark];
  }
}

/** Flowers lie under the insects and queens over them, since a character can show only one thing. */
export function toText(world: SwarmWorld, room = USUAL_ROOM): string {
  const { params, groups } = world;
  const columnsPerRow = (CHARACTER_ASPECT * params.width) / params.height;
  const columns = Math.max(1, Math.min(room.columns, Math.round(room.rows * columnsPerRow)));
  const rows = Math.max(1, Math.min(room.rows, Math.round(room.columns / columnsPerRow)));
  const picture = Array.from({ length: rows }, () => Array<string>(columns).fill(MARKS.empty));
  for (const flower of params.elements.filter(isFlower)) markFlower(picture, flower, params);
  for (const group of [...groups, ...queensIn(groups)]) markGroup(picture, world, group);
  return picture
    .map((line) => line.join(''))
    .toReversed()
    .join('\n');
}
