import { rounded, withCommas } from '../../../../core/text/numbers.ts';
import { counted } from '../../../../core/text/words.ts';
import {
  breedsOf,
  type Element,
  flowersIn,
  isFlower,
  isPlayer,
  type Kinds,
  titleOf,
} from '../../model/elements/kinds.ts';
import { type Game, livesLeft } from '../../model/game/game.ts';
import type { Rule } from '../../model/handle.ts';
import { hasDrones, measure } from '../../model/metrics.ts';
import type { SwarmWorld } from '../../model/world.ts';
import { collectedIds } from '../draw/looks.ts';

export function livesText(lives: number): string {
  return lives === 1 ? '1 life' : `${withCommas(lives)} lives`;
}

/** An element's row in the list. A swarm is described by its last breed, the drones. */
export function describe(
  kinds: Kinds,
  element: Element,
): { title: string; detail?: string; color: string } {
  const title = titleOf(element);
  if (isFlower(element))
    return { title, detail: counted(element.points.length, 'corner'), color: element.color };
  if (isPlayer(element)) return { title, detail: livesText(element.lives), color: element.color };
  const [breed] = breedsOf(kinds, element).slice(-1);
  const [count, { color }] = [breed.countIn(element), breed.traitsIn(element)];
  if (breed.role === 'drone') return { title, detail: counted(count, breed.rule.name), color };
  return { title, detail: count === 1 ? undefined : `× ${withCommas(count)}`, color };
}

interface Tally {
  readonly name: string;
  readonly program?: Rule['program'];
  readonly shape: Rule['shape'] | 'square';
  count: number;
  /** The first few that are in use. */
  readonly colors: string[];
}

const MOST_COLORS = 5;
const FLOWER: Omit<Tally, 'count' | 'colors'> = { name: 'flower', shape: 'square' };
const PLAYER: typeof FLOWER = { name: 'player', shape: 'disc' };

/** How many the world holds of each sort of insect, of flowers still to collect, and of players. */
export function census({
  kinds,
  groups,
  params,
  game,
}: Pick<SwarmWorld, 'kinds' | 'groups' | 'params' | 'game'>): Tally[] {
  const sorts = [
    ...new Set(kinds.flatMap(({ breeds }) => breeds.map(({ rule }) => rule))),
    FLOWER,
    PLAYER,
  ];
  const tallies = sorts.map(({ name, program, shape }): Tally => ({
    name,
    program,
    shape,
    count: 0,
    colors: [],
  }));
  function add(sort: (typeof sorts)[number], color: string, count: number): void {
    const tally = tallies[sorts.indexOf(sort)];
    const { colors } = tally;
    tally.count += count;
    if (count > 0 && colors.length < MOST_COLORS && !colors.includes(color)) colors.push(color);
  }
  for (const { breed, traits, first, end } of groups) add(breed.rule, traits.color, end - first);
  const gone = collectedIds({ game });
  for (const { id, color } of flowersIn(params.elements)) add(FLOWER, color, Number(!gone.has(id)));
  if (game) add(PLAYER, game.player.color, 1);
  return tallies.filter(({ count }) => count > 0);
}

/** A program's title need not be a noun, so it is not made plural. */
export function tallyText({ name, program, count }: Tally): string {
  return program ? `${counted(count, 'insect')} (${program.label})` : counted(count, name);
}

export function standing(game: Game): string {
  return `${withCommas(game.score)} of ${counted(game.flowers.length, 'flower')}, ${livesText(livesLeft(game))}`;
}

export function badge(world: SwarmWorld): string {
  if (world.game) return standing(world.game);
  const { spread, insects } = measure(world);
  return spread > 0 ? `spread ${rounded(spread)} px` : counted(insects, 'insect');
}

export function summarise(world: SwarmWorld): string {
  const { width, height } = world.params;
  const parts = census(world).map(tallyText);
  const contents = new Intl.ListFormat('en-GB').format(parts) || 'nothing';
  const { spread } = measure(world);
  const [who, from] = hasDrones(world) ? ['a drone', 'queen'] : ['an insect', 'starting point'];
  const apart =
    spread > 0 ? ` On average ${who} is ${rounded(spread)} pixels from its ${from}.` : '';
  const { game } = world;
  const player = game
    ? ` The player is at x ${Math.floor(game.x)}, y ${Math.floor(game.y)}, with ${standing(game)} left.`
    : '';
  return `A field of ${width} by ${height} pixels holds ${contents}.${apart}${player}`;
}
