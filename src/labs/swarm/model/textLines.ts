import { InputError, quoted } from '../../../core/errors.ts';
import { parseDecimal, withCommas } from '../../../core/numbers.ts';

export interface Line {
  /** Counted from 1, as in an editor. */
  readonly number: number;
  readonly words: readonly string[];
}

/** The lines that hold anything, without `#` comments. Semicolons part words as spaces do. */
export function* linesOf(text: string): Generator<Line, undefined> {
  let number = 0;
  for (const [, content] of text.matchAll(/([^\r\n#]*)[^\r\n]*(?:\r\n?|\n|$)/g)) {
    number++;
    const words = content.match(/[^\s;]+/g);
    if (words) yield { number, words };
  }
}

export function failAt(line: Line, problem: string): never {
  throw new InputError(`line ${line.number}: ${problem}`);
}

export function shown(line: Line): string {
  return quoted(line.words.join(' '));
}

/** Exactly `count` numbers. `what` names them for a message. */
export function numbersOn(line: Line, count: number, what: string): number[] {
  const expected = (): string =>
    `expected ${count === 1 ? what : `${withCommas(count)} numbers (${what})`}`;
  if (line.words.length !== count) {
    failAt(
      line,
      `${expected()}, found ${count === 1 ? '' : `${line.words.length}: `}${shown(line)}`,
    );
  }
  return line.words.map(
    (word) => parseDecimal(word) ?? failAt(line, `${expected()}, found ${quoted(word)}`),
  );
}

/** A line that holds only a count. It must be plain digits, since "1,000" could also mean 1. */
export function countOn(line: Line, what: string, min: number, max: number): number {
  const [count] = numbersOn(line, 1, what);
  if (/^\+?\d+(?:[.,]0)?$/.test(line.words[0]) && count >= min && count <= max) return count;
  const range = `in digits, from ${min} to the limit of ${withCommas(max)}`;
  return failAt(line, `expected ${what} ${range}, found ${shown(line)}`);
}
