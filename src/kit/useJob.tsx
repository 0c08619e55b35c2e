import { type ReactNode, useState } from 'react';
import { InputError, isMissingPart, messageOf, PART_MISSING } from '../core/errors.ts';
import { Alert } from './Alert.tsx';
import { MissingPart } from './parts.tsx';

export interface Job {
  readonly busy: boolean;
  /** What went wrong, for the dialog to show: the page's notices lie behind it. */
  readonly problem: ReactNode;
  start(task: () => Promise<void> | void): void;
}

/** Runs a dialog's tasks one at a time, and keeps the last one's error. */
export function useJob(): Job {
  const [busy, setBusy] = useState(false);
  const [message, setMessage] = useState('');

  async function run(task: () => Promise<void> | void): Promise<void> {
    setBusy(true);
    setMessage('');
    try {
      await task();
    } catch (error) {
      const foreseen =
        error instanceof InputError || error instanceof DOMException || isMissingPart(error);
      if (!foreseen) console.error(error);
      setMessage(messageOf(error));
    }
    setBusy(false);
  }

  const problem = message === PART_MISSING ? <MissingPart /> : <Alert>{message}</Alert>;
  return { busy, problem, start: (task) => void (busy || run(task)) };
}
