import type { Session } from '../core/run/session.ts';
import { notify } from './notices.ts';
import { LONGEST_FRAME } from './pacer.ts';
import { cancelSeek } from './transport.ts';

/** Milliseconds for which a program may hold up frame after frame before the lab pauses. */
const PATIENCE = 1500;

/**
 * For each session, the milliseconds that its latest slow frames have taken. A session is paused
 * only once.
 */
const heldUp = new WeakMap<Session, number | 'paused'>();

/** Takes the time that a frame's steps took. Pauses the lab on show if a user's program hangs the page. */
export function pauseIfSlow(session: Session, milliseconds: number): void {
  const before = heldUp.get(session) ?? 0;
  if (!session.lab.programs || before === 'paused') return;
  const total = milliseconds > LONGEST_FRAME ? before + milliseconds : 0;
  heldUp.set(session, total);
  // A program that has gone wrong has stopped already, and has its own message.
  if (total < PATIENCE || session.runs.some((run) => run.outcome?.fault)) return;
  heldUp.set(session, 'paused');
  cancelSeek();
  notify(
    'warning',
    'Paused, because the program is so slow that it holds up the page. Look for a long loop in its step or its metrics, or press Play to go on.',
  );
}
