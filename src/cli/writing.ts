import { constants, rmSync, type Stats } from 'node:fs';
import { access, open, readdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { onExit } from 'signal-exit';
import { InputError } from '../core/errors.ts';
import { hashText } from '../core/maths/hash.ts';
import { attempt } from './disk.ts';

function statsOf(path: string): Promise<Stats | undefined> {
  return stat(path).catch(() => undefined);
}

/**
 * Refuses a path that cannot be written. Call it before long work, to fail early. `target` is the
 * file that writing would replace, which differs from the path if that is a link.
 */
export function checkWritable(path: string): Promise<{ target: string; existing?: Stats }> {
  return attempt(`write ${path}`, async () => {
    const existing = await statsOf(path);
    if (existing ? !existing.isFile() : /(^|[/\\])$/.test(path)) {
      throw new InputError(`cannot write ${path}: expected the name of an ordinary file`);
    }
    const target = existing ? await realpath(path) : path;
    if (existing) await access(target, constants.W_OK);
    await access(`${dirname(target)}/.`, constants.W_OK);
    return { target, existing };
  });
}

/** As `checkWritable`, and without `force` it also refuses a file that exists. */
export async function checkNew(path: string, force = false): Promise<void> {
  const { existing } = await checkWritable(path);
  if (existing && !force) throw new InputError(`${path} already exists; --force replaces it`);
}

/** Whether two paths that are about to be written lead to one file, by whatever links. */
export async function isSameFile(one: string, other: string): Promise<boolean> {
  const placeOf = async (path: string): Promise<string> => {
    const { target } = await checkWritable(path);
    return join(await realpath(dirname(target)), basename(target));
  };
  return (await placeOf(one)) === (await placeOf(other));
}

/**
 * The hidden path of a temporary file beside this one. It uses a hash, since the name may be too
 * long to extend.
 */
export function hiddenBeside(target: string, ending: string): string {
  return join(dirname(target), `.emlab-${hashText(basename(target))}${ending}`);
}

/** Removes what a killed command left. Only the holder of the file's lock may call it. */
export async function removeDrafts(target: string): Promise<void> {
  const start = basename(hiddenBeside(target, '-'));
  const folder = dirname(target);
  for (const name of await readdir(folder)) {
    if (name.startsWith(start)) await rm(join(folder, name), { force: true, recursive: true });
  }
}

/** Characters written at a time. */
const CHUNK = 1 << 16;

/** Joins the pieces, each with its `ending`, into large ones, since many small writes are slow. */
export async function* inChunks(
  pieces: Iterable<string> | AsyncIterable<string>,
  ending = '',
): AsyncGenerator<string> {
  let text = '';
  for await (const piece of pieces) {
    text += piece + ending;
    if (text.length < CHUNK) continue;
    yield text;
    text = '';
  }
  yield text;
}

/**
 * Whatever goes wrong, `path` holds either what it held before or all of the new text. A file that
 * another program puts there meanwhile is not replaced.
 */
export async function writeAtomically(
  path: string,
  text: string | Uint8Array | Iterable<string> | AsyncIterable<string>,
): Promise<void> {
  const { target, existing } = await checkWritable(path);
  const draft = hiddenBeside(target, `-${crypto.randomUUID()}.tmp`);
  const removeDraft = (): void => rmSync(draft, { force: true });
  const stopWatchingExit = onExit(removeDraft);
  await attempt(`write ${path}`, async () => {
    try {
      const file = await open(draft, 'wx', existing?.mode);
      await writeFile(file, text)
        .then(() => file.sync())
        .finally(() => file.close());
      const found = await statsOf(target);
      if (found && (found.ino !== existing?.ino || found.size !== existing.size)) {
        throw new InputError(`cannot write ${path}: another program wrote it meanwhile`);
      }
      await rename(draft, target);
    } finally {
      removeDraft();
      stopWatchingExit();
    }
  });
}
