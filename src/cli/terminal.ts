import { unicodeEscape } from '../core/text/words.ts';

/** Exit statuses. */
export const BAD_INPUT = 2;
export const PROGRAM_FAULT = 3;

/** Characters that control a terminal or reorder what it shows, other than line feeds and tabs. */
const STEERING = /[^\P{Cc}\n\t]|[\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;

/** The text with control characters escaped. The escapes are JSON's, so JSON output stays valid. */
export function inert(text: string): string {
  return text.replace(STEERING, unicodeEscape);
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Writes to standard output as it is, escape sequences and all. */
export function write(text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error) resolve(true);
      else if (error.code === 'EPIPE' || error.code === 'ERR_STREAM_DESTROYED') resolve(false);
      else reject(error);
    });
  });
}

/**
 * Writes a result. It waits for a slow reader, which keeps memory flat, and gives false once the
 * reader has gone, as `head` does.
 */
export function print(text: string): Promise<boolean> {
  return write(inert(text));
}

let showingProgress = false;

/** Replaces the line of progress, which only a terminal gets. The empty string removes it. */
export function showProgress(line: string): void {
  const { stderr } = process;
  if (!stderr.isTTY || (!line && !showingProgress)) return;
  stderr.write(`\r${inert(line).slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
  showingProgress = line !== '';
}

/** Writes a message, on a line of its own, to standard error. */
export function tell(message: string): void {
  showProgress('');
  process.stderr.write(`${inert(oneLine(message))}\n`);
}

/** Lines of left-aligned columns. */
export function columns(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map((cell) => inert(oneLine(cell))));
  const widths: number[] = [];
  for (const row of cells) {
    row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, cell.length)));
  }
  const lines = cells.map((row) => row.map((cell, at) => cell.padEnd(widths[at])).join('  '));
  return lines.map((line) => `${line.trimEnd()}\n`).join('');
}
