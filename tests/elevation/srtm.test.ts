import { gzipSync, strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { questionsOf, read, readRows } from './support/read.ts';

const SIDE = 1201;
const tile = Buffer.alloc(2 * SIDE * SIDE);
tile.writeInt16BE(1908, 2);
tile.writeInt16BE(-32768, 4);
tile.writeInt16BE(-12, 2 * SIDE);
const zipped = zipSync(
  { 'srtm/S09E116.hgt': tile, 'preview.png': strToU8('x'), '__MACOSX/._S09E116.hgt': strToU8('x') },
  { level: 1 },
);

test.each([
  ['s09e116.SRTMGL3.hgt', tile],
  ['download.zip', zipped],
  ['S09E116.hgt.gz', gzipSync(tile, { level: 1 })],
])('%s gives the heights, the voids and the place', async (name, bytes) => {
  const { heights, ...grid } = await read(bytes, { name });
  expect([heights[1], heights[2], heights[SIDE]]).toEqual([1908, NaN, -12]);
  expect(grid).toMatchObject({
    rows: SIDE,
    cell: { width: 1 / 1200, unit: 'degree' },
    corner: { west: 116 - 1 / 2400, south: -9 - 1 / 2400 },
  });
});

test('a renamed tile is known by its size, and asks for its place', async () => {
  expect((await questionsOf(tile)).map(({ option }) => option)).toEqual(['tile', 'reduce']);
  expect((await read(tile, { answers: { tile: 'N40W106' } })).corner.west).toBeCloseTo(-106, 2);
});

test('a zip may hold any other format', async () => {
  expect(await readRows(zipSync({ 'a.txt': strToU8('1 3\n4 5 6') }, { level: 0 }))).toEqual([
    [4, 5, 6],
  ]);
});

/** The zip of one small file, with a field of its directory record changed. */
function forged(field, value) {
  const zip = Buffer.from(zipSync({ 'a.asc': new Uint8Array(1e5) }));
  zip.writeUInt32LE(value, zip.indexOf('PK\x01\x02') + field);
  return zip;
}

test.each([
  [tile.subarray(2), '2,884,802 or 25,934,402 bytes'],
  [Buffer.from(tile).swap16(), 'holds a height of'],
  [zipped.subarray(0, 500), 'cut short'],
  [zipSync({ 'a.hgt': tile.subarray(0, 9), 'b.hgt': tile.subarray(0, 9) }), 'found 2 files'],
  [zipSync({ 'a.zip': zipped }), 'another archive'],
  [forged(24, 4e9), 'limit of 256 MB'],
  [forged(24, 100), /unpacks to more|Invalid uncompressed size/],
  [forged(16, 1), 'damaged'],
])('is refused by name, case %#', async (bytes, message) => {
  await expect(read(bytes, { name: 'N40W106.hgt' })).rejects.toThrow(message);
});
