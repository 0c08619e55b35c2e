import { appendFileSync, closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import type { Plan } from '../../../experiments/plan.ts';
import { SeriesLines, type SeriesWriter } from '../../../experiments/seriesCsv.ts';
import type { Sampler } from '../../../experiments/trial.ts';
import type { Shard } from '../shard.ts';
import { formatSeal } from './seal.ts';

export interface SpoolOrder {
  readonly folder: string;
  /** The series has the rows before this one already. */
  readonly firstRow: number;
  readonly shard?: Shard;
}

/**
 * A worker's part of a series. Each batch goes to a file of its own as its trials run, so that
 * neither a long trial nor a batch that waits for its turn takes any memory.
 */
export class Spool {
  readonly sampler: Sampler;
  private readonly writer: SeriesWriter;
  private file: { readonly path: string; readonly descriptor: number } | undefined;
  /** In a shard: the CRC-32 of the trial so far, once it has any lines. */
  private crc: number | undefined;

  constructor(
    plan: Plan,
    private readonly hash: string,
    private readonly order: SpoolOrder,
  ) {
    this.writer = new SeriesLines(plan, order.shard !== undefined).writer((bytes) =>
      this.take(bytes),
    );
    const add = this.writer.sampler();
    this.sampler = (row, tick, metrics) => {
      if (row < order.firstRow) return;
      if (tick === 0) this.sealTrial();
      add(row, tick, metrics);
    };
  }

  /** Ends a batch, and gives the path of its lines, if it has any. */
  endBatch(): string | undefined {
    this.sealTrial();
    this.writer.flush();
    const { file } = this;
    this.file = undefined;
    if (file) closeSync(file.descriptor);
    return file?.path;
  }

  private take(lines: Uint8Array): void {
    if (!this.order.shard) return this.append(lines);
    // The last line stays open, since it may be the one that gets the seal.
    if (this.crc !== undefined) this.append('\n');
    this.append(lines.subarray(0, -1));
    this.crc = crc32(lines, this.crc);
  }

  private sealTrial(): void {
    const { shard } = this.order;
    if (!shard) return;
    this.writer.flush();
    if (this.crc !== undefined)
      this.append(`${formatSeal({ hash: this.hash, shard, crc: this.crc })}\n`);
    this.crc = undefined;
  }

  private append(text: string | Uint8Array): void {
    if (!this.file) {
      const path = join(this.order.folder, crypto.randomUUID());
      this.file = { path, descriptor: openSync(path, 'wx') };
    }
    appendFileSync(this.file.descriptor, text);
  }
}
