import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { chunk, makePng } from './support/png.ts';
import { land, questionsOf, read, readRows } from './support/read.ts';

test.each([1, 2, 4, 8, 16])('%i-bit grey gives its levels', async (depth) => {
  const rows = land(5, 11, 1 << depth);
  expect(await readRows(makePng(rows, { depth }))).toEqual(rows);
});

test.each([
  [1, 1],
  [3, 2],
  [9, 13],
])('an interlaced PNG of %i × %i gives its levels', async (height, width) => {
  const rows = land(height, width);
  const png = encode(
    { width, height, depth: 16, channels: 1, data: Uint16Array.from(rows.flat()) },
    { interlace: 'Adam7' },
  );
  expect(await readRows(png)).toEqual(rows);
});

test('a grey PNG asks for its scale and cell size, all at once', async () => {
  const png = makePng([[0, 51, 255]]);
  expect((await questionsOf(png)).map(({ option }) => option)).toEqual([
    'black',
    'white',
    'cell-size',
  ]);
  const grid = await read(png, { answers: { black: '-10', white: '500,0', 'cell-size': '30' } });
  expect([...grid.heights]).toEqual([-10, 92, 500]);
  expect(grid.cell).toEqual({ width: 30, height: 30, unit: 'metre' });
  await expect(read(png, { answers: { white: 'high' } })).rejects.toThrow(
    '"white": expected a number, found "high"',
  );
});

test.each([
  ['alpha', [[7, 255, 9, 0]], { colourType: 4 }],
  ['colour with alpha', [[7, 7, 7, 255, 1, 2, 3, 0]], { colourType: 6 }],
  ['a transparent level', [[7, 9]], { chunks: [chunk('tRNS', [0, 9])] }],
  [
    'a palette',
    [[1, 0]],
    { depth: 4, colourType: 3, chunks: [chunk('PLTE', [0, 0, 0, 7, 7, 7]), chunk('tRNS', [0])] },
  ],
])('grey saved with %s has holes where it is transparent', async (_, rows, options) => {
  expect(await readRows(makePng(rows, options))).toEqual([[7, NaN]]);
});

test.each([
  ['terrarium', [137, 219, 68], 2523.265625],
  ['terrain-rgb', [1, 150, 136], 407.2],
])('%s is suggested from its colours and decoded', async (encoding, pixel, height) => {
  const png = makePng([pixel], { colourType: 2 });
  expect((await questionsOf(png))[0]).toMatchObject({ option: 'encoding', suggestion: encoding });
  expect(await readRows(png, { answers: { encoding } })).toEqual([[height]]);
});

test('a dithered grey saved as colour gives its red', async () => {
  expect(await readRows(makePng([[7, 8, 7, 200, 199, 201]], { colourType: 2 }))).toEqual([
    [7, 200],
  ]);
});

test('a picture is never taken for heights unasked', async () => {
  await expect(read(makePng([[255, 0, 0, 10, 200, 30]], { colourType: 2 }))).rejects.toThrow(
    '--encoding',
  );
});

test.each([
  [{ size: [60000, 60000] }, 'limit of 4096 × 4096'],
  [{ data: Buffer.alloc(1e7) }, 'unpacks to more'],
  [{ data: Buffer.from([0, 1]) }, 'pixels are missing'],
  [{ depth: 4, interlace: 1 }, 'interlaced 4-bit'],
  [{ depth: 16, colourType: 2 }, '16-bit colour'],
  [{ colourType: 3, chunks: [chunk('PLTE', [0, 0, 0])] }, 'not in its palette'],
])('is refused by name, case %#', async (options, message) => {
  await expect(read(makePng([[1, 2, 9]], options))).rejects.toThrow(message);
});
