import { crc32 } from 'node:zlib';
import { InputError } from '../../../core/errors.ts';
import type { TrialLines } from '../../../experiments/csv.ts';
import { SeriesLines } from '../../../experiments/seriesCsv.ts';
import { checkHeader } from '../resultFiles.ts';
import { type Line, ResultReader } from '../resultReader.ts';
import type { Shard } from '../shard.ts';
import { formatSeal, sealOf } from './seal.ts';

/** The first line of a series' file, or of a shard's. */
export function seriesHeader({ plan }: TrialLines, shard?: Shard): string {
  const lines = new SeriesLines(plan, shard !== undefined);
  return lines.byteOrderMark() + lines.header;
}

/** Reads a series trial by trial, and refuses any line that is not the one that the plan has next. */
export class SeriesReader {
  /** Whether the last trial that was asked for was there to its end. */
  whole = false;
  private readonly reader: ResultReader;
  private readonly lines: SeriesLines;
  private line: Line | undefined;

  constructor(
    readonly path: string,
    private readonly trials: TrialLines,
    private readonly shard: Shard | undefined,
  ) {
    this.reader = new ResultReader(path, false);
    this.lines = new SeriesLines(trials.plan, shard !== undefined);
  }

  async start(): Promise<void> {
    const header = await this.reader.next();
    if (header && !(header.torn && this.lines.header.startsWith(header.text))) {
      checkHeader(header, this.lines);
    }
    await this.readLine();
  }

  /** The lines of the trial in `row`, as the file has them. */
  async *trial(row: number): AsyncGenerator<string> {
    const { every = 1, steps = Infinity } = this.trials.plan.experiment;
    const { head } = this.lines.frameOf(row);
    const { shard } = this;
    this.whole = false;
    for (let tick = 0, crc = 0; this.line; tick += every) {
      const { line } = this;
      const { text } = line;
      if (!text.startsWith(`${head}${tick},`)) {
        // Only a shard marks where a trial ends. Otherwise the next trial's first line tells.
        this.whole = tick > 0 && !shard;
        if (this.whole) return;
        throw new InputError(
          `${line.place()}: expected the next row; the file was edited, or is of another --shard`,
        );
      }
      const open = shard ? text.slice(0, text.lastIndexOf(',') + 1) : text;
      if (shard) crc = crc32(`${open}\n`, crc);
      if (shard && open !== text)
        this.checkSeal(line, formatSeal({ hash: this.trials.hash, shard, crc }));
      this.whole = shard ? open !== text : tick + every > steps;
      await this.readLine();
      yield text;
      if (this.whole) return;
    }
  }

  checkEnd(): void {
    if (!this.line) return;
    throw new InputError(
      `${this.line.place()}: expected the end of the series; this row is repeated or added`,
    );
  }

  private checkSeal(line: Line, expected: string): void {
    if (line.text.endsWith(`,${expected}`)) return;
    const { hash } = this.trials;
    const found = sealOf(line.text)?.hash ?? hash;
    throw new InputError(
      found === hash
        ? `${line.place()}: this trial was edited or damaged after the sweep wrote it, or is of another --shard. Delete it and the rows after it, and run the sweep again with --resume`
        : `${line.place()}: this trial is from another experiment (plan ${found}, not ${hash})`,
    );
  }

  /** A last line that a kill may have cut short counts as not there. */
  private async readLine(): Promise<void> {
    const line = await this.reader.next();
    this.line = line?.torn && !sealOf(line.text) ? undefined : line;
  }
}
