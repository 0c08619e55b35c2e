// Makes kinds of element from rules: insects that each go their own way, or a queen with drones.
import * as z from 'zod';
import { oncePer } from '../../../../core/oncePer.ts';
import { groupField } from '../../../../core/params/fields.ts';
import { capitalised } from '../../../../core/text/words.ts';
import type { Rule, Traits } from '../handle.ts';
import type { Flower } from './flower.ts';
import type { Player } from './player.ts';
import { color, id, type Point, population, speed, start } from './settings.ts';

/** What every element with insects has. Its kind adds the rest. */
export interface Insects {
  readonly kind: string;
  readonly id: number;
  readonly start?: Point;
  /** Only a program's element has this: the id of the swarm whose queen it follows. */
  readonly swarm?: number;
}

export type Loners = Insects & Traits & { count: number };
export type Swarm = Insects & { drones: number; queen: Traits; drone: Traits };
export type Element = Insects | Flower | Player;

/** An element before it is validated, which may leave out whatever has a default. */
export type ElementInput = Readonly<Record<string, unknown>>;

/** An element has room for this many random streams. Saved runs rely on the number. */
export const STREAMS_PER_ELEMENT = 4;

const USUAL_DRONES = 100;
const lonerCount = population('Count', 'How many there are, each on its own path.', 10_000).default(
  1,
);

/** One sort of insect in a kind of element. A swarm has two breeds: the queen and the drones. */
export interface Breed<Owner extends Insects = Insects> {
  readonly rule: Rule;
  readonly role: 'loner' | 'queen' | 'drone';
  /** Which of its element's random streams it draws from. */
  readonly stream: 0 | 1 | 2 | 3;
  countIn(element: Owner): number;
  traitsIn(element: Owner): Traits;
}

export interface Kind<Owner extends Insects = Insects> {
  /** The element's `kind`. */
  readonly name: string;
  readonly schema: z.ZodType<Owner> & z.core.$ZodTypeDiscriminable;
  /** In the order in which they move. */
  readonly breeds: readonly Breed<Owner>[];
  /** A new element with `count` loners or drones, and these traits for each breed. */
  create(traits: readonly Partial<Traits>[], count?: number): ElementInput;
}

export type Kinds = readonly Kind[];

function traitFields({ defaults, settings }: Rule): {
  color: z.ZodDefault<z.ZodString>;
  speed: z.ZodDefault<z.ZodNumber>;
} {
  return {
    color: color.default(defaults.color),
    speed: speed.default(defaults.speed),
    ...settings,
  };
}

export function loners(
  rule: Rule,
  { stream }: Pick<Breed, 'stream'> = { stream: 0 },
): Kind<Loners> {
  const { color: colorField, ...others } = traitFields(rule);
  return {
    name: rule.name,
    schema: z.strictObject({
      kind: z.literal(rule.name),
      id,
      color: colorField,
      count: lonerCount,
      ...others,
      start,
    }),
    breeds: [
      { rule, role: 'loner', stream, countIn: ({ count }) => count, traitsIn: (own) => own },
    ],
    create: ([traits], count = 1) => ({ kind: rule.name, count, ...traits }),
  };
}

export function swarmOf(name: string, queenRule: Rule, droneRule: Rule): Kind<Swarm> {
  return {
    name,
    schema: z.strictObject({
      kind: z.literal(name),
      id,
      drones: population('Drones', 'How many follow the queen.', 100_000).default(USUAL_DRONES),
      queen: groupField(
        { label: 'Queen', help: 'She wanders like any bee, and ignores her drones.' },
        z.strictObject(traitFields(queenRule)),
      ).prefault({}),
      drone: groupField(
        { label: 'Drone', help: 'Each turns toward the queen, then moves like any bee.' },
        z.strictObject(traitFields(droneRule)),
      ).prefault({}),
      start,
    }),
    breeds: [
      { rule: queenRule, role: 'queen', stream: 2, countIn: () => 1, traitsIn: (own) => own.queen },
      {
        rule: droneRule,
        role: 'drone',
        stream: 3,
        countIn: (own) => own.drones,
        traitsIn: (own) => own.drone,
      },
    ],
    create: ([queen, drone], drones = USUAL_DRONES) => ({ kind: name, drones, queen, drone }),
  };
}

export function isFlower(element: Element): element is Flower {
  return element.kind === 'flower';
}

export function isPlayer(element: Element): element is Player {
  return element.kind === 'player';
}

// A list is never changed, and may hold a million elements, so each is searched only once.
export const flowersIn = oncePer((elements: readonly Element[]): readonly Flower[] =>
  elements.filter(isFlower),
);
export const playersIn = oncePer((elements: readonly Element[]): readonly Player[] =>
  elements.filter(isPlayer),
);

export function playerIn(elements: readonly Element[]): Player | undefined {
  return playersIn(elements).at(0);
}

export function startOf(element: Element): Point | undefined {
  return 'start' in element ? element.start : undefined;
}

/** A flower or a player has none. */
export function breedsOf(kinds: Kinds, { kind }: Element): readonly Breed[] {
  for (const { name, breeds } of kinds) if (name === kind) return breeds;
  return [];
}

interface Totals {
  readonly insects: number;
  readonly groups: number;
  /** Whether any insects have a queen or a starting point. */
  readonly centred: boolean;
}

const totalsFor = oncePer((kinds: Kinds) =>
  oncePer((elements: readonly Element[]): Totals => {
    const totals = { insects: 0, groups: 0, centred: false };
    for (const element of elements) {
      for (const breed of breedsOf(kinds, element)) {
        totals.insects += breed.countIn(element);
        totals.groups++;
        totals.centred ||= breed.role === 'drone' || startOf(element) !== undefined;
      }
    }
    return totals;
  }),
);

export function totalsOf(kinds: Kinds, elements: readonly Element[]): Totals {
  return totalsFor(kinds)(elements);
}

export function insectCount(kinds: Kinds, elements: readonly Element[]): number {
  return totalsOf(kinds, elements).insects;
}

/** An element is named by its id, so it keeps its name when others are removed. */
export function titleOf(element: Element): string {
  return `${capitalised(element.kind)} ${element.id}`;
}
