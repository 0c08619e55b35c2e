import { appendFileSync, closeSync, fstatSync, fsyncSync, openSync, statSync } from 'node:fs';
import { InputError } from '../../core/errors.ts';

/** Adds to a file, and fails as soon as anything else has replaced, removed or lengthened it. */
export class Appender {
  private readonly descriptor: number;
  private readonly inode: number;
  private size: number;

  constructor(private readonly path: string) {
    this.descriptor = openSync(path, 'a');
    const { ino, size } = fstatSync(this.descriptor);
    this.inode = ino;
    this.size = size;
  }

  append(text: string | Uint8Array): void {
    this.checkOwn();
    appendFileSync(this.descriptor, text);
    this.size += Buffer.byteLength(text);
  }

  /** Once this returns, the file on disk holds all that was added. */
  close(): void {
    fsyncSync(this.descriptor);
    this.checkOwn();
    closeSync(this.descriptor);
  }

  private checkOwn(): void {
    const found = statSync(this.path, { throwIfNoEntry: false });
    if (found?.ino === this.inode && found.size === this.size) return;
    throw new InputError(
      `this sweep stopped, because another program changed or removed ${this.path} while it ran`,
    );
  }
}
