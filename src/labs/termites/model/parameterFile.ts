import { strFromU8 } from 'fflate';
import { InputError, quoted, within } from '../../../core/errors.ts';
import type { Export, FileReader, Imported, InputFile } from '../../../core/formats.ts';
import { parseDecimal } from '../../../core/numbers.ts';
import { validate } from '../../../core/validate.ts';
import { fields, type TermiteParams, termiteParams } from './params.ts';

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
const SETTING = /^([a-z][a-z_ -]{0,40}?)\s*(?:[=:;,\t]\s*|\s(?=[\d.]|stack$|spread$))(.*)$/i;
/** Enough to tell the kind of any file, however large. */
const HEAD_BYTES = 16_384;

interface Line {
  readonly place: string;
  readonly text: string;
}

/** A value as it was written, and the name that it was given. */
interface Entry extends Line {
  readonly name: string;
}

/** Without comments, blank lines, and the quotes and empty cells that spreadsheets add. */
function linesOf(text: string): Line[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const cells = line.split('#', 1)[0].replaceAll('"', '');
    const kept = /[^\s;,](?:.*[^\s;,])?/s.exec(cells);
    // A leading comma before a digit is a decimal comma, as in `,5`.
    const comma = kept && /^\s*,\d/.test(cells) ? ',' : '';
    return kept ? [{ place: `line ${index + 1}`, text: comma + kept[0] }] : [];
  });
}

function nameOf(words: string): Name | undefined {
  return ALIASES.get(words.toLowerCase().replace(/[\s_-]/g, ''));
}

function wordsOf(text: string): string[] {
  // Two commas in one word cannot both be decimal commas.
  const split = (word: string): string[] => (/,.*,/.test(word) ? word.split(',') : [word]);
  return text.split(/,?[\s;]+/).flatMap(split);
}

function startsWithNumber({ text }: Line): boolean {
  return parseDecimal(wordsOf(text)[0]) !== undefined;
}

/** The names of a line such as `width,height,…`, which then give the order of the numbers. */
function headerOf({ text }: Line): string[] | undefined {
  const cells = /[,;\t]/.test(text) ? text.split(/[,;\t]/) : text.split(/\s+/);
  const known = cells.filter(nameOf).length;
  return known >= 3 && known >= cells.length - 1 ? cells : undefined;
}

/** A first line is a title unless it could be meant as a parameter, even a misspelt one. */
function isTitle(line: Line): boolean {
  if (/^sep=/i.test(line.text)) return true; // Excel's own first line.
  if (line.text.includes('=') || headerOf(line)) return false;
  if (startsWithNumber(line)) return wordsOf(line.text).some((word) => /^[a-z]{2}/i.test(word));
  const [, name = '', value = ''] = SETTING.exec(line.text) ?? [];
  if (nameOf(name)) return /^\D.*\s/.test(value);
  return !line.text.includes(':') || parseDecimal(value) === undefined;
}

function namedEntry({ place, text }: Line): Entry {
  const match = SETTING.exec(text);
  if (!match) throw new InputError(`${place}: expected "name = value", found ${quoted(text)}`);
  return { place, name: match[1], text: match[2] };
}

function bareEntries(lines: readonly Line[], names: readonly string[]): Entry[] {
  const words = lines.flatMap(({ place, text }) =>
    wordsOf(text).map((word) => ({ place, text: word })),
  );
  if (words.length === names.length) return words.map((word, at) => ({ ...word, name: names[at] }));
  const odd = words.find(({ text }) => parseDecimal(text) === undefined);
  const { place } = odd ?? words[Math.min(names.length, words.length - 1)];
  const found = odd ? quoted(odd.text) : words.length;
  throw new InputError(
    `${place}: expected ${names.length} numbers (${names.join(', ')}), found ${found}`,
  );
}

