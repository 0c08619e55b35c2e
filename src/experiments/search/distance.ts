import type { Lab, Metrics } from '../../core/lab.ts';
import type { Playback } from '../../core/run/playback.ts';
import type { FitData } from '../study/study.ts';
import { meanOf, varianceOf } from './candidates.ts';

/** Plays to each of the ticks, and measures there. A run that has ended keeps its last values. */
export function* courseOf(
  lab: Lab,
  playback: Playback,
  ticks: readonly number[],
): Generator<Metrics> {
  for (const tick of ticks) {
    playback.playTo(tick);
    yield lab.measure(playback.world, playback.past);
  }
}

/** What a metric's gaps are measured in where several are fitted: its deviation in the data. */
function yardstick(column: readonly (number | null)[]): number {
  const known = column.filter((value) => value !== null);
  return Math.sqrt(varianceOf(known)) || Math.abs(meanOf(known)) || 1;
}

/**
 * Gives the root of the mean squared gap between a run and the data. It is NaN if the run has no
 * value where the data have one.
 */
export function distanceFrom({ ticks, values }: FitData, lab: Lab): (playback: Playback) => number {
  const columns = Object.entries(values);
  const units = columns.map(([, column]) => (columns.length > 1 ? yardstick(column) : 1));
  return (playback) => {
    let [row, count, squares] = [0, 0, 0];
    for (const metrics of courseOf(lab, playback, ticks)) {
      for (const [at, [name, column]] of columns.entries()) {
        const value = column[row];
        if (value === null) continue;
        const gap = (metrics[name] - value) / units[at];
        squares += gap * gap;
        count++;
      }
      row++;
    }
    return Math.sqrt(squares / count);
  };
}
