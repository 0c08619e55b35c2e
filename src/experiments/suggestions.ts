import { greatest } from 'd3-array';
import { RuleFault } from '../core/ruleFault.ts';
import type { Condition } from './condition.ts';
import { DEFAULT_STEPS, mainMetric, TICKS } from './design.ts';
import type { Plan } from './plan.ts';
import { metricsAt } from './search/distance.ts';
import { exponentOf } from './study/ranges.ts';
import { playbackOf } from './trial.ts';
import { parseMeasure } from './windows.ts';

/** The lab's metric that an experiment is about, even when it shows a window or the time to finish. */
export function followedMetric({ lab, experiment }: Plan, metric = experiment.metric): string {
  if (metric !== TICKS.name) return parseMeasure(metric)?.metric ?? metric;
  return experiment.until?.metric ?? mainMetric(lab, experiment.document.panes[0].setup.params);
}

/** Milliseconds that a pilot run may hold up the page. */
const PILOT_TIME = 40;

/** A metric's values over the start of the first trial. */
function pilot(plan: Plan, metric: string): number[] {
  const { steps = DEFAULT_STEPS } = plan.experiment;
  const pane = plan.paneOf(0);
  const values: number[] = [];
  try {
    const playback = playbackOf(plan, pane, 0);
    const cutoff = performance.now() + PILOT_TIME;
    for (
      let tick = 0;
      tick <= Math.min(steps, DEFAULT_STEPS) && performance.now() < cutoff;
      tick++
    ) {
      values.push(metricsAt(playback, tick)[metric]);
    }
  } catch (error) {
    if (!(error instanceof RuleFault)) throw error;
  }
  return values.filter(Number.isFinite);
}

/** A first guess at a condition that trials will meet: most of the way that a pilot run goes. */
export function suggestedCondition(plan: Plan, metric: string): Condition {
  const [first = 0, ...later] = pilot(plan, metric);
  const distance = (value: number): number => Math.abs(value - first);
  const farthest = greatest([first, ...later], distance) ?? first;
  if (farthest === first) return { metric, comparison: '>', value: first };
  const aim = first + 0.8 * (farthest - first);
  // Rounded to two digits of the distance that the pilot covered, so that it is short to read.
  const unit = Number(`1e${exponentOf(distance(farthest)) - 1}`);
  const value = Number((Math.round(aim / unit) * unit).toPrecision(12));
  return { metric, comparison: farthest < first ? '<=' : '>=', value };
}

/** About as many samples as a figure can show. */
const SAMPLES = 250;

/** A round number of steps between samples. */
export function suggestedEvery(steps = DEFAULT_STEPS): number {
  for (let scale = 1; ; scale *= 10) {
    const every = [1, 2, 5].map((times) => times * scale).find((each) => steps / each <= SAMPLES);
    if (every) return every;
  }
}
