import { readFile } from 'node:fs/promises';
import { InputError } from '../../core/errors.ts';
import { MAX_BYTES } from '../../core/limits.ts';
import { valueAt } from '../../core/params/paths.ts';
import { checkWritable } from '../writing.ts';

/** A saved run is told from other files by its seal. */
async function isSavedRun(path: string): Promise<boolean> {
  try {
    const json: unknown = JSON.parse(new TextDecoder().decode(await readFile(path)));
    return typeof valueAt(json, 'run.seal') === 'string';
  } catch {
    return false;
  }
}

/** Refuses to save over anything but an earlier saved run or an empty file, unless by `force`. */
export async function checkSavePath(path: string, force: boolean): Promise<void> {
  const size = (await checkWritable(path)).existing?.size ?? 0;
  if (force || size === 0 || (size <= MAX_BYTES && (await isSavedRun(path)))) return;
  throw new InputError(
    `--save would replace ${path}, which is not a saved run; choose another name, or give --force`,
  );
}
