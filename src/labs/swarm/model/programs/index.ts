// Users' programs in the swarm lab. It is loaded with the compiler. `host.ts` has their names.
import type { Origin } from '../../../../core/lab.ts';
import type { Settings } from '../../../../core/params/paths.ts';
import type { ProgramSupport } from '../../../../programs/support.ts';
import { breedsOf, type Element, isFlower, startOf } from '../elements/kinds.ts';
import type { SwarmParams } from '../params.ts';
import { BUILT_IN } from '../rules/index.ts';
import { BUILT_IN_PROGRAMS } from './builtIns.ts';
import { swarmHost } from './host.ts';
import { labWith, type ProgramWorld } from './lab.ts';

/** Enough to show what a rule does. */
const USUAL_COUNT = 100;

/** The rule that a program could take over. A swarm's is its drones', if it has any. */
function ruleOf(element: Element): string | undefined {
  if (isFlower(element)) return undefined;
  const breed = breedsOf(BUILT_IN, element).find(({ role }) => role === 'drone');
  if (!breed) return element.kind;
  return breed.countIn(element) > 0 ? breed.rule.name : undefined;
}

/** A swarm keeps its queen, and its drones become a new element at the end of the list. */
function use(name: string, { params }: Origin<SwarmParams>, replaced?: string): Settings {
  if (!params.elements.some((element) => replaced && ruleOf(element) === replaced)) {
    return { 'elements.-': { kind: name, count: USUAL_COUNT } };
  }
  const followers: object[] = [];
  const elements = params.elements.map((element) => {
    if (ruleOf(element) !== replaced) return element;
    const breed = breedsOf(BUILT_IN, element).at(-1);
    if (!breed) return { ...element, kind: name };
    const [{ color, speed }, start] = [breed.traitsIn(element), startOf(element)];
    const insects = {
      kind: name,
      color,
      count: breed.countIn(element),
      speed,
      ...(start && { start }),
    };
    if (breed.role !== 'drone') return { ...insects, id: element.id };
    followers.push({ ...insects, swarm: element.id });
    return { ...element, drones: 0 };
  });
  return { elements: [...elements, ...followers] };
}

export const swarmPrograms: ProgramSupport<ProgramWorld> = {
  host: swarmHost,
  noun: 'kind of insect',
  builtIns: BUILT_IN_PROGRAMS,
  otherNames: ['swarm', 'queen', 'flower', 'player'],
  labWith,
  running: ({ runs }) => runs,
  rulesIn: ({ elements }) => [...new Set(elements.flatMap((element) => ruleOf(element) ?? []))],
  use,
};
