import type { LabDocument } from '../../core/document.ts';
import { restarted } from '../../core/editing.ts';
import type { SavedRun } from '../../core/session.ts';
import type { Experiment } from '../../experiments/design.ts';
import { fileName } from '../../files/names.ts';
import { type LabSlot, tickOf } from '../../store/store.ts';
import { download } from './download.ts';
import { offThread } from './offThread.ts';

/** Files and links keep the speed that the user has set. */
function withSpeed(document: LabDocument, { speed, session }: LabSlot): LabDocument {
  const usual = document.speed ?? session.lab.normalSpeed;
  return speed === usual ? document : { ...document, speed };
}

/** The run to save or share. During a seek the worlds are not ready, so it has only the target step. */
export function runOf(slot: LabSlot, proof: 'states' | 'hashes'): SavedRun {
  const { session, seek } = slot;
  const document = withSpeed(slot.document, slot);
  if (seek) return { document, tick: seek.target, hashes: seek.hashes };
  if (proof === 'states') return { ...session.capture(), document };
  return { document, tick: session.tick, hashes: session.hashes() };
}

export async function saveSetup(slot: LabSlot): Promise<void> {
  const setup = withSpeed(restarted(slot.session, undefined, tickOf(slot)).document, slot);
  download(await offThread((jobs) => jobs.setupFile(setup)), fileName(setup.title, '.json'));
}

export async function saveRun(slot: LabSlot): Promise<void> {
  const run = runOf(slot, 'states');
  const name = fileName(run.document.title, `-step-${run.tick}.json`);
  download(await offThread((jobs) => jobs.runFile(run)), name);
}

export async function saveExperiment(experiment: Experiment): Promise<void> {
  const name = fileName(experiment.document.title, '-experiment.json');
  download(await offThread((jobs) => jobs.experimentFile(experiment)), name);
}
