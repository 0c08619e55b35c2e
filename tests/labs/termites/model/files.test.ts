import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../../../../src/core/errors.ts';
import { kindOf } from '../../../../src/kinds/kindOf.ts';
import { termites } from '../../../../src/labs/termites/model/index.ts';
import { make } from '../support.ts';
import { effort } from '../../../support/effort.ts';

const [reader] = termites.files.readers;
const file = (text) => ({ name: 'colony.txt', bytes: new TextEncoder().encode(text) });
const read = (text) => reader.read(file(text), termites.params.parse({}), {});

const params = {
  width: 50,
  height: 20,
  predators: 4,
  chips: 300,
  termites: 60,
  hatchProbability: 0.1,
  rule: 'stack',
};
const named =
  'width = 50\nheight = 20\npredators = 4\nchips = 300\ntermites = 60\nhatchProbability = 0.1\n';

it.each([
  named,
  named.replaceAll(' =', ':'),
  named.replaceAll(' = ', '\t'),
  named.replaceAll(' = ', ' '),
  named.replaceAll(' = ', ','),
  named.replaceAll(' = ', ';').replace('0.1', '0,1').replaceAll('\n', ';;\n'),
  named.replaceAll('\n', '; # a comment = 3\n\n'),
  named.replace('hatchProbability = 0.1', 'Hatch  probability =.1'),
  named.toUpperCase(),
  `\uFEFF${named.replaceAll('\n', '\r\n').trim()}`,
  `Termites on a small grid\n${named}`,
  `Termites: my second run\n${named}`,
  `2024 lab work\n${named}`,
  `${named}RULE = Stack`,
  named.replace('width = 50\nheight = 20', 'Size: 50 x 20'),
  named.replace('width = 50\nheight = 20', 'size = 50×20'),
  '50 20 4 300 60 0.1',
  '50\n20\n4\n300\n60\n0,1\n',
  '50,20,4,300,60,0.1',
  '50, 20, 4, 300, 60, 0.1',
  '50;20;4;300;60;0,1',
  'sep=;\nwidth;height;predators;chips;termites;hatch\n50;20;4;300;60;0,1',
  'My colony\r\n50 20 # size\r\n4 300 60\r\n1e-1',
  'width,height,chips,termites,predators,hatchProbability\n50,20,300,60,4,0.1',
])('recognises and reads %j', async (text) => {
  expect(kindOf(file(text))).toBe('termites');
  expect(await read(text)).toEqual({ params });
});

it.each([
  ['widht = 50\nheight = 20', /^line 1: unknown name "widht"/],
  ['widht: 50\nheight: 20', /^line 1: unknown name "widht"/],
  ['width: fifty\nheight: 20', /^line 1: width: expected a whole number/],
  ['width = 50\n\nwidth = 60', /^line 3: width is given twice/],
  ['width = 50\nchips = 1.000', /^line 2: "1.000" could mean 1000 or 1/],
  ['width = 50\nchips =', /^line 2: chips: expected/],
  ['width = 50\nnonsense', /^line 2: expected "name = value"/],
  ['rule = heap', /^line 1: rule: expected "stack" or "spread"/],
  ['50\n20\n4\n300\n60\n10', /^line 6: hatchProbability: expected a number from 0/],
  ['50 20 4 300 60', /^line 1: expected 6 numbers .* found 5/],
  ['50 20 4 300 60 0.1\n7', /^line 2: expected 6 numbers .* found 7/],
  ['50 2O 4 300 60 0.1', /^line 1: height: .*found "2O"/],
  ['100000 100000 0 1 1 0', /limit of 2048 × 2048/],
  ['width,height,chips', /^line 1: expected a line of numbers/],
  ['width,height,chips\npatches,patches,n\n5,5,3', /^line 2: expected 3 numbers .*"patches"/],
  ['# nothing', /^line 1: expected/],
])('refuses %j by line and cause', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

it('says which parameters took their defaults, and which line it skipped', async () => {
  expect(await read(named.replace('width = 50', 'My colony'))).toMatchObject({
    notes: [
      'Not in the file, so at the default: width 40.',
      '"My colony" on line 1 was taken as a title.',
    ],
  });
});

it('takes a word and a number for a title only above all six parameters, and says so', async () => {
  const notes = ['"Experiment 3" on line 1 was taken as a title.'];
  expect(await read(`Experiment 3\n${named}`)).toEqual({ params, notes });
  await expect(read(named.replace('width = 50', 'Widht 50'))).rejects.toThrow(/^line 1: unknown/);
  await expect(read(`seed 42\n${named}`)).rejects.toThrow(/^line 1: unknown name "seed"/);
});

it('reads back what it exports', async () => {
  const world = make({ ...params, hatchProbability: 1e-7, rule: 'spread' });
  expect(await read(termites.files.exports?.(world)[0].write())).toEqual({ params: world.params });
});

it('gives valid parameters or an InputError for any damaged file', async () => {
  const scraps = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom('\n', '=', ',', ';', '#', '-', '1e999', '999999999', '__proto__'),
  );
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(8), scraps), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(named, '50 20 4 300 60 0.1'),
      damage,
      async (clean, changes) => {
        const text = changes.reduce<string>((before, [at, cut, scrap]) => {
          const start = at % (before.length + 1);
          return before.slice(0, start) + scrap + before.slice(start + cut);
        }, clean);
        const sound = await read(text).then(
          (result) => 'params' in result && termites.params.safeParse(result.params).success,
          (error) => error instanceof InputError,
        );
        expect(sound).toBe(true);
      },
    ),
    effort(5000),
  );
});
