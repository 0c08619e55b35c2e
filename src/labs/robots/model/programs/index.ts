// Users' programs as strategies. This folder is loaded with the compiler, not with the lab.
import type { Program, Start } from '../../../../programs/program.ts';
import type { NamedProgram, ProgramSupport } from '../../../../programs/support.ts';
import type { ProgramStrategy, Until } from '../handle.ts';
import { createRobotsLab, type RobotsLab } from '../index.ts';
import { posesOf, robotCount } from '../room/poses.ts';
import { BUILT_IN } from '../rules/index.ts';
import type { RobotsWorld } from '../world.ts';
import { BUILT_IN_PROGRAMS } from './builtIns.ts';
import { BODY_FIELDS, host, turnTo } from './host.ts';

/** It follows from what the code reads, so a program cannot claim to know less. */
export function knowledgeOf({
  reads,
  changesShared,
}: Pick<Program, 'reads' | 'changesShared'>): ProgramStrategy['knows'] {
  if (changesShared || reads.has('robots') || reads.has('room')) return 'map';
  return reads.has('robot.x') || reads.has('robot.y') ? 'memory' : 'bumper';
}

function drive(world: RobotsWorld, { last, needed, patience }: Until): void {
  const instance = world.program?.instance;
  if (!instance) throw new Error(`the program ${world.params.strategy} was never started`);
  instance.tick = world.tick;
  while (
    world.tick < last &&
    world.cleanTiles < needed &&
    world.tick - world.progressTick < patience &&
    instance.stopped === undefined
  ) {
    instance.step();
    world.tick++;
  }
}

function strategyFrom({ label, program }: NamedProgram): ProgramStrategy {
  const help = program.description ?? 'A program of your own.';
  // Any program may wander, so it gets the longest patience.
  return { label, help, knows: knowledgeOf(program), fields: BODY_FIELDS, wanders: true, drive };
}

function startOf(world: RobotsWorld, chosen: NamedProgram): Start {
  return {
    world,
    stream: world.steering,
    tick: world.tick,
    parameters: chosen.parametersIn(world.params),
  };
}

/** The lab has just worked out each robot's next move with `face`, which is not exact along the axes. */
function aimExactly(world: RobotsWorld): void {
  for (const { id, direction } of posesOf(world)) turnTo(world, id, direction);
}

function labWith(programs: readonly NamedProgram[]): RobotsLab {
  const own = programs.map((each) => [each.name, strategyFrom(each)] as const);
  const lab = createRobotsLab({ ...BUILT_IN, ...Object.fromEntries(own) });
  const byName = new Map(programs.map((each) => [each.name, each]));

  /** Brings `world.program` into line with the strategy, and with a team that had `before` robots. */
  function followWorld(world: RobotsWorld, before: number): void {
    const chosen = byName.get(world.params.strategy);
    if (world.program?.name !== chosen?.name) world.program = undefined;
    if (!chosen) return;
    aimExactly(world);
    if (!world.program) {
      const instance = chosen.program.instantiate(startOf(world, chosen));
      world.program = { name: chosen.name, instance };
      return instance.setup();
    }
    const { instance } = world.program;
    const count = robotCount(world);
    instance.tick = world.tick;
    if (count > before) instance.grow('robot');
    else if (count < before)
      instance.rearrange(
        'robot',
        posesOf(world).map(({ id }) => id),
      );
  }

  function edit(world: RobotsWorld, change: () => void): void {
    const before = robotCount(world);
    change();
    followWorld(world, before);
  }

  return {
    ...lab,
    create(origin) {
      const world = lab.create(origin);
      followWorld(world, 0);
      return world;
    },
    setParams: (world, params) => edit(world, () => lab.setParams(world, params)),
    actions: {
      ...lab.actions,
      apply: (world, action) => edit(world, () => lab.actions.apply(world, action)),
    },
    state: {
      snapshot: (world) => ({
        ...lab.state.snapshot(world),
        ...world.program?.instance.snapshot(),
      }),
      restore(origin, tick, state) {
        const world = lab.state.restore(origin, tick, state);
        const chosen = byName.get(origin.params.strategy);
        if (!chosen) return world;
        aimExactly(world);
        const instance = chosen.program.restore(startOf(world, chosen), state);
        world.program = { name: chosen.name, instance };
        return world;
      },
      bytes(origin) {
        const { strategy, robots } = origin.params;
        const fields = byName.get(strategy)?.program.owners[0].fields.length ?? 0;
        return lab.state.bytes(origin) + robots * fields * Float64Array.BYTES_PER_ELEMENT;
      },
    },
  };
}

export const robotsPrograms: ProgramSupport<RobotsWorld> = {
  host,
  noun: 'strategy',
  builtIns: BUILT_IN_PROGRAMS,
  labWith,
  running: ({ program }) => (program ? [program] : []),
  rulesIn: ({ strategy }) => [strategy],
  use: (name, { params }, replaced = params.strategy) =>
    replaced === params.strategy ? { strategy: name } : {},
};
