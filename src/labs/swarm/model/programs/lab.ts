// The swarm lab in which programs are kinds of element. In each step they move after the built-ins.
import type { Lab } from '../../../../core/lab.ts';
import type { NamedProgram } from '../../../../programs/support.ts';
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

export function labWith(
  programs: readonly NamedProgram[],
): Lab<SwarmParams, ProgramWorld, SwarmAction> {
  const kinds = programs.map(kindOf);
  const lab = createSwarmLab([...BUILT_IN, ...kinds]);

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
      return withRuns(world, (program, groups) => startRun(program, world, groups));
    },
    step(world, count = 1) {
      const { runs } = world;
      if (runs.length === 0) return lab.step(world, count);
      for (let taken = 0; taken < count && !outcomeOf(world.game); taken++) {
        if (runs.some(({ instance }) => instance.stopped !== undefined)) return;
        stepOnce(world, () => runs.forEach(stepRun));
      }
    },
    setParams(world, params) {
      lab.setParams(world, params);
      withRuns(world, (program, groups) => {
        const run = world.runs.find(({ name }) => name === program.name);
        if (run) updateRun(run, groups);
        return run ?? startRun(program, world, groups);
      });
    },
    state: {
      snapshot: (world) =>
        world.runs.reduce(
          (state, run) => ({ ...state, ...snapshotOf(run) }),
          lab.state.snapshot(world),
        ),
      restore(origin, tick, state) {
        const world = lab.state.restore(origin, tick, state);
        return withRuns(world, (program, groups) => restoreRun(program, world, groups, state));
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
