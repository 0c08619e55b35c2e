import { textOf } from '../../../../core/text/decode.ts';
import { InputError, quoted } from '../../../../core/errors.ts';
import type { Imported } from '../../../../core/formats.ts';
import {
  atLine,
  failAt,
  looksLikeSetting,
  isMeantAsNumber,
  type Line,
  statementsOf,
  wordsOf,
} from '../../../../core/text/lines.ts';
import { isNumeric, readNumber } from '../../../../core/text/numbers.ts';
import { validate } from '../../../../core/params/validate.ts';
import type { ParamTable, TermiteParams } from '../params.ts';

type Name = keyof TermiteParams;

/** The assignment's order, in which six bare numbers are read. */
const ORDER = ['width', 'height', 'predators', 'chips', 'termites', 'hatchProbability'] as const;
const NAMES: readonly Name[] = [...ORDER, 'rule'];
const ALIASES = new Map<string, Name>([
  ...NAMES.map((name): [string, Name] => [name.toLowerCase(), name]),
  ['woodchips', 'chips'],
  ['hatch', 'hatchProbability'],
]);
/** A name of one or more words, then `=`, `:`, a spreadsheet's separator or a space, then a value. */
const SETTING = /^([a-z][a-z_ -]{0,80}?)\s*(?:[=:;,\t]\s*|\s(?=[\d.+-]))(.*)$/i;
const NAME_AND_WORD = /^([a-z][a-z_ -]{0,80}?)[\s:;,]+([^\s:;,]+)$/i;
const SIZE = /^size[\s=:;,]+(\S+?)\s*(?:[x×*]|by|\s)\s*(\S+)$/i;

/** A value as it was written, with the name that it was given. */
interface Entry {
  readonly line: Line;
  readonly name: string;
  readonly value: string;
}

function nameOf(words: string): Name | undefined {
  return ALIASES.get(words.toLowerCase().replace(/[\s_-]/g, ''));
}

/** The names of a line such as `width,height,…`, which then give the order of the numbers. */
function headerOf({ text }: Line): string[] | undefined {
  const cells = /[,;\t]/.test(text) ? text.split(/[,;\t]/) : text.split(/\s+/);
  const known = cells.filter(nameOf).length;
  return known >= 3 && known >= cells.length - 1 ? cells : undefined;
}

/** Whether the line is plainly meant to give a parameter, even a misspelt one. */
function givesParameter(line: Line): boolean {
  const words = wordsOf(line.text.split('//')[0]);
  if (/^sep=/i.test(line.text)) return false; // Excel's own first line.
  if (line.text.includes('=') || headerOf(line) || SIZE.test(line.text)) return true;
  if (words.length > 0 && words.every(isMeantAsNumber)) return true;
  const [, name = '', value = ''] = SETTING.exec(line.text) ?? [];
  return nameOf(name) !== undefined && !/^\D.*\s/.test(value);
}

/** A line with a number or a colon, or a name and a word or two, may be a slip for a parameter. */
function mayGiveParameter({ text }: Line): boolean {
  const words = wordsOf(text);
  const startsAsName = (words.length > 1 && nameOf(words[0]) !== undefined) || /^[a-z]/.test(text);
  return /[\d:]/.test(text) || (startsAsName && words.length <= 3);
}

function namedEntries(line: Line): Entry[] {
  const size = SIZE.exec(line.text);
  if (size) return ['width', 'height'].map((name, at) => ({ line, name, value: size[at + 1] }));
  const match = SETTING.exec(line.text);
  if (!match) failAt(line, `expected "name = value", found ${quoted(line.text)}`);
  return [{ line, name: match[1], value: match[2] }];
}

function bareEntries(lines: readonly Line[], names: readonly string[]): Entry[] {
  const words = lines.flatMap((line) => wordsOf(line.text).map((value) => ({ line, value })));
  if (words.length === names.length) return words.map((word, at) => ({ ...word, name: names[at] }));
  const odd = words.find(({ value }) => !isNumeric(value));
  const { line } = odd ?? words[Math.min(names.length, words.length - 1)];
  const found = odd ? quoted(odd.value) : words.length;
  return failAt(line, `expected ${names.length} numbers (${names.join(', ')}), found ${found}`);
}

