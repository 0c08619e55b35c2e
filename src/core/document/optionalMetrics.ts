import type { Lab, OptionalMetrics } from '../lab.ts';
import { changesOf, type Pane } from './document.ts';

/**
 * The lab without its game's metrics and its other optional ones, unless one of these panes has them
 * at some step, or could get them by setting one of `values`. So tables have no columns of zeros.
 */
export function withMetricsFor(
  lab: Lab,
  panes: readonly Pane[],
  values: readonly unknown[] = [],
): Lab {
  const settings = panes
    .flatMap(changesOf)
    .flatMap((each) => ('set' in each ? Object.values(each.set) : []));
  const isUsed = (group: OptionalMetrics): boolean =>
    panes.some(({ setup }) => group.isOn(setup.params)) ||
    [...settings, ...values].some((value) => group.isStartedBy(value));
  const unused = [lab.game ?? [], lab.optionalMetrics ?? []]
    .flat()
    .flatMap((group) => (isUsed(group) ? [] : group.metrics));
  if (unused.length === 0) return lab;
  return { ...lab, metrics: lab.metrics.filter((metric) => !unused.includes(metric)) };
}
