import { headingOf, joinCells, numberCell } from './cells.ts';
import { nameCells, nameColumns, pathColumns, TrialLines, valueCells } from './csv.ts';
import type { Plan } from './plan.ts';
import type { Sampler } from './trial.ts';

/** The text that every row of a trial has before its tick, and after its metrics. */
interface SeriesFrame {
  readonly head: string;
  readonly tail: string;
}

/** The lines of a series' CSV: one for each sampled step of each trial. */
export class SeriesLines {
  readonly header: string;

  /** With `checked`, each row ends in an empty `check` column, which a shard fills in. */
  constructor(
    readonly plan: Plan,
    private readonly checked = false,
  ) {
    const before = [...pathColumns(plan), 'trial', 'seed', 'tick'];
    const after = nameColumns(plan);
    const taken = [...before, ...after, 'check'];
    const metrics = plan.lab.metrics.map(({ name }) => headingOf('metrics', name, taken));
    this.header = joinCells([...before, ...metrics, ...after, ...(checked ? ['check'] : [])]);
  }

  byteOrderMark(): string {
    return new TrialLines(this.plan, '').byteOrderMark();
  }

  frameOf(row: number): SeriesFrame {
    const { plan } = this;
    const caseIndex = plan.caseOf(row);
    const trial = [plan.trialOf(row) + 1, plan.seedOf(row)].map(String);
    const names = [...nameCells(plan, caseIndex), ...(this.checked ? [''] : [])];
    return {
      head: joinCells([...valueCells(plan, caseIndex), ...trial, '']),
      tail: names.length > 0 ? joinCells(['', ...names]) : '',
    };
  }

  /** `write` gets whole lines, in a buffer that is used again. */
  writer(write: (bytes: Uint8Array<ArrayBuffer>) => void): SeriesWriter {
    return new SeriesWriter(this, write);
  }
}

const BUFFER_BYTES = 1 << 18;
/** The longest number that JavaScript writes, with a comma before it. */
const CELL_BYTES = 26;
const COMMA = 44;
const ZERO = 48;

const encoder = new TextEncoder();

/**
 * Writes rows as bytes. A step of a small world takes about as long as joining a row's strings
 * would, so whole numbers are written digit by digit.
 */
export class SeriesWriter {
  private bytes = new Uint8Array(BUFFER_BYTES);
  private length = 0;
  private row = -1;
  private head = new Uint8Array(0);
  private tail = new Uint8Array(0);
  private readonly width: number;
  private longestLine = 0;

  constructor(
    private readonly lines: SeriesLines,
    private readonly write: (bytes: Uint8Array<ArrayBuffer>) => void,
  ) {
    this.width = lines.plan.lab.metrics.length;
  }

  /** For a `TrialRunner`: adds a row for each sample. */
  sampler(): Sampler {
    const names = this.lines.plan.lab.metrics.map(({ name }) => name);
    const values = new Float64Array(names.length);
    return (row, tick, metrics) => {
      for (let column = 0; column < names.length; column++) values[column] = metrics[names[column]];
      this.add(row, tick, values, 0);
    };
  }

  /** Adds the row whose metrics start at `values[from]`. */
  add(row: number, tick: number, values: Float64Array, from: number): void {
    if (row !== this.row) this.startTrial(row);
    if (this.length + this.longestLine > this.bytes.length) this.flush();
    const { bytes, head, tail, width } = this;
    let at = this.length;
    for (let index = 0; index < head.length; index++) bytes[at++] = head[index];
    at = writeNumber(bytes, at, tick);
    for (let column = 0; column < width; column++) {
      bytes[at++] = COMMA;
      at = writeNumber(bytes, at, values[from + column]);
    }
    for (let index = 0; index < tail.length; index++) bytes[at++] = tail[index];
    this.length = at;
  }

  flush(): void {
    if (this.length > 0) this.write(this.bytes.subarray(0, this.length));
    this.length = 0;
  }

  private startTrial(row: number): void {
    const { head, tail } = this.lines.frameOf(row);
    this.row = row;
    this.head = encoder.encode(head);
    this.tail = encoder.encode(`${tail}\n`);
    this.longestLine = this.head.length + (this.width + 1) * CELL_BYTES + this.tail.length;
    if (this.longestLine <= this.bytes.length) return;
    this.flush();
    this.bytes = new Uint8Array(this.longestLine);
  }
}

/** Writes `numberCell(value)` at `bytes[at]`, and returns where it ends. */
function writeNumber(bytes: Uint8Array, at: number, value: number): number {
  let whole = value | 0;
  if (whole !== value || whole < 0) {
    const text = numberCell(value);
    for (let index = 0; index < text.length; index++) bytes[at + index] = text.charCodeAt(index);
    return at + text.length;
  }
  let end = at + 1;
  for (let rest = whole; rest >= 10; rest = (rest / 10) | 0) end++;
  for (let place = end - 1; place >= at; place--, whole = (whole / 10) | 0) {
    bytes[place] = ZERO + (whole % 10);
  }
  return end;
}
