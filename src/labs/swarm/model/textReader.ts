import { strFromU8 } from 'fflate';
import type * as z from 'zod';
import { InputError, within } from '../../../core/errors.ts';
import type { FileReader } from '../../../core/formats.ts';
import { parseDecimal, withCommas } from '../../../core/numbers.ts';
import { validate } from '../../../core/validate.ts';
import {
  type ElementInput,
  MAX_CORNERS,
  MAX_ELEMENTS,
  MAX_INSECTS,
  MIN_CORNERS,
  swarmParams,
  type SwarmParams,
  TRAITS,
  coordinate,
} from './params.ts';
import { countOn, failAt, type Line, linesOf, numbersOn, shown } from './textLines.ts';

/** Gives the entry's next line. */
type NextLine = () => Line;

type Trait = keyof typeof TRAITS;

function checked(line: Line, schema: z.ZodType<number>, value: number, name: string): number {
  return within(`line ${line.number}`, () => validate(schema, value, name));
}

/** A line of red, green and blue, and then these traits. */
function traitsOn(
  line: Line,
  ...names: Trait[]
): { color: string } & Partial<Record<Trait, number>> {
  const values = numbersOn(line, 3 + names.length, ['red, green, blue', ...names].join(', '));
  const channels = values.slice(0, 3).map((value) => {
    if (Number.isInteger(value) && value >= 0 && value <= 255) return value;
    return failAt(
      line,
      `expected red, green and blue as whole numbers from 0 to 255, found ${value}`,
    );
  });
  const traits = names.map(
    (name, at) => [name, checked(line, TRAITS[name], values[3 + at], name)] as const,
  );
  const color = `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
  return { color, ...Object.fromEntries(traits) };
}

function readFlower(next: NextLine): ElementInput {
  const { color } = traitsOn(next());
  const corners = countOn(next(), 'the number of corners', MIN_CORNERS, MAX_CORNERS);
  const [xs, ys] = ['x', 'y'].map((axis) => {
    const line = next();
    const values = numbersOn(line, corners, `the ${axis} of each corner`);
    return values.map((value) => checked(line, coordinate, value, axis));
  });
  return { kind: 'flower', color, points: xs.map((x, at) => [x, ys[at]]) };
}

const ENTRY_READERS = new Map<string, (next: NextLine) => ElementInput>([
  ['bee', (next) => ({ kind: 'bee', ...traitsOn(next(), 'speed', 'angleStd') })],
  ['beetle', (next) => ({ kind: 'beetle', ...traitsOn(next(), 'speed', 'turnProbability') })],
  [
    'swarm',
    (next) => ({
      kind: 'swarm',
      drones: countOn(next(), 'the number of drones', 0, MAX_INSECTS),
      queen: traitsOn(next(), 'speed', 'angleStd'),
      drone: traitsOn(next(), 'speed', 'angleStd', 'maxTurnRate'),
    }),
  ],
  ['flower', readFlower],
]);

function kindOn({ words }: Line): string {
  return words.join(' ').toLowerCase();
}

function isNumber({ words }: Line): boolean {
  return words.length === 1 && parseDecimal(words[0]) !== undefined;
}

/** The line with the number of entries: the first, or the second if the first is a title. */
function countLine(lines: Iterator<Line, undefined>): Line | undefined {
  const first = lines.next().value;
  if (!first || isNumber(first)) return first;
  const second = lines.next().value;
  return second && isNumber(second) ? second : first;
}

export function readSwarmText(text: string): SwarmParams {
  const lines = linesOf(text);
  const header = countLine(lines);
  if (!header) throw new InputError('line 1: expected the number of entries, found nothing');
  const promised = countOn(header, 'the number of entries', 0, MAX_ELEMENTS);
  const says = `says that there are ${withCommas(promised)} entries`;

  const elements: ElementInput[] = [];
  for (const line of lines) {
    const read = ENTRY_READERS.get(kindOn(line));
    if (!read) failAt(line, `expected bee, beetle, swarm or flower, found ${shown(line)}`);
    if (elements.length === promised) {
      failAt(line, `this ${kindOn(line)} is one too many: line ${header.number} ${says}`);
    }
    const cutShort = (): never => failAt(line, `the file ends before this ${kindOn(line)} does`);
    elements.push(read(() => lines.next().value ?? cutShort()));
  }
  if (elements.length < promised) {
    failAt(header, `it ${says}, but the file holds ${withCommas(elements.length)}`);
  }
  return validate(swarmParams, { elements });
}

/** Bytes that are enough to find the first entry. */
const OPENING = 4096;

export const swarmTextReader: FileReader<SwarmParams> = {
  description: 'a swarm text file',
  extensions: ['.txt'],
  recognises({ bytes }) {
    const opening = strFromU8(bytes.subarray(0, OPENING));
    // The first line is left out, since any file may have the title "Swarm".
    const [, ...rest] = linesOf(opening);
    if (rest.some((line) => ENTRY_READERS.has(kindOn(line)))) return 'certain';
    const lines = linesOf(opening);
    const header = countLine(lines);
    if (!header || !isNumber(header)) return 'no';
    const entry = lines.next().value;
    if (!entry) return header.words[0] === '0' ? 'certain' : 'possible';
    return /^[a-z]+$/.test(kindOn(entry)) ? 'possible' : 'no';
  },
  read: async ({ bytes }) => ({ params: readSwarmText(strFromU8(bytes)) }),
};
