import { InputError, quoted } from '../../core/errors.ts';
import { withCommas } from '../../core/text/numbers.ts';
import { fullPaths } from '../../core/params/params.ts';
import type { Experiment } from '../design.ts';
import { Plan } from '../plan.ts';
import { checkData } from '../search/data.ts';
import type { Range } from './ranges.ts';
import type { Study } from './study.ts';

/** Up to this many ranges, every corner of them is tried. */
const ALL_CORNERS_UP_TO = 8;

/** Settings at the ends of the ranges, where a limit that joins two parameters is first broken. */
function cornersOf(ranges: readonly Range[]): number[][] {
  const corner = (isHigh: (at: number) => boolean): number[] =>
    ranges.map(({ low, high }, at) => (isHigh(at) ? high : low));
  if (ranges.length <= ALL_CORNERS_UP_TO) {
    return Array.from({ length: 1 << ranges.length }, (_, bits) =>
      corner((at) => !!((bits >> at) & 1)),
    );
  }
  const oneApart = [-1, ...ranges.keys()];
  return oneApart.flatMap((odd) => [corner((at) => at === odd), corner((at) => at !== odd)]);
}

function checkAlone({ document, cases, design, vary, every, trials }: Experiment): void {
  if (document.panes.length > 1 || cases.length > 0) {
    throw new InputError('ranges need one scenario, not a comparison or named cases');
  }
  if (vary.length > 0 || design || every) {
    throw new InputError('ranges cannot go with varied values, a design or a series');
  }
  if (trials !== 1) {
    throw new InputError('with ranges, the samples or the budget set the number of trials');
  }
}

function checkGoal({ lab, windows, experiment: { steps, until } }: Plan, study: Study): void {
  if (study.kind !== 'search') return;
  const { goal, data } = study;
  if ((goal === 'fit') !== (data !== undefined)) {
    throw new InputError('the goal "fit" needs "data", and no other goal takes it');
  }
  if ((goal === 'target') !== (study.target !== undefined)) {
    throw new InputError('the goal "target" needs a "target", and no other goal takes one');
  }
  if (!data) return;
  checkData(data, lab);
  if (until || windows.length > 0) {
    throw new InputError('a fit runs to the end of its data, so it takes no condition or window');
  }
  const last = data.ticks[data.ticks.length - 1];
  if (steps !== undefined && steps < last) {
    throw new InputError(
      `the data go on to step ${withCommas(last)}, past the step limit of ${withCommas(steps)}`,
    );
  }
}

/** Throws an `InputError` if the study cannot run. Making the plan has checked each range alone. */
export function checkStudy(plan: Plan, study: Study): void {
  checkAlone(plan.experiment);
  checkGoal(plan, study);
  const { lab, paths, experiment } = plan;
  const full = paths.map((path) => fullPaths(lab, path));
  const twice = paths.find((_, at) =>
    full
      .slice(0, at)
      .flat()
      .some((earlier) => full[at].includes(earlier)),
  );
  if (twice) throw new InputError(`${quoted(twice)} has two ranges`);
  const rows = cornersOf(study.ranges);
  const corners = new Plan({ ...experiment, study: undefined, design: { paths, rows } });
  for (const at of rows.keys()) corners.paneOf(at);
}
