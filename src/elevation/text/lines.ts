import { strFromU8 } from 'fflate';
import { InputError, quoted } from '../../core/errors.ts';
import { DecimalReader } from './decimals.ts';

/** A blank stands for any run of spaces and tabs. The others keep empty fields, as holes. */
export type Separator = ' ' | '\t' | ',' | ';';

const [TAB, LINE_FEED, RETURN, SPACE, QUOTE, HASH] = [9, 10, 13, 32, 34, 35];
const [COMMA, SEMICOLON] = [44, 59];
/** Such as #DIV/0!, which is a cell and starts no comment. */
const SPREADSHEET_ERROR = /^\s*#(?:n\/[av]|[a-z\d/]+[!?]|#{3,}\s*[,;\t])/i;
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];
const MISSING = /^(?:[+-]?(?:nan|inf(?:inity)?)|na|#?n\/a|null|none|nodata|\*)$/i;

/** No title or label is this long, and no message needs more. */
const MOST_TEXT_BYTES = 65536;

/** Walks a text file's lines and reads their numbers straight from the bytes, for speed. */
export class Lines {
  /** Counted from 1, blank lines and comments included. */
  line = 0;
  /** A line of nothing but separators that `nextLine` has just passed over. */
  emptyRowAbove: number | undefined;
  separator: Separator = ' ';
  readonly decimals = new DecimalReader();
  /** The value of the field that `nextField` came to: NaN if it is empty, missing or a word. */
  value = NaN;
  kind: 'number' | 'missing' | 'empty' | 'word' = 'empty';

  private readonly bytes: Uint8Array;
  private lineStart = 0;
  private lineEnd = 0;
  private following: number;
  private at = 0;
  private fieldStart = 0;
  private fieldEnd = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.following = BYTE_ORDER_MARK.every((byte, at) => bytes[at] === byte) ? 3 : 0;
  }

  /** Another reader at the start of the same line. */
  fork(): Lines {
    const fork = new Lines(this.bytes);
    fork.following = this.lineStart;
    fork.line = this.line - 1;
    fork.separator = this.separator;
    fork.nextLine();
    return fork;
  }

  /** Moves to the next line that is neither blank nor a comment. False at the end of the file. */
  nextLine(): boolean {
    const { bytes } = this;
    this.emptyRowAbove = undefined;
    while (this.following < bytes.length) {
      const start = this.following;
      let end = start;
      while (end < bytes.length && bytes[end] !== LINE_FEED && bytes[end] !== RETURN) end++;
      this.following = end + (bytes[end] === RETURN && bytes[end + 1] === LINE_FEED ? 2 : 1);
      this.line++;
      this.at = this.lineStart = start;
      this.lineEnd = end;
      let first = start;
      let parted = false;
      for (; first < end; first++) {
        if (bytes[first] === COMMA || bytes[first] === SEMICOLON) parted = true;
        else if (bytes[first] > SPACE) break;
      }
      if (first === end) {
        if (parted) this.emptyRowAbove = this.line;
      } else if (parted || bytes[first] !== HASH || SPREADSHEET_ERROR.test(this.text()))
        return true;
    }
    this.at = this.lineStart = this.lineEnd = bytes.length;
    return false;
  }

  /** Moves to the line's next field. False at the end of the line. */
  nextField(): boolean {
    const { bytes, lineEnd } = this;
    const separator = this.separator.charCodeAt(0);
    let start = this.at;
    if (start > lineEnd) return false;
    while (start < lineEnd && bytes[start] <= SPACE && (bytes[start] !== TAB || separator !== TAB))
      start++;
    let end = start;
    if (bytes[start] === QUOTE) {
      do end++;
      while (end < lineEnd && bytes[end] !== QUOTE);
    }
    if (separator === SPACE) {
      if (start === lineEnd) return false;
      while (end < lineEnd && bytes[end] > SPACE) end++;
    } else {
      while (end < lineEnd && bytes[end] !== separator) end++;
    }
    this.at = end + 1;
    while (end > start && bytes[end - 1] <= SPACE) end--;
    const inQuotes = end - start > 1 && bytes[start] === QUOTE && bytes[end - 1] === QUOTE;
    this.fieldStart = inQuotes ? start + 1 : start;
    this.fieldEnd = inQuotes ? end - 1 : end;

    this.value = this.decimals.read(bytes, this.fieldStart, this.fieldEnd);
    if (!Number.isNaN(this.value)) this.kind = 'number';
    else if (this.fieldStart === this.fieldEnd) this.kind = 'empty';
    else this.kind = MISSING.test(this.fieldText()) ? 'missing' : 'word';
    return true;
  }

  /** The field as a height, or NaN for a hole. */
  height(): number {
    if (this.kind === 'word') this.fail(`expected a number, found ${quoted(this.fieldText())}`);
    return this.value;
  }

  text(): string {
    return this.decode(this.lineStart, this.lineEnd);
  }

  fieldText(): string {
    return this.decode(this.fieldStart, this.fieldEnd);
  }

  fail(problem: string, line = this.line): never {
    throw new InputError(`line ${line}: ${problem}`);
  }

  private decode(start: number, end: number): string {
    return strFromU8(this.bytes.subarray(start, Math.min(end, start + MOST_TEXT_BYTES)));
  }
}

const SAMPLED_LINES = 8;

/** From this line and the next few, which hold numbers. */
export function separatorOf(lines: Lines): Separator {
  const ahead = lines.fork();
  const sample = [ahead.text()];
  while (sample.length < SAMPLED_LINES && ahead.nextLine()) sample.push(ahead.text());
  const text = sample.join('\n').replace(/"[^"\n]*"/g, '0');
  if (text.includes(';')) return ';';
  if (/,[^,\s]+,/.test(text)) return ',';
  // With a blank between two numbers, as in "1,5 2,5", the commas are decimal marks.
  return text.includes(',') &&
    !/[^,\s][ \t]+,?\d|\d[ \t]+[^,\s]/.test(text.replace(/[ \t]+,[ \t]|,[ \t]+/g, ','))
    ? ','
    : ' ';
}
