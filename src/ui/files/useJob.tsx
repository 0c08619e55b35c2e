import { type ReactNode, useState } from 'react';
import { InputError, isMissingPart, messageOf, PART_MISSING } from '../../core/errors.ts';
import { MissingPart } from '../../kit/parts.tsx';

export interface Job {
  readonly busy: boolean;
  /** What went wrong, for the dialog to show: the page's notices lie behind it. */
  readonly problem: ReactNode;
  start(task: () => Promise<void> | void): void;
}

/** In a long dialog, the button that failed may be far from the message. */
function bringIntoView(problem: HTMLElement | null): void {
  problem?.scrollIntoView({ block: 'nearest' });
}

/** Something that a dialog does on a click, one at a time. */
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

  const problem =
    message === PART_MISSING ? (
      <MissingPart />
    ) : (
      message && (
        <p ref={bringIntoView} role="alert" className="job-problem">
          {message}
        </p>
      )
    );
  return { busy, problem, start: (task) => void (busy || run(task)) };
}
