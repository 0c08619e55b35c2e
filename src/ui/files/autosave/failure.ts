import { create } from 'zustand';
import { isMissingPart, messageOf } from '../../../core/errors.ts';
import { dismiss, notify, tryOrNotify } from '../../../store/notices.ts';
import { useStore } from '../../../store/store.ts';
import { saveWithoutLoading } from '../saving.ts';
import { documentOf, type OpenWork, openWorkOf } from './openWork.ts';

interface Failure {
  /** As it stood when it could not be written. */
  readonly work: OpenWork;
  readonly warning: string;
}

/** By id, the user's own work whose last write failed. */
export const useUnsaved = create<Readonly<Record<string, Failure | undefined>>>(() => ({}));

let generalWarning: string | undefined;

function causeOf(error: unknown): string {
  if (isMissingPart(error)) return 'a part of the page did not load. Save';
  return error instanceof DOMException && error.name === 'QuotaExceededError'
    ? "the browser's store is full. Remove something from Recent work, or save"
    : `the browser's store is blocked (${messageOf(error).replace(/\.$/, '')}). Save`;
}

function takeDown(warning: string | undefined): void {
  for (const { id, text } of useStore.getState().notices) if (text === warning) dismiss(id);
}

/** For a failure that puts none of the user's own work at risk yet. It is reported once. */
export function reportStoreFailure(error: unknown): undefined {
  if (generalWarning) return;
  generalWarning = `Autosave is not working: ${causeOf(error)} a file to keep your work.`;
  notify('warning', generalWarning);
}

/** Shows the warning about work that is not saved, with a way to keep it. */
export function warnOfUnsaved(id: string): void {
  const failure = useUnsaved.getState()[id];
  if (!failure) return;
  const save = (): void => {
    const { content, session, tick } =
      openWorkOf(useStore.getState()).find((open) => open.id === id) ?? failure.work;
    const work =
      'document' in content ? content : (session?.capture() ?? { document: content, tick });
    tryOrNotify(() => saveWithoutLoading(work));
  };
  takeDown(generalWarning);
  notify('warning', failure.warning, { label: 'Save a file', run: save });
}

/** Warns once for each piece of work, and again only if it has been saved in between. */
export function reportUnsaved(work: OpenWork, error: unknown): void {
  const earlier = useUnsaved.getState()[work.id];
  const { title } = documentOf(work.content);
  const warning =
    earlier?.warning ?? `“${title}” is not being autosaved: ${causeOf(error)} a file to keep it.`;
  useUnsaved.setState({ [work.id]: { work, warning } });
  if (!earlier) warnOfUnsaved(work.id);
}

export function reportSaved(id: string): void {
  const failure = useUnsaved.getState()[id];
  if (!failure) return;
  takeDown(failure.warning);
  useUnsaved.setState({ [id]: undefined });
}
