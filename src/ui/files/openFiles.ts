import { InputError } from '../../core/errors.ts';
import { isCompanion, isCompanionOf } from '../../elevation/companions.ts';
import { closeAnyDialog, lazyDialog } from '../../kit/dialogs.tsx';
import { notify, notifyError } from '../../store/notices.ts';
import { type Opening, openOffThread } from './opening.ts';
import type { OpeningDialogProps } from './OpeningDialog.tsx';
import { showOwnWork } from './showWork.ts';

/** Milliseconds that a file may take before a dialog says that it is being read. */
const QUIET_WAIT = 700;

const dialog = lazyDialog<OpeningDialogProps>(() => import('./OpeningDialog.tsx'));

let reading: AbortController | undefined;

function cancel(): void {
  reading?.abort();
  dialog.close();
}

function ask(opening: Opening): void {
  dialog.show({ opening, onAnswer: (answered) => void read(answered), onClose: cancel });
}

async function read({ files, answers, questions }: Opening): Promise<void> {
  reading?.abort();
  reading = new AbortController();
  const { signal } = reading;
  const slow = setTimeout(() => ask({ files, answers }), QUIET_WAIT);
  try {
    const opened = await openOffThread(files, answers, signal);
    if (opened.kind === 'questions') return ask({ files, answers, questions: opened.questions });
    dialog.close();
    clearTimeout(slow);
    if (opened.kind === 'program') {
      const { openProgram } = await import('../code/openProgram.ts');
      await openProgram(files[0].name, opened.source);
    } else if (opened.kind === 'broken') {
      await (await import('../code/openProgram.ts')).openBroken(opened);
    } else await showOwnWork(opened);
  } catch (error) {
    if (signal.aborted) return;
    // The browser's NotFoundError and NotReadableError mean a folder, or a file that has been moved.
    const isBadFile =
      error instanceof InputError || (error instanceof Error && error.name.startsWith('Not'));
    if (isBadFile && questions) return ask({ files, answers, questions, problem: error.message });
    dialog.close();
    notifyError(isBadFile ? new InputError(`${files[0].name}: ${error.message}`) : error);
  } finally {
    clearTimeout(slow);
  }
}

/** What GIS programs leave beside a map, and nobody means to open. */
const BY_PRODUCT = /\.(?:ovr|xml|rrd|aux|cpg|dbf)$/i;

/** Opens one of the files that were picked or dropped together, with its companions. */
export function openFiles(all: readonly File[]): void {
  if (all.length === 0) return;
  const openable = all.filter(({ name }) => !isCompanion(name) && !BY_PRODUCT.test(name));
  const [main = all[0]] = openable;
  const named = all.filter(({ name }) => isCompanionOf(main.name, name));
  // With one map among them, the companions can be no other's, whatever their names.
  const others = openable.length === 1 ? all.filter(({ name }) => isCompanion(name)) : [];
  if (openable.length > 1) notify('info', `Files open one at a time: this is ${main.name}.`);
  closeAnyDialog();
  void read({ files: [...new Set([main, ...named, ...others])], answers: {} });
}
