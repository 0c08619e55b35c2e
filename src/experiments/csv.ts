import { unicodeEscape } from '../core/text/words.ts';
import {
  byteOrderMarkFor,
  csvText,
  headingOf,
  inertJson,
  joinCells,
  numberCell,
  textCell,
} from './cells.ts';
import { TICKS } from './design.ts';
import type { Plan } from './plan.ts';
import type { Summary } from './statistics.ts';
import { FINISHED_AT, METRICS_AT, recordLength, TICKS_AT } from './trial.ts';
import { formatValue } from './values.ts';

/** Cells that `--set` reads back as the case's values. */
export function valueCells(plan: Plan, caseIndex: number): string[] {
  return plan.valuesOf(caseIndex).map((value) => inertJson(formatValue(value)));
}

export function nameCells(plan: Plan, caseIndex: number): string[] {
  const { named } = plan.caseAt(caseIndex);
  const designRow = plan.experiment.design ? [String(plan.designRowOf(caseIndex) + 1)] : [];
  return named ? [textCell(named.name), ...designRow] : designRow;
}

/** A reason can hold any text of a user's. It is kept to ASCII, since the file's start is already written. */
function reasonCell(reason: string): string {
  return reason && textCell(reason).replace(/[^ -~]/g, unicodeEscape);
}

export function nameColumns({ experiment: { cases, design } }: Plan): string[] {
  return [...(cases.length > 0 ? ['case'] : []), ...(design ? ['designRow'] : [])];
}

/** The columns that follow from no parameter and no metric, in any of an experiment's files. */
const OWN_COLUMNS = 'trial seed tick ticks finished reason case designRow plan check'.split(' ');

/** A model's parameter may have the name of another column. */
export function pathColumns({ paths }: Plan): string[] {
  return paths.map((path) => textCell(headingOf('params', path, OWN_COLUMNS)));
}

/** The text that every row of a case has before its trial number, and after its metrics. */
interface Frame {
  readonly caseIndex: number;
  readonly head: string;
  readonly tail: string;
}

/** The lines of a sweep's CSV, without their endings. A row is always one line. */
export class TrialLines {
  readonly plan: Plan;
  readonly hash: string;
  readonly header: string;
  private readonly length: number;
  private frame: Frame | undefined;

  constructor(plan: Plan, hash = plan.hash()) {
    const before = [...pathColumns(plan), 'trial', 'seed', 'ticks', 'finished'];
    const after = [...(plan.lab.programs ? ['reason'] : []), ...nameColumns(plan), 'plan'];
    // A program's metric may have the name of another column, such as a varied parameter's.
    const taken = plan.lab.programs ? [...before, ...after] : [];
    const metrics = plan.metrics.map(({ name }) => headingOf('metrics', name, taken));
    this.plan = plan;
    this.hash = hash;
    this.header = joinCells([...before, ...metrics, ...after]);
    this.length = recordLength(plan);
  }

  /** What goes before the header. It follows from the plan, so it is known before any row is. */
  byteOrderMark(): string {
    const { plan } = this;
    const { cases, design, vary } = plan.experiment;
    const named = cases.map((_, at) => this.frameOf((at * plan.rowCount) / cases.length));
    const varied = [...vary.map(({ values }) => values), ...(design?.rows ?? [])].flatMap(
      (values) => values.filter((value) => typeof value !== 'number'),
    );
    return byteOrderMarkFor(JSON.stringify([this.header, named, varied]));
  }

  /** The line of the record that starts at `records[at]`. */
  format(row: number, records: Float64Array, at: number, reason = ''): string {
    const line = this.numbers(row, records, at);
    const why = this.plan.lab.programs ? joinCells(['', reasonCell(reason)]) : '';
    return line + why + this.frameOf(row).tail;
  }

  private numbers(row: number, records: Float64Array, at: number): string {
    let line = `${this.start(row)}${records[at + TICKS_AT]},${records[at + FINISHED_AT] === 1}`;
    for (let column = METRICS_AT; column < this.length; column++) {
      line += `,${numberCell(records[at + column])}`;
    }
    return line;
  }

  /** The record in a line, if the line is exactly what `format` writes for that row. */
  parse(row: number, line: string): Float64Array | undefined {
    if (row >= this.plan.rowCount) return undefined;
    const start = this.start(row);
    if (!line.startsWith(start)) return undefined;
    const cells = line.slice(start.length).split(',', this.length);
    const record = new Float64Array(this.length);
    for (let column = 0; column < this.length; column++) {
      record[column] = cells[column] === '' ? NaN : Number(cells[column]);
    }
    record[FINISHED_AT] = Number(cells[FINISHED_AT] === 'true');
    const [head, { tail }] = [this.numbers(row, record, 0), this.frameOf(row)];
    const reason = line.slice(head.length, -tail.length);
    const fits = this.plan.lab.programs ? /^,([^,"]*|"([^"]|"")*")$/.test(reason) : reason === '';
    const whole = Number.isInteger(record[TICKS_AT]) && fits && head + reason + tail === line;
    return whole ? record : undefined;
  }

  /** The row that a line is, if it is one of this plan's. */
  find(line: string): number | undefined {
    const { rowCount, experiment } = this.plan;
    if (!line.endsWith(this.hash)) return undefined;
    for (let first = 0; first < rowCount; first += experiment.trials) {
      const trial = Number.parseInt(line.slice(this.frameOf(first).head.length));
      const row = first + trial - 1;
      if (trial >= 1 && trial <= experiment.trials && this.parse(row, line)) return row;
    }
    return undefined;
  }

  private start(row: number): string {
    return `${this.frameOf(row).head}${this.plan.trialOf(row) + 1},${this.plan.seedOf(row)},`;
  }

  private frameOf(row: number): Frame {
    const { plan } = this;
    const caseIndex = plan.caseOf(row);
    if (this.frame?.caseIndex !== caseIndex) {
      const head = joinCells([...valueCells(plan, caseIndex), '']);
      const tail = joinCells(['', ...nameCells(plan, caseIndex), this.hash]);
      this.frame = { caseIndex, head, tail };
    }
    return this.frame;
  }
}

/** Further digits are rounding noise, as in a mean of 2051.7000000000007. */
const SUMMARY_DIGITS = 12;

/** One row a case. */
export function summaryCsv(plan: Plan, metric: string, summaries: readonly Summary[]): string {
  const columns = ['trials', 'unfinished', 'n', 'mean', 'deviation', 'low', 'high'] as const;
  const medians = metric === TICKS.name ? ['median', 'medianLow', 'medianHigh'] : [];
  const hash = plan.hash();
  const rows = summaries.map((summary, caseIndex) => [
    ...nameCells(plan, caseIndex),
    ...valueCells(plan, caseIndex),
    metric,
    ...columns.map((column) => numberCell(Number(summary[column].toPrecision(SUMMARY_DIGITS)))),
    ...(summary.times ? [summary.times.median, summary.times.low, summary.times.high] : []).map(
      numberCell,
    ),
    hash,
  ]);
  const header = [
    ...nameColumns(plan),
    ...pathColumns(plan),
    'metric',
    ...columns,
    ...medians,
    'plan',
  ];
  return csvText([header, ...rows]);
}
