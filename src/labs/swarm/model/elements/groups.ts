import { bisector } from 'd3-array';
import { oncePer } from '../../../../core/oncePer.ts';
import type { Traits } from '../handle.ts';
import {
  type Breed,
  breedsOf,
  type Element,
  type Kinds,
  startOf,
  STREAMS_PER_ELEMENT,
} from './kinds.ts';
import type { Point } from './settings.ts';

/**
 * Insects that behave alike, lie together in the world's arrays and share a random stream. A swarm
 * is two groups, its queen and then its drones, so that her path does not depend on them.
 */
export interface Group {
  readonly breed: Breed;
  readonly traits: Traits;
  /** Picks the random stream. It is made from the element's id, so edits to the list keep it. */
  readonly key: number;
  /** Its element's place in the list. */
  readonly element: number;
  /** Its insects are those from `first` up to, but not including, `end`. */
  readonly first: number;
  readonly end: number;
  readonly start: Point | undefined;
}

/** The elements may be part of a list, after `firstElement` others that hold `firstInsect` insects. */
export function groupsOf(
  kinds: Kinds,
  elements: readonly Element[],
  firstElement = 0,
  firstInsect = 0,
): Group[] {
  const groups: Group[] = [];
  elements.forEach((element, index) => {
    for (const breed of breedsOf(kinds, element)) {
      const first = groups.at(-1)?.end ?? firstInsect;
      groups.push({
        breed,
        traits: breed.traitsIn(element),
        key: element.id * STREAMS_PER_ELEMENT + breed.stream,
        element: firstElement + index,
        first,
        end: first + breed.countIn(element),
        start: startOf(element),
      });
    }
  });
  return groups;
}

/** The insects in the first `count` groups. */
export function insectsBefore(groups: readonly Group[], count: number): number {
  return count > 0 ? groups[count - 1].end : 0;
}

/** How many groups belong to the first `count` elements. */
function groupsBefore(groups: readonly Group[], count: number): number {
  return bisector((group: Group) => group.element).left(groups, count);
}

/** Each field is written out, because a spread is many times slower. */
function moved(group: Group, byElements: number, byInsects: number): Group {
  return {
    breed: group.breed,
    traits: group.traits,
    key: group.key,
    element: group.element + byElements,
    first: group.first + byInsects,
    end: group.end + byInsects,
    start: group.start,
  };
}

/** The groups after an edit. The first `head` and the last `tail` hold the same insects as before. */
export interface Regrouping {
  readonly groups: readonly Group[];
  readonly head: number;
  readonly tail: number;
}

/** Works out groups only for the stretch of the list in which `after` differs from `before`. */
export function regroup(
  kinds: Kinds,
  old: readonly Group[],
  before: readonly Element[],
  after: readonly Element[],
): Regrouping {
  let from = 0;
  let [oldTo, to] = [before.length, after.length];
  while (from < oldTo && from < to && before[from] === after[from]) from++;
  while (from < oldTo && from < to && before[oldTo - 1] === after[to - 1]) {
    oldTo--;
    to--;
  }
  const [head, oldEnd] = [groupsBefore(old, from), groupsBefore(old, oldTo)];
  const firstInsect = insectsBefore(old, head);
  const changed = groupsOf(kinds, after.slice(from, to), from, firstInsect);
  const moreInsects = (changed.at(-1)?.end ?? firstInsect) - insectsBefore(old, oldEnd);
  const moreElements = to - oldTo;
  let later = old.slice(oldEnd);
  if (moreInsects !== 0 || moreElements !== 0) {
    later = later.map((group) => moved(group, moreElements, moreInsects));
  }
  return { groups: old.slice(0, head).concat(changed, later), head, tail: later.length };
}

/** The index of the insect that a group of drones follows. */
export function queenOf(drones: Group): number {
  return drones.first - 1;
}

export const queensIn = oncePer((groups: readonly Group[]): readonly Group[] =>
  groups.filter(({ breed }) => breed.role === 'queen'),
);
