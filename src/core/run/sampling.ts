import type { Run } from './run.ts';
import type { Session } from './session.ts';

/** The lines of a table for one run, as it stands. */
export type RowMaker = (run: Run, pane: number) => Iterable<string>;

export interface Sampling {
  /** The last step to take. */
  readonly to: number;
  /** Steps between samples. The first is of the present step. */
  readonly every: number;
  /** Milliseconds of work for one piece of text. */
  readonly slice: number;
  /** Ends the table early, after a whole step's rows. */
  readonly stop?: AbortSignal;
}

/** Characters after which a piece is given out early. */
const LONGEST_PIECE = 1 << 16;

/**
 * Takes a session forward, and gives a table of it in pieces. A piece may be empty: it is also the
 * caller's chance to show progress and to hear the user.
 */
export function* sampledRows(
  session: Session,
  rowsOf: RowMaker,
  { to, every, slice, stop }: Sampling,
): Generator<string> {
  let [text, due] = ['', performance.now() + slice];
  function* giveOut(): Generator<string> {
    yield text;
    [text, due] = ['', performance.now() + slice];
  }

  // At the start every pane has rows. Later, one that has ended has no more.
  for (let tick = session.tick, from = 0; ; from = tick += every) {
    while (!session.advance(Math.min(tick, to), due) && !stop?.aborted) yield* giveOut();
    for (const [pane, run] of session.runs.entries()) {
      if (run.tick < from) continue;
      for (const row of rowsOf(run, pane)) {
        text += row;
        if (text.length > LONGEST_PIECE) yield* giveOut();
      }
    }
    if (performance.now() >= due) yield* giveOut();
    if (tick >= to || session.ended || stop?.aborted) break;
  }
  yield text;
}
