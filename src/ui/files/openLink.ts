import type { Work } from '../../files/work.ts';
import { withCompiler } from '../../labs/models.ts';
import { notifyError } from '../../store/notices.ts';
import { useStore } from '../../store/store.ts';
import { embedding } from '../embed.ts';
import { saveNow } from './autosave/autosave.ts';
import { offThread } from './offThread.ts';
import { showOwnWork } from './showWork.ts';
import type { Broken } from './worker.ts';

/** So that a reload goes on with the autosaved work, and does not open the link over it. */
function removeFromAddress(fragment: string): void {
  if (location.hash === fragment) history.replaceState(history.state, '', fragment.split('?')[0]);
}

/** A link that did not open stays for a reload to try again, until the user works on something else. */
function removeOnNextChange(fragment: string): void {
  const stop = useStore.subscribe(({ labs, active }, before) => {
    const [undo, undoBefore] = [labs[active]?.undo, before.labs[active]?.undo];
    if (!undoBefore || undo === undoBefore) return;
    stop();
    removeFromAddress(fragment);
  });
}

/** A sandboxed frame may not start a worker, so an embed reads its link itself. */
async function readLink(fragment: string): Promise<Work | Broken | undefined> {
  if (!embedding()) return offThread(async (jobs) => jobs.readFragment(fragment));
  const { readFragment } = await import('../../files/link.ts');
  return withCompiler(() => readFragment(fragment));
}

export function holdsLink(fragment: string): boolean {
  return /[?&]run=/.test(fragment);
}

/** Opens the work in an address's fragment, if it has any. It stays there until autosave has it. */
export async function openLink(fragment: string): Promise<void> {
  if (!holdsLink(fragment)) return;
  const embedded = embedding() !== undefined;
  try {
    const work = await readLink(fragment);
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
