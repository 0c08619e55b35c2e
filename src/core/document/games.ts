import type { Lab } from '../lab.ts';
import { changesOf, type Pane } from './document.ts';

/**
 * The lab without its game's metrics, unless one of these panes is a game at some step, or could be
 * made one by setting one of `values`. So other scenes' tables have no columns of zeros.
 */
export function withGameIfPlayed(
  lab: Lab,
  panes: readonly Pane[],
  values: readonly unknown[] = [],
): Lab {
  const { game } = lab;
  if (!game) return lab;
  const settings = panes
    .flatMap(changesOf)
    .flatMap((each) => ('set' in each ? Object.values(each.set) : []));
  const isPlayed =
    panes.some(({ setup }) => game.isOn(setup.params)) ||
    [...settings, ...values].some((value) => game.isStartedBy(value));
  return isPlayed
    ? lab
    : { ...lab, metrics: lab.metrics.filter((metric) => !game.metrics.includes(metric)) };
}
