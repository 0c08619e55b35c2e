import { InputError, quoted } from '../core/errors.ts';
import type { Metric } from '../core/lab.ts';
import { isWithin } from '../core/params/paths.ts';
import { withCommas } from '../core/text/numbers.ts';
import { counted } from '../core/text/words.ts';
import { checkTrialCount, type Design, type Experiment, metricChoices, TICKS } from './design.ts';
import { Plan } from './plan.ts';
import { checkStudy } from './study/check.ts';
import { formatMeasure, parseMeasure } from './windows.ts';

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
function checkPaths({ paths, experiment: { design, vary } }: Plan): void {
  for (let at = paths.length - vary.length - (design?.paths.length ?? 0); at < paths.length; at++) {
    if (paths.slice(0, at).some((earlier) => isWithin(earlier, paths[at]))) {
      throw new InputError(`${quoted(paths[at])} is already varied, or set by the cases`);
    }
  }
  for (const { path, values } of vary) checkDistinct(values, `for ${quoted(path)}, the value`);
}

function checkAmong(what: string, name: string, choices: readonly Metric[]): void {
  if (choices.some((choice) => choice.name === name)) return;
  const expected = choices.map((choice) => choice.name).join(', ');
  throw new InputError(`${what}: expected one of ${expected}, found ${quoted(name)}`);
}

/** Throws an `InputError` if the metric, the condition or a window does not fit the lab. */
export function checkMeasures({ lab, windows, experiment }: Plan): void {
  const { metric, until, measures = [], steps = Infinity } = experiment;
  if (metric !== TICKS.name && !parseMeasure(metric)) {
    checkAmong('metric', metric, metricChoices(lab, until));
  }
  if (until) checkAmong('until', until.metric, lab.metrics);
  if (until?.from && until.from > steps) {
    throw new InputError(
      `until: step ${withCommas(until.from)} is past the step limit of ${withCommas(steps)}`,
    );
  }
  const plain = measures.find((name) => !parseMeasure(name));
  if (plain !== undefined) {
    throw new InputError(`measures: expected one such as peak:METRIC, found ${quoted(plain)}`);
  }
  for (const measure of windows) {
    const name = quoted(formatMeasure(measure));
    checkAmong(`the metric of ${name}`, measure.metric, lab.metrics);
    if ((measure.to ?? measure.from) > steps) {
      throw new InputError(`${name} reaches past the step limit of ${withCommas(steps)}`);
    }
  }
}

function checkDesign({ paths, rows, seeds }: Design): void {
  if (rows.length === 0) throw new InputError('design: expected at least one row');
  const uneven = rows.findIndex((row) => row.length !== paths.length);
  if (uneven >= 0) {
    throw new InputError(`design, row ${uneven + 1}: expected ${counted(paths.length, 'value')}`);
  }
  if (seeds && seeds.length !== rows.length) {
    throw new InputError('design: expected a seed for each row');
  }
}

/** Throws an `InputError` if the experiment is over a limit or has a case that cannot run. */
export function checkExperiment(experiment: Experiment): void {
  const plan = new Plan(experiment);
  const { caseCount } = plan;
  checkTrialCount(plan.rowCount);
  checkMeasures(plan);
  if (experiment.study) return checkStudy(plan, experiment.study);
  checkNamedCases(experiment);
  if (experiment.design) checkDesign(experiment.design);
  const count = Math.min(caseCount, CASES_CHECKED);
  for (let sample = 0; sample < count; sample++) {
    plan.paneOf(Math.round((sample * (caseCount - 1)) / Math.max(1, count - 1)));
  }
  checkPaths(plan);
}
