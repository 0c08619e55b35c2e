// The lab that runs a model in some panes and its last version in others.
import * as z from 'zod';
import { InputError, quoted } from '../../../core/errors.ts';
import type { Params } from '../../../core/lab.ts';
import { choiceField } from '../../../core/params/fields.ts';
import { validate } from '../../../core/params/validate.ts';
import { fieldOf } from '../../../programs/parameterFields.ts';
import type { Parameter } from '../../../programs/program.ts';
import type { NamedProgram } from '../../../programs/support.ts';
import { type ModelLab, modelLab } from './lab.ts';
import { runsLast, VERSION } from '../../../programs/versions.ts';

const VERSION_FIELD = choiceField({
  label: 'Version',
  help: 'Which code the pane runs.',
  restart: true,
  choices: [
    { value: 'present', label: 'This version' },
    { value: 'last', label: 'Last version' },
  ],
}).default('present');

/** A name that both versions have is one parameter, so that one slider moves both. */
function tableOf(parameters: readonly Parameter[]): z.ZodType<Params> {
  const fields = parameters.map(({ name }) => {
    const named = parameters.filter((each) => each.name === name);
    const restart = named.some((each) => each.restart);
    return [name, z.union(named.map((each) => fieldOf({ ...each, restart })))] as const;
  });
  return z.strictObject({ [VERSION]: VERSION_FIELD, ...Object.fromEntries(fields) });
}

export function comparedLab(present: NamedProgram, last: NamedProgram): ModelLab {
  const [now, before] = [modelLab(present), modelLab(last)];
  const labFor = (params: Params): ModelLab => (runsLast(params) ? before : now);
  const parameters = [...present.program.parameters, ...last.program.parameters];
  const metrics = [
    ...now.metrics,
    ...before.metrics.filter(({ name }) => !now.metrics.some((each) => each.name === name)),
  ];
  const clash = metrics.find(({ name }) => parameters.some((each) => each.name === name));
  if (clash) {
    throw new InputError(
      `${quoted(clash.name)} is a metric in one version and a parameter in the other`,
    );
  }
  const unmeasured = Object.fromEntries(metrics.map(({ name }) => [name, NaN]));

  return {
    ...now,
    params: tableOf(parameters),
    check({ params }) {
      const own = (runsLast(params) ? last : present).program.parameters;
      for (const each of own) validate(fieldOf(each), params[each.name], each.name);
    },
    state: {
      ...now.state,
      restore: (origin, tick, state) => labFor(origin.params).state.restore(origin, tick, state),
      bytes: (origin) => labFor(origin.params).state.bytes(origin),
    },
    metrics,
    actions: {
      ...now.actions,
      schema: z.union([now.actions.schema, before.actions.schema]),
      apply(world, action) {
        const { actions } = labFor(world.params);
        if (actions.schema.safeParse(action).success) actions.apply(world, action);
      },
    },
    create: (origin) => labFor(origin.params).create(origin),
    step: (world, count) => labFor(world.params).step(world, count),
    setParams: (world, params) => labFor(params).setParams(world, params),
    measure: (world) => ({ ...unmeasured, ...labFor(world.params).measure(world) }),
    files: { exports: (world) => labFor(world.params).files.exports?.(world) ?? [] },
    programs: now.programs && {
      ...now.programs,
      sources: { [present.name]: present.program.source, [last.name]: last.program.source },
      canFinish: present.program.canStop || last.program.canStop,
      metricFault: (world) => labFor(world.params).programs?.metricFault(world),
    },
  };
}
