import { expose } from 'comlink';
import type { LabDocument } from '../../core/document.ts';
import type { SavedRun } from '../../core/session.ts';
import type { Experiment } from '../../experiments/design.ts';
import { jsonText } from '../../files/json.ts';
import { experimentFragment, readFragment, runFragment } from '../../files/link.ts';
import { checkFileSize, type Opened, openFile, type OpenOptions } from '../../files/open.ts';
import { packState } from '../../files/packedState.ts';
import { runText, setupText } from '../../files/scenario.ts';
import { experimentJson } from '../../files/write.ts';

function jsonBlob(text: string): Blob {
  return new Blob([text], { type: 'application/json' });
}

const jobs = {
  /** The first file, with the others as its companions. */
  async open(files: readonly File[], options: OpenOptions): Promise<Opened> {
    checkFileSize(files.reduce((sum, { size }) => sum + size, 0));
    const [file, ...companions] = await Promise.all(
      files.map(async (each) => ({
        name: each.name,
        bytes: new Uint8Array(await each.arrayBuffer()),
      })),
    );
    return openFile({ ...file, companions }, options);
  },
  setupFile: (document: LabDocument): Blob => jsonBlob(setupText(document)),
  runFile: (saved: SavedRun): Blob => jsonBlob(runText(saved)),
  experimentFile: (experiment: Experiment): Blob => jsonBlob(jsonText(experimentJson(experiment))),
  runFragment,
  experimentFragment,
  readFragment,
  packState,
};

export type FileJobs = typeof jobs;

expose(jobs);
