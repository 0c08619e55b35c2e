import type { World } from '../../../core/lab.ts';
import { headingOf as compassHeading } from '../../../core/maths/headings.ts';
import { rounded, withCommas } from '../../../core/text/numbers.ts';
import { counted } from '../../../core/text/words.ts';
import type { FaultPlace } from '../../../core/ruleFault.ts';
import { programFacts } from '../../../kit/programFacts.ts';
import { activeSlot, type Fact, type Point, type Subject, useSlot } from '../../../store/store.ts';
import type { Flower } from '../model/elements/flower.ts';
import { type Group, groupsOf, queensIn } from '../model/elements/groups.ts';
import { isFlower, titleOf } from '../model/elements/kinds.ts';
import type { Player } from '../model/elements/player.ts';
import { type Game, livesLeft, safeSteps } from '../model/game/game.ts';
import { headingOf } from '../model/geometry/flight.ts';
import { contains, middleOf } from '../model/geometry/polygon.ts';
import { shortDistance, wrap } from '../model/geometry/torus.ts';
import type { SwarmParams } from '../model/params.ts';
import { isSwarmWorld, queenFollowed, type SwarmWorld } from '../model/world.ts';
import { BEETLE_RADIUS, collectedIds } from './draw/looks.ts';
import { outlinesOf } from './draw/shapes.ts';

/** An insect's group and its place in that group. Edits to other elements change neither. */
export interface InsectName {
  readonly key: number;
  readonly member: number;
}

interface Picked {
  /** Its element's id. */
  readonly id: number;
  readonly insect?: InsectName;
}

const PICKED = new WeakMap<object, Picked>();

/** What the inspector is showing. */
export function usePicked(): Picked | undefined {
  return useSlot(({ selection }) => selection && PICKED.get(selection.subject));
}

interface Found {
  readonly group: Group;
  readonly insect: number;
}

/** The nearest insect of these groups that lies within `reach` of the point. */
export function nearestInsect(
  { x, y, params }: SwarmWorld,
  groups: readonly Group[],
  point: Point,
  reach: number,
): Found | undefined {
  let found: Found | undefined;
  let nearest = reach;
  for (const group of groups) {
    for (let insect = group.first; insect < group.end; insect++) {
      const away = shortDistance(params, x[insect] - point.x, y[insect] - point.y);
      if (away <= nearest) [found, nearest] = [{ group, insect }, away];
    }
  }
  return found;
}

/** The uppermost flower at a point, leaving out those with the ids in `gone`. */
export function flowerAt(
  params: SwarmParams,
  { x, y }: Point,
  gone?: ReadonlySet<number>,
): Flower | undefined {
  return params.elements
    .filter(isFlower)
    .filter(({ id }) => !gone?.has(id))
    .findLast(({ points }) =>
      outlinesOf(points, params).some((outline) => contains(outline, x, y)),
    );
}

function insectFacts(world: SwarmWorld, { group, insect }: Found): Fact[] {
  const { x, y } = world;
  const heading = headingOf(world, insect);
  const [programmed, member] = [world.programmed?.get(group.key), insect - group.first];
  const facts = [
    { label: 'Position', value: `${x[insect].toFixed(1)}, ${y[insect].toFixed(1)}` },
    {
      label: 'Heading',
      // A program's insects show the heading that the program reads.
      value: programmed
        ? `${compassHeading(world.dx[insect], world.dy[insect]).toFixed(1)}° from north`
        : `${heading.toFixed(2)} rad (${Math.floor((heading * 180) / Math.PI)}°)`,
    },
    {
      label: 'Speed',
      value: `${programmed ? rounded(programmed.speedOf(member)) : withCommas(group.traits.speed)} px/step`,
    },
  ];
  const queen = queenFollowed(world, group);
  if (queen !== undefined) {
    const distance = shortDistance(world.params, x[queen] - x[insect], y[queen] - y[insect]);
    facts.push({ label: 'To its queen', value: `${rounded(distance)} px` });
  }
  const handle = (programmed?.firstHandle ?? 0) + member;
  return [...facts, ...programFacts(programmed?.instance, 'insect', handle)];
}

function insectNamed(groups: readonly Group[], { key, member }: InsectName): Found | undefined {
  const group = groups.find((each) => each.key === key);
  return group && member < group.end - group.first
    ? { group, insect: group.first + member }
    : undefined;
}

/** Says why something picked at step `pickedAt` is missing from the world now shown. */
function fateOf(
  pickedAt: number,
  isIn: (params: SwarmParams) => boolean,
): Subject<SwarmWorld>['fate'] {
  return (world) => {
    const run = activeSlot().session.runs.find((each) => each.world === world);
    const later = run && world.tick < pickedAt && run.paramsAt(pickedAt);
    const then: World | undefined = later ? { ...world, params: later } : undefined;
    const comes = then && later !== world.params && isSwarmWorld(then) && isIn(then.params);
    return comes ? 'It has not been added yet.' : 'It was removed.';
  };
}

