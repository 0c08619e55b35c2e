import type { Assets } from '../../core/lab.ts';
import type { Unfetched } from '../../files/link.ts';
import type { Work } from '../../files/work.ts';
import { lazyDialog } from '../../kit/dialogs.tsx';
import { withCompiler } from '../../labs/models.ts';
import { notifyError } from '../../store/notices.ts';
import { useStore } from '../../store/store.ts';
import { embedding } from '../embed.ts';
import { saveNow } from './autosave/autosave.ts';
import type { LinkedLandProps } from './LinkedLandDialog.tsx';
import { offThread } from './offThread.ts';
import { showOwnWork } from './showWork.ts';
import type { Broken } from './worker.ts';

const landDialog = lazyDialog<LinkedLandProps>(() => import('./LinkedLandDialog.tsx'));

/** So that a reload goes on with the autosaved work, and does not open the link over it. */
function removeFromAddress(fragment: string): void {
  if (location.hash === fragment) history.replaceState(history.state, '', fragment.split('?')[0]);
}

/**
 * A link that did not open stays in the address, so that a reload tries it again. The next change
 * to the lab removes it.
 */
function removeOnNextChange(fragment: string): void {
  const stop = useStore.subscribe(({ labs, active }, before) => {
    const [undo, undoBefore] = [labs[active]?.undo, before.labs[active]?.undo];
    if (!undoBefore || undo === undoBefore) return;
    stop();
    removeFromAddress(fragment);
  });
}

/** A sandboxed frame may not start a worker, so an embed reads its link itself. */
async function readLink(
  fragment: string,
  fetched?: Assets,
): Promise<Work | Broken | Unfetched | undefined> {
  if (!embedding()) return offThread(async (jobs) => jobs.readFragment(fragment, fetched));
  const { readFragment } = await import('../../files/link.ts');
  return withCompiler(() => readFragment(fragment, fetched));
}

export function holdsLink(fragment: string): boolean {
  return /[?&]run=/.test(fragment);
}

/** An embed has nothing else to show, so it waits for the answer. The page goes on behind the question. */
function askForLand(fragment: string, { places }: Unfetched): Promise<void> {
  return new Promise((proceed) => {
    landDialog.show({
      places,
      onFetched(land) {
        void openLink(fragment, land).then(proceed);
      },
      onClose() {
        landDialog.close();
        removeOnNextChange(fragment);
      },
    });
    if (!embedding()) proceed();
  });
}

/** Opens the work in an address's fragment, if it has any. It stays there until autosave has it. */
export async function openLink(fragment: string, fetched?: Assets): Promise<void> {
  if (!holdsLink(fragment)) return;
  landDialog.close();
  const embedded = embedding() !== undefined;
  try {
    const work = await readLink(fragment, fetched);
    if (work?.kind === 'unfetched') return await askForLand(fragment, work);
    if (work?.kind === 'broken') {
      // Not awaited, since the lab that the editor needs is itself waiting for this link.
      import('../code/openProgram.ts').then((code) => code.openBrokenLink(work)).catch(notifyError);
      return removeOnNextChange(fragment);
    }
    const id = work && (await showOwnWork(work, { playing: false }));
    if (id && !embedded) void saveNow(id).then((saved) => saved && removeFromAddress(fragment));
  } catch (error) {
    notifyError(error);
    if (!embedded) removeOnNextChange(fragment);
  }
}
