import * as Plot from '@observablehq/plot';
import type { Metric } from '../../../core/lab.ts';
import { withUnit } from '../../../core/text/words.ts';
import { thinned } from '../../../experiments/bands.ts';
import { metricNamed } from '../../../experiments/labels.ts';
import type { Stage } from '../../../experiments/search/method.ts';
import type { Search } from '../../../experiments/search/search.ts';
import type { FitData } from '../../../experiments/study/study.ts';
import { studiedMetric } from '../../../experiments/study/values.ts';
import { seriesColor } from '../../../kit/panes.ts';
import {
  domainOf,
  type Drawing,
  frameHeight,
  type LegendEntry,
  WITH_COMMAS,
} from '../figure/parts.ts';
import type { FittedRuns } from './fitWorker.ts';
import {
  type Dot,
  dotMarks,
  dotsInPanel,
  exceptionsIn,
  type Panel,
  scatterPanel,
  valueAxis,
} from './panels.ts';

const STAGES: Readonly<Record<Stage, LegendEntry>> = {
  survey: { label: 'Looking everywhere', color: '#8c93a0', symbol: 'circle' },
  refine: { label: 'Closing in', color: seriesColor(0), symbol: 'circle' },
  playoff: { label: 'Play-off', color: seriesColor(1), symbol: 'circle' },
  check: { label: 'The winner on fresh seeds', color: seriesColor(2), symbol: 'circle' },
};

const MOST_DOTS = 1000;
const MOST_DATA_DOTS = 1000;

/** Evenly spaced trials, and the same ones in each redraw. */
function dotsOf({ plan, steps, study }: Search, most: number): Dot[] {
  const stride = Math.ceil(study.budget / most);
  return steps.flatMap((step, row) => {
    const values = row % stride === 0 && plan.points?.at(row).values;
    return values ? { ...step, row, values, color: STAGES[step.stage].color } : [];
  });
}

function drawProgress(
  search: Search,
  metric: Metric,
  dots: readonly Dot[],
  y: Plot.ScaleOptions,
  width: number,
): Drawing {
  const { plan, study, steps, leaders } = search;
  const last = leaders.at(-1);
  const line = last ? [...leaders, { ...last, after: search.winner?.row ?? steps.length }] : [];
  const winners = search.winner ? [search.winner] : [];
  return {
    key: `Dots are ${study.budget > MOST_DOTS ? 'a sample of the' : 'single'} trials, and the line is the best mean so far, which luck may flatter. Below, trials against each parameter, with dashes at the best setting.`,
    legend: [...Object.values(STAGES), ...exceptionsIn(dots)],
    xLabel: 'Trial',
    yLabel: withUnit(metric),
    options: {
      height: Math.round(0.7 * frameHeight(width)),
      marginBottom: 46,
      x: { domain: [0, study.budget], tickFormat: WITH_COMMAS },
      y,
      marks: [
        Plot.frame({ anchor: 'bottom' }),
        dotMarks(plan, dots, ({ row }) => row + 1),
        Plot.line(line, {
          x: 'after',
          y: 'mean',
          curve: 'step-after',
          strokeWidth: 1.75,
          pointerEvents: 'none',
        }),
        Plot.ruleY(winners, {
          y: 'mean',
          x1: 'row',
          x2: () => study.budget,
          stroke: STAGES.check.color,
          strokeWidth: 3,
          pointerEvents: 'none',
        }),
      ],
    },
  };
}

function drawFit(
  search: Search,
  data: FitData,
  name: string,
  { ticks, runs }: FittedRuns,
  width: number,
): Drawing {
  const { color } = STAGES.check;
  const measured = thinned(data.ticks.length - 1, MOST_DATA_DOTS)
    .map((at) => ({ tick: data.ticks[at], value: data.values[name][at] }))
    .filter(({ value }) => value !== null);
  const heights = [
    ...measured.map(({ value }) => value ?? NaN),
    ...runs.flatMap((run) => run[name]),
  ];
  const isFirst = name === Object.keys(data.values)[0];
  return {
    key: isFirst ? `The data, beside ${runs.length} runs of the best setting on fresh seeds.` : '',
    legend: isFirst
      ? [
          { label: 'Data', color: 'currentColor', symbol: 'circle' },
          { label: 'Fitted runs', color, symbol: 'square' },
        ]
      : [],
    xLabel: 'Step',
    yLabel: withUnit(metricNamed(search.plan, name)),
    options: {
      height: Math.round(0.7 * frameHeight(width)),
      marginBottom: 46,
      x: { domain: domainOf([0, ...ticks]), inset: 4, tickFormat: WITH_COMMAS },
      y: valueAxis(domainOf(heights)),
      marks: [
        Plot.frame({ anchor: 'bottom' }),
        runs.map((run) =>
          Plot.lineY(run[name], {
            x: ticks,
            stroke: color,
            strokeWidth: 1.25,
            strokeOpacity: 0.45,
          }),
        ),
        Plot.dot(measured, {
          x: 'tick',
          y: 'value',
          r: measured.length > 150 ? 1.5 : 2.75,
          fill: 'currentColor',
        }),
      ],
    },
  };
}

/** A fit's runs beside its data, then the search's progress, then its trials against each parameter. */
export function searchPanels(search: Search, fitted: FittedRuns | undefined): Panel[] {
  const { plan, study, winner, leaders } = search;
  const metric = studiedMetric(plan);
  const dots = dotsOf(search, MOST_DOTS);
  const means = [...leaders.map(({ mean }) => mean), winner?.mean ?? NaN];
  const [low, high] = domainOf([...dots.map(({ value }) => value), ...means]);
  // The best trials would be one flat line under the worst.
  const y = valueAxis([low, high], study.goal !== 'maximize' && low > 0 && high > 20 * low);
  const few = dotsOf(search, dotsInPanel(plan.paths.length));
  const best = (winner ?? leaders.at(-1))?.values;
  const { data } = study;
  const fits =
    data && fitted
      ? Object.keys(data.values).map((name): Panel => ({
          draw: (width) => drawFit(search, data, name, fitted, width),
        }))
      : [];
  return [
    ...fits,
    { draw: (width) => drawProgress(search, metric, dots, y, width) },
    ...plan.paths.map((_, at) =>
      scatterPanel(
        { plan, metric, dots: few, y },
        at,
        Plot.ruleX(best ? [best[at]] : [], {
          strokeDasharray: '4 3',
          strokeWidth: 1.25,
          pointerEvents: 'none',
        }),
      ),
    ),
  ];
}
