import { readdir, stat } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { isClutter, sharedFolders, type Source } from '../../files/submissions/submission.ts';
import { attempt, inFile, readInputFile } from '../disk.ts';

/** Every file at or under these paths, once each, except `task`, which may lie among them. */
export async function sourcesAt(paths: readonly string[], task: string): Promise<Source[]> {
  const seen = new Set([resolve(task)]);
  const names = paths.map((path) => resolve(path).split(sep));
  const depth = sharedFolders(names);
  const sources: Source[] = [];

  async function visit(onDisk: string, path: string, isLink = false): Promise<void> {
    if (seen.has(onDisk)) return;
    seen.add(onDisk);
    const stats = await attempt('read it', () => stat(onDisk));
    if (stats.isFile()) {
      sources.push({
        path,
        size: stats.size,
        read: async () => (await readInputFile(onDisk)).bytes,
      });
    }
    if (!stats.isDirectory()) return;
    // It could lead to another student's work, or to the whole disk.
    if (isLink) throw new InputError('a link to a folder is not followed');
    for (const entry of await attempt('read it', () => readdir(onDisk, { withFileTypes: true }))) {
      if (isClutter(entry.name)) continue;
      const inner = `${path}/${entry.name}`;
      // A broken link or a locked folder becomes that student's row.
      await visit(join(onDisk, entry.name), inner, entry.isSymbolicLink()).catch((error: unknown) =>
        sources.push({ path: inner, size: 0, read: () => Promise.reject(error) }),
      );
    }
  }

  for (const [index, path] of paths.entries()) {
    await inFile(path, () => visit(resolve(path), names[index].slice(depth).join('/')));
  }
  return sources;
}
