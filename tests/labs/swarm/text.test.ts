import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { kindOf } from '../../../src/kinds/kindOf.ts';
import { swarm } from '../../../src/labs/swarm/model/index.ts';
import { swarmTextReader } from '../../../src/labs/swarm/model/files.ts';
import { readSwarmText } from '../../../src/labs/swarm/model/formats/textReader.ts';
import { writeSwarmText } from '../../../src/labs/swarm/model/formats/textWriter.ts';
import { effort } from '../../support/effort.ts';
import { documentsOf, unlessRefused } from '../arbitraries.ts';
import { after, agentsOf, worldWith } from './support.ts';

const CLEAN = `4

bee
200 10 0 1.5 0.25

swarm
12
255 0 255 2.5 0.1
0 16 32 3 0.15 0.05

beetle
0 0 128 0.5 0.02

flower
1 2 3
3
10 30.5 -20
15 15 45

`;

const ELEMENTS = [
  { kind: 'bee', id: 1, color: '#c80a00', count: 1, speed: 1.5, angleStd: 0.25 },
  {
    kind: 'swarm',
    id: 2,
    drones: 12,
    queen: { color: '#ff00ff', speed: 2.5, angleStd: 0.1 },
    drone: { color: '#001020', speed: 3, angleStd: 0.15, maxTurnRate: 0.05 },
  },
  { kind: 'beetle', id: 3, color: '#000080', count: 1, speed: 0.5, turnProbability: 0.02 },
  {
    kind: 'flower',
    id: 4,
    color: '#010203',
    points: [
      [10, 15],
      [30.5, 15],
      [-20, 45],
    ],
  },
];

const read = (text) => readSwarmText(strToU8(text));
const fileOf = (text) => ({ name: 'file', bytes: strToU8(text) });

test.each([
  ['nothing odd', CLEAN],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['a byte-order mark', `\ufeff${CLEAN}`],
  ['tabs and extra spaces', CLEAN.replaceAll(' ', ' \t ').replaceAll('\n', ' \n  ')],
  ['capitals', CLEAN.toUpperCase()],
  ['more blank lines', `\n\n${CLEAN.replaceAll('\n', '\n\n')}`],
  ['no blank lines and no last newline', CLEAN.replaceAll('\n\n', '\n').trimEnd()],
  ['a title', `Swarm\n${CLEAN}`],
  ['comments', `# mine\n${CLEAN.replace('12', '12 # drones')}`],
  [
    'semicolons and decimal commas',
    CLEAN.replaceAll(' ', ';').replaceAll('.', ',').replaceAll('\n', ';;\n'),
  ],
  ['commas', CLEAN.replaceAll(' ', ',')],
  ['commas and spaces', CLEAN.replaceAll(' ', ', ')],
  ['no-break spaces', CLEAN.replaceAll(' ', '\u00a0')],
  ['no leading zeros', CLEAN.replaceAll(' 0.', ' .')],
])('a file with %s reads as the clean one', async (_, text) => {
  expect(kindOf(fileOf(text))).toBe('swarm');
  const { params } = await swarmTextReader.read(fileOf(text), undefined, {});
  expect(params).toEqual({ width: 800, height: 800, background: '#b9f0b9', elements: ELEMENTS });
});

test.each([
  ['4\n', '5\n', 'line 1: it says that there are 5 entries, but the file holds 4'],
  ['4\n', '3\n', 'line 14: this flower is one too many: line 1 says that there are 3 entries'],
  ['4\n', '', 'line 2: expected the number of entries, found "bee"'],
  [
    '4\n',
    '99999999999\n',
    'line 1: expected the number of entries, from 0 to the limit of 1,000,000',
  ],
  ['beetle', 'beatle', 'line 11: expected bee, beetle, swarm or flower, found "beatle"'],
  ['1.5 0.25', '1.5', 'line 4: expected 5 numbers (red, green, blue, speed, angleStd), found 4'],
  [
    '1.5 0.25',
    'fast 0.25',
    'line 4: expected 5 numbers (red, green, blue, speed, angleStd), found "fast"',
  ],
  ['1.5 0.25', '-1 0.25', 'line 4: speed: expected a number from 0'],
  ['200 10', '256 10', 'line 4: expected red, green and blue as whole numbers from 0 to 255'],
  ['0.02', '2', 'line 12: turnProbability: expected a number from 0 to the limit of 1'],
  ['12', '12.000', 'line 7: "12.000" could mean 12000 or 12'],
  ['4\n', 'width = 1200\n4\n', 'line 1: there is no such setting as "width = 1200"'],
  ['12', '1000000', 'line 6: this swarm passes the limit of 1,000,000 insects'],
  ['15 15 45', '15 15', 'line 18: expected 3 numbers (the y of each corner), found 2'],
  ['15 15 45', '', 'line 14: the file ends before this flower does'],
])('with %j changed to %j, the message names the cause', (from, to, message) => {
  expect(() => read(CLEAN.replace(from, to))).toThrow(message);
});

test('what is written is the clean file', () => {
  expect(writeSwarmText(ELEMENTS)).toBe(CLEAN);
});

test('whatever is written reads back as the same insects, and writes the same again', () => {
  const kindsOf = (elements) => agentsOf(worldWith(elements)).map(({ kind }) => kind);
  const property = fc.property(documentsOf(swarm), ({ panes: [{ setup }] }) => {
    const text = writeSwarmText(setup.params.elements);
    const { elements } = read(text);
    expect(writeSwarmText(elements)).toBe(text);
    expect(kindsOf(elements)).toEqual(kindsOf(setup.params.elements));
  });
  fc.assert(property, effort(100));
});

test('a damaged file gives a sound world or a message with its line', () => {
  const scrap = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom('', '\n', ' ', '-', ',', '9', 'e9', 'e999', 'NaN', '#', 'bee', '\nflower\n'),
  );
  const cuts = fc.array(fc.tuple(fc.nat(CLEAN.length), fc.nat(4), scrap), {
    minLength: 1,
    maxLength: 3,
  });
  const property = fc.property(cuts, (list) => {
    const text = list.reduce(
      (sofar, [at, length, put]) => sofar.slice(0, at) + put + sofar.slice(at + length),
      CLEAN,
    );
    const params = unlessRefused(() => read(text));
    if (!params) {
      expect(() => read(text)).toThrow(/^line \d+: /);
      return;
    }
    const metrics = swarm.measure(after(3, worldWith(params.elements)));
    expect(Object.values(metrics).every(Number.isFinite)).toBe(true);
  });
  fc.assert(property, effort(3000));
});

test('a file of 10,000 separate bees opens and runs', () => {
  const { elements } = read(`10000\n\n${'bee\n1 2 3 1.0 .3\n\n'.repeat(10_000)}`);
  expect(new Set(after(5, worldWith(elements)).x).size).toBe(10_000);
});

test.skipIf(!process.env.EMLAB_SAMPLES)("a student's real file opens and runs", () => {
  const text = readFileSync(join(process.env.EMLAB_SAMPLES, 'swarm/student-config.txt'), 'utf8');
  const kinds = agentsOf(after(100, worldWith(read(text).elements))).map(({ kind }) => kind);
  expect(kinds.join(' ')).toBe('beetle beetle queen drone drone drone bee bee');
});
