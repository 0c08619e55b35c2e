import type { Metrics } from '../../core/lab.ts';
import type { Playback } from '../../core/run/playback.ts';
import type { FitData } from '../study/study.ts';
import { meanOf, varianceOf } from './candidates.ts';

/** Plays on to the tick, and measures there. A run that has ended keeps its last values. */
export function metricsAt(playback: Playback, tick: number): Metrics {
  playback.playTo(tick);
  return playback.measure();
}

/**
 * Where several metrics are fitted, each one's gaps are divided by this: its deviation in the data.
 */
function yardstick(column: readonly (number | null)[]): number {
  const known = column.filter((value) => value !== null);
  return Math.sqrt(varianceOf(known)) || Math.abs(meanOf(known)) || 1;
}

/**
 * Gives the energy score of two runs of one setting: their mean gap from the data, less half their gap
 * from each other. A gap is the root of a mean square. The first part alone would favour a wrong but
 * steady setting over the true one. It is NaN if a run has no value where the data have one.
 */
export function distanceFrom({
  ticks,
  values,
}: FitData): (run: Playback, twin: Playback) => number {
  const columns = Object.entries(values);
  const units = columns.map(([, column]) => (columns.length > 1 ? yardstick(column) : 1));
  return (run, twin) => {
    let [count, runToData, twinToData, runToTwin] = [0, 0, 0, 0];
    for (const [row, tick] of ticks.entries()) {
      const [first, second] = [metricsAt(run, tick), metricsAt(twin, tick)];
      for (const [at, [name, column]] of columns.entries()) {
        const value = column[row];
        if (value === null) continue;
        const [a, b] = [(first[name] - value) / units[at], (second[name] - value) / units[at]];
        runToData += a * a;
        twinToData += b * b;
        runToTwin += (a - b) * (a - b);
        count++;
      }
    }
    const gap = (squares: number): number => Math.sqrt(squares / count);
    return twin.outcome?.fault ? NaN : (gap(runToData) + gap(twinToData) - gap(runToTwin)) / 2;
  };
}
