import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../core/errors.ts';
import type { InputFile } from '../core/formats.ts';
import { MAX_BYTES, MEGABYTE } from '../core/limits.ts';
import { childOf } from '../core/params/paths.ts';
import { textOf } from '../core/text/decode.ts';
import { checkFileSize } from '../files/open.ts';
import { ProgramError } from '../programs/errors.ts';

/** Runs `task`, and turns a refusal by the system into a message: "cannot `action`: the cause". */
export async function attempt<Result>(
  action: string,
  task: () => Promise<Result>,
): Promise<Result> {
  try {
    return await task();
  } catch (error) {
    const [code, cause] = getSystemErrorMap().get(Number(childOf(error, 'errno'))) ?? [];
    if (!code) throw error;
    throw new InputError(`cannot ${action}: ${code === 'EISDIR' ? 'it is a folder' : cause}`);
  }
}

export function readInputFile(path: string): Promise<InputFile> {
  return attempt('read it', async () => {
    checkFileSize((await stat(path)).size);
    // A pipe has no size beforehand, so reading stops one byte past the limit.
    const stream = createReadStream(path, { end: MAX_BYTES, highWaterMark: MEGABYTE });
    const bytes = Buffer.concat(await stream.toArray());
    checkFileSize(bytes.length);
    // Readers expect `slice` to copy, which a Buffer's does not.
    return { name: basename(path), bytes: new Uint8Array(bytes) };
  });
}

/** A mistake at a place in a program. Its message has the form that editors make a link of. */
export class LocatedError extends InputError {}

/** Runs `read`, and names the file if it is at fault. */
export async function inFile<Result>(path: string, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof ProgramError) {
      throw new LocatedError(`${path}:${error.line}:${error.column}: ${error.problem}`);
    }
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

/** What `read` makes of a file's text. Any mistake in it is reported under the file's name. */
export function readText<Result>(path: string, read: (text: string) => Result): Promise<Result> {
  return inFile(path, async () => read(textOf((await readInputFile(path)).bytes)));
}
