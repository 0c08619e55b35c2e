import type { LabDocument } from '../../core/document/document.ts';
import type { SavedRun } from '../../core/run/session.ts';
import { noticeOfLostEvents, restartOf } from '../../store/restarts.ts';
import { activeSlot, type LabSlot, useStore } from '../../store/store.ts';
import { download } from './download.ts';
import { offThread } from './offThread.ts';
import { type RunOrExperiment, workText } from './workText.ts';

/** Files and links keep the speed that the user has set. */
export function withSpeed(document: LabDocument, { speed, session }: LabSlot): LabDocument {
  const usual = document.speed ?? session.lab.normalSpeed;
  return speed === usual ? document : { ...document, speed };
}

/** The run to save or share. During a seek the worlds are not ready, so it has only the target step. */
function runOf(slot: LabSlot, proof: 'states' | 'hashes'): SavedRun {
  const { session, seek } = slot;
  const document = withSpeed(slot.document, slot);
  if (seek) return { document, tick: seek.target, hashes: seek.hashes };
  if (proof === 'states') return { ...session.capture(), document };
  return { document, tick: session.tick, hashes: session.hashes() };
}

export async function downloadSetup(setup: LabDocument, suffix = '.json'): Promise<void> {
  download(await offThread((jobs) => jobs.setupFile(setup)), setup.title, suffix);
}

export async function saveSetup(slot: LabSlot): Promise<void> {
  const tell = noticeOfLostEvents(slot, 'the saved setup leaves it out');
  await downloadSetup(withSpeed(restartOf(slot).document, slot));
  tell();
}

/** The experiment on show, or else the run. */
export function workOnShow(proof: 'states' | 'hashes'): RunOrExperiment {
  return useStore.getState().experiment?.experiment ?? runOf(activeSlot(), proof);
}

function downloadWork(file: Blob | string, work: RunOrExperiment): void {
  const suffix = 'tick' in work ? `-step-${work.tick}.json` : '-experiment.json';
  download(file, work.document.title, suffix);
}

export async function saveWork(): Promise<void> {
  const work = workOnShow('states');
  downloadWork(await offThread((jobs) => jobs.workFile(work)), work);
}

/**
 * Saves a file when something has gone wrong. It holds the page up, but unlike Save it needs no
 * dialog or worker, which may be just what cannot be loaded.
 */
export function saveWithoutLoading(work = workOnShow('states')): void {
  downloadWork(workText(work), work);
}
