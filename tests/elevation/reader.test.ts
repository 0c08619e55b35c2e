import { gzipSync, strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/core/errors.ts';
import { gridFromAsset, gridToAsset } from '../../src/elevation/asset.ts';
import { elevationReader } from '../../src/elevation/reader.ts';
import { readGrid } from '../../src/elevation/readGrid.ts';
import fc from 'fast-check';
import { effort } from '../support/effort.ts';
import { chunk, makePng } from './support/png.ts';
import { fileOf, land, questionsOf, read, rowsOf } from './support/read.ts';
import { double, geoKeys, makeTiff, text } from './support/tiff.ts';

const reader = elevationReader((grid, name, current) => ({
  params: { ...current, name, rows: grid.rows },
  notes: ['A flow did not fit.'],
}));
const esri = (rows, columns, data = '') =>
  `ncols ${columns}\nnrows ${rows}\nxllcorner 500\nyllcorner 700\ncellsize 10\n${data}`;

test('the lab adopts the grid, and the notes of both are kept', async () => {
  expect(await reader.read(fileOf('1 3\n5 6 -9999', 'a.txt'), { flows: [] }, {})).toEqual({
    params: { flows: [], name: 'a.txt', rows: 1 },
    notes: [expect.stringContaining('-9999'), 'A flow did not fit.'],
  });
});

describe('reducing', () => {
  test('is required over the running limit, before any height is read', async () => {
    const [question] = await questionsOf(esri(3601, 3601));
    expect(question.choices.map(({ value }) => value)).toEqual(['2', '4', '8']);
    expect(question.fallback).toBeUndefined();
    await expect(read(esri(3601, 3601), { answers: { reduce: '1' } })).rejects.toThrow(
      '2048 × 2048',
    );
  });

  test('is offered where the grid would run slowly', async () => {
    expect(await questionsOf(esri(2048, 2048))).toMatchObject([{ suggestion: '2', fallback: '1' }]);
    expect(await questionsOf(esri(1, 2, '1 2'))).toEqual([]);
  });

  test('takes the mean of the known cells, and keeps the north-west corner', async () => {
    const grid = await read(esri(3, 3, '1 2 3\n6 nan 5\n7 8 nan'), { answers: { reduce: '2' } });
    expect(rowsOf(grid)).toEqual([
      [3, 4],
      [7.5, NaN],
    ]);
    expect(grid).toMatchObject({
      cell: { width: 20, height: 20 },
      corner: { west: 500, south: 690 },
    });
  });
});

describe('a damaged file gives a sound grid, questions or an InputError', () => {
  const rows = land(6, 5, 256);
  const lines = (separator) => rows.map((row) => row.join(separator)).join('\n');
  const tags = {
    33550: double(1, 2, 0),
    33922: double(0, 0, 0, 5, 6, 0),
    34735: geoKeys({ 1024: 2 }),
    42113: text('59'),
  };
  const clean = {
    elevation: strToU8(`6 5\n${lines(' ')}`),
    esri: strToU8(esri(6, 5, lines(' '))),
    matrix: strToU8(
      `,0,1,2,3\n${rows.map((row, index) => [index, ...row.slice(1)].join(',')).join('\n')}`,
    ),
    xyz: strToU8(rows.flatMap((row, y) => row.map((z, x) => `${x};${y};${z},5`)).join('\n')),
    png: makePng(rows, { chunks: [chunk('tRNS', [0, 59])] }),
    'plain TIFF': makeTiff(rows, { tags }),
    'LZW TIFF': makeTiff(rows, { tags, compression: 5, predictor: 2, little: false }),
    'deflated TIFF': makeTiff(rows, { type: 'Float32', compression: 8, predictor: 3, tile: 16 }),
    'PackBits TIFF': makeTiff(rows, { compression: 32773 }),
    'Zstandard TIFF': makeTiff(rows, { compression: 50000 }),
    zip: zipSync({ 'a.asc': strToU8(esri(6, 5, lines(' '))) }, { mtime: '2020-01-01' }),
    gzip: gzipSync(strToU8(lines(',')), { mtime: 0 }),
  };
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 255, ...strToU8(' \n\t,;."-e#09')));
  const damage = fc.array(
    fc.tuple(fc.noBias(fc.nat(9999)), fc.constantFrom(0, 1, 1, 1, 1, 1, 2, 9999), byte),
    { minLength: 1, maxLength: 3 },
  );

  test.each(Object.entries(clean))('%s', async (_, bytes) => {
    const property = fc.asyncProperty(damage, async (edits) => {
      const damaged = [...bytes];
      for (const [at, removed, added] of edits) damaged.splice(at % damaged.length, removed, added);
      const file = fileOf(Uint8Array.from(damaged));
      const reading = await readGrid(file, { black: '0', white: '9', 'cell-size': '' }).catch(
        (error) => error,
      );
      if (reading.grid)
        expect(gridFromAsset(gridToAsset(reading.grid)).rows).toBe(reading.grid.rows);
      else if (!reading.questions) expect(reading).toBeInstanceOf(InputError);
    });
    await fc.assert(property, effort(300, 7));
  });
});
