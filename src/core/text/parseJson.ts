import { type JSONVisitor, printParseErrorCode, visit } from 'jsonc-parser';
import { InputError, quoted } from '../errors.ts';

/** Far more than any scenario needs, and far less than would overflow the stack. */
const MAX_DEPTH = 32;

const SYNTAX_PROBLEMS: Readonly<Record<string, string>> = {
  InvalidSymbol: 'expected a value, or a name in double quotes',
  PropertyNameExpected: 'expected a name in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma',
  EndOfFileExpected: 'expected the end of the file',
  InvalidCommentToken: 'JSON has no comments',
  UnexpectedEndOfString: 'expected a closing double quote',
  UnexpectedEndOfNumber: 'expected a digit',
};

/** The two ways in which people most often misplace a comma. */
function commaHint(before: string, found: string): string {
  if (!before.trimEnd().endsWith(',')) return '';
  if (/^\d/.test(found)) return '; numbers take a decimal point, not a comma';
  return /^[\]}]/.test(found) ? '; no comma may follow the last entry' : '';
}

/**
 * Refuses bad syntax, which `JSON.parse` reports without a line, and what it lets pass: a name that
 * is given twice, and nesting that would overflow the stack.
 */
export function checkJson(text: string): void {
  const open: Set<string>[] = [];
  function fail(line: number, problem: string): never {
    throw new InputError(`line ${line + 1}: ${problem}`);
  }
  function enter(_offset: number, _length: number, line: number): void {
    if (open.push(new Set()) > MAX_DEPTH) fail(line, `nested over the limit of ${MAX_DEPTH} deep`);
  }
  const checker: JSONVisitor = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: () => open.pop(),
    onArrayEnd: () => open.pop(),
    onObjectProperty(name, _offset, _length, line) {
      const names = open[open.length - 1];
      if (names.has(name)) fail(line, `${quoted(name)} is given twice`);
      names.add(name);
    },
    onError(code, offset, length, line) {
      const last = text.slice(offset + length).trim() === '';
      if (last && (length === 0 || (open.length > 0 && text[offset] !== '}'))) {
        fail(line, 'the file ends too soon; it was cut short, or lacks a closing bracket');
      }
      const problem = SYNTAX_PROBLEMS[printParseErrorCode(code)] ?? 'expected valid JSON';
      const found = text.slice(offset, offset + length);
      fail(line, `${problem}, found ${quoted(found)}${commaHint(text.slice(0, offset), found)}`);
    },
  };
  visit(text, checker, { disallowComments: true });
}

/** JSON as people save it. A title line may come first. */
export function parseJson(text: string): unknown {
  const body = text.replace(/^\s*[^\s{["][^{\n]*(?=\n\s*\{)/, (title) => title.replace(/./g, ''));
  checkJson(body);
  return JSON.parse(body);
}
