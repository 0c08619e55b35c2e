import { clamp } from '../../../core/text/numbers.ts';
import { wrapped } from '../../../core/maths/headings.ts';
import { TAU } from '../../../core/maths/trigonometry.ts';
import type { Flower } from './elements/flower.ts';
import { type Group, queensIn } from './elements/groups.ts';
import { isFlower } from './elements/kinds.ts';
import { isLeft, livesLeft, safeSteps, type Sting } from './game/game.ts';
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

export interface PlayerJson extends Omit<Agent, 'kind'> {
  readonly lives: number;
  readonly safeSteps: number;
  readonly stings: readonly Sting[];
  /** The ids of the flowers. */
  readonly collected: readonly number[];
}

export function playerJson({ game, tick }: SwarmWorld): PlayerJson | undefined {
  return (
    game && {
      x: game.x,
      y: game.y,
      // In radians from +x, as the agents' are.
      heading: (wrapped(90 - game.heading, 360) / 360) * TAU,
      lives: livesLeft(game),
      safeSteps: safeSteps(game, tick),
      stings: [...game.stings],
      collected: game.flowers.flatMap((flower) => (isLeft(flower) ? [] : flower.element.id)),
    }
  );
}

export function toJson(world: SwarmWorld): { agents: Agent[]; player?: PlayerJson } {
  const agents: Agent[] = [];
  for (const { breed, first, end } of world.groups) {
    const kind = breed.rule.name;
    for (let at = first; at < end; at++) {
      agents.push({ kind, x: world.x[at], y: world.y[at], heading: headingOf(world, at) });
    }
  }
  const player = playerJson(world);
  return { agents, ...(player && { player }) };
}

const USUAL_ROOM = { columns: 80, rows: 40 };

/** A terminal's character is about twice as tall as it is wide. */
const CHARACTER_ASPECT = 2;

const MARKS = { flower: '#', player: 'P', empty: '.' };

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
  const { params, groups, game } = world;
  const columnsPerRow = (CHARACTER_ASPECT * params.width) / params.height;
  const columns = Math.max(1, Math.min(room.columns, Math.round(room.rows * columnsPerRow)));
  const rows = Math.max(1, Math.min(room.rows, Math.round(room.columns / columnsPerRow)));
  const picture = Array.from({ length: rows }, () => Array<string>(columns).fill(MARKS.empty));
  const flowers = game?.flowers.filter(isLeft).map(({ element }) => element);
  for (const flower of flowers ?? params.elements.filter(isFlower))
    markFlower(picture, flower, params);
  for (const group of [...groups, ...queensIn(groups)]) markGroup(picture, world, group);
  if (game) {
    const line = picture[Math.floor((game.y / params.height) * rows)];
    line[Math.floor((game.x / params.width) * columns)] = MARKS.player;
  }
  return picture
    .map((line) => line.join(''))
    .toReversed()
    .join('\n');
}
