// What every lab gains from the programs that a document carries: sliders, metrics and faults.
import * as z from 'zod';
import { groupField } from '../core/params/fields.ts';
import type { Lab, Metric, Metrics, Outcome, Params, World } from '../core/lab.ts';
import type { Settings } from '../core/params/paths.ts';
import { type LogLine, RuleFault } from '../core/ruleFault.ts';
import { labelOf } from '../core/text/words.ts';
import { ProgramFault } from './errors.ts';
import { fieldOf } from './parameterFields.ts';
import type { NamedProgram, ProgramSupport } from './support.ts';

/** The parameter `programs`: for each program, its sliders by name. */
function programsField(programs: readonly NamedProgram[]): z.ZodType {
  const groups = programs.map(({ name, label, program }): [string, z.ZodType] => {
    const fields = program.parameters.map((each): [string, z.ZodType] => [
      each.name,
      fieldOf(each),
    ]);
    const info = { label, help: program.description ?? '' };
    return [name, groupField(info, z.strictObject(Object.fromEntries(fields))).prefault({})];
  });
  return z.strictObject(Object.fromEntries(groups)).prefault({});
}

/** The lab in which the programs are rules. */
export function withPrograms(support: ProgramSupport, programs: readonly NamedProgram[]): Lab {
  const lab = support.labWith(programs);
  const { params: table } = lab;
  if (!(table instanceof z.ZodObject)) throw new Error(`${lab.name} has no table of parameters`);
  const ownNames = Object.keys(table.shape);
  const names = [...new Set(programs.flatMap(({ program }) => program.metrics))];
  const metrics = names.map((name): Metric => ({ name, label: labelOf(name) }));
  const metricFaults = new WeakMap<World, RuleFault>();

  /** A copy has its original's source, so the one that is in use is named. */
  function toRuleFault(fault: ProgramFault, params: Params): RuleFault {
    const { source, problem, line, column, tick, agent } = fault;
    const alike = programs.flatMap(({ name, program }) => (program.source === source ? name : []));
    const name = alike.find((each) => support.rulesIn(params).includes(each)) ?? alike[0];
    return new RuleFault(problem, { program: name, line, column, tick, agent });
  }
  function log(world: World, program?: string): LogLine[] {
    return support
      .running(world)
      .flatMap(({ name, instance }) => ((program ?? name) === name ? instance.log : []))
      .toSorted((a, b) => a.tick - b.tick);
  }
  function guarded<Result>(run: () => Result, params: Params, world?: World): Result {
    try {
      return run();
    } catch (error) {
      if (!(error instanceof ProgramFault)) throw error;
      const fault = toRuleFault(error, params);
      if (world) fault.log = log(world, fault.place.program);
      throw fault;
    }
  }
  /** A metric only looks, so its fault leaves a gap in the chart and does not end the run. */
  function programMetrics(world: World): Metrics {
    const values: Record<string, number> = Object.fromEntries(names.map((name) => [name, NaN]));
    for (const { instance } of support.running(world).toReversed()) {
      const measured = instance.measure((fault) =>
        metricFaults.set(world, toRuleFault(fault, world.params)),
      );
      Object.assign(values, measured);
    }
    return values;
  }
  function stopped(world: World): Outcome | undefined {
    const reason = support.running(world).find(({ instance }) => instance.stopped !== undefined);
    return reason && { reached: false, message: `stopped: ${reason.instance.stopped}` };
  }
  /** Without `stopped` in it, a script that steps until there is an outcome would never end. */
  function outcome(world: World): Outcome | undefined {
    const own = lab.outcome?.(world);
    return own?.reached ? own : (stopped(world) ?? own);
  }
  /** A slider's own name stands for its path in each program that has it. */
  function pathsOf(path: string): string[] {
    const owners = programs.filter(({ program }) =>
      program.parameters.some(({ name }) => name === path),
    );
    const isOwn = owners.length === 0 || ownNames.includes(path);
    return isOwn ? [path] : owners.map(({ name }) => `programs.${name}.${path}`);
  }

  return {
    ...lab,
    params: table.safeExtend({ programs: programsField(programs) }),
    metrics: [...lab.metrics, ...metrics],
    state: {
      ...lab.state,
      restore: (origin, tick, state) =>
        guarded(() => lab.state.restore(origin, tick, state), origin.params),
    },
    actions: {
      ...lab.actions,
      apply: (world, action) => guarded(() => lab.actions.apply(world, action), world.params),
    },
    create: (origin) => guarded(() => lab.create(origin), origin.params),
    step: (world, count) => guarded(() => lab.step(world, count), world.params, world),
    setParams(world, params) {
      for (const { name, instance } of support.running(world)) {
        const values = programs.find((each) => each.name === name)?.parametersIn(params) ?? {};
        guarded(() => instance.setParameters(values), world.params);
      }
      guarded(() => lab.setParams(world, params), params);
    },
    ...(lab.outcome && { outcome }),
    measure: (world, past) => ({ ...lab.measure(world, past), ...programMetrics(world) }),
    metricsInUse(params) {
      const used = support.rulesIn(params);
      const own = programs.flatMap(({ name, program }) =>
        used.includes(name) ? program.metrics : [],
      );
      return [...(lab.metricsInUse?.(params) ?? lab.metrics.map(({ name }) => name)), ...own];
    },
    programs: {
      sources: Object.fromEntries(programs.map(({ name, program }) => [name, program.source])),
      expand: (settings: Settings) =>
        Object.fromEntries(
          Object.entries(settings).flatMap(([path, value]) =>
            pathsOf(path).map((each) => [each, value]),
          ),
        ),
      stopped,
      inUse: (params) =>
        support.rulesIn(params).filter((rule) => programs.some(({ name }) => name === rule)),
      log,
      metricFault: (world) => metricFaults.get(world),
    },
  };
}
