import { closeSync, mkdirSync, openSync, readSync, rmSync } from 'node:fs';
import { onExit } from 'signal-exit';
import { hiddenBeside } from '../../writing.ts';
import { Appender } from '../appender.ts';

const CHUNK_BYTES = 1 << 20;

/** A series' file, and the hidden folder beside it in which the workers leave its parts. */
export class SeriesOutput {
  readonly folder: string;
  private readonly appender: Appender;
  private readonly chunk = new Uint8Array(CHUNK_BYTES);
  private readonly stopWatchingExit = onExit(() => this.removeFolder());

  constructor(path: string) {
    this.appender = new Appender(path);
    this.folder = hiddenBeside(path, `-${crypto.randomUUID()}`);
    mkdirSync(this.folder);
  }

  /** Moves a worker's part to the end of the series. */
  take(part: string): void {
    const descriptor = openSync(part, 'r');
    for (let length; (length = readSync(descriptor, this.chunk)) > 0;) {
      this.appender.append(this.chunk.subarray(0, length));
    }
    closeSync(descriptor);
    rmSync(part);
  }

  close(): void {
    this.appender.close();
    this.removeFolder();
    this.stopWatchingExit();
  }

  private removeFolder(): void {
    // A worker may add a part while the folder is being emptied.
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
