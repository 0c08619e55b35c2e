import { InputError, quoted, within } from '../errors.ts';

export interface Line {
  /** Counted from 1, as in an editor. */
  readonly number: number;
  readonly text: string;
}

/** The lines that are not empty, however they end, up to `most` of them. */
export function* linesOf(text: string, most = Infinity): Generator<Line, undefined> {
  const toLineEnd = /[^\r\n]*/y;
  for (let number = 1, start = 0, count = 0; start < text.length && count < most; number++) {
    toLineEnd.lastIndex = start;
    toLineEnd.test(text);
    const end = toLineEnd.lastIndex;
    if (end > start) {
      count++;
      yield { number, text: text.slice(start, end) };
    }
    start = end + (text[end] === '\r' && text[end + 1] === '\n' ? 2 : 1);
  }
}

/** The lines that say anything, without `#` comments or the quotes and empty cells of spreadsheets. */
export function* statementsOf(text: string): Generator<Line, undefined> {
  for (const line of linesOf(text)) {
    const cells = line.text.split('#', 1)[0].replaceAll('"', '');
    // A comma at the very start, before a digit, is a decimal comma, as in `,5`.
    const kept = /(?:^\s*,(?=\d))?[^\s;,](?:.*[^\s;,])?/s.exec(cells);
    if (kept) yield { number: line.number, text: kept[0].trimStart() };
  }
}

/** A line's words and numbers. A comma parts them unless it can be a decimal comma. */
export function wordsOf(text: string): string[] {
  const split = (word: string): string[] =>
    /,.*,|[^\d+-],|,\D|\..*,\d*\./.test(word) ? word.split(',') : [word];
  return text
    .split(/,?[\s;]+/)
    .flatMap(split)
    .filter((word) => word !== '');
}

/** A number, or one with a slip in it such as `2O`, `l2` or `20x10`. A date or a time is neither. */
export function isMeantAsNumber(word: string): boolean {
  return /^[+−-]?[.,]?[lo]?\d(?:[\w.,'’%]|(?<=e)[+-])*$/i.test(word);
}

export function failAt(line: Pick<Line, 'number'>, problem: string): never {
  throw new InputError(`line ${line.number}: ${problem}`);
}

/** Runs `read`, and names the line if the input is at fault. */
export function atLine<Result>(line: Line, read: () => Result): Result {
  return within(`line ${line.number}`, read);
}

const SETTING = /^(?!sep=)[^=]*=|^\p{L}[^:\d]*:\s*[+-]?[\d.,]+$|^[a-z_]+[\s,;]+[+-]?[\d.,]+$/u;

/** The line without the empty cells that a spreadsheet adds to it. */
function unpadded({ text }: Pick<Line, 'text'>): string {
  return text.replace(/(?<![\s,;])[\s,;]+$/, '').trim();
}

/** Such as `name = value`, `Name: 5` or `name 5`, none of which is ever taken for a title. */
export function looksLikeSetting(line: Pick<Line, 'text'>): boolean {
  return SETTING.test(unpadded(line));
}

/** For a line that is about to be skipped as a title. */
export function checkTitle(line: Line): void {
  if (!looksLikeSetting(line)) return;
  failAt(line, `there is no such setting as ${quoted(unpadded(line))}; put # before a title`);
}
