import { messageOf } from '../../core/errors.ts';
import { readScenarioWork } from '../../files/work.ts';
import type { LabView } from '../../kit/labView.ts';
import { withCompiler } from '../../labs/models.ts';
import { notify } from '../../store/notices.ts';
import { freshSeed } from '../../store/revisions.ts';
import { useStore } from '../../store/store.ts';
import { embedding } from '../embed.ts';
import { OWN_WORK } from '../standalone.ts';
import { startAutosave } from './autosave/autosave.ts';
import { listRecords } from './autosave/database.ts';
import type { Entry } from './autosave/entry.ts';
import { reportStoreFailure } from './autosave/failure.ts';
import { tabWork } from './autosave/webStorage.ts';
import { holdsLink, openLink } from './openLink.ts';
import { openOwnWork } from './openOwnWork.ts';
import { showRecord, showWork } from './showWork.ts';

/** Milliseconds to wait for a store that neither opens nor fails. */
const STORE_PATIENCE = 5000;

/** The latest link, from the moment that it is seen in the address. */
let openingLink: Promise<void> | undefined;

async function storedRecords(): Promise<Entry[]> {
  if (embedding()) return [];
  const silence = new Promise<never>((_, reject) => {
    setTimeout(() => reject(new Error('it does not answer')), STORE_PATIENCE);
  });
  try {
    return await Promise.race([listRecords(), silence]);
  } catch (error) {
    reportStoreFailure(error);
    return [];
  }
}

async function resume(record: Entry | undefined): Promise<void> {
  if (!record) return;
  try {
    await showRecord(record, true);
  } catch (error) {
    notify('warning', `The autosaved “${record.title}” could not be opened: ${messageOf(error)}`);
  }
}

/**
 * Gives a lab its first work, without turning to it: the link in the address or the HTML file's own work, or
 * else this tab's or the latest autosaved work, or else the gallery scene `opening`.
 */
export async function startWork(lab: string, opening: LabView['opening']): Promise<void> {
  if (!openingLink) {
    if (!embedding()) startAutosave();
    addEventListener('hashchange', ({ newURL }) => {
      openingLink = openLink(new URL(newURL).hash);
    });
    openingLink = OWN_WORK && !holdsLink(location.hash) ? openOwnWork() : openLink(location.hash);
  }
  const records = await storedRecords();
  await openingLink;
  const isOpen = (): boolean => useStore.getState().labs[lab] !== undefined;
  if (isOpen()) return;

  const inLab = records.filter((each) => each.kind === 'scenario' && each.lab === lab);
  await resume(inLab.find(({ id }) => id === tabWork(lab)) ?? inLab.at(0));
  if (!isOpen()) {
    const json = opening ? (await opening()).default : { lab };
    const scene = await withCompiler(() => readScenarioWork(json, freshSeed()));
    if (!isOpen()) showWork(scene, { background: true });
  }
}
