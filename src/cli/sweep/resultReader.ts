import { createReadStream } from 'node:fs';
import { TextDecoder } from 'node:util';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../../core/errors.ts';
import { BYTE_LIMIT, MAX_BYTES } from '../../core/limits.ts';
import { attempt } from '../disk.ts';
import { CHECK_COLUMN, withoutCheck } from './rowChecks.ts';

export interface Line {
  /** Its file and number, for messages. */
  place(): string;
  /** The line, without a shard's check column. */
  readonly text: string;
  /** Whether it is a last line that a kill may have cut short. */
  readonly torn: boolean;
}

const PLAN_CELL = /,([0-9a-f]{16})$/;
const PLAN_AND_CHECK_CELLS = /,[0-9a-f]{16},[0-9a-f]{8}$/;

/** The hash in a row's last cell. */
export function planOf({ text }: Pick<Line, 'text'>): string | undefined {
  return PLAN_CELL.exec(text)?.[1];
}

/** The lines of a sweep's CSV that are not blank, read as they are needed. */
export class ResultReader {
  private readonly chunks: AsyncIterator<Buffer, undefined>;
  private decoder: TextDecoder | undefined;
  private lines: string[] = [];
  private rest: string | undefined = '';
  private at = 0;
  private number = 0;

  /** `checked` is whether the rows have checks. Unless it is given, the header tells. */
  constructor(
    private readonly path: string,
    public checked?: boolean,
  ) {
    this.chunks = createReadStream(path)
      .on('error', () => {}) // The first read reports it.
      [Symbol.asyncIterator]();
  }

  async next(): Promise<Line | undefined> {
    for (;;) {
      while (this.at < this.lines.length) {
        const [text, number] = [this.lines[this.at++].trim(), ++this.number];
        if (text !== '') return this.lineOf(text, () => `${this.path}, line ${number}`);
      }
      if (this.rest === undefined) return undefined;
      await this.readChunk(this.rest);
    }
  }

  /** Lets go of a file that is not read to its end. */
  async close(): Promise<void> {
    await this.chunks.return?.();
  }

  private lineOf(text: string, place: () => string): Line {
    const unended = this.rest === undefined;
    if (this.checked === undefined) {
      this.checked = text.endsWith(CHECK_COLUMN);
      const header = this.checked ? text.slice(0, -CHECK_COLUMN.length) : text;
      return { place, text: header, torn: unended };
    }
    const torn = unended && !(this.checked ? PLAN_AND_CHECK_CELLS : PLAN_CELL).test(text);
    const row = this.checked && !torn ? withoutCheck(text) : text;
    if (row !== undefined) return { place, text: row, torn };
    throw new InputError(
      `${place()}: this row was edited or damaged after the sweep wrote it. Delete it and the rows after it, and run the sweep again with --resume`,
    );
  }

  private async readChunk(start: string): Promise<void> {
    if (start.length > MAX_BYTES) {
      throw new InputError(`${this.path} has a line over the ${BYTE_LIMIT}`);
    }
    const { value } = await attempt(`read ${this.path}`, () => this.chunks.next());
    this.decoder ??= new TextDecoder((value && getBOMEncoding(value)) ?? 'utf-8');
    this.lines = this.decoder.decode(value, { stream: value !== undefined }).split('\n');
    this.lines[0] = start + this.lines[0];
    this.rest = value === undefined ? undefined : this.lines.pop();
    this.at = 0;
  }
}
