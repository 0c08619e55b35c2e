import { basename, dirname, join } from 'node:path';
import { changesOf } from '../../core/document/document.ts';
import { InputError } from '../../core/errors.ts';
import type { Export } from '../../core/formats.ts';
import type { Run } from '../../core/run/run.ts';
import type { Session } from '../../core/run/session.ts';
import { checkNew, writeAtomically } from '../writing.ts';

const endingOf = ({ suffix }: Export): string => suffix.replace(/^-/, '');

/** What the end of a file's name asks for, among all that the page's Export dialog offers of a run. */
function exportFor(path: string, { lab, world }: Run): Export {
  const offered = lab.files.exports?.(world) ?? [];
  const [found] = offered
    .filter((each) => path.endsWith(endingOf(each)))
    .toSorted((a, b) => b.suffix.length - a.suffix.length);
  if (found) return found;
  if (offered.length === 0) throw new InputError('--export: this run has nothing to export');
  throw new InputError(
    `--export ${path}: the name must end in one of ${offered.map(endingOf).join(', ')}`,
  );
}

/** A comparison writes a file for each pane, with the pane's number before its name. */
function targetsOf(paths: readonly string[], { runs }: Session): { path: string; run: Run }[] {
  return paths.flatMap((path) =>
    runs.map((run, pane) => ({
      path: runs.length > 1 ? join(dirname(path), `${pane + 1}-${basename(path)}`) : path,
      run,
    })),
  );
}

/** Refuses what it can before a long run. */
export async function checkExports(
  paths: readonly string[],
  session: Session,
  force: boolean,
): Promise<void> {
  for (const { path, run } of targetsOf(paths, session)) {
    await checkNew(path, force);
    // A setting that is still to come may add a flow, and its exports with it.
    const mayGrow = changesOf(run.pane).some((each) => 'set' in each && each.tick > run.tick);
    if (!mayGrow) exportFor(path, run);
  }
}

export async function writeExports(paths: readonly string[], session: Session): Promise<void> {
  for (const { path, run } of targetsOf(paths, session)) {
    await writeAtomically(path, await exportFor(path, run).write());
  }
}
