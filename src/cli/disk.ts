import { constants, createReadStream } from 'node:fs';
import { access, open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../core/errors.ts';
import type { InputFile } from '../core/formats.ts';
import { MAX_BYTES, MEGABYTE } from '../core/limits.ts';
import { childOf } from '../core/paths.ts';
import { checkFileSize } from '../files/open.ts';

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

/** The file that writing `path` would replace. Call it before long work, to fail early. */
export function checkWritable(path: string): Promise<{ target: string; mode?: number }> {
  return attempt(`write ${path}`, async () => {
    const existing = await stat(path).catch(() => undefined);
    if (existing ? !existing.isFile() : /(^|[/\\])$/.test(path)) {
      throw new InputError(`cannot write ${path}: expected the name of an ordinary file`);
    }
    const target = existing ? await realpath(path) : path;
    if (existing) await access(target, constants.W_OK);
    await access(`${dirname(target)}/.`, constants.W_OK);
    return { target, mode: existing?.mode };
  });
}

/** Whatever goes wrong, `path` holds either what it held before or all of the new text. */
export async function writeAtomically(
  path: string,
  text: string | Iterable<string> | AsyncIterable<string>,
): Promise<void> {
  const { target, mode } = await checkWritable(path);
  const draft = join(dirname(target), `.emlab-${crypto.randomUUID()}.tmp`);
  await attempt(`write ${path}`, async () => {
    const file = await open(draft, 'wx', mode);
    try {
      await writeFile(file, text)
        .then(() => file.sync())
        .finally(() => file.close());
      await rename(draft, target);
    } finally {
      await rm(draft, { force: true });
    }
  });
}
