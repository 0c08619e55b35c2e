import { useRef, useState } from 'react';
import { InputError } from '../../core/errors.ts';
import type { Answers, Question } from '../../core/formats.ts';
import type { Opened, OpenOptions } from '../../files/open.ts';
import { notifyError } from '../../store/notices.ts';
import { freshSeed } from '../../store/revisions.ts';
import { useStore } from '../../store/store.ts';
import { offThread } from './offThread.ts';
import { showOwnWork } from './showWork.ts';

/** Milliseconds that a file may take before a dialog says that it is being read. */
const QUIET_WAIT = 700;

/** A file that is slow to read, or whose reader has questions. */
export interface Opening {
  /** The file, and then its companions. */
  readonly files: readonly File[];
  readonly answers: Answers;
  readonly questions?: readonly Question[];
  /** Why the last answers to those questions were refused. */
  readonly problem?: string;
}

interface OpeningControls {
  readonly opening?: Opening;
  readonly open: (opening: Opening) => void;
  readonly cancel: () => void;
}

function openOptions(answers: Answers): OpenOptions {
  const { active, labs } = useStore.getState();
  const current = Object.entries(labs).map(
    ([name, slot]) => [name, slot?.params[slot.target ?? 0]] as const,
  );
  return {
    lab: active,
    currentParams: Object.fromEntries(current),
    currentSeeds: Object.fromEntries(
      Object.entries(labs).map(([name, slot]) => [name, slot?.document.seed]),
    ),
    answers,
    freshSeed: freshSeed(),
  };
}

export function openOffThread(
  files: readonly File[],
  answers: Answers,
  signal: AbortSignal,
): Promise<Opened> {
  return offThread(async (jobs) => jobs.open(files, openOptions(answers)), signal);
}

export function useOpening(): OpeningControls {
  const [opening, setOpening] = useState<Opening>();
  const reading = useRef<AbortController>(undefined);

  async function read({ files, answers, questions }: Opening): Promise<void> {
    reading.current?.abort();
    reading.current = new AbortController();
    const { signal } = reading.current;
    const slow = setTimeout(() => setOpening({ files, answers }), QUIET_WAIT);
    try {
      const opened = await openOffThread(files, answers, signal);
      setOpening(
        opened.kind === 'questions' ? { files, answers, questions: opened.questions } : undefined,
      );
      if (opened.kind !== 'questions') showOwnWork(opened);
    } catch (error) {
      if (signal.aborted) return;
      // A folder, or a file that has since been moved, fails in the browser's own reading.
      const usersFault =
        error instanceof InputError || (error instanceof Error && error.name.startsWith('Not'));
      setOpening(
        usersFault && questions ? { files, answers, questions, problem: error.message } : undefined,
      );
      if (!usersFault) notifyError(error);
      else if (!questions) notifyError(new InputError(`${files[0].name}: ${error.message}`));
    } finally {
      clearTimeout(slow);
    }
  }

  function cancel(): void {
    reading.current?.abort();
    setOpening(undefined);
  }
  return { opening, open: (next) => void read(next), cancel };
}
