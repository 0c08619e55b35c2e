import * as Plot from '@observablehq/plot';
import { extent, median } from 'd3-array';
import type { Metric } from '../../../core/lab.ts';
import { rounded, withCommas } from '../../../core/text/numbers.ts';
import { counted } from '../../../core/text/words.ts';
import type { Results, Trial } from '../../../experiments/results.ts';
import { needsMedians, type Summary } from '../../../experiments/statistics.ts';
import { digitsFor, intervalText, medianCells } from '../../../experiments/wording.ts';
import { seriesColor } from '../../../kit/panes.ts';
import type { Layout } from './layout.ts';

/** What every kind of figure is drawn from. */
export interface Scene {
  readonly results: Results;
  readonly layout: Layout;
  readonly metric: Metric;
  readonly summaries: readonly Summary[];
  readonly titleOf: (caseIndex: number) => string;
  readonly showTrials: boolean;
  readonly width: number;
  /** The colour behind the figure. */
  readonly paper: string;
}

export interface LegendEntry {
  readonly label: string;
  readonly color: string;
  readonly symbol: Plot.SymbolName;
}

/** The plot itself, and what the sheet around it should say. */
export interface Drawing {
  /** `height` is the frame's alone. Both scales need a `domain`, to measure their ticks by. */
  readonly options: Plot.PlotOptions & { readonly height: number };
  /** An x axis in place of the usual one. */
  readonly xAxis?: Plot.Markish;
  /** The caption's first sentence, which says what the marks mean. */
  readonly key: string;
  readonly legend: readonly LegendEntry[];
  readonly ramp?: { readonly label: string; readonly scale: Plot.Scale; readonly ends: number[] };
  readonly xLabel: string;
  readonly yLabel?: string;
}

export const UNFINISHED: LegendEntry = {
  label: 'Unfinished trials',
  color: '#e0452b',
  symbol: 'times',
};

/** So that lines can be told apart in print, without colour. */
const SYMBOLS: readonly Plot.SymbolName[] = ['circle', 'square', 'triangle', 'diamond', 'star'];

export function lookOf(label: string, index: number, count: number): LegendEntry {
  const ramp = Plot.scale({ color: { scheme: 'viridis', domain: [0, count], range: [0.2, 1] } });
  const color = count > 8 ? String(ramp.apply(index)) : seriesColor(index);
  return { label, color, symbol: SYMBOLS[index % SYMBOLS.length] };
}

export function intervalsOf({ binary }: Scene['metric']): string {
  return binary ? '95% Wilson intervals' : '95% t intervals';
}

/**
 * The summaries with what a figure draws as their `mean`, `low` and `high`. If any case has no mean,
 * all have their medians instead, so that like is drawn beside like.
 */
export function centresOf({ summaries, metric }: Scene): {
  summaries: readonly Summary[];
  centre: string;
  centres: string;
} {
  if (!needsMedians(summaries))
    return { summaries, centre: 'mean', centres: `means with ${intervalsOf(metric)}` };
  return {
    summaries: summaries.map((summary) => {
      const { median = NaN, low = NaN, high = NaN } = summary.times ?? {};
      return { ...summary, mean: median, low, high };
    }),
    centre: 'median',
    centres: 'medians, with 95% intervals where enough trials finished',
  };
}

/** Left to itself, Plot takes ticks between 1,500 and 2,500 for years, and drops their commas. */
export const WITH_COMMAS = ',~f';

/** More dots than this hide each other, and slow each redraw. */
const MOST_DOTS = 2000;

export function trialsShown({ results: { plan } }: Scene): number {
  return Math.min(plan.experiment.trials, Math.floor(MOST_DOTS / plan.caseCount));
}

export function dotsKey(scene: Scene): string {
  const shown = trialsShown(scene);
  const all = shown === scene.results.plan.experiment.trials;
  return `dots are ${all ? 'single trials' : `each case's first ${withCommas(shown)} trials`}`;
}

