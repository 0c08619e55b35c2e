import type { Origin, World } from '../../../core/lab.ts';
import {
  randomFraction,
  seedStream,
  type Stream,
  STREAM_WORDS,
} from '../../../core/maths/random.ts';
import { TAU } from '../../../core/maths/trigonometry.ts';
import type { Instance } from '../../../programs/program.ts';
import {
  type Group,
  groupsOf,
  insectsBefore,
  queenOf,
  regroup,
  type Regrouping,
} from './elements/groups.ts';
import type { Element, Kinds } from './elements/kinds.ts';
import { type Game, gameOf } from './game/game.ts';
import { POSE_PARTS, type Poses, setHeading } from './geometry/flight.ts';
import { wrap } from './geometry/torus.ts';
import type { SwarmParams } from './params.ts';

/** What the metrics and the view know of a group that a program steers. Members count from 0. */
export interface ProgrammedGroup {
  readonly instance: Instance;
  /** The number by which the program knows member 0. */
  readonly firstHandle: number;
  /** The index of its queen, if there is one and the program looks at her. */
  readonly queen: number | undefined;
  /** By member: 0xRRGGBB, or −1 for the element's colour. */
  readonly colors: Int32Array;
  speedOf(member: number): number;
}

export interface SwarmWorld<Entry = Element> extends World<SwarmParams<Entry>>, Poses {
  readonly seed: number;
  readonly kinds: Kinds;
  groups: readonly Group[];
  /** The groups' random streams, end to end. */
  streams: Int32Array;
  /** A view of `streams` for each group, made by the next step that needs them. */
  streamViews: readonly Stream[] | undefined;
  /** For each group, the steps for which it stays still. Only a queen is ever held. */
  holds: Int32Array;
  /** Only a level with a player has one. */
  game?: Game;
  /** By the group's key. Only a lab with programs has it. */
  programmed?: ReadonlyMap<number, ProgrammedGroup>;
}

/** The index of the queen that a group follows, as drones or by its program. */
export function queenFollowed({ programmed }: SwarmWorld, group: Group): number | undefined {
  return group.breed.role === 'drone' ? queenOf(group) : programmed?.get(group.key)?.queen;
}

export function isSwarmWorld(world: World): world is SwarmWorld {
  return 'kinds' in world && 'groups' in world;
}

/** A world of the right size, whose state is all zeros. */
function blankWorld(
  { tick, params, seed, kinds }: Pick<SwarmWorld, 'tick' | 'params' | 'seed' | 'kinds'>,
  groups: readonly Group[],
): SwarmWorld {
  const insects = insectsBefore(groups, groups.length);
  return {
    tick,
    params,
    seed,
    kinds,
    groups,
    x: new Float64Array(insects),
    y: new Float64Array(insects),
    dx: new Float64Array(insects),
    dy: new Float64Array(insects),
    streams: new Int32Array(groups.length * STREAM_WORDS),
    streamViews: undefined,
    holds: new Int32Array(groups.length),
  };
}

function streamOf({ streams }: SwarmWorld, at: number): Stream {
  return streams.subarray(at * STREAM_WORDS, (at + 1) * STREAM_WORDS);
}

export function streamsOf(world: SwarmWorld): readonly Stream[] {
  return (world.streamViews ??= world.groups.map((_, at) => streamOf(world, at)));
}

/** Gives starting poses to the group's insects from `first` on. */
function release(world: SwarmWorld, { start, end }: Group, stream: Stream, first: number): void {
  const { width, height } = world.params;
  for (let insect = first; insect < end; insect++) {
    world.x[insect] = start ? wrap(start[0], width) : randomFraction(stream) * width;
    world.y[insect] = start ? wrap(start[1], height) : randomFraction(stream) * height;
    setHeading(world, insect, randomFraction(stream) * TAU);
  }
}

function startGroup(world: SwarmWorld, at: number): void {
  const group = world.groups[at];
  release(world, group, seedStream(streamOf(world, at), world.seed, group.key), group.first);
}

export function createWorld({ params, seed }: Origin<SwarmParams>, kinds: Kinds): SwarmWorld {
  const world = blankWorld({ tick: 0, params, seed, kinds }, groupsOf(kinds, params.elements));
  for (let at = 0; at < world.groups.length; at++) startGroup(world, at);
  world.game = gameOf(world);
  return world;
}

/** Copies a group from the old world. A group that has shrunk loses its newest insects. */
function carryGroup(old: SwarmWorld, oldAt: number, world: SwarmWorld, at: number): void {
  const [before, group] = [old.groups[oldAt], world.groups[at]];
  const kept = Math.min(before.end - before.first, group.end - group.first);
  for (const part of POSE_PARTS) {
    const [from, to] = [old[part], world[part]];
    for (let member = 0; member < kept; member++) {
      to[group.first + member] = from[before.first + member];
    }
  }
  const stream = streamOf(world, at);
  stream.set(streamOf(old, oldAt));
  world.holds[at] = old.holds[oldAt];
  release(world, group, stream, group.first + kept);
}

/** Copies the first `head` values and the last `tail` to the ends of an array of another length. */
function copyEnds<Values extends Float64Array | Int32Array>(
  from: Values,
  to: Values,
  head: number,
  tail: number,
): void {
  to.set(from.subarray(0, head));
  to.set(from.subarray(from.length - tail), to.length - tail);
}

/** A world with new arrays, to which every group that is still there is carried over. */
function rebuilt(old: SwarmWorld, params: SwarmParams, regrouping: Regrouping): SwarmWorld {
  const { groups, head, tail } = regrouping;
  const world = blankWorld({ ...old, params }, groups);
  const tailInsects = world.x.length - insectsBefore(groups, groups.length - tail);
  for (const part of POSE_PARTS) {
    copyEnds(old[part], world[part], insectsBefore(groups, head), tailInsects);
  }
  copyEnds(old.streams, world.streams, head * STREAM_WORDS, tail * STREAM_WORDS);
  copyEnds(old.holds, world.holds, head, tail);

  const oldPlaces = new Map<number, number>();
  for (let at = head; at < old.groups.length - tail; at++) oldPlaces.set(old.groups[at].key, at);
  for (let at = head; at < groups.length - tail; at++) {
    const oldAt = oldPlaces.get(groups[at].key);
    if (oldAt === undefined || old.groups[oldAt].breed !== groups[at].breed) startGroup(world, at);
    else carryGroup(old, oldAt, world, at);
  }
  return world;
}

/** Whether every insect keeps its place in the arrays, as it does when only traits change. */
function keepsPlaces(old: readonly Group[], { groups, head, tail }: Regrouping): boolean {
  if (groups.length !== old.length) return false;
  for (let at = head; at < groups.length - tail; at++) {
    const { breed, key, end } = groups[at];
    if (breed !== old[at].breed || key !== old[at].key || end !== old[at].end) return false;
  }
  return true;
}

export function setParams(world: SwarmWorld, params: SwarmParams): void {
  const regrouping = regroup(world.kinds, world.groups, world.params.elements, params.elements);
  if (keepsPlaces(world.groups, regrouping)) {
    world.params = params;
    world.groups = regrouping.groups;
  } else {
    Object.assign(world, rebuilt(world, params, regrouping));
  }
  world.game = gameOf(world, world.game);
}
