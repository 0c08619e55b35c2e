// Starts, changes, steps and restores a program for the insects of its elements.
import { createStream, type Stream } from '../../../../core/maths/random.ts';
import { eastOf, northOf } from '../../../../core/maths/headings.ts';
import type { State } from '../../../../core/state/state.ts';
import {
  array,
  flattened,
  group,
  type Part,
  refuseState,
  streams,
} from '../../../../core/state/stateParts.ts';
import type { Instance, Start } from '../../../../programs/program.ts';
import type { NamedProgram } from '../../../../programs/support.ts';
import type { Group } from '../elements/groups.ts';
import { STREAMS_PER_ELEMENT } from '../elements/kinds.ts';
import { MAX_LENGTH } from '../elements/settings.ts';
import type { ProgrammedGroup, SwarmWorld } from '../world.ts';
import {
  earlierHandles,
  type Flock,
  flockOf,
  layoutOf,
  NONE,
  type Choices,
  choicesFor,
} from './flock.ts';
import { speedOf } from './host.ts';

export interface ProgramRun extends NamedProgram {
  readonly flock: Flock;
  readonly stream: Stream;
  readonly instance: Instance;
}

/** Of the first element's streams, its insects' starting poses take number 0 and the program this. */
const PROGRAM_STREAM = 1;

export const streamKeyOf = (id: number): number => id * STREAMS_PER_ELEMENT + PROGRAM_STREAM;

export const partName = (name: string): string => `programs.${name}`;

/** `view` is what the program's host expects. */
export function startOf(named: NamedProgram, view: Pick<Flock, 'world'>, stream: Stream): Start {
  const { params, tick } = view.world;
  return {
    world: view,
    stream,
    parameters: named.parametersIn(params),
    tick,
    prefix: `${partName(named.name)}.own.`,
  };
}

export function startRun(
  named: NamedProgram,
  world: SwarmWorld,
  groups: readonly Group[],
): ProgramRun {
  const layout = layoutOf(world, groups);
  const flock = flockOf(world, layout, choicesFor(world, layout));
  const stream = createStream(world.seed, streamKeyOf(layout.sections[0].id));
  const instance = named.program.instantiate(startOf(named, flock, stream));
  instance.setup();
  return { ...named, flock, stream, instance };
}

export function earlierPlaces(
  before: readonly { id: number }[],
  after: readonly { id: number }[],
): Int32Array {
  const places = new Map(before.map(({ id }, place) => [id, place]));
  return Int32Array.from(after, ({ id }) => places.get(id) ?? NONE);
}

/** Tells a program that had `count` of a type where each one was, unless they all stay put. */
export function renumber(instance: Instance, type: string, count: number, from: Int32Array): void {
  if (from.length !== count || from.some((earlier, handle) => earlier !== handle))
    instance.rearrange(type, from);
}

/** After a change of the elements. What stays keeps its fields, and `setup` runs for new insects. */
export function updateRun({ flock, instance }: ProgramRun, groups: readonly Group[]): void {
  const { world } = flock;
  const layout = layoutOf(world, groups);
  const insects = earlierHandles(flock, layout);
  // Insects come last, since their `setup` may look at the others.
  const changes = [
    ['queen', flock.queens.length, earlierPlaces(flock.queens, layout.queens)],
    ['flower', flock.flowers.length, earlierPlaces(flock.flowers, layout.flowers)],
    ['player', flock.players.length, earlierPlaces(flock.players, layout.players)],
    ['insect', flock.indexOf.length, insects],
  ] as const;
  Object.assign(flock, flockOf(world, layout, choicesFor(world, layout, flock, insects)));
  for (const [type, count, from] of changes) renumber(instance, type, count, from);
}

export function stepRun({ flock, instance }: ProgramRun): void {
  flock.acting = 0;
  instance.step();
}

/** What the metrics and the view need to know of each of the run's groups, by the group's key. */
export function groupsIn({ flock, instance, program }: ProgramRun): [number, ProgrammedGroup][] {
  const follows = program.reads.has('insect.queen');
  return flock.sections.map(({ group: { key }, first, queen }) => [
    key,
    {
      queen: follows && queen !== NONE ? flock.queens[queen].index : undefined,
      colors: flock.color.subarray(first),
      speedOf: (member) => speedOf(flock, first + member),
      instance,
      firstHandle: first,
    },
  ]);
}

/** The state that the lab keeps for a program. The program adds its fields and variables. */
export function runParts(insects: number): Part<Choices & { stream: Stream }> {
  return group({
    heading: array(Float64Array, insects, { min: 0, max: 360 }),
    speed: array(Float64Array, insects, { min: 0, max: MAX_LENGTH }),
    color: array(Int32Array, insects, { min: NONE, max: 0xffffff }),
    stream: streams(),
  });
}

export function snapshotOf({ name, flock, stream, instance }: ProgramRun): State {
  const { heading, speed, color } = flock;
  return {
    ...flattened({ heading, speed, color, stream }, partName(name)),
    ...instance.snapshot(),
  };
}

export function restoreRun(
  named: NamedProgram,
  world: SwarmWorld,
  groups: readonly Group[],
  state: State,
): ProgramRun {
  const layout = layoutOf(world, groups);
  const name = partName(named.name);
  const { stream, ...choices } = runParts(layout.indexOf.length).read(state, name);
  layout.indexOf.forEach((index, handle) => {
    const heading = choices.heading[handle];
    if (
      heading < 360 &&
      world.dx[index] === eastOf(heading) &&
      world.dy[index] === northOf(heading)
    )
      return;
    refuseState(`${name}.heading`, 'does not agree with "dx" and "dy"');
  });
  const flock = flockOf(world, layout, choices);
  const instance = named.program.restore(startOf(named, flock, stream), state);
  return { ...named, flock, stream, instance };
}
