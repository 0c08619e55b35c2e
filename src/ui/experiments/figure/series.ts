import * as Plot from '@observablehq/plot';
import { clamp, withCommas } from '../../../core/text/numbers.ts';
import { withUnit } from '../../../core/text/words.ts';
import { bandOf, thinned } from '../../../experiments/bands.ts';
import { metricNamed } from '../../../experiments/labels.ts';
import { followedMetric } from '../../../experiments/suggestions.ts';
import { parseMeasure } from '../../../experiments/windows.ts';
import { MOST_SERIES } from './layout.ts';
import {
  domainOf,
  type Drawing,
  frameHeight,
  lookOf,
  notDrawn,
  type Scene,
  WITH_COMMAS,
  intervalsOf,
} from './parts.ts';
import { trialPicker } from './trialPicker.ts';

/** The values that one redraw may sort, and the fewest and the most steps that it draws. */
const MOST_VALUES = 400_000;
const FEWEST_STEPS = 25;
const MOST_STEPS = 1000;

/** More lines of single trials than this hide each other. */
const MOST_TRIALS = 100;

/** Each case's mean against time, with its interval and the spread of its trials. */
export function drawSeries(scene: Scene): Drawing {
  const { results, titleOf, width } = scene;
  const { plan } = results;
  const { every = 1, trials, steps } = plan.experiment;
  const metric = metricNamed(plan, followedMetric(plan, scene.metric.name));
  const count = Math.min(plan.caseCount, MOST_SERIES);
  const cases = Array.from({ length: count }, (_, caseIndex) => ({
    ...lookOf(titleOf(caseIndex), caseIndex, count),
    courses: results.courses(caseIndex, metric.name),
  }));
  const all = cases.flatMap(({ courses }) => courses);
  const end = all.reduce((latest, { ticks }) => Math.max(latest, ticks), 0);
  const last = Math.min(Math.ceil(end / every), Math.floor((steps ?? Infinity) / every));
  const samples = thinned(last, clamp(MOST_VALUES / (count * trials), FEWEST_STEPS, MOST_STEPS));
  const points = cases.flatMap(({ courses, color }, z) =>
    bandOf(courses, samples, every, metric.binary).map((point) => ({ ...point, color, z })),
  );
  const shown = scene.showTrials ? Math.floor(MOST_TRIALS / count) : 0;
  const lines = cases.flatMap(({ courses, color }) =>
    courses.slice(0, shown).map((course) => ({ course, color })),
  );
  const heights = [
    ...points.flatMap(({ lower, upper, low, high, mean }) => [lower, upper, low, high, mean]),
    ...lines.flatMap(({ course }) => samples.map((sample) => course.at(sample))),
  ];
  const [lowest, highest] = domainOf(heights);
  const measure = parseMeasure(scene.metric.name);
  const edges = [measure?.from, measure?.to].filter((tick) => tick && tick <= last * every);
  const key = [
    `Lines are means, darker bands their ${intervalsOf(metric)}, and paler bands the middle 90% of trials`,
    lines.length > 0 &&
      `; thin lines are ${shown < trials ? `each case's first ${shown}` : 'single'} trials`,
    edges.length > 0 && '; dashes mark the window',
    samples[1] > 1 && `. Drawn every ${withCommas(samples[1] * every)} steps`,
    all.some(({ ticks }) => ticks < end) && '. A trial that has ended keeps its last value',
    notDrawn(plan.caseCount - count, 'case'),
  ];
  const area = { x: 'tick', z: 'z', fill: 'color' };

  return {
    key: key.filter(Boolean).join(''),
    legend: plan.caseCount > 1 ? cases.map((each) => ({ ...each, symbol: 'square' })) : [],
    xLabel: 'Step',
    yLabel: withUnit(metric),
    options: {
      height: frameHeight(width),
      marginBottom: 46,
      x: { domain: domainOf([0, last * every]), tickFormat: WITH_COMMAS },
      y: {
        domain: [lowest, highest],
        nice: true,
        grid: true,
        tickSpacing: 56,
        tickSize: 0,
        tickFormat: WITH_COMMAS,
      },
      marks: [
        Plot.frame({ anchor: 'bottom' }),
        Plot.areaY(points, { ...area, y1: 'lower', y2: 'upper', fillOpacity: 0.13 }),
        Plot.areaY(points, { ...area, y1: 'low', y2: 'high', fillOpacity: 0.3 }),
        lines.map(({ course, color }) =>
          Plot.lineY(samples, {
            x: (sample: number) => sample * every,
            y: (sample: number) => course.at(sample),
            stroke: color,
            strokeWidth: 0.6,
            strokeOpacity: 0.45,
          }),
        ),
        Plot.lineY(points, { x: 'tick', y: 'mean', z: 'z', stroke: 'color', strokeWidth: 1.75 }),
        Plot.ruleX(edges, { strokeDasharray: '4 4', strokeOpacity: 0.6 }),
        trialPicker(scene, all, samples),
      ],
    },
  };
}
