import { csvFormatRow } from 'd3-dsv';
import { unicodeEscape } from '../core/text/words.ts';

/** Where a spreadsheet could begin a formula: some split cells at semicolons, whatever the quotes. */
const FORMULA_START = /(?<=^|;)[\s"]*[=+@-]/;
const CONTROL = /\p{Cc}/u;

/** JSON with the same meaning, in which no spreadsheet finds a formula and no terminal a command. */
export function inertJson(json: string): string {
  return json.replace(/[;\p{Cc}]/gu, unicodeEscape);
}

/** Users' text for a CSV cell. Text that is not safe as it stands is written as a JSON string. */
export function textCell(text: string): string {
  if (FORMULA_START.test(text) || CONTROL.test(text)) return inertJson(JSON.stringify(text));
  // UTF-8 cannot hold half an emoji, and a row must read back as it was written.
  return text.toWellFormed();
}

/** Every digit, so that it reads back as the same number. Empty where there is no value. */
export function numberCell(value: number): string {
  return Number.isFinite(value) ? String(value) : '';
}

/** Cells joined and quoted as CSV needs, without a line ending. */
export function joinCells(cells: readonly string[]): string {
  return csvFormatRow([...cells]);
}

/**
 * What a file that holds this text starts with. Excel takes a CSV for UTF-8 only after a byte-order
 * mark. Plain ASCII needs none, which spares the tools that would take it for part of a name.
 */
export function byteOrderMarkFor(text: string): string {
  return /\P{ASCII}/u.test(text) ? '\ufeff' : '';
}

/** A whole CSV file. */
export function csvText(rows: readonly (readonly string[])[]): string {
  const text = rows.map((cells) => `${joinCells(cells)}\n`).join('');
  return byteOrderMarkFor(text) + text;
}

/** A column's heading. If another column has that name, it becomes `group.name`. */
export function headingOf(group: string, name: string, taken: readonly string[]): string {
  return taken.includes(name) ? `${group}.${name}` : name;
}
