import { expose } from 'comlink';
import { BrokenProgram } from '../../core/brokenProgram.ts';
import { textOf } from '../../core/text/decode.ts';
import type { LabDocument } from '../../core/document/document.ts';
import { InputError } from '../../core/errors.ts';
import type { InputFile } from '../../core/formats.ts';
import type { Assets } from '../../core/lab.ts';
import { experimentFragment, readFragment, runFragment } from '../../files/link.ts';
import { checkFileSize, type Opened, openFile, type OpenOptions } from '../../files/open.ts';
import { packState } from '../../files/packedState.ts';
import { setupText } from '../../files/scenario.ts';
import { kindOf } from '../../kinds/kindOf.ts';
import { withCompiler } from '../../labs/models.ts';
import { MAX_SOURCE_BYTES } from '../../programs/limits.ts';
import { type RunOrExperiment, workText } from './workText.ts';

/** A program comes as its text, to join the run on show or to be mended in the editor. */
export type OpenedInPage = Opened | Broken | { readonly kind: 'program'; readonly source: string };

/** A scenario whose program does not compile. */
export interface Broken extends BrokenProgram {
  readonly kind: 'broken';
  readonly message: string;
}

function asBroken(error: unknown): Broken {
  if (!(error instanceof InputError && error.cause instanceof BrokenProgram)) throw error;
  const { lab, name, source, file } = error.cause;
  // The editor is for what people write, and the browser's store has little room.
  if (source.length > MAX_SOURCE_BYTES) throw error;
  return { kind: 'broken', lab, name, source, file, message: error.message };
}

async function jsonBlob(write: () => string): Promise<Blob> {
  return new Blob([await withCompiler(write)], { type: 'application/json' });
}

/** Other files are left to `openFile`, which also says why it refuses one. */
function programIn(file: InputFile): string | undefined {
  if (file.bytes.length === 0 || kindOf(file) !== 'program') return undefined;
  if (file.bytes.length > MAX_SOURCE_BYTES) {
    throw new InputError(`a program may be at most ${MAX_SOURCE_BYTES / 1024} kB`);
  }
  return textOf(file.bytes);
}

const jobs = {
  /** The first file, with the others as its companions. */
  async open(files: readonly File[], options: OpenOptions): Promise<OpenedInPage> {
    checkFileSize(files.reduce((sum, { size }) => sum + size, 0));
    const [file, ...companions] = await Promise.all(
      files.map(async (each) => ({
        name: each.name,
        bytes: new Uint8Array(await each.arrayBuffer()),
      })),
    );
    const source = programIn(file);
    return source === undefined
      ? openFile({ ...file, companions }, options).catch(asBroken)
      : { kind: 'program', source };
  },
  setupFile: (document: LabDocument): Promise<Blob> => jsonBlob(() => setupText(document)),
  workFile: (work: RunOrExperiment): Promise<Blob> => jsonBlob(() => workText(work)),
  workFragment: (work: RunOrExperiment) =>
    withCompiler(async () => ('tick' in work ? runFragment(work) : experimentFragment(work))),
  readFragment: (fragment: string, fetched?: Assets) =>
    withCompiler(async () => readFragment(fragment, fetched)).catch(asBroken),
  packState,
};

export type FileJobs = typeof jobs;

expose(jobs);
