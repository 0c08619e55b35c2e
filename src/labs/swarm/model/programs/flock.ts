// All the insects that one program steers, in whichever elements, as that program sees them.
import { eastOf, headingOf, northOf } from '../../../../core/maths/headings.ts';
import type { Buckets } from './buckets.ts';
import type { Flower } from '../elements/flower.ts';
import { type Group, queensIn } from '../elements/groups.ts';
import { isFlower } from '../elements/kinds.ts';
import { MAX_LENGTH } from '../elements/settings.ts';
import { middleOf } from '../geometry/polygon.ts';
import { wrap } from '../geometry/torus.ts';
import type { SwarmWorld } from '../world.ts';

/** Stands for no colour, no queen or no earlier handle. */
export const NONE = -1;

/** One element of the flock. */
export interface Section {
  readonly group: Group;
  readonly id: number;
  /** The handle of its first insect. */
  readonly first: number;
  readonly speed: number;
  readonly color: number;
  /** A place in `queens`, or `NONE`. */
  readonly queen: number;
}

/** What a program has set, by handle. It is part of the saved state. */
export type Choices = {
  /** Degrees clockwise from north. The world's `dx` and `dy` follow from it. */
  readonly heading: Float64Array;
  /** The speed asked for. An insect flies at this or at its element's, whichever is less. */
  readonly speed: Float64Array;
  /** 0xRRGGBB, or `NONE` for the element's. */
  readonly color: Int32Array;
};

/**
 * Insects, queens and flowers are numbered in the order of their elements' ids, so a change of the
 * drawing order changes nothing for a program.
 */
export interface Layout {
  readonly sections: readonly Section[];
  /** By handle: the insect's place in the world's arrays, and its place in `sections`. */
  readonly indexOf: Int32Array;
  readonly sectionOf: Int32Array;
  readonly queens: readonly { readonly id: number; readonly index: number }[];
  /** One, or none. */
  readonly players: readonly { readonly id: number }[];
  readonly flowers: readonly { readonly id: number; readonly x: number; readonly y: number }[];
}

export interface Flock extends Layout, Choices {
  readonly world: SwarmWorld;
  /** The handle whose turn it is. Between steps it is past the last. */
  acting: number;
  /** Whether the acting insect has turned since its `dx` and `dy` were worked out. */
  turned: boolean;
  /** Made by the first search, and kept up to date from then on. */
  buckets: Buckets | undefined;
}

const byId = (a: { id: number }, b: { id: number }): number => a.id - b.id;

function placeOf({ params }: SwarmWorld, { id, points }: Flower): Layout['flowers'][number] {
  const [x, y] = middleOf(points);
  return { id, x: wrap(x, params.width), y: wrap(y, params.height) };
}

/** `groups` are those of the program's elements. */
export function layoutOf(world: SwarmWorld, groups: readonly Group[]): Layout {
  const { elements } = world.params;
  const withId = (group: Group): { group: Group; id: number } => ({
    group,
    id: elements[group.element].id,
  });
  const queens = queensIn(world.groups)
    .map(withId)
    .toSorted(byId)
    .map(({ group, id }) => ({ id, index: group.first }));
  const queenPlaces = new Map(queens.map(({ id }, place) => [id, place]));
  let count = 0;
  const sections = groups
    .map(withId)
    .toSorted(byId)
    .map(({ group, id }): Section => {
      const element = elements[group.element];
      const chosen =
        'swarm' in element && element.swarm ? queenPlaces.get(element.swarm) : undefined;
      const { speed, color } = group.traits;
      const first = count;
      count += group.end - group.first;
      const queen = chosen ?? (queens.length > 0 ? 0 : NONE);
      return { group, id, first, speed, color: Number.parseInt(color.slice(1), 16), queen };
    });
  const [indexOf, sectionOf] = [new Int32Array(count), new Int32Array(count)];
  sections.forEach(({ group, first }, section) => {
    for (let index = group.first, handle = first; index < group.end; index++, handle++) {
      indexOf[handle] = index;
      sectionOf[handle] = section;
    }
  });
  const flowers = elements
    .filter(isFlower)
    .map((flower) => placeOf(world, flower))
    .toSorted(byId);
  return {
    sections,
    indexOf,
    sectionOf,
    queens,
    flowers,
    players: world.game ? [world.game.player] : [],
  };
}

/** For each insect of `after`, its handle in `before`, or `NONE` if it is new. */
export function earlierHandles(before: Layout, after: Layout): Int32Array {
  const from = new Int32Array(after.indexOf.length).fill(NONE);
  const sections = new Map(before.sections.map((section) => [section.id, section]));
  for (const { id, group, first } of after.sections) {
    const old = sections.get(id);
    const kept = old ? Math.min(old.group.end - old.group.first, group.end - group.first) : 0;
    for (let member = 0; old && member < kept; member++) from[first + member] = old.first + member;
  }
  return from;
}

/** Each insect keeps what it had under its handle `from[i]` in `old`. A new one starts as released. */
export function choicesFor(
  { dx, dy }: SwarmWorld,
  { indexOf }: Layout,
  old?: Choices,
  from?: Int32Array,
): Choices {
  const heading = new Float64Array(indexOf.length);
  const speed = new Float64Array(indexOf.length).fill(MAX_LENGTH);
  const color = new Int32Array(indexOf.length).fill(NONE);
  indexOf.forEach((index, handle) => {
    const earlier = from?.[handle] ?? NONE;
    if (old && earlier !== NONE) {
      heading[handle] = old.heading[earlier];
      speed[handle] = old.speed[earlier];
      color[handle] = old.color[earlier];
    } else {
      heading[handle] = headingOf(dx[index], dy[index]);
      dx[index] = eastOf(heading[handle]);
      dy[index] = northOf(heading[handle]);
    }
  });
  return { heading, speed, color };
}

export function flockOf(world: SwarmWorld, layout: Layout, choices: Choices): Flock {
  return {
    world,
    ...layout,
    ...choices,
    acting: layout.indexOf.length,
    turned: false,
    buckets: undefined,
  };
}
