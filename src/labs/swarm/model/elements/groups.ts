import { cos, sin } from '../../../../core/trigonometry.ts';
import type { Element, Point, TRAITS } from '../params.ts';

export const INSECT_KINDS = ['bee', 'beetle', 'queen', 'drone'] as const;

export type InsectKind = (typeof INSECT_KINDS)[number];

/**
 * Insects that behave alike, lie together in the world's arrays and share a random stream. A swarm
 * is two groups, its queen and then its drones, so that her path does not depend on them.
 */
export interface Group {
  readonly kind: InsectKind;
  /** From its element's id, so it outlasts any change to the list. It picks the random stream. */
  readonly key: number;
  /** Its element's place in the list. */
  readonly element: number;
  /** Its insects are those from `first` up to, but not including, `end`. */
  readonly first: number;
  readonly end: number;
  readonly start: Point | undefined;
  readonly color: string;
  readonly speed: number;
  readonly angleStd: number;
  /** The cosine and sine of the most that a drone turns toward its queen in a step. */
  readonly limitCos: number;
  readonly limitSin: number;
  readonly turnProbability: number;
}

type Traits = Pick<Group, 'color' | 'speed'> & Partial<Record<keyof typeof TRAITS, number>>;

export function groupKey(id: number, kind: InsectKind): number {
  return id * INSECT_KINDS.length + INSECT_KINDS.indexOf(kind);
}

/** The elements may be part of a list, after `firstElement` others that hold `firstInsect` insects. */
export function groupsOf(elements: readonly Element[], firstElement = 0, firstInsect = 0): Group[] {
  const groups: Group[] = [];
  elements.forEach((element, index) => {
    if (element.kind === 'flower') return;
    const add = (kind: InsectKind, count: number, traits: Traits): void => {
      const first = groups.at(-1)?.end ?? firstInsect;
      const limit = Math.min(traits.maxTurnRate ?? 0, Math.PI);
      // Every group has every field, so the step's loops see objects of one shape.
      groups.push({
        kind,
        key: groupKey(element.id, kind),
        element: firstElement + index,
        first,
        end: first + count,
        start: element.start,
        color: traits.color,
        speed: traits.speed,
        angleStd: traits.angleStd ?? 0,
        limitCos: cos(limit),
        limitSin: sin(limit),
        turnProbability: traits.turnProbability ?? 0,
      });
    };
    if (element.kind === 'swarm') {
      add('queen', 1, element.queen);
      add('drone', element.drones, element.drone);
    } else {
      add(element.kind, element.count, element);
    }
  });
  return groups;
}

/** The insects in the first `count` groups. */
export function insectsBefore(groups: readonly Group[], count: number): number {
  return count > 0 ? groups[count - 1].end : 0;
}

/** How many groups belong to the first `count` elements, by binary search. */
function groupsBefore(groups: readonly Group[], count: number): number {
  let low = 0;
  let high = groups.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (groups[middle].element < count) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Spelt out, because a spread is many times slower and one edit can move thousands of groups. */
function moved(group: Group, byElements: number, byInsects: number): Group {
  return {
    kind: group.kind,
    key: group.key,
    element: group.element + byElements,
    first: group.first + byInsects,
    end: group.end + byInsects,
    start: group.start,
    color: group.color,
    speed: group.speed,
    angleStd: group.angleStd,
    limitCos: group.limitCos,
    limitSin: group.limitSin,
    turnProbability: group.turnProbability,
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
  const changed = groupsOf(after.slice(from, to), from, firstInsect);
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
