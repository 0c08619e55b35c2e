import type * as z from 'zod';
import { textOf } from '../../../../core/text/decode.ts';
import { quoted } from '../../../../core/errors.ts';
import {
  atLine,
  checkTitle,
  failAt,
  isMeantAsNumber,
  type Line,
  statementsOf,
  wordsOf,
} from '../../../../core/text/lines.ts';
import { isNumeric, readNumber, withCommas } from '../../../../core/text/numbers.ts';
import { validate } from '../../../../core/params/validate.ts';
import { MAX_CORNERS, MIN_CORNERS } from '../elements/flower.ts';
import type { ElementInput, Kind } from '../elements/kinds.ts';
import { coordinate, MAX_INSECTS, speed } from '../elements/settings.ts';
import { MAX_ELEMENTS, paramsFor, type SwarmParams } from '../params.ts';
import { BUILT_IN } from '../rules/index.ts';

/** Gives the entry's next line. */
type NextLine = () => Line;

interface Entry {
  readonly element: ElementInput;
  readonly insects: number;
}

/** Exactly `count` numbers. `what` names them for a message. */
function numbersOn(line: Line, count: number, what: string): number[] {
  const words = wordsOf(line.text);
  const odd = words.find((word) => !isNumeric(word));
  if (odd === undefined && words.length === count) {
    return atLine(line, () => words.map((word) => readNumber(word)));
  }
  const found = odd === undefined ? `${words.length}: ${quoted(line.text)}` : quoted(odd);
  return failAt(line, `expected ${withCommas(count)} numbers (${what}), found ${found}`);
}

function countOn(line: Line, what: string, min: number, max: number): number {
  const isOneNumber = isNumeric(line.text) && !line.text.includes(' ');
  const count = isOneNumber ? atLine(line, () => readNumber(line.text, { integer: true })) : NaN;
  if (Number.isInteger(count) && count >= min && count <= max) return count;
  const range = isOneNumber ? `, from ${min} to the limit of ${withCommas(max)}` : '';
  return failAt(line, `expected ${what}${range}, found ${quoted(line.text)}`);
}

function checked<Value>(line: Line, schema: z.ZodType<Value>, value: number, name: string): Value {
  return atLine(line, () => validate(schema, value, name));
}

/** A line of red, green and blue, and then a number for each of these fields. */
function traitsOn(line: Line, fields: Readonly<Record<string, z.ZodType>> = {}): { color: string } {
  const names = Object.keys(fields);
  const values = numbersOn(line, 3 + names.length, ['red, green, blue', ...names].join(', '));
  const channels = values.slice(0, 3).map((value) => {
    if (Number.isInteger(value) && value >= 0 && value <= 255) return value;
    return failAt(
      line,
      `expected red, green and blue as whole numbers from 0 to 255, found ${value}`,
    );
  });
  const traits = names.map(
    (name, at) => [name, checked(line, fields[name], values[3 + at], name)] as const,
  );
  const color = `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
  return { color, ...Object.fromEntries(traits) };
}

function readFlower(next: NextLine): Entry {
  const { color } = traitsOn(next());
  const corners = countOn(next(), 'the number of corners', MIN_CORNERS, MAX_CORNERS);
  const [xs, ys] = ['x', 'y'].map((axis) => {
    const line = next();
    const values = numbersOn(line, corners, `the ${axis} of each corner`);
    return values.map((value) => checked(line, coordinate, value, axis));
  });
  return { element: { kind: 'flower', color, points: xs.map((x, at) => [x, ys[at]]) }, insects: 0 };
}

function readInsects(kind: Kind, next: NextLine): Entry {
  const isSwarm = kind.breeds.length > 1;
  const count = isSwarm ? countOn(next(), 'the number of drones', 0, MAX_INSECTS) : 1;
  const traits = kind.breeds.map(({ rule }) => traitsOn(next(), { speed, ...rule.settings }));
  return { element: kind.create(traits, count), insects: isSwarm ? count + 1 : count };
}

const ENTRY_READERS = new Map<string, (next: NextLine) => Entry>([
  ...BUILT_IN.map((kind) => [kind.name, (next: NextLine) => readInsects(kind, next)] as const),
  ['flower', readFlower],
]);

function kindOn(line: Line): string {
  return line.text.toLowerCase();
}

/** The place of the line that should hold the number of entries. Any lines above it are titles. */
function countPlace(lines: readonly Line[]): number {
  const place = lines.findIndex(({ text }) => wordsOf(text).every(isMeantAsNumber));
  // A first "swarm" is a title only if the number after it is followed by an entry, not a queen.
  const isEntry = (line: Line): boolean =>
    ENTRY_READERS.has(kindOn(line)) && !ENTRY_READERS.has(kindOn(lines[place + 1] ?? lines[place]));
  const titles = lines.slice(0, Math.max(place, 0));
  if (place < 0 || titles.some(isEntry) || wordsOf(lines[place].text).length > 1) return 0;
  titles.forEach(checkTitle);
  return place;
}

export function readSwarmText(bytes: Uint8Array): SwarmParams {
  const lines = [...statementsOf(textOf(bytes))];
  let at = countPlace(lines);
  const header = lines[at++] ?? { number: 1, text: '' };
  const promised = countOn(header, 'the number of entries', 0, MAX_ELEMENTS);
  const says = `says that there are ${withCommas(promised)} entries`;

  const elements: ElementInput[] = [];
  let insects = 0;
  while (at < lines.length) {
    const line = lines[at++];
    const read = ENTRY_READERS.get(kindOn(line));
    if (!read) {
      failAt(
        line,
        `expected ${BUILT_IN.map(({ name }) => name).join(', ')} or flower, found ${quoted(line.text)}`,
      );
    }
    if (elements.length === promised) {
      failAt(line, `this ${kindOn(line)} is one too many: line ${header.number} ${says}`);
    }
    const cutShort = (): never => failAt(line, `the file ends before this ${kindOn(line)} does`);
    const entry = read(() => lines[at++] ?? cutShort());
    insects += entry.insects;
    if (insects > MAX_INSECTS) {
      failAt(line, `this ${kindOn(line)} passes the limit of ${withCommas(MAX_INSECTS)} insects`);
    }
    elements.push(entry.element);
  }
  if (elements.length < promised) {
    failAt(header, `it ${says}, but the file holds ${withCommas(elements.length)}`);
  }
  return validate(paramsFor(BUILT_IN), { elements });
}
