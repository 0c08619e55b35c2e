// Turns the parser's "Unexpected token" into what the writer probably meant.
import type { Token } from 'acorn';
import { Mistake, positionOf, type Span } from '../errors.ts';
import { MAX_NESTING } from '../limits.ts';
import { named } from '../spelling.ts';

export const TOO_NESTED = `This is nested more than ${MAX_NESTING} deep. Split it into smaller functions or steps.`;

const JAVA_TYPE = String.raw`(?:int|long|float|double|boolean|bool|char|String|[A-Z]\w*(?:<.*>)?)(?:\[\])*`;

/** Tried in turn on the line at fault, without its quoted text and its comment. */
const HABITS: readonly (readonly [RegExp, string])[] = [
  [/[“”‘’]/, "These are curly quotes, as from a word processor. Type straight ones: `'`."],
  [/[−–—×÷≤≥≠]/, 'Type signs as a keyboard has them: `-`, `*`, `/`, `<=`, `>=` and `!==`.'],
  [/^\s*```/, 'Remove this line of backticks, which is not part of the program.'],
  [/^\s*#|\s#\s/, 'A comment starts with `//`, not `#`.'],
  [/^\s*;+\s*\w+\s+\w/, 'A comment starts with `//`, not `;`.'],
  [/^\s*(export\s+)?def\s/, 'Write a function as `function name(argument) { … }`, not with `def`.'],
  [
    /^\s*to(-report)?\s+\w/,
    'Write a procedure as `function name() { … }`, not with `to` and `end`.',
  ],
  [/^\s*ask\s/, 'In place of `ask`, write a loop: `for (const sheep of flock) { … }`.'],
  [/^\s*set\s+\w/, 'In place of `set name value`, write `name = value`.'],
  [/^\s*let\s+[\w-]+\s+[\w(]/, 'A new variable needs `=`, as in `let total = 0`.'],
  [/^\s*ifelse\s/, 'In place of `ifelse`, write `if (test) { … } else { … }`.'],
  [/^\s*repeat\s/, 'To repeat something, write `for (let i = 0; i < 10; i++) { … }`.'],
  [
    /^\s*(\w+-own|globals|breed)\s*\[/,
    'Declare fields as `agents({ energy: 5 })` or `export const fields = { energy: 5 }`, and shared variables with `let`.',
  ],
  [
    /^\s*(fd|bk|rt|lt|forward|right|left)\s+\w/,
    'Name the agent and use brackets, as in `ant.forward(1)` or `ant.heading += 90`.',
  ],
  [
    /^\s*(from\s+\w+\s+)?import\s/,
    'A program cannot import anything. `Math` and `random` are there already.',
  ],
  [/\b(elif|elseif|elsif)\b/, 'Write `else if (test) { … }`.'],
  [/\blambda\b/, 'In place of `lambda x: …`, write `(x) => …`.'],
  [
    /\[.*\S\s+for\s+\w+\s+in\s/,
    'To make a list from another, write `list.map((x) => …)` or `list.filter((x) => …)`.',
  ],
  [/^\s*for\s*\(?\s*\w+\s+in\s+range/, 'To count, write `for (let i = 0; i < 10; i++) { … }`.'],
  [
    /^\s*for\s+\w+(\s*,\s*\w+)*\s+(in|of)\s|^\s*for\s*\([\w\s<>]+:|^\s*foreach\b/,
    'To go through a list, write `for (const item of list) { … }`.',
  ],
  [
    /^\s*(public|private|protected|static|void)\s/,
    'Leave out `public`, `static` and types. Write `function name(argument) { … }` or `let name = value`.',
  ],
  [/^\s*final\s/, 'In place of `final` and a type, write `const`.'],
  [
    /\((int|double|float|long)\)/,
    'There are no casts. To drop the fraction, write `Math.trunc(x)`.',
  ],
  [
    new RegExp(String.raw`(^\s*|[(,]\s*)${JAVA_TYPE}\s+\w+\s*[=;,()]`),
    'Nobody writes types here. Start a variable with `let` or `const`, a function with `function`, and give an argument only its name.',
  ],
  [
    /\b(let|const)\s+\w+\s*:|\w\s*:\s*(number|string|boolean)\b/,
    'Nobody writes types here. Leave out the `:` and the type.',
  ],
  [/\bnew\s+\w+</, 'Make a list with `[]`, a set with `new Set()` and a map with `new Map()`.'],
  [/->/, 'The arrow of a function is `=>`, not `->`.'],
  [/\sand\s/, 'In place of `and`, write `&&`.'],
  [/\sor\s/, 'In place of `or`, write `||`.'],
  [/\sis\s/, 'In place of `is` and `is not`, write `===` and `!==`.'],
  [/\bnot\s/, 'In place of `not`, write `!`.'],
  [/\smod\s/, 'In place of `mod`, write `%`.'],
  [/\S\s+if\s.*\selse\s/, 'To choose between two values, write `test ? first : second`.'],
  [
    /^\s*(\}?\s*else\s+)?(if|while|switch)\s+[^\s(]/,
    'The test goes in round brackets, and what follows in braces: `if (test) { … }`.',
  ],
  [
    /^\s*(\}?\s*else|if|while|for|(export\s+)?function)\b.*:\s*$/,
    'Put the lines that belong to this in braces, `{ … }`, in place of the `:`.',
  ],
  [/\belse\s*\(.*\)\s*\{/, '`else` takes no test. Write `else if (test) { … }`.'],
  [/\bthen\b/, 'There is no `then`. Write `if (test) { … }`.'],
  [/=<|<>/, 'The comparisons are `<=`, `>=`, `===` and `!==`.'],
  [/\b(if|while)\s*\(.*[\w)]\.\w+\s*=>/, '"At least" is written `>=`, not `=>`.'],
  [/(&&|\|\|)\s*[<>]/, 'Each side of `&&` or `||` is a whole test, as in `x > 0 && x < 10`.'],
  [
    /^\s*for\s*\([^;]*,[^;]*\)/,
    'The three parts of a `for` are separated by `;`, as in `for (let i = 0; i < 10; i++)`.',
  ],
  [/\[[^\]?{]*:[^\]]*\]/, 'For part of a list, write `list.slice(start, end)`.'],
  [/\bf''/, 'To put values in text, write `` `energy ${energy}` `` with backticks.'],
  [
    /^\s*(export\s+)?(let|const|function)\s+\w+-\w/,
    'A name cannot hold `-`. Write `maxSpeed` for `max-speed`.',
  ],
  [
    /^\s*(export\s+)?function\s+\w+\s*\{/,
    'A function needs round brackets after its name, even if they are empty: `function step() { … }`.',
  ],
  [/^\s*export\s+(?!function|const|let)\w+\s*=/, 'Write `export const` before the name.'],
  [
    /^\s*(export\s+)?(?!(if|for|while|switch|function)\b)(\w+\s+)?\w+\s*\([\w\s,]*\)\s*\{/,
    'Start a function with the word `function`, as in `export function step() { … }`.',
  ],
  [
    /^\s*(export\s+)?const\s+\w+\s*;?\s*$/,
    'A `const` needs its value at once. Use `let` for one that comes later.',
  ],
];

/** By the parser's own words. */
const CAUSES: readonly (readonly [RegExp, (name: string) => string])[] = [
  [/^Not enough stack/, () => TOO_NESTED],
  [
    /^Identifier '(.*)' has already/,
    (name) =>
      `${named(name)} has been declared already. To change it, leave out \`let\` or \`const\`; otherwise choose another name.`,
  ],
  [/^Duplicate export '(.*)'/, (name) => `${named(name)} is exported twice. Keep one.`],
  [/^Argument name clash/, () => 'Two arguments have the same name.'],
  [/^Unterminated comment/, () => 'This comment is never closed. End it with `*/`.'],
  [/^Unterminated template/, () => 'This text is never closed. End it with a backtick.'],
  [
    /^Unterminated string/,
    () => 'This text is not closed on its line. End it with the quote that it starts with.',
  ],
  [
    /^Unterminated regular/,
    () => 'This `/` has nothing before it to divide. A comment starts with `//`.',
  ],
  [
    /^Unsyntactic (\w+)/,
    (word) => `${named(word)} only works inside a loop. To leave a function, write \`return\`.`,
  ],
  [
    /^'return' outside/,
    () => '`return` only works inside a function. Look for a `}` too many above it.',
  ],
  [
    /^Assigning to rvalue/,
    () =>
      'Only a variable, a field or an entry can be on the left of `=`. To compare, write `===`.',
  ],
  [
    /^Shorthand property assign/,
    () => 'In a record, a field is written `name: value`, not `name = value`.',
  ],
  [
    /^Identifier directly after number/,
    () => 'A name cannot start with a digit. To multiply, write `2 * x`.',
  ],
  [/^Invalid number/, () => 'This is not a number. Leave out any 0 at its front.'],
  [
    /^Logical expressions and coalesce/,
    () => 'Add round brackets to show whether `??` goes before `&&` and `||`.',
  ],
];

const CLOSERS = new Map(Object.entries({ '(': ')', '[': ']', '{': '}', '${': '}' }));

function lineAround(source: string, offset: number): Span {
  const start = offset === 0 ? 0 : source.lastIndexOf('\n', offset - 1) + 1;
  const end = source.indexOf('\n', offset);
  return { start, end: end < 0 ? source.length : end };
}

function habitIn(source: string, offset: number): Mistake | undefined {
  const { start, end } = lineAround(source, offset);
  const line = source.slice(start, Math.min(end, start + 200));
  const bare = line.replace(/(['"`]).*?\1/g, "''").replace(/\/\/.*/, '');
  const advice = HABITS.find(([pattern]) =>
    pattern.test(line.startsWith('```') ? line : bare),
  )?.[1];
  return advice
    ? new Mistake({ start: start + Math.max(0, line.search(/\S/)), end }, advice)
    : undefined;
}

function openBrackets(
  source: string,
  tokens: readonly Token[],
): { open: Token[]; suspect?: Token } {
  const indentAt = (offset: number): number =>
    source.slice(lineAround(source, offset).start, offset + 1).search(/\S/);
  const open: Token[] = [];
  let suspect: Token | undefined;
  for (const token of tokens) {
    const { label } = token.type;
    if (CLOSERS.has(label)) open.push(token);
    if (label !== ')' && label !== ']' && label !== '}') continue;
    const opener = open.pop();
    // A brace that starts its line further left than its partner's line probably closes another.
    const startsLine = /\n[ \t]*$/.test(source.slice(Math.max(0, token.start - 80), token.start));
    if (!suspect && opener && startsLine && indentAt(token.start) < indentAt(opener.start)) {
      suspect = opener;
    }
  }
  return { open, suspect };
}

function unclosed(opener: Token): Mistake {
  const { label } = opener.type;
  return new Mistake(
    opener,
    `This \`${label}\` is never closed. Add its \`${CLOSERS.get(label)}\`.`,
  );
}

export function explainSyntax(
  source: string,
  message: string,
  at: number,
  tokens: Token[],
): Mistake {
  const word = /^([\w$]+|\S)/u.exec(source.slice(at, at + 100))?.[0] ?? '';
  const here = { start: at, end: at + word.length };
  // The words of a text that is not closed would pass for code.
  const habit = !/^Unterminated (string|comment)/.test(message) && habitIn(source, at);
  if (habit) return habit;
  for (const [pattern, explain] of CAUSES) {
    const match = pattern.exec(message);
    if (match) return new Mistake(here, explain(match[1]));
  }

  const before = tokens.filter((token) => token.start < at);
  const previous = before.at(-1);
  const { open, suspect } = openBrackets(source, before);
  const opener = open.at(-1);
  const closer = opener && CLOSERS.get(opener.type.label);
  if (opener && (word === '' || word === 'export')) return unclosed(suspect ?? opener);
  if (word === '') return new Mistake(previous ?? here, 'The program ends in the middle of this.');
  const afterValue = /^(name|num|string|true|false|null|[)\]}])$/.test(previous?.type.label ?? '');
  if (/^[)\]}]$/.test(word) && word !== closer) {
    if (opener && closer !== '}') return unclosed(opener);
    return new Mistake(
      here,
      `This \`${word}\` has nothing to close. Remove it, or add the bracket that opens it.`,
    );
  }
  if (opener && closer !== '}' && afterValue && /^([;{]|const|let|if|for|return)$/.test(word))
    return unclosed(opener);
  if (word === 'else') {
    return new Mistake(
      here,
      'This `else` has no `if`. Put the lines after the `if` in braces, with no `;` before the `{`.',
    );
  }
  const earlierHabit = previous && habitIn(source, previous.start);
  if (earlierHabit) return earlierHabit;
  if (
    /reserved|keyword/.test(message) ||
    (/^(let|const|function)$/.test(source.slice(previous?.start, previous?.end)) &&
      /^[a-z]/.test(word))
  ) {
    return new Mistake(
      here,
      `${named(word)} has a meaning in JavaScript, so it cannot be used here. Choose another name.`,
    );
  }
  if (previous && afterValue && /^[\w$'"]/.test(word)) {
    const { line } = positionOf(source, previous.start);
    const where =
      line === positionOf(source, at).line ? 'before this' : `at the end of line ${line}`;
    return new Mistake(
      here,
      `Something is missing ${where}, such as a comma, an operator or a bracket.`,
    );
  }
  if (previous && /^[;)\]},]$/.test(word) && !afterValue) {
    return new Mistake(
      previous,
      `A value is missing after ${named(source.slice(previous.start, previous.end))}.`,
    );
  }
  if (word === ';' && opener) {
    return new Mistake(
      here,
      'The fields of a record are separated by `,`, and it ends with `}` before any `;`.',
    );
  }
  return new Mistake(
    here,
    `${named(word)} was not expected here. Check the brackets, commas and operators just before it.`,
  );
}
