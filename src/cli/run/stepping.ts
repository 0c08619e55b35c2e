import { setImmediate } from 'node:timers/promises';
import { withCommas } from '../../core/text/numbers.ts';
import { type RowMaker, sampledRows, type Sampling } from '../../core/run/sampling.ts';
import type { Session } from '../../core/run/session.ts';
import { showProgress } from '../terminal.ts';

/** Milliseconds of stepping between reports of progress and chances to hear Ctrl+C. */
const SLICE = 100;

export function showStep({ tick }: Session, target: number): void {
  const goal = Number.isFinite(target) ? ` of ${withCommas(target)}` : '';
  showProgress(`Step ${withCommas(tick)}${goal}`);
}

/** Takes the session to `target` or to its outcome, unless `stop` comes first. */
export async function advance(session: Session, target: number, stop?: AbortSignal): Promise<void> {
  while (!stop?.aborted && !session.advance(target, performance.now() + SLICE)) {
    showStep(session, target);
    await setImmediate();
  }
  showProgress('');
}

/** As `advance`, but gives a table: the rows of the present step, and of every `every`-th after it. */
export async function* tableOf(
  session: Session,
  rowsOf: RowMaker,
  sampling: Omit<Sampling, 'slice'>,
): AsyncGenerator<string> {
  for (const text of sampledRows(session, rowsOf, { ...sampling, slice: SLICE })) {
    yield text;
    await setImmediate();
  }
}