function valueOf(name: Name, text: string): unknown {
  if (name === 'rule') return text.toLowerCase();
  if (name !== 'hatchProbability' && /^\d{1,3}[.,]\d{3}$/.test(text)) {
    throw new InputError(`${name}: ${quoted(text)} is ambiguous; write it without a separator`);
  }
  return parseDecimal(text) ?? text;
}

function parseParameters(text: string): Imported<TermiteParams> {
  const lines = linesOf(text);
  const title = lines.length > 1 && isTitle(lines[0]) ? lines.shift() : undefined;
  if (lines.length === 0) throw new InputError('line 1: expected "name = value" or six numbers');
  const header = headerOf(lines[0]);
  if (header && lines.length === 1) {
    throw new InputError(`${lines[0].place}: expected a line of numbers under these names`);
  }
  const entries =
    header || startsWithNumber(lines[0])
      ? bareEntries(lines.slice(header ? 1 : 0), header ?? ORDER)
      : lines.map(namedEntry);

  const given: Partial<Record<Name, unknown>> = {};
  for (const entry of entries) {
    within(entry.place, () => {
      const name = nameOf(entry.name);
      if (!name) {
        throw new InputError(
          `unknown name ${quoted(entry.name)}; the names are ${NAMES.join(', ')}`,
        );
      }
      if (name in given) throw new InputError(`${name} is given twice`);
      given[name] = validate<unknown>(fields[name], valueOf(name, entry.text), name);
    });
  }
  const params = validate(termiteParams, given);
  const defaults = ORDER.filter((name) => !(name in given)).map(
    (name) => `${name} ${params[name]}`,
  );
  if (defaults.length === 0) return { params };
  // Only with a parameter missing could the title have been meant as one.
  const skipped = title ? ` ${quoted(title.text)} on ${title.place} was taken as a title.` : '';
  return {
    params,
    notes: [`Not in the file, so at the default: ${defaults.join(', ')}.${skipped}`],
  };
}

function recognises({ bytes }: InputFile): 'certain' | 'possible' | 'no' {
  const lines = linesOf(strFromU8(bytes.subarray(0, HEAD_BYTES)));
  if (lines.length === 0 || /^[{[]/.test(lines[0].text)) return 'no';
  if (lines.some(headerOf)) return 'certain';
  const body = lines.length > 1 && isTitle(lines[0]) ? lines.slice(1) : lines;
  const named = body.filter(({ text }) => nameOf(SETTING.exec(text)?.[1] ?? ''));
  if (named.length > 0) return named.length * 2 >= body.length ? 'certain' : 'possible';
  if (body.length === 1 && body[0].text.includes('=')) return 'possible';

  const rows = body.map(({ text }) => wordsOf(text).map(parseDecimal));
  const numbers = rows.flat();
  if (numbers.length < 4 || numbers.length > 8 || !body.every(startsWithNumber)) return 'no';
  // Six numbers are also an elevation file of four heights, or a small matrix of heights.
  const fourHeights = (numbers[0] ?? 0) * (numbers[1] ?? 0) === 4;
  const matrix =
    rows.length > 1 && rows.every(({ length }) => length > 1 && length === rows[0].length);
  const given = Object.fromEntries(ORDER.map((name, at) => [name, numbers[at] ?? NaN]));
  const valid = numbers.length === ORDER.length && termiteParams.safeParse(given).success;
  return valid && !fourHeights && !matrix ? 'certain' : 'possible';
}

export const parameterReader: FileReader<TermiteParams> = {
  description: 'a termite parameter file',
  extensions: ['.txt', '.params', '.cfg', '.ini', '.properties'],
  recognises,
  read: async ({ bytes }) => parseParameters(strFromU8(bytes)),
};

export function parameterExport(params: TermiteParams): Export {
  return {
    label: 'Termite parameter file',
    suffix: '-parameters.txt',
    caveat: 'It holds the parameters only: no seed, painted chips or dropped agents.',
    write: () => NAMES.map((name) => `${name} = ${params[name]}\n`).join(''),
  };
}
