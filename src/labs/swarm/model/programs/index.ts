// Users' programs in the swarm lab. It is loaded with the compiler. `host.ts` has their names.
import { InputError } from '../../../../core/errors.ts';
import type { Origin } from '../../../../core/lab.ts';
import type { Settings } from '../../../../core/params/paths.ts';
import type { Program } from '../../../../programs/program.ts';
import type { ProgramSupport } from '../../../../programs/support.ts';
import {
  breedsOf,
  type Element,
  isFlower,
  isPlayer,
  playerIn,
  startOf,
} from '../elements/kinds.ts';
import { NO_BOT } from '../elements/player.ts';
import { SKILLS } from '../game/bots.ts';
import type { SwarmParams } from '../params.ts';
import { BUILT_IN } from '../rules/index.ts';
import { botHost } from './botHost.ts';
import { BOT_PROGRAMS } from './botPrograms.ts';
import { isBot } from './botRun.ts';
import { BUILT_IN_PROGRAMS } from './builtIns.ts';
import { swarmHost } from './host.ts';
import { labWith, type ProgramWorld, runningIn } from './lab.ts';
import { READY_MADE } from './readyMade.ts';

/** Enough to show what a rule does. */
const USUAL_COUNT = 100;
/** Few enough to get past, in a level with a player. */
const COUNT_IN_GAME = 12;

/** The rule that a program could take over. A swarm's is its drones', if it has any. */
function ruleOf(element: Element): string | undefined {
  if (isFlower(element)) return undefined;
  if (isPlayer(element)) return element.bot === NO_BOT ? undefined : element.bot;
  const breed = breedsOf(BUILT_IN, element).find(({ role }) => role === 'drone');
  if (!breed) return element.kind;
  return breed.countIn(element) > 0 ? breed.rule.name : undefined;
}

/** A swarm keeps its queen, and its drones become a new element at the end of the list. */
function insectSettings(name: string, params: SwarmParams, replaced?: string): Settings {
  if (!params.elements.some((element) => replaced && ruleOf(element) === replaced)) {
    const count = playerIn(params.elements) ? COUNT_IN_GAME : USUAL_COUNT;
    return { 'elements.-': { kind: name, count } };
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

/** A bot takes over the player, and adds one to a level that has none. */
function use(
  name: string,
  { params }: Origin<SwarmParams>,
  replaced?: string,
  program?: Program,
): Settings {
  const { elements } = params;
  const forPlayer = program ? isBot(program) : SKILLS.some(({ value }) => value === name);
  const taken = elements.find((element) => replaced && ruleOf(element) === replaced);
  if (taken && isPlayer(taken) !== forPlayer) {
    throw new InputError(
      forPlayer
        ? 'this is a bot, so it cannot take over from a rule for insects'
        : "this is a rule for insects, not a bot, which says `export const steers = 'player';`",
    );
  }
  if (!forPlayer) return insectSettings(name, params, replaced);
  const player = playerIn(elements);
  return player
    ? { [`elements.${elements.indexOf(player)}.bot`]: name }
    : { 'elements.-': { kind: 'player', bot: name } };
}

export const swarmPrograms: ProgramSupport<ProgramWorld> = {
  host: swarmHost,
  otherHosts: [botHost],
  noun: 'kind of insect or a bot',
  builtIns: [...BUILT_IN_PROGRAMS, ...BOT_PROGRAMS],
  readyMade: READY_MADE,
  otherNames: ['swarm', 'queen', 'flower', 'player', NO_BOT],
  labWith,
  running: runningIn,
  rulesIn: ({ elements }) => [...new Set(elements.flatMap((element) => ruleOf(element) ?? []))],
  use,
};
