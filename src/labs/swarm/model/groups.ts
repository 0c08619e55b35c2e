import { cos, sin } from '../../../core/trigonometry.ts';
import type { Element, Point, TRAITS } from './params.ts';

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

export function groupsOf(elements: readonly Element[]): Group[] {
  const groups: Group[] = [];
  elements.forEach((element, index) => {
    if (element.kind === 'flower') return;
    const add = (kind: InsectKind, count: number, traits: Traits): void => {
      const first = groups.at(-1)?.end ?? 0;
      const limit = Math.min(traits.maxTurnRate ?? 0, Math.PI);
      // Every group has every field, so the step's loops see objects of one shape.
      groups.push({
        kind,
        key: groupKey(element.id, kind),
        element: index,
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

/** The index of the insect that a group of drones follows. */
export function queenOf(drones: Group): number {
  return drones.first - 1;
}