/** The part of a caption that counts the lines or cases that did not fit. */
export function notDrawn(count: number, noun: string): string {
  return count > 0 ? `. No room to draw ${counted(count, `more ${noun}`)}` : '';
}

/** From −1 to 1, evenly spread over any run of trials, and the same in each redraw. */
export function scatter(trial: number): number {
  return ((trial * 0.618_034 + 0.5) % 1) * 2 - 1;
}

/** The first line of a trial's tooltip. */
export function trialName({ results: { plan }, titleOf }: Scene, row: number): string {
  return `${titleOf(plan.caseOf(row))}: trial ${plan.trialOf(row) + 1}, seed ${plan.seedOf(row)}`;
}

function trialTip(scene: Scene, { row, value, finished }: Trial): string {
  return [
    trialName(scene, row),
    `${rounded(value)} ${scene.metric.unit ?? ''}${finished ? '' : ', unfinished'}`,
    'Click to open this run',
  ].join('\n');
}

function caseTip({ summaries, titleOf }: Scene, caseIndex: number): string {
  const summary = summaries[caseIndex];
  const mean = `Mean ${digitsFor(summary)(summary.mean)}, 95% interval ${intervalText(summary)}`;
  const median = summary.times && `Median ${medianCells(summary.times).join(', 95% interval ')}`;
  const lines = [
    titleOf(caseIndex),
    Number.isFinite(summary.mean) && mean,
    median,
    countText(summary),
  ];
  return lines.filter(Boolean).join('\n');
}

/** The trials that a case's estimate rests on. Unfinished ones count toward a median. */
export function sizeOf({ n, trials, censored }: Summary): number {
  return censored ? trials : n;
}

export function countText(summary: Summary): string {
  const { unfinished } = summary;
  return `n = ${withCommas(sizeOf(summary))}${unfinished > 0 ? `, ${withCommas(unfinished)} unfinished` : ''}`;
}

/** Tags each element with the trial or the case that it shows, for the figure's click handler. */
export function tagged(name: 'row' | 'case', ids: readonly number[]): Plot.RenderFunction {
  return (index, scales, values, dimensions, context, next) => {
    const group = next?.(index, scales, values, dimensions, context) ?? null;
    index.forEach((datum, at) => group?.children[at].setAttribute(`data-${name}`, `${ids[datum]}`));
    return group;
  };
}

/** The options that give a mark's trials their tooltips and their clicks. */
export function asTrials(scene: Scene, trials: readonly Trial[]): Plot.MarkOptions {
  const rows = trials.map(({ row }) => row);
  return { title: (trial: Trial) => trialTip(scene, trial), render: tagged('row', rows) };
}

/** The same for a mark that shows whole cases. */
export function asCases(scene: Scene, cases: readonly { caseIndex: number }[]): Plot.MarkOptions {
  const indices = cases.map(({ caseIndex }) => caseIndex);
  return { title: (_, at) => caseTip(scene, indices[at]), render: tagged('case', indices) };
}

/** Whether the values bunch at the low end of a linear axis, and a logarithmic one spreads them. */
export function wantsLog(values: readonly number[]): boolean {
  const [low = 0, high = 0] = extent(values);
  const middle = median(values) ?? 0;
  return low > 0 && high >= low * 10 && (middle - low) / (high - low) < 0.2;
}

/**
 * An axis that holds all the values. Equal ones get some room round them: on an axis of no length,
 * Plot draws an interval of no width right across the frame.
 */
export function domainOf(values: readonly number[]): [number, number] {
  const [low = 0, high = 1] = extent(values.filter(Number.isFinite));
  if (low < high) return [low, high];
  return low === 0 ? [0, 1] : [low - Math.abs(low) / 2, low + Math.abs(low) / 2];
}

export function frameHeight(width: number): number {
  return Math.round(Math.min(380, 120 + width * 0.34));
}
