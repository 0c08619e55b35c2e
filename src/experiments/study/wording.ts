import type { Metric } from '../../core/lab.ts';
import { fieldAt } from '../../core/params/params.ts';
import { pathName } from '../../core/params/pathNames.ts';
import { withCommas } from '../../core/text/numbers.ts';
import { counted } from '../../core/text/words.ts';
import { TICKS } from '../design.ts';
import { unitOf } from '../labels.ts';
import type { Plan } from '../plan.ts';

/** Each ranged parameter, in the panel's words. */
export function rangeLabels({ lab, paths, experiment }: Plan): { label: string; unit?: string }[] {
  const { params } = experiment.document.panes[0].setup;
  return paths.map((path) => ({
    label: pathName(lab, params, path),
    unit: unitOf(fieldAt(lab, params, path)),
  }));
}

export function outOf(count: number, trials: number): string {
  return `${withCommas(count)} of ${counted(trials, 'trial')}`;
}

/** What became of the trials that stopped short of the goal, if any did. */
export function unfinishedNote(
  { experiment: { steps } }: Plan,
  metric: Metric,
  { unfinished, trials }: { unfinished: number; trials: number },
): string | undefined {
  if (unfinished === 0) return undefined;
  const treatment =
    metric.name !== TICKS.name
      ? 'They count as measured where they stopped.'
      : steps === undefined
        ? 'With no step limit, they have no time.'
        : `They count as the step limit of ${withCommas(steps)}, so the true times are longer.`;
  return `${outOf(unfinished, trials)} stopped short of the goal. ${treatment}`;
}