function insectSubject(world: SwarmWorld, { group, insect }: Found): Subject<SwarmWorld> {
  const element = world.params.elements[group.element];
  const name = { key: group.key, member: insect - group.first };
  const find = ({ groups }: SwarmWorld): Found | undefined => insectNamed(groups, name);
  const number = group.end - group.first > 1 ? ` no. ${withCommas(name.member + 1)}` : '';
  const role = group.breed.role === 'loner' ? '' : `: ${group.breed.rule.name}`;
  const subject: Subject<SwarmWorld> = {
    title: `${titleOf(element)}${role}${number}`,
    moves: true,
    fate: fateOf(
      world.tick,
      ({ elements }) => insectNamed(groupsOf(world.kinds, elements), name) !== undefined,
    ),
    locate(now) {
      const found = find(now);
      return found && { x: now.x[found.insect], y: now.y[found.insect] };
    },
    facts(now) {
      const found = find(now);
      return found ? insectFacts(now, found) : [];
    },
  };
  PICKED.set(subject, { id: element.id, insect: name });
  return subject;
}

function flowerSubject(picked: Flower, tick: number): Subject<SwarmWorld> {
  const { id } = picked;
  const find = ({ params }: Pick<SwarmWorld, 'params'>): Flower | undefined =>
    params.elements.filter(isFlower).find((each) => each.id === id);
  const locate = (world: SwarmWorld): Point | undefined => {
    const points = find(world)?.points;
    if (!points || collectedIds(world).has(id)) return undefined;
    const [x, y] = middleOf(points);
    return { x: wrap(x, world.params.width), y: wrap(y, world.params.height) };
  };
  const subject: Subject<SwarmWorld> = {
    title: titleOf(picked),
    moves: false,
    fate: (world) =>
      collectedIds(world).has(id)
        ? 'It was collected.'
        : fateOf(tick, (params) => find({ params }) !== undefined)?.(world),
    locate,
    facts(world) {
      const [flower, middle] = [find(world), locate(world)];
      if (!flower || !middle) return [];
      return [
        { label: 'Middle', value: `${middle.x.toFixed(1)}, ${middle.y.toFixed(1)}` },
        { label: 'Corners', value: withCommas(flower.points.length) },
      ];
    },
  };
  PICKED.set(subject, { id });
  return subject;
}

function playerSubject(player: Player, tick: number): Subject<SwarmWorld> {
  const find = ({ game }: SwarmWorld): Game | undefined =>
    game?.player.id === player.id ? game : undefined;
  const subject: Subject<SwarmWorld> = {
    title: titleOf(player),
    moves: true,
    fate: fateOf(tick, ({ elements }) => elements.some(({ id }) => id === player.id)),
    locate(world) {
      const game = find(world);
      return game && { x: game.x, y: game.y };
    },
    facts(world) {
      const game = find(world);
      if (!game) return [];
      return [
        { label: 'Position', value: `${game.x.toFixed(1)}, ${game.y.toFixed(1)}` },
        { label: 'Heading', value: `${game.heading.toFixed(1)}° from north` },
        { label: 'Speed', value: `${rounded(game.throttle * game.player.speed)} px/step` },
        { label: 'Lives', value: withCommas(livesLeft(game)) },
        { label: 'Safe for', value: counted(safeSteps(game, world.tick), 'step') },
      ];
    },
  };
  PICKED.set(subject, { id: player.id });
  return subject;
}

/**
 * The player comes first. A queen comes before the drones that crowd round her, and a flower before the insects under it.
 * A queen's ring shows through a flower.
 */
export function pick(
  world: SwarmWorld,
  point: Point,
  reach: number,
  ringed = true,
): Subject<SwarmWorld> | undefined {
  const within = Math.max(reach, BEETLE_RADIUS);
  const { game, params } = world;
  if (
    game &&
    shortDistance(params, game.x - point.x, game.y - point.y) <= Math.max(reach, game.player.radius)
  ) {
    return playerSubject(game.player, world.tick);
  }
  const flower = flowerAt(params, point, collectedIds(world));
  const index = flower ? world.params.elements.indexOf(flower) : -1;
  const onTop = world.groups.filter(({ element }) => element > index);
  const found =
    nearestInsect(world, queensIn(ringed ? world.groups : onTop), point, within) ??
    nearestInsect(world, onTop, point, within);
  return found ? insectSubject(world, found) : flower && flowerSubject(flower, world.tick);
}

/** The insect whose turn it was when a program went wrong. */
export function culprit(
  world: SwarmWorld,
  { program, agent }: FaultPlace,
): Subject<SwarmWorld> | undefined {
  for (const group of world.groups) {
    const programmed = world.programmed?.get(group.key);
    if (!agent || !programmed || group.breed.rule.name !== program) continue;
    const insect = group.first + agent.id - programmed.firstHandle;
    if (insect >= group.first && insect < group.end) return insectSubject(world, { group, insect });
  }
  return undefined;
}
