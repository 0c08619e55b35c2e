import { readdir, realpath, stat } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { isClutter, sharedFolders, type Source } from '../../files/submissions/submission.ts';
import { attempt, inFile, readInputFile } from '../disk.ts';

/** Every file at or under these paths, once each, except `task`, which may lie among them. */
export async function sourcesAt(paths: readonly string[], task: string): Promise<Source[]> {
  const seen = new Set([await realpath(task).catch(() => task)]);
  const names = paths.map((path) => resolve(path).split(sep));
  const depth = sharedFolders(names);
  const sources: Source[] = [];

  async function visit(onDisk: string, path: string): Promise<void> {
    const [stats, real] = await attempt('read it', () =>
      Promise.all([stat(onDisk), realpath(onDisk)]),
    );
    if (seen.has(real)) return;
    seen.add(real);
    if (stats.isFile()) {
      sources.push({
        path,
        size: stats.size,
        read: async () => (await readInputFile(onDisk)).bytes,
      });
    }
    if (!stats.isDirectory()) return;
    for (const name of (await attempt('read it', () => readdir(onDisk))).toSorted()) {
      if (isClutter(name)) continue;
      // A broken link or a locked folder becomes that student's row.
      await visit(join(onDisk, name), `${path}/${name}`).catch((error: unknown) =>
        sources.push({ path: `${path}/${name}`, size: 0, read: () => Promise.reject(error) }),
      );
    }
  }

  for (const [index, path] of paths.entries()) {
    await inFile(path, () => visit(path, names[index].slice(depth).join('/')));
  }
  return sources;
}
