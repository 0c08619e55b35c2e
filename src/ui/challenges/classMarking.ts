// The class that is being marked. It outlasts the dialog, so that a race or a slip of Escape loses nothing.
import { create } from 'zustand';
import { type Challenge, withSeed } from '../../challenges/challenge.ts';
import type { Standing } from '../../challenges/leaderboard.ts';
import { markClass, NO_ENTRIES, sortOut } from '../../challenges/marking.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import type { Submission } from '../../files/submissions/submission.ts';
import { freshSeed } from '../../store/revisions.ts';
import type { DroppedFile } from './dropped.ts';
import { type Progress, withJudges } from './judges.ts';
import { readSubmissions } from './readSubmissions.ts';

interface ClassMarking {
  /** Which challenge the rest belongs to. */
  readonly key?: string;
  readonly seed: number;
  readonly handedIn?: {
    readonly entries: readonly Submission[];
    readonly skipped: readonly string[];
  };
  readonly progress?: Progress;
  readonly standings?: readonly Standing[];
  readonly problem?: string;
}

export const useClassMarking = create<ClassMarking>(() => ({ seed: freshSeed() }));

let running: AbortController | undefined;

export function cancelMarking(): void {
  running?.abort();
  useClassMarking.setState({ progress: undefined });
}

/** Forgets a class that was marked under other terms. */
export function turnTo({ scenario: { lab, programs, panes }, ...terms }: Challenge): void {
  const key = JSON.stringify([terms, lab, programs, panes]);
  if (key === useClassMarking.getState().key) return;
  cancelMarking();
  useClassMarking.setState(({ seed }) => ({ key, seed }), true);
}

/** Without `files`, it marks the same class again. */
export async function startMarking(
  challenge: Challenge,
  files?: Promise<readonly DroppedFile[]>,
): Promise<void> {
  const { setState, getState } = useClassMarking;
  running?.abort();
  const { signal } = (running = new AbortController());
  setState({ progress: { done: 0, total: 0 }, problem: undefined });
  try {
    const handedIn = files
      ? sortOut(await readSubmissions(await files, signal))
      : getState().handedIn;
    signal.throwIfAborted();
    if (!handedIn?.entries.length) throw new InputError(NO_ENTRIES);
    setState({ handedIn, standings: undefined });
    const seeded = withSeed(challenge, getState().seed);
    const standings = await withJudges(seeded, {
      size: handedIn.entries.length,
      signal,
      onProgress: (progress) => setState({ progress }),
      run: (judges) => markClass(seeded, handedIn.entries, judges),
    });
    setState({ standings, progress: undefined });
  } catch (error) {
    if (!signal.aborted) setState({ problem: messageOf(error), progress: undefined });
  }
}

export function setMarkingSeed(challenge: Challenge, seed: number): void {
  useClassMarking.setState({ seed, standings: undefined });
  if (useClassMarking.getState().handedIn) void startMarking(challenge);
}
