import { createReadStream, existsSync } from 'node:fs';
import { InputError } from '../../core/errors.ts';
import { MAX_BYTES, MEGABYTE } from '../../core/limits.ts';
import type { TrialLines } from '../../experiments/csv.ts';
import type { Experiment } from '../../experiments/design.ts';
import { experimentJson } from '../../experiments/experiment.ts';
import { jsonText } from '../../files/json.ts';
import { attempt, checkWritable, writeAtomically } from '../disk.ts';
import { loadPlan } from './design.ts';

/** Where the experiment of a CSV is kept. */
export function experimentPath(csv: string): string {
  return `${csv.replace(/\.csv$/i, '')}.experiment.json`;
}

export function saveExperiment(csv: string, experiment: Experiment): Promise<void> {
  return writeAtomically(experimentPath(csv), jsonText(experimentJson(experiment)));
}

/** `remedies` names the options that allow an existing file; with `allowed`, one was given. */
export async function checkOutput(csv: string, allowed: boolean, remedies: string): Promise<void> {
  await Promise.all([csv, experimentPath(csv)].map(checkWritable));
  if (!allowed && existsSync(csv)) throw new InputError(`${csv} already exists; ${remedies}`);
}

/** Refuses to save the experiment of plan `hash` over a file that holds anything else. */
export async function checkExperimentKept(csv: string, hash: string): Promise<void> {
  const path = experimentPath(csv);
  if (!existsSync(path)) return;
  const saved = await loadPlan(path, {}).catch(() => undefined);
  if (saved?.hash() === hash) return;
  throw new InputError(
    `this experiment would replace ${path}, which holds another; choose another --out, or give --force`,
  );
}

export interface Line {
  /** Its file and number, for messages. */
  place(): string;
  readonly text: string;
  /** False for a last line that a kill may have cut short. */
  readonly ended: boolean;
}

/** A file's lines that are not blank, read as they are needed. */
export class LineReader {
  private readonly path: string;
  private readonly chunks: AsyncIterator<string, undefined>;
  private lines: string[] = [];
  private rest: string | undefined = '';
  private at = 0;
  private number = 0;

  constructor(path: string) {
    this.path = path;
    this.chunks = createReadStream(path, 'utf8')
      .on('error', () => {}) // The first read reports it.
      [Symbol.asyncIterator]();
  }

  async next(): Promise<Line | undefined> {
    for (;;) {
      while (this.at < this.lines.length) {
        const [text, number] = [this.lines[this.at++].trim(), ++this.number];
        const place = (): string => `${this.path}, line ${number}`;
        if (text !== '') return { place, text, ended: this.rest !== undefined };
      }
      if (this.rest === undefined) return undefined;
      await this.readChunk(this.rest);
    }
  }

  private async readChunk(start: string): Promise<void> {
    if (start.length > MAX_BYTES) {
      throw new InputError(`${this.path} has a line over the limit of ${MAX_BYTES / MEGABYTE} MB`);
    }
    const { value } = await attempt(`read ${this.path}`, () => this.chunks.next());
    this.lines = (value ?? '').split('\n');
    this.lines[0] = start + this.lines[0];
    this.rest = value === undefined ? undefined : this.lines.pop();
    this.at = 0;
  }
}

/** The hash in a row's last cell. */
export function planOf({ text }: Line): string | undefined {
  return /,([0-9a-f]{16})$/.exec(text)?.[1];
}

export function checkHeader(line: Line, { header }: TrialLines): void {
  if (line.text === header) return;
  throw new InputError(
    `${line.place()}: the file is from another experiment, or was saved again by another program; expected the columns ${header}`,
  );
}

/** Says why a line is not the row that was expected. */
export function wrongRow(line: Line, { hash }: TrialLines, expected: string): InputError {
  const plan = planOf(line) ?? hash;
  return new InputError(
    plan === hash
      ? `${line.place()}: expected ${expected}`
      : `${line.place()}: this row is from another experiment (plan ${plan}, not ${hash})`,
  );
}

/** Characters written at a time. */
const CHUNK = 1 << 16;

/** Ends each line, and gathers them so that each write is worth its cost. */
export async function* inChunks(lines: AsyncIterable<string>): AsyncGenerator<string> {
  let text = '';
  for await (const line of lines) {
    text += `${line}\n`;
    if (text.length < CHUNK) continue;
    yield text;
    text = '';
  }
  yield text;
}
