import { InputError } from '../../core/errors.ts';
import { BYTE_LIMIT, MAX_BYTES } from '../../core/limits.ts';
import { sampledRows } from '../../core/run/sampling.ts';
import type { Session } from '../../core/run/session.ts';
import { agentTable } from '../../files/agents/table.ts';

export interface AgentSteps {
  readonly from: number;
  readonly to: number;
  readonly every: number;
}

/** Milliseconds of work between the page's turns. */
const SLICE = 10;

/** Characters gathered into one part of the file, which the browser can then keep off the heap. */
const PART = 1 << 22;

/** Replays the steps on a copy of the session. It rejects if `signal` aborts. */
export async function agentsCsv(
  live: Session,
  { from, to, every }: AgentSteps,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Blob> {
  const session = live.copy();
  let due = 0;
  async function breathe(): Promise<void> {
    if (performance.now() < due) return;
    onProgress(Math.max(0, session.tick - from) / Math.max(1, to - from));
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    due = performance.now() + SLICE;
  }

  while (!session.seek(from, due)) await breathe();
  const { header, rowsOf } = await agentTable(session);
  const parts: Blob[] = [];
  let [text, length] = [header, 0];
  for (const rows of sampledRows(session, rowsOf, { to, every, slice: SLICE })) {
    text += rows;
    if ((length += rows.length) > MAX_BYTES) {
      throw new InputError(
        `The table would be over the ${BYTE_LIMIT}. Take fewer steps, or save the run and use emlab run --agents.`,
      );
    }
    if (text.length > PART) {
      parts.push(new Blob([text]));
      text = '';
    }
    await breathe();
  }
  return new Blob([...parts, text], { type: 'text/csv' });
}
