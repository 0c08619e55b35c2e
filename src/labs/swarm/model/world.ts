import type { Origin, World } from '../../../core/lab.ts';
import { randomFraction, seedStream, type Stream, STREAM_WORDS } from '../../../core/random.ts';
import { atan2, cos, sin, TAU } from '../../../core/trigonometry.ts';
import { type Group, groupsOf } from './groups.ts';
import type { SwarmParams } from './params.ts';
import { wrap } from './torus.ts';

/** One value an insect in each. A heading is the unit vector (dx, dy), so steering needs no angles. */
export const POSE_PARTS = ['x', 'y', 'dx', 'dy'] as const;

export type Poses = Record<(typeof POSE_PARTS)[number], Float64Array>;

export interface SwarmWorld extends World<SwarmParams>, Poses {
  readonly seed: number;
  groups: readonly Group[];
  /** The groups' random streams, end to end. */
  streamWords: Int32Array;
  /** A view of `streamWords` for each group. */
  streams: readonly Stream[];
  /** For each group, the steps for which it stays still. Only a queen is ever held. */
  holds: Int32Array;
}

/** A world of the right size, whose state is all zeros. */
export function blankWorld(
  { params, seed }: Pick<Origin<SwarmParams>, 'params' | 'seed'>,
  tick: number,
): SwarmWorld {
  const groups = groupsOf(params.elements);
  const insects = groups.at(-1)?.end ?? 0;
  const streamWords = new Int32Array(groups.length * STREAM_WORDS);
  return {
    tick,
    params,
    seed,
    groups,
    x: new Float64Array(insects),
    y: new Float64Array(insects),
    dx: new Float64Array(insects),
    dy: new Float64Array(insects),
    streamWords,
    streams: groups.map((_, at) =>
      streamWords.subarray(at * STREAM_WORDS, (at + 1) * STREAM_WORDS),
    ),
    holds: new Int32Array(groups.length),
  };
}

export function setHeading({ dx, dy }: Poses, insect: number, heading: number): void {
  dx[insect] = cos(heading);
  dy[insect] = sin(heading);
}

/** Radians anticlockwise from +x, from 0 up to a turn. */
export function headingOf({ dx, dy }: Poses, insect: number): number {
  return wrap(atan2(dy[insect], dx[insect]), TAU);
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
  release(world, group, seedStream(world.streams[at], world.seed, group.key), group.first);
}

export function createWorld(origin: Origin<SwarmParams>): SwarmWorld {
  const world = blankWorld(origin, 0);
  for (let at = 0; at < world.groups.length; at++) startGroup(world, at);
  return world;
}

/** Carries a group over from its place in the old world. Its newest insects are the first to go. */
function carryGroup(old: SwarmWorld, oldAt: number, world: SwarmWorld, at: number): void {
  const [before, group] = [old.groups[oldAt], world.groups[at]];
  const kept = Math.min(before.end - before.first, group.end - group.first);
  for (const part of POSE_PARTS) {
    const [from, to] = [old[part], world[part]];
    for (let member = 0; member < kept; member++) {
      to[group.first + member] = from[before.first + member];
    }
  }
  world.streams[at].set(old.streams[oldAt]);
  world.holds[at] = old.holds[oldAt];
  release(world, group, world.streams[at], group.first + kept);
}

export function retune(world: SwarmWorld, params: SwarmParams): void {
  const next = blankWorld({ params, seed: world.seed }, world.tick);
  const oldPlaces = new Map(world.groups.map(({ key }, at) => [key, at]));
  next.groups.forEach(({ key }, at) => {
    const oldAt = oldPlaces.get(key);
    if (oldAt === undefined) startGroup(next, at);
    else carryGroup(world, oldAt, next, at);
  });
  Object.assign(world, next);
}
