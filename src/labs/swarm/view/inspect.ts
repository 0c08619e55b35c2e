import { rounded, withCommas } from '../../../core/numbers.ts';
import { activeSlot, type Fact, type Point, type Subject, useSlot } from '../../../store/store.ts';
import { type Group, groupsOf, queenOf } from '../model/elements/groups.ts';
import { totalDistance } from '../model/metrics.ts';
import { type Flower, type SwarmParams, swarmParams, titleOf } from '../model/params.ts';
import { contains, middleOf } from '../model/geometry/polygon.ts';
import { shortWay, wrap } from '../model/geometry/torus.ts';
import { headingOf, type SwarmWorld } from '../model/world.ts';
import { BEETLE_RADIUS } from './draw/looks.ts';
import { outlinesOf } from './draw/shapes.ts';

/** Names an insect in a way that outlasts changes to the other elements. */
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
  let nearest = reach * reach;
  for (const group of groups) {
    for (let insect = group.first; insect < group.end; insect++) {
      const across = shortWay(x[insect] - point.x, params.width);
      const up = shortWay(y[insect] - point.y, params.height);
      if (across * across + up * up > nearest) continue;
      nearest = across * across + up * up;
      found = { group, insect };
    }
  }
  return found;
}

export function queensOf({ groups }: Pick<SwarmWorld, 'groups'>): Group[] {
  return groups.filter(({ kind }) => kind === 'queen');
}

/** The place in the list of the uppermost flower at a point, or −1. */
export function flowerAt(params: SwarmParams, { x, y }: Point): number {
  return params.elements.findLastIndex(
    (element) =>
      element.kind === 'flower' &&
      outlinesOf(element.points, params).some((outline) => contains(outline, x, y)),
  );
}

function insectFacts(world: SwarmWorld, { group, insect }: Found): Fact[] {
  const { x, y } = world;
  const heading = headingOf(world, insect);
  const facts = [
    { label: 'Position', value: `${x[insect].toFixed(1)}, ${y[insect].toFixed(1)}` },
    {
      label: 'Heading',
      value: `${heading.toFixed(2)} rad (${Math.floor((heading * 180) / Math.PI)}°)`,
    },
    { label: 'Speed', value: `${withCommas(group.speed)} px/step` },
  ];
  if (group.kind !== 'drone') return facts;
  const queen = queenOf(group);
  const distance = totalDistance(world, { first: insect, end: insect + 1 }, x[queen], y[queen]);
  return [...facts, { label: 'To its queen', value: `${rounded(distance)} px` }];
}

function insectNamed(groups: readonly Group[], { key, member }: InsectName): Found | undefined {
  const group = groups.find((each) => each.key === key);
  return group && member < group.end - group.first
    ? { group, insect: group.first + member }
    : undefined;
}

/** Says why something that was picked at step `pickedAt` is not in a world. */
function fateOf(
  pickedAt: number,
  isIn: (params: SwarmParams) => boolean,
): Subject<SwarmWorld>['fate'] {
  return (world) => {
    const run = activeSlot().session.runs.find((each) => each.world === world);
    const later = run && world.tick < pickedAt && run.paramsAt(pickedAt);
    const comes = later && later !== world.params && isIn(swarmParams.parse(later));
    return comes ? 'It has not been added yet.' : 'It was removed.';
  };
}

function insectSubject(world: SwarmWorld, { group, insect }: Found): Subject<SwarmWorld> {
  const element = world.params.elements[group.element];
  const name = { key: group.key, member: insect - group.first };
  const find = ({ groups }: SwarmWorld): Found | undefined => insectNamed(groups, name);
  const number = group.end - group.first > 1 ? ` no. ${withCommas(name.member + 1)}` : '';
  const role = element.kind === 'swarm' ? `: ${group.kind}` : '';
  const subject: Subject<SwarmWorld> = {
    title: `${titleOf(element)}${role}${number}`,
    moves: true,
    fate: fateOf(world.tick, ({ elements }) => insectNamed(groupsOf(elements), name) !== undefined),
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

function flowerSubject(id: number, title: string, tick: number): Subject<SwarmWorld> {
  const find = ({ params }: Pick<SwarmWorld, 'params'>): Flower | undefined =>
    params.elements.find((each): each is Flower => each.kind === 'flower' && each.id === id);
  const locate = (world: SwarmWorld): Point | undefined => {
    const points = find(world)?.points;
    if (!points) return undefined;
    const [x, y] = middleOf(points);
    return { x: wrap(x, world.params.width), y: wrap(y, world.params.height) };
  };
  const subject: Subject<SwarmWorld> = {
    title,
    moves: false,
    fate: fateOf(tick, (params) => find({ params }) !== undefined),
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

/**
 * A queen comes before the drones that crowd round her, and a flower before the insects under it.
 * A queen's ring shows through a flower.
 */
export function pick(
  world: SwarmWorld,
  point: Point,
  reach: number,
  ringed = true,
): Subject<SwarmWorld> | undefined {
  const within = Math.max(reach, BEETLE_RADIUS);
  const index = flowerAt(world.params, point);
  const onTop = world.groups.filter(({ element }) => element > index);
  const found =
    nearestInsect(world, queensOf(ringed ? world : { groups: onTop }), point, within) ??
    nearestInsect(world, onTop, point, within);
  if (found) return insectSubject(world, found);
  if (index < 0) return undefined;
  const flower = world.params.elements[index];
  return flowerSubject(flower.id, titleOf(flower), world.tick);
}
