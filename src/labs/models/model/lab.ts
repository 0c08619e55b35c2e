// The lab that runs one model.
import * as z from 'zod';
import { defineLab } from '../../../core/defineLab.ts';
import type { Lab, Metrics, Params, World } from '../../../core/lab.ts';
import { RuleFault } from '../../../core/ruleFault.ts';
import { ProgramFault } from '../../../programs/errors.ts';
import { fieldOf, parameterValues } from '../../../programs/parameterFields.ts';
import type { NamedProgram } from '../../../programs/support.ts';
import { actionsOf, type ModelAction } from './actions.ts';
import { models } from './index.ts';
import { toJson } from './json.ts';
import { distributions, metricsOf, standInMetrics } from './metrics.ts';
import { toText } from './text.ts';
import { createWorld, type ModelWorld, restore, snapshot, startingBytes } from './world.ts';

export type ModelLab = Lab<Params, ModelWorld, ModelAction>;

export function modelLab({ name, program }: NamedProgram): ModelLab {
  const actions = actionsOf(program);
  const standIns = standInMetrics(program);
  const metricFaults = new WeakMap<World, RuleFault>();

  function toRuleFault({ problem, line, column, tick, agent }: ProgramFault): RuleFault {
    return new RuleFault(problem, { program: name, line, column, tick, agent });
  }
  function guarded<Result>(run: () => Result, world?: ModelWorld): Result {
    try {
      return run();
    } catch (error) {
      if (!(error instanceof ProgramFault)) throw error;
      const fault = toRuleFault(error);
      if (world) fault.log = world.instance.log;
      throw fault;
    }
  }
  function step(world: ModelWorld, count: number): void {
    const { instance } = world;
    for (let left = count; left > 0 && instance.stopped === undefined; left--) {
      instance.step();
      world.tick++;
    }
  }
  /** A metric only looks, so its fault leaves a gap in the chart and does not end the run. */
  function measure(world: ModelWorld): Metrics {
    const values = world.instance.measure((fault) => metricFaults.set(world, toRuleFault(fault)));
    for (const [metric, valueOf] of standIns) values[metric] = valueOf(world);
    return values;
  }

  return defineLab({
    name: models.name,
    title: models.title,
    normalSpeed: program.stepsPerSecond ?? models.normalSpeed,
    params: z.strictObject(
      Object.fromEntries(program.parameters.map((each) => [each.name, fieldOf(each)])),
    ),
    state: {
      snapshot,
      restore: (origin, tick, state) => guarded(() => restore(program, origin, tick, state)),
      bytes: (origin) => startingBytes(program, origin),
    },
    metrics: metricsOf(program, [...program.metrics, ...standIns.keys()]),
    actions: {
      ...actions,
      apply: (world, action) => guarded(() => actions.apply(world, action), world),
    },
    create: (origin) => guarded(() => createWorld(program, origin)),
    step: (world, count) => guarded(() => step(world, count), world),
    setParams(world, params) {
      world.params = params;
      world.instance.resume();
      guarded(() => world.instance.setParameters(parameterValues(program, params)), world);
    },
    measure,
    distributions,
    toJson,
    toText,
    files: {
      exports: () => [
        {
          group: 'The model',
          label: 'JavaScript',
          suffix: '.js',
          caveat: 'Only the code: not the seed, the sliders’ values or what was placed by hand.',
          write: () => program.source,
        },
      ],
    },
    programs: {
      sources: { [name]: program.source },
      canFinish: program.canStop,
      expand: (settings) => settings,
      stopped: ({ instance: { stopped } }) =>
        stopped === undefined ? undefined : { reached: true, message: stopped },
      inUse: () => [],
      log: ({ instance }) => instance.log,
      metricFault: (world) => metricFaults.get(world),
    },
  });
}
