import { numberField } from '../../../core/params/fields.ts';
import { HOUR, MINUTE } from '../../../core/text/time.ts';
import type { Rules } from './handle.ts';
import { ruleUnder, type WithFlows } from './wildfireRule.ts';

export const secondsPerStep = numberField({
  label: 'Length of a step',
  help: 'The time that passes on each step, for flows that run in real time. Left out, it is a minute.',
  unit: 's',
  min: 0.001,
  max: 24 * HOUR,
  slider: { min: 1, max: HOUR, step: 1, logarithmic: true },
  restart: true,
}).optional();

export function stepSeconds(params: { readonly secondsPerStep?: number }): number {
  return params.secondsPerStep ?? MINUTE;
}

/** Whether any flow runs in real time, so that the run has a clock. */
export function isTimed(rules: Rules, params: WithFlows): boolean {
  return params.flows.some((flow) => ruleUnder(rules, params, flow).timed);
}
