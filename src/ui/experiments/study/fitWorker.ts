import { expose } from 'comlink';
import { thinned } from '../../../experiments/bands.ts';
import type { Experiment } from '../../../experiments/design.ts';
import { Plan } from '../../../experiments/plan.ts';
import { metricsAt } from '../../../experiments/search/distance.ts';
import type { Proposals } from '../../../experiments/study/points.ts';
import { playbackOf } from '../../../experiments/trial.ts';
import { withCompiler } from '../../../labs/models.ts';

/** Some of a search's trials, followed through time. */
export interface FittedRuns {
  readonly ticks: readonly number[];
  /** For each trial and metric, its value at each of `ticks`. */
  readonly runs: readonly Readonly<Record<string, readonly number[]>>[];
}

const MOST_STEPS_DRAWN = 300;

/** Runs these trials again, up to step `last`. */
export async function follow(
  experiment: Experiment,
  proposals: Proposals,
  last: number,
): Promise<FittedRuns> {
  const plan = await withCompiler(() => new Plan(experiment));
  const { lab } = plan;
  const ticks = thinned(last, MOST_STEPS_DRAWN);
  plan.points?.receive(proposals);
  const runs = [...proposals.keys()].map((row) => {
    const playback = playbackOf(plan, plan.paneOf(row), row);
    const course = ticks.map((tick) => metricsAt(playback, tick));
    return Object.fromEntries(
      lab.metrics.map(({ name }) => [name, course.map((metrics) => metrics[name])]),
    );
  });
  return { ticks, runs };
}

expose(follow);
