import type { WorkRecord } from '../../files/record.ts';
import type { Work } from '../../files/work.ts';
import {
  closeExperiment,
  freshId,
  openExperiment,
  type OpenOptions,
  openSaved,
  showLab,
} from '../../store/documents.ts';
import { notify } from '../../store/notices.ts';
import { usePreferences } from '../../store/preferences.ts';
import { useStore } from '../../store/store.ts';
import { adopt, markTouched } from './autosave/autosave.ts';
import { loadWork } from './autosave/database.ts';

/** `run` starts an experiment's trials at once. */
export function showWork(work: Work, options: OpenOptions & { run?: boolean } = {}): void {
  if (work.kind === 'experiment') {
    openExperiment({ id: options.id, experiment: work.experiment, run: options.run });
    return;
  }
  openSaved(work.saved, options);
  if (work.notes.length > 0) notify('info', work.notes.join(' '));
}

/** Work from a file or a link, which stays in the recent list even if it is only watched. */
export function showOwnWork(work: Work, options?: OpenOptions): void {
  const id = freshId();
  markTouched(id);
  showWork(work, { ...options, id });
}

/** Takes up autosaved work at the step where it stood. */
export async function showRecord(record: WorkRecord, background = false): Promise<void> {
  if (useStore.getState().labs[record.lab]?.id === record.id) {
    closeExperiment();
    showLab(record.lab);
    return;
  }
  const work = await loadWork(record);
  const content = work.kind === 'experiment' ? work.experiment : work.saved.document;
  const playing = record.untouched && record.playing && !usePreferences.getState().reducedMotion;
  showWork(work, {
    id: adopt(record, { content, tick: record.tick, playing }, freshId()),
    playing,
    background,
    furthest: record.furthest,
  });
}
