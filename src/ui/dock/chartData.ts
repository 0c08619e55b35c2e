import { isSteering } from '../../core/document/steering.ts';
import { changesOf } from '../../core/document/document.ts';
import type { Distribution, Lab, Metric } from '../../core/lab.ts';
import type { Run } from '../../core/run/run.ts';
import { withUnit } from '../../core/text/words.ts';
import type { LabView } from '../../kit/labView.ts';
import { CHART_OPTION, type ToggleOption } from '../../kit/options.ts';
import { colorsOf, seriesColor, titlesOf } from '../../kit/panes.ts';
import type { Theme } from '../../store/preferences.ts';
import type { LabSlot } from '../../store/store.ts';

export const LOG_SCALE: ToggleOption = { id: 'logScale', label: 'Log scale', initial: false };

export const OTHER_SEEDS: ToggleOption = { id: 'otherSeeds', label: 'Other seeds', initial: false };

/** Something that the chart can show. */
export interface ChartChoice {
  readonly kind: 'time' | 'histogram' | 'against';
  readonly value: string;
  readonly label: string;
  /** Those that are drawn against time. */
  readonly metrics: readonly Metric[];
  readonly distribution?: Distribution;
}

export interface Series {
  readonly label: string;
  readonly ticks: number[];
  readonly values: number[];
}

export interface ChartData {
  readonly choice: ChartChoice;
  readonly series: readonly Series[];
  /** The steps at which any pane has an event or an edit. */
  readonly marks: readonly number[];
  /** The time axis runs from 0 to here. */
  readonly end: number;
}

/** The metrics that mean something in any of the panes. */
export function shownMetrics({ session: { lab }, params }: LabSlot): readonly Metric[] {
  const names = new Set(params.flatMap((each) => lab.metricsInUse?.(each) ?? []));
  if (names.size === 0) return lab.metrics;
  const labelled = (metric: Metric): Metric => ({
    ...metric,
    label: params.map((each) => lab.metricLabel?.(metric.name, each)).find(Boolean) ?? metric.label,
  });
  return [...names].flatMap((name) =>
    lab.metrics.filter((each) => each.name === name).map(labelled),
  );
}

/** Where a metric is in a row of samples, which starts with the tick. */
export function columnOf({ metrics }: Lab, { name }: Metric): number {
  return metrics.findIndex((metric) => metric.name === name) + 1;
}

/** Only a single pane can show several metrics. */
function timeChoices(slot: LabSlot): ChartChoice[] {
  const shown = shownMetrics(slot);
  const charted = shown.filter((metric) => metric.charted);
  const singles = [...new Set([...charted, ...shown])].map((metric) => ({
    kind: 'time' as const,
    value: metric.name,
    label: withUnit(metric),
    metrics: [metric],
  }));
  if (singles.length > 0 && (slot.params.length > 1 || charted.length < 2)) return singles;
  return [{ kind: 'time', value: '', label: 'Overview', metrics: charted }, ...singles];
}

const AGAINST: ChartChoice = {
  kind: 'against',
  value: ':against',
  label: 'One metric against another',
  metrics: [],
};

/** What the chart can show, with the default first. */
export function chartChoices(slot: LabSlot): ChartChoice[] {
  const { lab, runs } = slot.session;
  const distributions = runs.flatMap(({ world }) => lab.distributions?.(world) ?? []);
  const histograms = [...new Map(distributions.map((each) => [each.name, each])).values()].map(
    (distribution): ChartChoice => ({
      kind: 'histogram',
      value: `:histogram:${distribution.name}`,
      label: `Histogram: ${withUnit(distribution)}`,
      metrics: [],
      distribution,
    }),
  );
  return [...timeChoices(slot), ...histograms, ...(shownMetrics(slot).length > 1 ? [AGAINST] : [])];
}

export function chosenChart(slot: LabSlot): ChartChoice {
  const choices = chartChoices(slot);
  return choices.find(({ value }) => value === slot.options[CHART_OPTION]) ?? choices[0];
}

/** The steps at which any pane has one of the scenario's events, or one of the user's edits. */
export function changeTicks({ document, session }: LabSlot, kind: 'events' | 'edits'): number[] {
  const marked = document.panes.flatMap((pane) =>
    pane[kind].filter((each) => !isSteering(session.lab, each)),
  );
  return [...new Set(marked.map(({ tick }) => tick))];
}

/** The timeline also reaches any event that is still to come. */
export function timelineEnd({ session, document }: LabSlot): number {
  const lastChanges = document.panes.map((pane) => changesOf(pane).at(-1)?.tick ?? 0);
  return Math.max(session.furthest, ...lastChanges);
}

/** The run's samples, up to its very last step. */
export function samplesOf(run: Run): readonly (readonly number[])[] {
  const { lab, samples, world } = run;
  if (world.tick <= (samples.at(-1)?.[0] ?? -1)) return samples;
  const now = run.measure();
  return [...samples, [world.tick, ...lab.metrics.map(({ name }) => now[name])]];
}

export function chartData(slot: LabSlot): ChartData {
  const { lab, runs } = slot.session;
  const choice = chosenChart(slot);
  const titles = runs.length > 1 ? titlesOf(slot) : undefined;
  const series = runs.flatMap((run, pane) => {
    const samples = samplesOf(run);
    return choice.metrics.map((metric) => {
      const column = columnOf(lab, metric);
      return {
        label: titles?.[pane] ?? metric.label,
        ticks: samples.map(([tick]) => tick),
        values: samples.map((row) => row[column]),
      };
    });
  });
  const marks = [...new Set([...changeTicks(slot, 'events'), ...changeTicks(slot, 'edits')])];
  return { choice, series, marks, end: timelineEnd(slot) };
}

/**
 * The colour of each of the chart's lines. With several panes, each line has its pane's colour.
 * With one, each has the colour that the lab gives its metric.
 */
export function lineColors(slot: LabSlot, view: LabView, theme: Theme): string[] {
  const { params } = slot;
  const paneColors = colorsOf(slot);
  if (params.length > 1) return paneColors;
  return chosenChart(slot).metrics.map(
    ({ name }, index) =>
      view.metricColor?.(name, params[0], theme) ??
      (index === 0 ? paneColors[0] : seriesColor(index)),
  );
}
