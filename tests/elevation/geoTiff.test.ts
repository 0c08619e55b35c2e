import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { land, questionsOf, read, readRows } from './support/read.ts';
import { double, geoKeys, long, makeTiff, short, text } from './support/tiff.ts';

const VALUES = {
  Uint8: (height) => height % 256,
  Int8: (height) => (height % 256) - 128,
  Uint16: (height) => height * 20,
  Int16: (height) => height - 900,
  Uint32: (height) => height * 3000,
  Int32: (height) => (height - 900) * 3000,
  Float32: (height) => Math.fround(height / 7 - 50),
  Float64: (height) => height / 7 - 50,
};
const SMALL = [
  [1, 2, 3],
  [4, 5, 6],
];
const [SCALE, TIE_POINT, TRANSFORM, KEYS, METADATA, NO_DATA] = [
  33550, 33922, 34264, 34735, 42112, 42113,
];
const PLACED = { [SCALE]: double(10, 20, 0), [TIE_POINT]: double(0, 0, 0, 1000, 5000, 0) };

describe.each(Object.keys(VALUES))('%s samples', (type) => {
  const rows = land(19, 18).map((row) => row.map(VALUES[type]));
  const predictors = type.startsWith('Float') ? [1, 2, 3] : [1, 2];
  const packings = [
    [1, 1],
    [32773, 1],
    ...[5, 8, 50000].flatMap((code) => predictors.map((each) => [code, each])),
  ];

  test.each(packings)(
    'read with compression %i and predictor %i',
    async (compression, predictor) => {
      for (const little of [true, false]) {
        for (const tile of [undefined, 16]) {
          expect(
            await readRows(makeTiff(rows, { type, little, compression, predictor, tile })),
          ).toEqual(rows);
        }
      }
    },
  );
});

test('LZW goes on after its table fills', async () => {
  const rows = land(90, 90);
  expect(await readRows(makeTiff(rows, { compression: 5, strip: 90 }))).toEqual(rows);
});

test.each([
  ['Float32', '-9999.9', -9999.9],
  ['Float32', 'nan', NaN],
  ['Float32', '-3.40282346638529e+38', -3.4028234663852886e38],
  ['Float64', '-1.7976931348623157e+308', -Number.MAX_VALUE],
  ['Int16', '0', 0],
])('%s with no-data %s has a hole', async (type, mark, value) => {
  expect(await readRows(makeTiff([[value, 7]], { type, tags: { [NO_DATA]: text(mark) } }))).toEqual(
    [[NaN, 7]],
  );
});

test('a strip that a sparse file leaves out is 0, or a hole if the file has a mark for holes', async () => {
  const sparse = (tags) =>
    makeTiff(SMALL, { strip: 1, tags, pack: (bytes, index) => bytes.subarray(0, index * 6) });
  expect(await readRows(sparse({}))).toEqual([[0, 0, 0], SMALL[1]]);
  expect(await readRows(sparse({ [NO_DATA]: text('-1') }))).toEqual([[NaN, NaN, NaN], SMALL[1]]);
});

test('a second band of transparency makes holes', async () => {
  const tags = { 256: long(2), 258: short(16, 16), 277: short(2), 338: short(2), 339: short(2, 2) };
  expect(await readRows(makeTiff([[5, 255, 6, 0]], { tags }))).toEqual([[5, NaN]]);
});

test('the position is the outer south-west corner, for areas and for points', async () => {
  const open = (keys) => read(makeTiff(SMALL, { tags: { ...PLACED, [KEYS]: geoKeys(keys) } }));
  expect(await open({ 1024: 1, 3076: 9001 })).toMatchObject({
    cell: { width: 10, height: 20, unit: 'metre' },
    corner: { west: 1000, south: 4960 },
  });
  expect((await open({ 1025: 2 })).corner).toEqual({ west: 995, south: 4970 });
  expect((await open({ 3072: 3857, 3076: 9001 })).cell.unit).toBe('web-mercator');
});

test.each([
  [
    1,
    1,
    [
      [4, 5, 6],
      [1, 2, 3],
    ],
  ],
  [
    -1,
    1,
    [
      [6, 5, 4],
      [3, 2, 1],
    ],
  ],
  [
    -1,
    -1,
    [
      [3, 2, 1],
      [6, 5, 4],
    ],
  ],
])('steps of %i east and %i north are turned north up', async (east, north, rows) => {
  const tags = { [TRANSFORM]: double(east, 0, 0, 500, 0, north, 0, 500, 0, 0, 0, 0, 0, 0, 0, 1) };
  expect(await readRows(makeTiff(SMALL, { tags }))).toEqual(rows);
});

test('a scale and an offset apply after the no-data value', async () => {
  const items = '<Item name="OFFSET" sample="0">100</Item><Item name="SCALE" sample="0">0.5</Item>';
  const tags = { [METADATA]: text(`<GDALMetadata>${items}</GDALMetadata>`), [NO_DATA]: text('2') };
  expect(await readRows(makeTiff([[2, 8]], { tags }))).toEqual([[NaN, 104]]);
});

test('heights in feet become metres, and a doubt is asked about', async () => {
  const make = (keys) => makeTiff([[1000]], { tags: { ...PLACED, [KEYS]: geoKeys(keys) } });
  expect(await readRows(make({ 4099: 9002 }))).toEqual([[304.8]]);
  expect(await readRows(make({ 4096: 6360 }))).toEqual([[expect.closeTo(304.80061, 5)]]);
  expect(await questionsOf(make({ 1024: 1, 3072: 2231 }))).toMatchObject([
    { option: 'height-unit' },
  ]);
  expect(await questionsOf(make({ 1024: 1, 3072: 1234 }))).toMatchObject([{ option: 'cell-unit' }]);
  expect(await questionsOf(make({ 1024: 1, 3072: 26910 }))).toEqual([]);
  expect(await questionsOf(make({ 3076: 9003 }))).toMatchObject([{ option: 'height-unit' }]);
  expect(await questionsOf(make({ 3076: 9003, 4099: 9001 }))).toEqual([]);
});

test.each([
  [{ compression: 7 }, 'JPEG compression'],
  [{ compression: 34925 }, 'LZMA compression'],
  [{ compression: 34887, pack: (bytes) => bytes }, 'LERC compression'],
  [{ predictor: 2 }, 'predictor 2'],
  [{ tags: { 258: short(12) } }, '12-bit'],
  [{ tags: { 262: short(2) } }, 'colour picture'],
  [{ tags: { 274: short(4) } }, 'orientation'],
  [{ tags: { 256: long(1e6), 257: long(1e6) } }, 'limit of 4096 × 4096'],
  [{ tile: 16, tags: { 322: long(1e6), 323: long(1e6) } }, 'limit of 256 MB'],
  [{ tags: { 257: long(9) } }, 'pixels are missing'],
  [{ compression: 8, pack: () => deflateSync(Buffer.alloc(1e7)) }, 'unpacks to more'],
  [{ compression: 8, pack: (bytes) => deflateSync(bytes, { level: 0 }).fill(9, 8, 9) }, 'damaged'],
])('is refused by name, case %#', async (options, message) => {
  await expect(read(makeTiff(SMALL, options))).rejects.toThrow(message);
});
