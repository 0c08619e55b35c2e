import { rounded } from '../../core/text/numbers.ts';
import { csvText, numberCell, textCell } from '../cells.ts';
import { TICKS } from '../design.ts';
import type { Plan } from '../plan.ts';
import { outOf, rangeLabels, unfinishedNote } from '../study/wording.ts';
import type { Sensitivity } from './analysis.ts';
import type { Interval, Share, Shares } from './indices.ts';
import { BLOCKS } from './sampling.ts';

/** One parameter's shares of the variance, from 0 to 1, with their 95% intervals. */
export interface Indices {
  readonly first: number;
  readonly total: number;
  readonly firstInterval: Interval;
  readonly totalInterval: Interval;
}

/** What `emlab sensitivity --format json` prints. A metric that does not vary has every share 0. */
export interface SensitivityResult {
  readonly metric: string;
  readonly seed: number;
  readonly samples: number;
  readonly trials: number;
  readonly varies: boolean;
  readonly indices: Readonly<Record<string, Indices>>;
  /** The share that is left when only the seed changes. */
  readonly chance: number;
  readonly chanceInterval: Interval;
  readonly unfinished: number;
  readonly withoutValue: number;
  /** The indices of whether a trial gives a value, if some do and some do not. */
  readonly withoutValueIndices?: Readonly<Record<string, Indices>>;
  readonly notes: readonly string[];
}

const NONE: Share = { value: 0, interval: [0, 0] };

/** An interval wider than this to either side is too rough to rank parameters by. */
const ROUGH = 0.05;

/** In the words, a share below this is nothing. */
const SLIGHT = 0.02;

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function shareText({ value, interval: [low, high] }: Share): string {
  return `${percent(value)} (${percent(low).slice(0, -1)} to ${percent(high).slice(0, -1)})`;
}

/** The parameters' places, from the one that matters most. */
export function byImportance({ total }: Shares): number[] {
  return [...total.keys()].toSorted((a, b) => total[b].value - total[a].value);
}

/** The answer in a sentence or two. */
export function verdict(plan: Plan, { shares, metric, samples, standIn }: Sensitivity): string {
  if (samples < 2 * BLOCKS) return 'Too few trials are in to tell.';
  if (Number.isNaN(standIn)) return `No trial gave a value for ${metric.label.toLowerCase()}.`;
  if (!shares)
    return `${metric.label} was ${rounded(standIn)} wherever it had a value, so nothing here matters to it.`;
  const labels = rangeLabels(plan).map(({ label }) => `“${label}”`);
  const [top, ...others] = byImportance(shares);
  const { value, interval } = shares.total[top];
  const rivals = others.filter((at) => shares.total[at].interval[1] >= interval[0]);
  const doubt = rivals.length > 0 ? `, though ${labels[rivals[0]]} may matter as much` : '';
  const lead =
    interval[0] > 0
      ? `${labels[top]} matters${others.length > 0 ? ' most' : ''}${doubt}. It has a part in ${percent(value)} of the variation in ${metric.label.toLowerCase()}.`
      : 'No parameter clearly matters.';
  const chance = shares.chance.value;
  return `${lead} ${chance === 0 ? 'None of the variation is chance.' : `Chance alone makes ${percent(chance)}.`}`;
}

function missingNote(plan: Plan, analysis: Sensitivity): string | undefined {
  const { withoutValue, trials, standIn, sharesOfMissing: shares, metric } = analysis;
  if (withoutValue === 0 || withoutValue === trials) return undefined;
  const kind = metric.name === TICKS.name ? 'the longest time' : 'the mean';
  const start = `${outOf(withoutValue, trials)} gave no value. Each counts as ${kind} of the rest, ${rounded(standIn)}.`;
  if (!shares) return start;
  const [top] = byImportance(shares);
  const cause = shares.total[top].interval[0] > SLIGHT && rangeLabels(plan)[top].label;
  return cause
    ? `${start} Whether a trial gives one depends most on “${cause}” (${percent(shares.total[top].value)}), so consider narrowing its range.`
    : start;
}

function roughNote({ shares }: Sensitivity): string | undefined {
  const all = shares ? [...shares.first, ...shares.total] : [];
  const reach = Math.max(
    0,
    ...all.flatMap(({ value, interval }) => [value - interval[0], interval[1] - value]),
  );
  return reach > ROUGH
    ? `These shares may be out by ${Math.round(100 * reach)} percentage points. Four times the samples would about halve that.`
    : undefined;
}

/** What a reader must know beside the indices. */
export function sensitivityNotes(plan: Plan, analysis: Sensitivity): string[] {
  const notes = [
    unfinishedNote(plan, analysis.metric, analysis),
    missingNote(plan, analysis),
    roughNote(analysis),
  ];
  return notes.filter((note) => note !== undefined);
}

function indicesOf({ paths }: Plan, shares: Shares | undefined): Record<string, Indices> {
  return Object.fromEntries(
    paths.map((path, at) => {
      const [first, total] = [shares?.first[at] ?? NONE, shares?.total[at] ?? NONE];
      const intervals = { firstInterval: first.interval, totalInterval: total.interval };
      return [path, { first: first.value, total: total.value, ...intervals }];
    }),
  );
}

export function sensitivityResult(plan: Plan, analysis: Sensitivity): SensitivityResult {
  const { metric, samples, trials, shares, sharesOfMissing, unfinished, withoutValue } = analysis;
  const chance = shares?.chance ?? NONE;
  return {
    metric: metric.name,
    seed: plan.experiment.document.seed,
    samples,
    trials,
    varies: shares !== undefined,
    indices: indicesOf(plan, shares),
    chance: chance.value,
    chanceInterval: chance.interval,
    unfinished,
    withoutValue,
    ...(sharesOfMissing && { withoutValueIndices: indicesOf(plan, sharesOfMissing) }),
    notes: [...(shares ? [] : [verdict(plan, analysis)]), ...sensitivityNotes(plan, analysis)],
  };
}

/** One row for each parameter, and one for chance. */
export function indicesCsv({ paths }: Plan, { shares }: Sensitivity): string {
  const cells = ({ value, interval }: Share = NONE): string[] =>
    [value, ...interval].map(numberCell);
  return csvText([
    ['parameter', 'first', 'firstLow', 'firstHigh', 'total', 'totalLow', 'totalHigh'],
    ...paths.map((path, at) => [
      textCell(path),
      ...cells(shares?.first[at]),
      ...cells(shares?.total[at]),
    ]),
    ['(chance)', '', '', '', ...cells(shares?.chance)],
  ]);
}
