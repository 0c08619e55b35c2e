import { InputError } from '../core/errors.ts';
import { BYTE_LIMIT, MAX_BYTES } from '../core/limits.ts';
import { withCommas } from '../core/text/numbers.ts';
import { TrialLines } from './csv.ts';
import type { Plan } from './plan.ts';
import { checkSeriesFit } from './series.ts';
import { SeriesLines } from './seriesCsv.ts';
import {
  type Difference,
  hasValue,
  pairedValue,
  PairTally,
  type Summary,
  Tally,
} from './statistics.ts';
import {
  type Batch,
  columnOf,
  FINISHED_AT,
  isBinary,
  METRICS_AT,
  recordLength,
  TICKS_AT,
} from './trial.ts';

/** A heat map of 100 × 100. No figure shows more. */
const MAX_CASES = 10_000;

const LINES_A_CHUNK = 10_000;

export interface Trial {
  readonly row: number;
  readonly ticks: number;
  readonly finished: boolean;
  readonly value: number;
  /** Whether `value` is known. An unfinished trial's time is not. */
  readonly counts: boolean;
}

/** One metric over one trial. */
export interface Course {
  readonly row: number;
  /** The step at which the trial ended. */
  readonly ticks: number;
  /** The value at step `sample * every`. A trial that has ended keeps its last value. */
  at(sample: number): number;
}

function checkFits(plan: Plan): void {
  const { caseCount, rowCount } = plan;
  const bytes = rowCount * recordLength(plan) * Float64Array.BYTES_PER_ELEMENT;
  const advice = 'Save the experiment and run it with emlab sweep.';
  if (caseCount > MAX_CASES && !plan.points) {
    const limit = `the page's limit of ${withCommas(MAX_CASES)}`;
    throw new InputError(`${withCommas(caseCount)} cases are over ${limit}. ${advice}`);
  }
  if (bytes > MAX_BYTES) {
    throw new InputError(`The results would be over the page's ${BYTE_LIMIT}. ${advice}`);
  }
  // Without a step limit, the size shows only as the trials come in.
  const { every, steps = 0 } = plan.experiment;
  if (every) checkSeriesFit(rowCount * (Math.floor(steps / every) + 1) * plan.lab.metrics.length);
}

/** The trials run so far, held in memory. They may arrive in any order. */
export class Results {
  /** May be replaced by a plan of the same trials under other names and labels. */
  plan: Plan;
  count = 0;
  /** By row: why a trial of a user's program is unfinished. */
  readonly reasons: Record<number, string> = {};
  private readonly length: number;
  private readonly records: Float64Array;
  private readonly done: Uint8Array;
  private readonly series = new Map<number, Float64Array>();
  private seriesNumbers = 0;

  constructor(plan: Plan) {
    checkFits(plan);
    this.plan = plan;
    this.length = recordLength(plan);
    this.records = new Float64Array(plan.rowCount * this.length);
    this.done = new Uint8Array(plan.rowCount);
  }

  /** The rows still to run, a trial of every case at a time, so that all cases fill in together. */
  missingRows(): Uint32Array {
    const { rowCount, experiment } = this.plan;
    const rows = new Uint32Array(rowCount - this.count);
    for (let trial = 0, at = 0; trial < experiment.trials; trial++) {
      for (let row = trial; row < rowCount; row += experiment.trials) {
        if (!this.done[row]) rows[at++] = row;
      }
    }
    return rows;
  }

  add(rows: ArrayLike<number>, { count, records, reasons, series }: Batch): void {
    checkSeriesFit(
      (this.seriesNumbers += series?.reduce((sum, { length }) => sum + length, 0) ?? 0),
    );
    Object.assign(this.reasons, reasons);
    const { length } = this;
    for (let index = 0; index < count; index++) {
      const record = records.subarray(index * length, (index + 1) * length);
      this.records.set(record, rows[index] * length);
      if (series) this.series.set(rows[index], series[index]);
      if (!this.done[rows[index]]) this.count++;
      this.done[rows[index]] = 1;
    }
  }

