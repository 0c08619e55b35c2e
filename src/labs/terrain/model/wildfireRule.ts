// Format 1's wildfire moved in cells a step. Its files keep that rule, through this parameter.
import type { Params } from '../../../core/lab.ts';
import { choiceField } from '../../../core/params/fields.ts';
import { type FlowSettings, ruleOf } from './flows/settings.ts';
import type { FlowRule, Rules } from './handle.ts';
import { wildfireByCells } from './rules/wildfireByCells.ts';

export const wildfireRule = choiceField({
  label: 'Wildfire rule',
  help: 'Files of version 1.0 open with its rule, so that they keep their results. Left out, it is metres.',
  restart: true,
  choices: [
    { value: 'metres', label: 'Metres', help: 'At its spread rate, whatever the size of a cell.' },
    { value: 'cells', label: 'Cells', help: 'At 0.15 cells a step, as in version 1.0.' },
  ],
}).optional();

export interface WithFlows {
  readonly flows: readonly FlowSettings[];
  readonly wildfireRule?: 'metres' | 'cells';
}

/** The rule that a flow runs by, under these parameters. */
export function ruleUnder(rules: Rules, params: WithFlows, flow: FlowSettings): FlowRule {
  const byCells = params.wildfireRule === 'cells' && flow.kind === wildfireByCells.kind;
  return byCells ? wildfireByCells : ruleOf(rules, flow);
}

/** Whether parameters, edits or an experiment's values, which need not be valid, may start a wildfire. */
export function namesWildfire(json: unknown): boolean {
  return /\bwildfire\b/.test(JSON.stringify(json) ?? '');
}

/** `scenario` is all that the file of format 1 sets, at any step. */
export function keepWildfireByCells(params: Params, scenario: unknown): Params {
  return namesWildfire(scenario) ? { wildfireRule: 'cells', ...params } : params;
}

/**
 * The parameters as they are hashed. A run by cells keeps the hash that version 1.0 gave it, and a
 * run by metres always gets a different one.
 */
export function hashedParams(params: WithFlows, changes: unknown): unknown {
  const { wildfireRule: rule, ...others } = params;
  if (rule !== 'cells') {
    return namesWildfire([params.flows, changes]) ? { ...others, wildfireRule: 'metres' } : others;
  }
  const flows = params.flows.map((flow) =>
    flow.kind === wildfireByCells.kind ? { ...flow, spreadRate: undefined } : flow,
  );
  return { ...others, flows };
}
