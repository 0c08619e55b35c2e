import type { Work } from '../../files/work.ts';
import { labOf, withCompiler } from '../../labs/models.ts';
import {
  closeExperiment,
  freshId,
  openExperiment,
  type OpenOptions,
  openSaved,
  showLab,
} from '../../store/documents.ts';
import { clearRefusal, notify } from '../../store/notices.ts';
import { usePreferences } from '../../store/preferences.ts';
import { putSlot, useStore } from '../../store/store.ts';
import { markResumed, markTouched } from './autosave/autosave.ts';
import { claim } from './autosave/claims.ts';
import { loadWork } from './autosave/database.ts';
import type { Entry } from './autosave/entry.ts';

/** `run` starts an experiment's trials at once. */
export function showWork(work: Work, options: OpenOptions & { run?: boolean } = {}): void {
  if (work.kind === 'experiment') {
    openExperiment({ id: options.id, experiment: work.experiment, run: options.run });
  } else {
    openSaved(work.saved, options);
  }
  if (!options.background) clearRefusal();
  if (work.kind === 'scenario' && work.notes.length > 0) notify('info', work.notes.join(' '));
}

/** For a file or a link, which stays in Recent work even if it is only watched. Returns its id. */
export async function showOwnWork(work: Work, options?: OpenOptions): Promise<string> {
  // A worker read it, so this thread may not have the compiler yet.
  await withCompiler(() =>
    labOf(work.kind === 'experiment' ? work.experiment.document : work.saved.document),
  );
  return showTouchedWork(work, options);
}

/** As `showOwnWork`, where the work's lab and the compiler are loaded. */
export function showTouchedWork(work: Work, options?: OpenOptions): string {
  const id = freshId();
  markTouched(id);
  showWork(work, { ...options, id });
  return id;
}

/** Takes up autosaved work as it stood. If another tab has it, it goes on here in a copy. */
export async function showRecord(listed: Entry, background = false): Promise<void> {
  if (useStore.getState().labs[listed.lab]?.id === listed.id) {
    closeExperiment();
    showLab(listed.lab);
    return;
  }
  const id = (await claim(listed.id)) ? listed.id : freshId();
  const { entry, work } = await loadWork(listed);
  const { tick, furthest, untouched } = entry;
  const content = work.kind === 'experiment' ? work.experiment : work.saved.document;
  const playing = untouched && entry.playing && !usePreferences.getState().reducedMotion;
  const view = entry.view && {
    ...entry.view,
    speed: entry.view.speed === 'max' ? Infinity : entry.view.speed,
  };
  markResumed(id, entry, { content, tick, playing, view });
  showWork(work, { id, playing, background, furthest });
  const slot = useStore.getState().labs[entry.lab];
  if (view && slot) putSlot({ ...slot, ...view });
}