  /** The trials of a case, from `from` up to `to`, that have been run. */
  trials(caseIndex: number, metric: string, from: number, to: number): Trial[] {
    const { trials } = this.plan.experiment;
    const column = columnOf(this.plan, metric);
    const found: Trial[] = [];
    for (let trial = from; trial < Math.min(to, trials); trial++) {
      const row = caseIndex * trials + trial;
      if (!this.done[row]) continue;
      const [finished, value] = [this.finished(row), this.cell(row, column)];
      const counts = hasValue(metric, value, finished);
      found.push({ row, ticks: this.ticksOf(row), finished, value, counts });
    }
    return found;
  }

  /** Undefined until the trial has been run. */
  recordOf(row: number): Float64Array | undefined {
    const { length } = this;
    return this.done[row] ? this.records.subarray(row * length, (row + 1) * length) : undefined;
  }

  ticksOf(row: number): number {
    return this.cell(row, TICKS_AT);
  }

  /** A metric's course in each of a case's trials that have been run. */
  courses(caseIndex: number, metric: string): Course[] {
    const { lab, experiment } = this.plan;
    const column = columnOf(lab, metric);
    const width = lab.metrics.length;
    return this.trials(caseIndex, metric, 0, experiment.trials).map(({ row, ticks, value }) => {
      const values = this.series.get(row) ?? [];
      return { row, ticks, at: (sample) => values[sample * width + column - METRICS_AT] ?? value };
    });
  }

  /** One for each case. */
  summaries(metric: string): Summary[] {
    const { plan } = this;
    const column = columnOf(plan, metric);
    const tallies = Array.from(
      { length: plan.caseCount },
      () => new Tally(metric, isBinary(plan, metric)),
    );
    for (let row = 0; row < plan.rowCount; row++) {
      if (this.done[row]) tallies[plan.caseOf(row)].add(this.cell(row, column), this.finished(row));
    }
    return tallies.map((tally) => tally.summary());
  }

  /** Case `subject` minus case `reference`, seed by seed. */
  difference(subject: number, reference: number, metric: string): Difference {
    const { trials } = this.plan.experiment;
    const column = columnOf(this.plan, metric);
    const tally = new PairTally(metric);
    const valueOf = (row: number): number =>
      pairedValue(metric, this.cell(row, column), this.finished(row));
    for (let trial = 0; trial < trials; trial++) {
      const [a, b] = [subject * trials + trial, reference * trials + trial];
      if (this.done[a] && this.done[b]) tally.add(valueOf(a), valueOf(b));
    }
    return tally.summary();
  }

  /** The CSV of the trials run so far, in plan order and in pieces. */
  *csv(): Generator<string> {
    const lines = new TrialLines(this.plan);
    yield `${lines.byteOrderMark()}${lines.header}\n`;
    for (let from = 0; from < this.done.length; from += LINES_A_CHUNK) {
      let text = '';
      for (let row = from; row < from + LINES_A_CHUNK; row++) {
        if (this.done[row])
          text += `${lines.format(row, this.records, row * this.length, this.reasons[row])}\n`;
      }
      yield text;
    }
  }

  /** The CSV of their series, likewise. */
  *seriesCsv(): Generator<Uint8Array<ArrayBuffer>> {
    const { lab, experiment } = this.plan;
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const lines = new SeriesLines(this.plan);
    const writer = lines.writer((bytes) => chunks.push(bytes.slice()));
    yield new TextEncoder().encode(`${lines.byteOrderMark()}${lines.header}\n`);
    for (const [row, values] of [...this.series].toSorted(([a], [b]) => a - b)) {
      for (let at = 0, tick = 0; at < values.length; at += lab.metrics.length) {
        writer.add(row, tick, values, at);
        tick += experiment.every ?? 0;
      }
      yield* chunks.splice(0);
    }
    writer.flush();
    yield* chunks;
  }

  private cell(row: number, column: number): number {
    return this.records[row * this.length + column];
  }

  private finished(row: number): boolean {
    return this.cell(row, FINISHED_AT) === 1;
  }
}
