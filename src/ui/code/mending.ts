// Scenarios that wait for their program to be mended. A reload forgets the scenario, but keeps the
// draft.
import { childOf, isRecord } from '../../core/params/paths.ts';
import { showCode } from '../../store/code.ts';
import { notifyError } from '../../store/notices.ts';
import { openOffThread } from '../files/opening.ts';
import { showOwnWork } from '../files/showWork.ts';
import type { Broken } from '../files/worker.ts';
import { forget, keep, type Kept, keepVersion } from './keptCode.ts';
import { keyOf, withPlainLines } from './sheets.ts';

/** By the id of the draft. */
const waiting = new Map<string, Broken>();

export function awaitMending(draft: string, broken: Broken): void {
  if (broken.file) waiting.set(draft, broken);
}

async function open(draft: Kept, { name, file }: Broken): Promise<void> {
  const programs = childOf(file, 'programs');
  // A saved state belongs to the code that it was saved with, so the run starts again.
  const mended = {
    ...file,
    run: undefined,
    programs: { ...(isRecord(programs) && programs), [name]: draft.text },
  };
  const opened = await openOffThread(
    [new File([JSON.stringify(mended)], 'mended.json')],
    {},
    new AbortController().signal,
  );
  if (opened.kind === 'broken') {
    // Another of its programs has a mistake too.
    keepVersion(draft);
    keep({ ...draft, name: opened.name, text: withPlainLines(opened.source) }, draft.id);
    awaitMending(draft.id, opened);
    showCode(keyOf(draft.id), 'text');
  } else if (opened.kind === 'scenario' || opened.kind === 'experiment') {
    await showOwnWork(opened);
    forget(draft.id);
    showCode(name, 'text');
  }
}

/**
 * Opens the scenario that waits for this draft, and returns whether there is one. It is tried only
 * once: if the scenario is refused, the next Run takes the code alone.
 */
export function openMended(draft: Kept): boolean {
  const broken = waiting.get(draft.id);
  waiting.delete(draft.id);
  if (broken) open(draft, broken).catch(notifyError);
  return broken !== undefined;
}
