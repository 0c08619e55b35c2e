import type { Answers, Question } from '../../core/formats.ts';
import { shownParams } from '../../kit/panes.ts';
import { freshSeed } from '../../store/revisions.ts';
import { type LabSlot, useStore } from '../../store/store.ts';
import { offThread } from './offThread.ts';
import type { OpenedInPage } from './worker.ts';

/** A file that is being opened, with any questions that its reader has. */
export interface Opening {
  /** The file, and then its companions. */
  readonly files: readonly File[];
  readonly answers: Answers;
  readonly questions?: readonly Question[];
  /** Why the last answers to those questions were refused. */
  readonly problem?: string;
}

export function openOffThread(
  files: readonly File[],
  answers: Answers,
  signal: AbortSignal,
): Promise<OpenedInPage> {
  const { active, labs } = useStore.getState();
  const ofEachLab = <Part>(partOf: (slot: LabSlot) => Part): Record<string, Part | undefined> =>
    Object.fromEntries(Object.entries(labs).map(([name, slot]) => [name, slot && partOf(slot)]));
  const options = {
    lab: active,
    currentParams: ofEachLab(shownParams),
    currentSeeds: ofEachLab(({ document }) => document.seed),
    answers,
    freshSeed: freshSeed(),
  };
  return offThread(async (jobs) => jobs.open(files, options), signal);
}
