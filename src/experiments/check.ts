import { InputError, quoted } from '../core/errors.ts';
import { isWithin } from '../core/params/paths.ts';
import { type Axis, checkTrialCount, type Experiment, metricChoices, TICKS } from './design.ts';
import { Plan } from './plan.ts';

/** Cases checked before a sweep starts. In a larger one, the rest are checked as they come up. */
const CASES_CHECKED = 2000;

function checkDistinct(values: readonly unknown[], what: string): void {
  const seen = new Set<unknown>();
  for (const value of values) {
    const key = typeof value === 'number' ? value : JSON.stringify(value);
    if (seen.has(key)) throw new InputError(`${what} ${quoted(value)} is given twice`);
    seen.add(key);
  }
}

function checkNamedCases({ document: { panes }, cases }: Experiment): void {
  checkDistinct(
    cases.map(({ name }) => name.toWellFormed()),
    'the case',
  );
  if (panes.length > 1 && cases.length === 0) {
    throw new InputError('cases: expected at least one, since there are several panes');
  }
  for (const { name, pane, x } of cases) {
    if (pane === undefined ? panes.length > 1 : pane >= panes.length) {
      throw new InputError(`case ${quoted(name)}: expected a "pane" from 0 to ${panes.length - 1}`);
    }
    if ((x === undefined) !== (cases[0].x === undefined)) {
      throw new InputError(`case ${quoted(name)}: expected an "x" on every case or on none`);
    }
  }
}

/** A later setting may reach inside an earlier one, but must not undo it. */
function checkAxis({ path, values }: Axis, earlierPaths: readonly string[]): void {
  if (earlierPaths.some((earlier) => isWithin(earlier, path))) {
    throw new InputError(`${quoted(path)} is already varied, or set by the cases`);
  }
  checkDistinct(values, `for ${quoted(path)}, the value`);
}

/** Throws an `InputError` if the experiment is over a limit or has a case that cannot run. */
export function checkExperiment(experiment: Experiment): void {
  const plan = new Plan(experiment);
  const { lab, paths, caseCount } = plan;
  checkTrialCount(plan.rowCount);
  const metrics = metricChoices(lab).map(({ name }) => name);
  if (![TICKS.name, ...metrics].includes(experiment.metric)) {
    const expected = metrics.join(', ');
    throw new InputError(`metric: expected one of ${expected}, found ${quoted(experiment.metric)}`);
  }
  checkNamedCases(experiment);
  const count = Math.min(caseCount, CASES_CHECKED);
  for (let sample = 0; sample < count; sample++) {
    plan.paneOf(Math.round((sample * (caseCount - 1)) / Math.max(1, count - 1)));
  }
  experiment.vary.forEach((axis, at) =>
    checkAxis(axis, paths.slice(0, at - experiment.vary.length)),
  );
}
