import { csvFormatRow } from 'd3-dsv';
import { unicodeEscape } from '../core/words.ts';

/** Where a spreadsheet could begin a formula: some split cells at semicolons, whatever the quotes. */
const FORMULA_START = /(?<=^|;)[\s"]*[=+@-]/;
const CONTROL = /\p{Cc}/u;

/** JSON with the same meaning, in which no spreadsheet finds a formula and no terminal a command. */
export function inertJson(json: string): string {
  return json.replace(/[;\p{Cc}]/gu, unicodeEscape);
}

/** Users' text for a CSV cell. Text that is not safe as it stands is written as a JSON string. */
export function textCell(text: string): string {
  return FORMULA_START.test(text) || CONTROL.test(text) ? inertJson(JSON.stringify(text)) : text;
}

/** Every digit, so that it reads back as the same number. Empty where there is no value. */
export function numberCell(value: number): string {
  return Number.isFinite(value) ? String(value) : '';
}

/** Cells joined and quoted as CSV needs, without a line ending. */
export function joinCells(cells: readonly string[]): string {
  return csvFormatRow([...cells]);
}

/** A whole CSV file. */
export function csvText(rows: readonly (readonly string[])[]): string {
  return rows.map((cells) => `${joinCells(cells)}\n`).join('');
}
