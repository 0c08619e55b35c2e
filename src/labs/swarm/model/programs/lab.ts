// The swarm lab in which programs are kinds of element. In each step they move after the built-ins.
import type { Lab } from '../../../../core/lab.ts';
import type { State } from '../../../../core/state/state.ts';
import type { NamedProgram, RunningProgram } from '../../../../programs/support.ts';
import type { SwarmAction } from '../actions.ts';
import type { Group } from '../elements/groups.ts';
import { insectCount, type Kind, loners } from '../elements/kinds.ts';
import { id } from '../elements/settings.ts';
import { outcomeOf } from '../game/game.ts';
import { createSwarmLab } from '../index.ts';
import type { SwarmParams } from '../params.ts';
import { BUILT_IN } from '../rules/index.ts';
import { stepOnce } from '../step.ts';
import type { SwarmWorld } from '../world.ts';
import { type BotRun, isBot, snapshotOfBot, startBot, updateBot } from './botRun.ts';
import {
  groupsIn,
  type ProgramRun,
  restoreRun,
  runParts,
  snapshotOf,
  startRun,
  stepRun,
  updateRun,
} from './runs.ts';

export interface ProgramWorld extends SwarmWorld {
  /** One for each program that has an element. */
  runs: readonly ProgramRun[];
  /** If a program steers the player. */
  bot?: BotRun;
}

export function runningIn({ runs, bot }: ProgramWorld): readonly RunningProgram[] {
  return bot ? [bot, ...runs] : runs;
}

const followedSwarm = id.unwrap().optional().meta({
  description: 'The id of the swarm whose queen it follows. Without it, the lowest id.',
});

function kindOf({ name, label, program }: NamedProgram): Kind {
  return loners({
    name,
    program: { label, followsQueen: program.reads.has('insect.queen') },
    shape: 'triangle',
    marks: '+',
    defaults: { color: '#d55e00', speed: 2 },
    settings: { swarm: followedSwarm },
  });
}

export function labWith(all: readonly NamedProgram[]): Lab<SwarmParams, ProgramWorld, SwarmAction> {
  const bots = all.filter(({ program }) => isBot(program));
  const programs = all.filter((each) => !bots.includes(each));
  const kinds = programs.map(kindOf);
  const botChoices = bots.map(({ name, label }) => ({ value: name, label }));
  const lab = createSwarmLab([...BUILT_IN, ...kinds], botChoices);

  /** It comes after the insects' programs, since a bot's `setup` may look at their insects. */
  function withBot(world: ProgramWorld, state?: State): ProgramWorld {
    const { game } = world;
    const named = bots.find(({ name }) => name === game?.player.bot);
    world.bot = game && named && startBot(named, world, game, state);
    return world;
  }

  function withRuns(
    world: SwarmWorld,
    runOf: (program: NamedProgram, groups: readonly Group[]) => ProgramRun,
  ): ProgramWorld {
    const runs = programs.flatMap((program) => {
      const groups = world.groups.filter(({ breed }) => breed.rule.name === program.name);
      return groups.length > 0 ? [runOf(program, groups)] : [];
    });
    return Object.assign(world, { runs, programmed: new Map(runs.flatMap(groupsIn)) });
  }

  return {
    ...lab,
    create(origin) {
      const world = lab.create(origin);
      return withBot(withRuns(world, (program, groups) => startRun(program, world, groups)));
    },
    step(world, count = 1) {
      const { runs, bot } = world;
      const running = runningIn(world);
      if (running.length === 0) return lab.step(world, count);
      for (let taken = 0; taken < count && !outcomeOf(world.game); taken++) {
        if (running.some(({ instance }) => instance.stopped !== undefined)) return;
        bot?.instance.step();
        stepOnce(world, () => runs.forEach(stepRun));
      }
    },
    setParams(world, params) {
      const { groups: oldGroups, game: oldGame } = world;
      lab.setParams(world, params);
      withRuns(world, (program, groups) => {
        const run = world.runs.find(({ name }) => name === program.name);
        if (run) updateRun(run, groups);
        return run ?? startRun(program, world, groups);
      });
      const { bot, game } = world;
      const goesOn = game && game.player.bot === bot?.name && game.player.id === oldGame?.player.id;
      if (goesOn) updateBot(bot, game, oldGroups);
      else withBot(world);
    },
    state: {
      snapshot: (world) =>
        world.runs.reduce((state, run) => ({ ...state, ...snapshotOf(run) }), {
          ...lab.state.snapshot(world),
          ...(world.bot && snapshotOfBot(world.bot)),
        }),
      restore(origin, tick, state) {
        const world = lab.state.restore(origin, tick, state);
        return withBot(
          withRuns(world, (program, groups) => restoreRun(program, world, groups, state)),
          state,
        );
      },
      bytes: (origin) =>
        programs.reduce((bytes, { program }, at) => {
          const insects = insectCount([kinds[at]], origin.params.elements);
          const fields = insects * program.owners[0].fields.length * Float64Array.BYTES_PER_ELEMENT;
          return bytes + runParts(insects).bytes + fields;
        }, lab.state.bytes(origin)),
    },
  };
}
