// Starts, changes and restores the program that steers the player.
import { createStream, type Stream } from '../../../../core/maths/random.ts';
import type { State } from '../../../../core/state/state.ts';
import { streams } from '../../../../core/state/stateParts.ts';
import type { Instance, Program } from '../../../../programs/program.ts';
import type { NamedProgram } from '../../../../programs/support.ts';
import type { Group } from '../elements/groups.ts';
import type { Game } from '../game/game.ts';
import type { SwarmWorld } from '../world.ts';
import type { Cockpit } from './botHost.ts';
import { NONE } from './flock.ts';
import { earlierPlaces, partName, renumber, startOf, streamKeyOf } from './runs.ts';

export interface BotRun {
  readonly name: string;
  readonly cockpit: Cockpit;
  readonly stream: Stream;
  readonly instance: Instance;
}

export function isBot({ choices }: Pick<Program, 'choices'>): boolean {
  return choices.steers === 'player';
}

function groupsByInsect({ x, groups }: SwarmWorld): Int32Array {
  const groupAt = new Int32Array(x.length);
  groups.forEach(({ first, end }, at) => groupAt.fill(at, first, end));
  return groupAt;
}

const streamName = (name: string): string => `${partName(name)}.stream`;

/** With a `state`, it goes on from that. */
export function startBot(
  named: NamedProgram,
  world: SwarmWorld,
  game: Game,
  state?: State,
): BotRun {
  const { name, program } = named;
  const cockpit = { world, game, groupAt: groupsByInsect(world) };
  const stream = state
    ? streams().read(state, streamName(name))
    : createStream(world.seed, streamKeyOf(game.player.id));
  const start = startOf(named, cockpit, stream);
  const instance = state ? program.restore(start, state) : program.instantiate(start);
  if (!state) instance.setup();
  return { name, cockpit, stream, instance };
}

/** For each insect, its place among the `old` groups' insects, or `NONE` if it is new. */
function earlierInsects(old: readonly Group[], { x, groups }: SwarmWorld): Int32Array {
  const from = new Int32Array(x.length).fill(NONE);
  const byKey = new Map(old.map((group) => [group.key, group]));
  for (const { key, breed, first, end } of groups) {
    const before = byKey.get(key);
    if (before?.breed !== breed) continue;
    const kept = Math.min(before.end - before.first, end - first);
    for (let member = 0; member < kept; member++) from[first + member] = before.first + member;
  }
  return from;
}

/** After a change of the elements, the bot still knows the insects and flowers that stay. */
export function updateBot({ cockpit, instance }: BotRun, game: Game, old: readonly Group[]): void {
  const { world, groupAt } = cockpit;
  const [before, after] = [cockpit.game, game].map(({ flowers }) =>
    flowers.map(({ element }) => element),
  );
  Object.assign(cockpit, { game, groupAt: groupsByInsect(world) });
  renumber(instance, 'flower', before.length, earlierPlaces(before, after));
  renumber(instance, 'insect', groupAt.length, earlierInsects(old, world));
}

export function snapshotOfBot({ name, stream, instance }: BotRun): State {
  return { [streamName(name)]: stream, ...instance.snapshot() };
}