function entriesOf(lines: readonly Line[]): Entry[] {
  const [first, ...rest] = lines;
  const header = headerOf(first);
  if (header && rest.length === 0) failAt(first, 'expected a line of numbers under these names');
  if (header) return bareEntries(rest, header);
  const isBare = isMeantAsNumber(wordsOf(first.text)[0] ?? '');
  return isBare ? bareEntries(lines, ORDER) : lines.flatMap(namedEntries);
}

function ruleNamed(word: string, table: ParamTable): string | undefined {
  return table.shape.rule
    .unwrap()
    .options.find((name) => name.toLowerCase() === word.toLowerCase());
}

/** A line such as `rule stack` gets its `=`: without a number in it, it would pass for a title. */
function withRuleMarked(line: Line, table: ParamTable): Line {
  const [, name, word = ''] = NAME_AND_WORD.exec(line.text) ?? [];
  return ruleNamed(word, table) ? { ...line, text: `${name} = ${word}` } : line;
}

function checkedValue(name: Name, text: string, table: ParamTable): unknown {
  const field = table.shape[name];
  if (name === 'rule') return validate<unknown>(field, ruleNamed(text, table) ?? text, name);
  const integer = name !== 'hatchProbability';
  return validate<unknown>(field, isNumeric(text) ? readNumber(text, { integer }) : text, name);
}

function givenIn(entries: readonly Entry[], table: ParamTable): Partial<Record<Name, unknown>> {
  const given: Partial<Record<Name, unknown>> = {};
  for (const { line, name: written, value } of entries) {
    const name = nameOf(written);
    if (!name)
      failAt(
        line,
        `unknown name ${quoted(written)}; the names are ${NAMES.join(', ')}, and # starts a title or a comment`,
      );
    if (name in given) failAt(line, `${name} is given twice`);
    given[name] = atLine(line, () => checkedValue(name, value, table));
  }
  return given;
}

/** Values that are each valid may not fit together, as with too many chips to spread. */
function checkedTogether(
  entries: readonly Entry[],
  given: object,
  table: ParamTable,
): TermiteParams {
  const blamed = table.safeParse(given).error?.issues[0].path[0];
  const { line } =
    entries.find(({ name }) => nameOf(name) === blamed) ?? entries[entries.length - 1];
  return atLine(line, () => validate(table, given));
}

export function readParameters(bytes: Uint8Array, table: ParamTable): Imported<TermiteParams> {
  const lines = [...statementsOf(textOf(bytes))].map((line) => withRuleMarked(line, table));
  if (lines.length === 0) throw new InputError('line 1: expected "name = value" or six numbers');
  const titles = lines.slice(0, Math.max(lines.findIndex(givesParameter), 0));
  const body = lines.slice(titles.length);

  // A line such as "Experiment 3" counts as a title only if the rest gives all six numbers.
  const words = body.flatMap((line) => wordsOf(line.text.replace(/[=:x×]/g, ' ')));
  const isWhole = words.filter(isMeantAsNumber).length >= ORDER.length;
  const slip = titles.findIndex(
    (line) => looksLikeSetting(line) || (!isWhole && mayGiveParameter(line)),
  );
  const entries = entriesOf(slip < 0 ? body : lines.slice(slip));
  const given = givenIn(entries, table);
  const params = checkedTogether(entries, given, table);

  const defaults = ORDER.filter((name) => !(name in given)).map(
    (name) => `${name} ${params[name]}`,
  );
  const notes = titles
    .filter((title) => defaults.length > 0 || /^\D+\d+$/.test(title.text))
    .map(({ number, text: title }) => `${quoted(title)} on line ${number} was taken as a title.`);
  if (defaults.length > 0)
    notes.unshift(`Not in the file, so at the default: ${defaults.join(', ')}.`);
  return notes.length > 0 ? { params, notes } : { params };
}
