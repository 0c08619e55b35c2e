import { existsSync } from 'node:fs';
import { InputError } from '../../core/errors.ts';
import { joinCells } from '../../experiments/cells.ts';
import { readText } from '../disk.ts';
import { checkWritable } from '../writing.ts';
import type { GradeOptions } from './options.ts';

/**
 * Marking again may replace the last table, which has this header. Any other file needs `--force`:
 * it may be a student's, or a table that the lecturer has added columns to.
 */
export async function checkOut(
  { out, force }: GradeOptions,
  header: readonly string[],
): Promise<void> {
  if (out === undefined) return;
  await checkWritable(out);
  if (force || !existsSync(out)) return;
  const text = await readText(out, String);
  if (text === '' || text.startsWith(`${joinCells(header)}\n`)) return;
  throw new InputError(`${out} already exists, and is not such a table; --force replaces it`);
}
