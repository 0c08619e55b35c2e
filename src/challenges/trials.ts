// Runs an entrant's trials, with the engine that runs experiments.
import type { LabDocument } from '../core/document/document.ts';
import { InputError } from '../core/errors.ts';
import type { Lab } from '../core/lab.ts';
import { RuleFault } from '../core/ruleFault.ts';
import { withCommas } from '../core/text/numbers.ts';
import { TICKS } from '../experiments/design.ts';
import { Plan } from '../experiments/plan.ts';
import { columnOf, FINISHED_AT, TICKS_AT, TrialRunner } from '../experiments/trial.ts';
import { withWorkLimit } from '../programs/runtime/meter.ts';
import { BILLION, type Challenge, experimentOf } from './challenge.ts';

export interface Scores {
  /** One for each trial. NaN where the metric had no value. */
  readonly values: readonly number[];
  readonly unfinished: number;
  /** How the first unfinished trial ended. */
  readonly reason?: string;
}

/** Not a `RuleFault`, so the engine does not play the trial again up to the step before it. */
class TrialFault extends Error {
  constructor({ problem, place }: RuleFault) {
    super(`line ${place.line}, after step ${withCommas(place.tick)}: ${problem}`);
  }
}

function abortingOnFault<Arguments extends unknown[], Result>(
  run: (...given: Arguments) => Result,
): (...given: Arguments) => Result {
  return (...given) => {
    try {
      return run(...given);
    } catch (error) {
      throw error instanceof RuleFault ? new TrialFault(error) : error;
    }
  };
}

function strictLab(lab: Lab): Lab {
  return {
    ...lab,
    create: abortingOnFault((origin) => lab.create(origin)),
    step: abortingOnFault((world, count) => lab.step(world, count)),
    setParams: abortingOnFault((world, params) => lab.setParams(world, params)),
    actions: {
      ...lab.actions,
      apply: abortingOnFault((world, act) => lab.actions.apply(world, act)),
    },
    measure(world, past) {
      const metrics = lab.measure(world, past);
      const fault = lab.programs?.metricFault(world);
      if (fault) throw new TrialFault(fault);
      return metrics;
    },
  };
}

class StrictPlan extends Plan {
  override readonly lab = strictLab(new Plan(this.experiment).lab);
}

/**
 * The first fault ends all the trials with an `InputError`, so an endless loop is paid for once.
 * Work is counted, not timed, so the outcome is the same on every machine.
 */
export function runTrials(challenge: Challenge, document: LabDocument): Scores {
  const { trials, steps, metric, best, goal, work } = challenge;
  const plan = new StrictPlan(experimentOf(challenge, document));
  const runner = new TrialRunner(plan);
  const column = columnOf(plan, metric);
  const values: number[] = [];
  const reasons: string[] = [];
  for (let trial = 0; trial < trials; trial++) {
    try {
      const batch = withWorkLimit(work * BILLION, () => runner.run([trial]));
      const { [TICKS_AT]: ticks, [FINISHED_AT]: reached, [column]: value } = batch.records;
      const ranAll = ticks >= steps;
      const finished = reached === 1 || (!goal && ranAll);
      // An unfinished trial counts as the step limit, so that giving up early does not score well.
      values.push(!finished && metric === TICKS.name && best === 'low' ? steps : value);
      const early = `${batch.reasons?.[trial] ?? 'the run ended'}, at step ${withCommas(ticks)}`;
      if (!finished) reasons.push(ranAll ? `the limit of ${withCommas(steps)} steps` : early);
      else if (!Number.isFinite(value)) reasons.push(`no value for ${metric}`);
    } catch (error) {
      if (!(error instanceof TrialFault)) throw error;
      throw new InputError(`trial ${trial + 1} (seed ${plan.seedOf(trial)}), ${error.message}`);
    }
  }
  return { values, unfinished: reasons.length, reason: reasons[0] };
}
