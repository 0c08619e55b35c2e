import { useStore } from '../../../store/store.ts';
import { keepTrialsOf } from '../../experiments/trialStore.ts';
import { claimedByOtherTabs } from './claims.ts';
import { listRecords, removeEntries } from './database.ts';
import { rowsOf } from './entry.ts';
import { openWorkOf } from './openWork.ts';

/** Repeats kept for each row, so that a few tabs that the browser restores can each resume. */
const REPEATS_KEPT = 3;

async function idsInUse(): Promise<string[]> {
  const others = await claimedByOtherTabs();
  return [...others, ...openWorkOf(useStore.getState()).map(({ id }) => id)];
}

/** Removes the trials of experiments that are neither stored nor open. */
export async function pruneTrials(): Promise<void> {
  const stored = (await listRecords()).map(({ id }) => id);
  await keepTrialsOf([...stored, ...(await idsInUse())]);
}

/** Removes the older entries that Recent work does not show, unless a tab has them open. */
export async function pruneRepeats(): Promise<void> {
  const old = rowsOf(await listRecords()).flatMap(({ repeats }) => repeats.slice(REPEATS_KEPT));
  const inUse = await idsInUse();
  const unused = old.filter(({ id }) => !inUse.includes(id));
  if (unused.length > 0) await removeEntries(unused);
  if (unused.some(({ kind }) => kind === 'experiment')) await pruneTrials();
}
