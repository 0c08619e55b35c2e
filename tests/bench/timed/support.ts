import type { Answers } from '../../../src/core/formats.ts';
import { Session } from '../../../src/core/run/session.ts';
import { openFile } from '../../../src/files/open.ts';
import '../../../src/labs/all.ts';
import { labNamed } from '../../../src/labs/models.ts';
import { PAGE_BUDGET } from '../../../src/store/documents.ts';

/** Milliseconds of stepping in one of the page's frames. */
const FRAME = 16;

export function timed(run: () => unknown): number {
  const started = performance.now();
  run();
  return performance.now() - started;
}

/** Opens a file as the page does, taking the suggestion for any question that it raises. */
export async function open(
  name: string,
  content: string | Uint8Array,
  answers: Answers = {},
): Promise<Session> {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  const opened = await openFile({ name, bytes }, { answers, freshSeed: 1 });
  if (opened.kind === 'experiment') throw new Error(`${name} is an experiment`);
  if (opened.kind === 'questions') {
    const suggested = opened.questions.map(({ option, suggestion }) => [option, suggestion]);
    return open(name, bytes, { ...answers, ...Object.fromEntries(suggested) });
  }
  const session = new Session(labNamed(opened.saved.document.lab), opened.saved);
  session.setBudget(PAGE_BUDGET);
  session.seek(opened.saved.tick);
  return session;
}

/** Runs on to a step, or to the goal, a frame at a time. */
export function play(session: Session, tick: number): void {
  let arrived = false;
  while (!arrived) arrived = session.advance(tick, performance.now() + FRAME);
}
