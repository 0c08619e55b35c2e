import { setTimeout } from 'node:timers/promises';
import { withMetricsFor } from '../../core/document/optionalMetrics.ts';
import type { TextRoom } from '../../core/lab.ts';
import { rounded, withCommas } from '../../core/text/numbers.ts';
import type { Run } from '../../core/run/run.ts';
import type { Session } from '../../core/run/session.ts';
import { inert, write } from '../terminal.ts';
import { titlesOf } from './results.ts';

const FRAMES_A_SECOND = 30;
/** Columns between panes. */
const GAP = 2;

const HIDE_CURSOR_AND_CLEAR = '\x1b[?25l\x1b[2J';
const SHOW_CURSOR = '\x1b[?25h';
const HOME = '\x1b[H';
const CLEAR_LINE_END = '\x1b[K';
const CLEAR_BELOW = '\x1b[J';

function paneLines(run: Run, title: string, room: TextRoom): string[] {
  const { lab, world, outcome } = run;
  const values = run.measure();
  const { metrics } = withMetricsFor(lab, [run.pane]);
  const readouts = metrics.map(({ name }) => `${name} ${rounded(values[name])}`);
  const picture = lab.toText(world, { ...room, rows: Math.max(1, room.rows - 2) });
  const lines = [
    title,
    ...picture.replace(/\n$/, '').split('\n'),
    outcome?.message ?? readouts.join(', '),
  ];
  return lines.map((line) => inert(line).slice(0, room.columns));
}

/** The panes in a grid, and a line of status. */
export function frame(session: Session, screen: TextRoom): string[] {
  const { runs, tick, document } = session;
  const across = Math.ceil(Math.sqrt(runs.length));
  const down = Math.ceil(runs.length / across);
  // The last column and row stay empty: writing there makes a terminal wrap or scroll.
  const room = {
    columns: Math.max(1, Math.floor((screen.columns - 1 + GAP) / across) - GAP),
    rows: Math.floor((screen.rows - 2) / down),
  };
  const titles = titlesOf(session);
  const panes = runs.map((run, pane) => paneLines(run, titles[pane], room));
  const lines: string[] = [];
  for (let first = 0; first < panes.length; first += across) {
    const band = panes.slice(first, first + across);
    for (let row = 0; band.some((pane) => row < pane.length); row++) {
      const cells = band.map((pane) => (pane[row] ?? '').padEnd(room.columns + GAP));
      lines.push(cells.join('').trimEnd());
    }
  }
  const status = `Step ${withCommas(tick)}, seed ${document.seed}. Ctrl+C stops.`;
  return [...lines, status.slice(0, screen.columns - 1)];
}

/** Redraws a terminal in place. A pipe gets one frame after another, with no escape sequences. */
function draw(session: Session): Promise<boolean> {
  const { isTTY, columns, rows } = process.stdout;
  const lines = frame(session, { columns: columns || 80, rows: rows || 24 });
  if (!isTTY) return write(`${lines.join('\n')}\n\n`);
  return write(HOME + lines.map((line) => `${line}${CLEAR_LINE_END}\n`).join('') + CLEAR_BELOW);
}

/** Animates the session at `speed` steps a second, or as near to that as the machine comes. */
export async function watch(
  session: Session,
  target: number,
  speed: number,
  stop: AbortSignal,
): Promise<void> {
  const stepsPerFrame = Math.ceil(speed / FRAMES_A_SECOND);
  const interval = (stepsPerFrame * 1000) / speed;
  const { isTTY } = process.stdout;
  if (isTTY) await write(HIDE_CURSOR_AND_CLEAR);
  try {
    let due = performance.now();
    while ((await draw(session)) && session.tick < target && !session.ended && !stop.aborted) {
      due = Math.max(due + interval, performance.now());
      session.advance(Math.min(target, session.tick + stepsPerFrame), performance.now() + interval);
      await setTimeout(Math.max(0, due - performance.now()));
    }
  } finally {
    if (isTTY) await write(SHOW_CURSOR);
  }
}
