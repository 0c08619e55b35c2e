import { messageOf } from '../../../core/errors.ts';
import { notify } from '../../../store/notices.ts';

let reported = false;

/** Tells the user once, and not again until the store has worked in between. */
export function reportStoreFailure(error: unknown): void {
  if (reported) return;
  reported = true;
  const advice =
    error instanceof DOMException && error.name === 'QuotaExceededError'
      ? 'full. Remove something from Recent work, or save'
      : `blocked (${messageOf(error).replace(/\.$/, '')}). Save`;
  notify(
    'warning',
    `Autosave is not working: the browser's store is ${advice} a file to keep your work.`,
  );
}

export function reportStoreWorks(): void {
  reported = false;
}
