import { setImmediate } from 'node:timers/promises';
import { withCommas } from '../../core/text/numbers.ts';
import type { Session } from '../../core/run/session.ts';
import { numberCell } from '../../experiments/cells.ts';
import { showProgress } from '../terminal.ts';

/** Milliseconds of stepping between reports of progress and chances to hear Ctrl+C. */
const SLICE = 100;

/** Takes the session to `target` or to its outcome, unless `stop` comes first. */
export async function advance(session: Session, target: number, stop?: AbortSignal): Promise<void> {
  const goal = Number.isFinite(target) ? ` of ${withCommas(target)}` : '';
  while (!stop?.aborted && !session.advance(target, performance.now() + SLICE)) {
    showProgress(`Step ${withCommas(session.tick)}${goal}`);
    await setImmediate();
  }
  showProgress('');
}

/**
 * As `advance`, but gives CSV rows: those of the present step, and then those of each step taken.
 */
export async function* csvRows(
  session: Session,
  target: number,
  stop: AbortSignal,
): AsyncGenerator<string> {
  const { lab, runs } = session;
  const names = lab.metrics.map(({ name }) => name);
  const compares = runs.length > 1;
  let rows = `${[...(compares ? ['pane'] : []), 'tick', ...names].join()}\n`;
  let due = performance.now() + SLICE;

  for (let from = 0; ; session.advance(from)) {
    for (const [pane, run] of runs.entries()) {
      const { tick } = run;
      // A pane that has finished has no more rows.
      if (tick < from) continue;
      const values = run.measure();
      rows += compares ? `${pane + 1},${tick}` : tick;
      for (const name of names) rows += `,${numberCell(values[name])}`;
      rows += '\n';
    }
    if (performance.now() >= due) {
      yield rows;
      await setImmediate();
      [rows, due] = ['', performance.now() + SLICE];
    }
    from = session.tick + 1;
    if (from > target || session.ended || stop.aborted) break;
  }
  yield rows;
}
