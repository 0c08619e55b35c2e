import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { land, questionsOf, read, readRows } from './support/read.ts';

const ROWS = land(5, 4).map((row) => row.map((height) => height + 0.25));
const joined = (rows, separator) => `${rows.map((row) => row.join(separator)).join('\n')}\n`;
const POINTS = ROWS.flatMap((row, y) => row.map((z, x) => [500.5 + 30 * x, 900.5 - 20 * y, z]));
const HEADER = 'ncols 4\nnrows 5\nxllcorner 10.5\nyllcorner 200\ncellsize 2.5\nNODATA_value -1\n';

const CLEAN = {
  elevation: `5 4\n${joined(ROWS, ' ')}`,
  esri: HEADER + joined(ROWS, ' '),
  matrix: joined(ROWS, ','),
  'matrix with blanks': joined(ROWS, ' '),
  'matrix with names': `a,b,c,d\n${joined(ROWS, ',')}`,
  'matrix from pandas': `,0,1,2,3\n${joined(
    ROWS.map((row, index) => [index, ...row]),
    ',',
  )}`,
  'matrix from R': `"","V1","V2","V3","V4"\n${joined(
    ROWS.map((row, index) => [`"${index + 1}"`, ...row]),
    ',',
  )}`,
  xyz: joined(POINTS, ' '),
  'xyz with names': `X,Y,Z\n${joined(POINTS, ',')}`,
};

const HABITS = {
  'nothing else': (text) => text,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'bare CR': (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => `\uFEFF${text}`,
  tabs: (text) => text.replace(/[ ,]/g, '\t'),
  'extra spaces': (text) => text.replace(/[ ,]/g, ' $&  ').replaceAll('\n', '  \n '),
  'upper case': (text) => text.toUpperCase(),
  'blank lines': (text) => `\n${text.replaceAll('\n', '\n \n')}`,
  'no last newline': (text) => text.trimEnd(),
  'a title': (text) => `Höhen near Fort Collins, 2015\n${text}`,
  'a title that starts with a number': (text) => `2015 survey of the valley\n${text}`,
  'empty spreadsheet rows': (text) => `Survey,,\n,,\n${text},,\n,,\n`,
  'a comment': (text) => `# 1 2 3\n${text}`,
  semicolons: (text) => text.replace(/[ ,]/g, ';'),
  'semicolons and decimal commas': (text) => text.replace(/[ ,]/g, ';').replaceAll('.', ','),
  'tabs and decimal commas': (text) => text.replace(/[ ,]/g, '\t').replaceAll('.', ','),
  'closing separators': (text) => text.replace(/[ ,]/g, ';').replaceAll('\n', ';\n'),
  'commas throughout': (text) => text.replaceAll(' ', ','),
};

describe.each(Object.entries(CLEAN))('%s', (_, clean) => {
  test.each(Object.entries(HABITS))('reads alike with %s', async (_name, habit) => {
    expect(await readRows(habit(clean))).toEqual(ROWS);
    expect(await read(habit(clean))).toEqual({ ...(await read(clean)), notes: expect.any(Array) });
  });
});

test('every number is read exactly as JavaScript reads it', async () => {
  const spelling = fc
    .tuple(
      fc.double({ min: -9000, max: 9000, noNaN: true }),
      fc.integer({ min: 0, max: 20 }),
      fc.constantFrom('toFixed', 'toExponential'),
    )
    .map(([value, digits, method]) => value[method](digits));
  const texts = fc.sample(spelling, { seed: 1, numRuns: 5000 });
  expect(await readRows(`1 5000\n${texts.join(' ')}`)).toEqual([texts.map(Number)]);
});

describe('an .elevation file', () => {
  test.each([
    '2 3 1 2 3 4 5 6',
    '2\n3\n1\n2\n3\n4\n5\n6',
    '2 3\n1 2\n3 4\n5 6',
    '2 3 1 2\n3 4 5 6',
  ])('may be wrapped as %j', async (text) => {
    expect(await readRows(text)).toEqual([
      [1, 2, 3],
      [4, 5, 6],
    ]);
  });

  test.each([
    ['3 3\n1 2 3\n4 5\n7 8 9', 'line 3: expected a row of 3 heights, found 2'],
    ['5 2\n1 2\n3\n4 5 6\n7 8\n9 9', 'line 3: expected a row of 2 heights, found 1'],
    ['3 3\n1 2 3\n4 5 6', 'line 3: the heights end early: expected 3 × 3 = 9, found 6'],
    ['1 3\n1 2 3\n4 5 6\n7 8 9', 'line 3: there are too many heights'],
    ['2 3\n1 2 3\n4 5o 6', 'line 3: expected a number, found "5o"'],
    ['2.5 3\n1 2 3', 'line 1: the grid has 2.5 rows'],
    ['100000 100000\n1 2 3', 'limit of 4096 × 4096'],
    [`30 25\n${joined(land(25, 30), ' ')}`, 'found 25 rows of 30 heights'],
    ['1 2\n1 2e9', 'row 0, column 1 has the height 2000000000'],
    ['1 2\n998 1,002', '--mark'],
    ['', 'found no heights'],
  ])('is refused, case %#', async (text, message) => {
    await expect(read(text, { name: 'a.elevation' })).rejects.toThrow(message);
  });
});

describe('an ESRI grid', () => {
  const grid = (place, data = '1 2') => `nrows 1\nncols 2\n${place}\n${data}`;

  test('placed by its centre has its corner half a cell further out', async () => {
    expect(await read(grid('xllcenter 100\nyllcenter 200\ndx 10\ndy 20'))).toMatchObject({
      cell: { width: 10, height: 20 },
      corner: { west: 95, south: 190 },
    });
  });

  test.each([
    ['nodata_value -9.', '-9 2'],
    ['nodata_value nan', 'nan 2'],
    ['nodata_value -9999.9', '-9999.900390625 2'],
    ['nodata_value -3.4028235e38', '-3.40282346638529e+38 2'],
    ['nodata_value -1.#IND', '-1.#IND 2'],
    ['', '-9999 2'],
  ])('has a hole with %j and %j', async (mark, data) => {
    expect(await readRows(grid(`cellsize 1\n${mark}`, data))).toEqual([[NaN, 2]]);
  });

  test('may have one value a line, with decimal commas', async () => {
    expect(await readRows(grid('cellsize ,5E+02', ' ,150E+01\n2,5'))).toEqual([[1.5, 2.5]]);
  });

  test('with tiny cells on the globe is in degrees, and asks where that is in doubt', async () => {
    const place = (size) => grid(`xllcorner -105\nyllcorner 40\ncellsize ${size}`);
    expect((await read(place(0.001))).cell.unit).toBe('degree');
    expect((await read(place(0.001), { answers: { 'cell-unit': 'metre' } })).cell.unit).toBe(
      'metre',
    );
    expect(await questionsOf(place(0.5))).toMatchObject([{ option: 'cell-unit' }]);
    const small = grid('xllcorner 6\nyllcorner 45\ncellsize 1');
    expect(await questionsOf(small)).toMatchObject([{ option: 'cell-unit' }]);
    expect((await read(place(300))).cell.unit).toBeUndefined();
  });

  test.each([
    [grid('cellsise 1'), 'line 3: unknown header "cellsise"'],
    [grid('cellsize 1\ncellsize 2'), 'line 4: cellsize is given twice'],
    [grid('cellsize wide'), 'line 3: cellsize: expected a number'],
    [grid('cellsize 0'), 'cell size is 0'],
    [grid(''), 'no cellsize'],
    [grid('cellsize 1', '-9999 -9999'), 'every cell'],
    ['ncols 2\ncellsize 1\n1 2', 'without nrows'],
    ['ncols 99999\nnrows 99999\ncellsize 1\n1', 'limit of 4096 × 4096'],
  ])('is refused, case %#', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });
});

describe('a matrix', () => {
  test.each([
    ',5,NA,9\n7,,4,1\n3,8,2,',
    '\t5\tNaN\t9\n7\t\t4\t1\n3\t8\t2\t',
    '#N/A;5;null;9\n7;-9999;4;1\n3;8;2;',
  ])('has holes in %j', async (text) => {
    expect(await readRows(text)).toEqual([
      [NaN, 5, NaN, 9],
      [7, NaN, 4, 1],
      [3, 8, 2, NaN],
    ]);
  });

  test('of a smooth ramp is neither points nor labels', async () => {
    const ramp = [
      [1, 2, 3],
      [4, 5, 6],
      [7, 8, 9],
    ];
    expect(await readRows(joined(ramp, ','))).toEqual(ramp);
  });

  test('of a sea floor keeps a true depth of -9999', async () => {
    expect(await readRows('-9999,-9980\n-9000,-8000')).toEqual([
      [-9999, -9980],
      [-9000, -8000],
    ]);
  });

  test('asks whether a first row that counts up is labels', async () => {
    const text = `0,1,2,3,4,5\n${joined(land(3, 6), ',')}`;
    await expect(read(text)).rejects.toThrow('--labels');
    expect(await readRows(text, { answers: { labels: 'row' } })).toEqual(land(3, 6));
    expect(await readRows(text, { answers: { labels: 'none' } })).toHaveLength(4);
  });

  test.each([
    ['9,2,5,4\n5,6,7\n1,2,3,4', 'line 2: expected a row of 4 values, found 3'],
    ['9,2,5\n5,6,7,8\n1,2,3,4', 'line 1: expected a row of 4 values, found 3'],
    ['#DIV/0!,2,5,4\n5,6,7,8\n1,2,3,4', 'line 1: expected a number, found "#DIV/0!"'],
    ['9,2,5,4\n,,,\n1,2,3,4', '--empty'],
    ['9,2,5,4\n1,2 m,3,4', 'line 2: expected a number, found "2 m"'],
    ['l2,2,5,4\n5,6,7,8\n1,2,3,4', 'line 1: expected a number, found "l2"'],
    ['l2,2,5o,4\n5,6,7,8\n1,2,3,4', 'line 1: expected a number'],
    ['9,2,5,4\n5,6,7,8\nmean,2,3,4', 'line 3: expected a number, found "mean"'],
  ])('is refused, case %#', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });
});

test('a pivot table has north at the top, whichever way its rows run', async () => {
  const labelled = ROWS.map((row, y) => [900 - 20 * y, ...row]);
  for (const rows of [labelled, labelled.toReversed()]) {
    expect(await readRows(`y,500,530,560,590\n${joined(rows, ',')}`)).toEqual(ROWS);
  }
});

describe('XYZ points', () => {
  test.each([
    ['pointid,grid_code,POINT_X,POINT_Y', ([x, y, z], id) => [id, z, x, y]],
    ['VALUE,xcoord,ycoord', ([x, y, z]) => [z, x, y]],
    [
      'latitude,longitude,altitude\ndegrees_north,degrees_east,m',
      ([x, y, z]) => [y / 1000, x / 1000, z],
    ],
  ])('are read under the heading %j', async (heading, fields) => {
    expect(await readRows(`${heading}\n${joined(POINTS.map(fields), ',')}`)).toEqual(ROWS);
  });

  test.each([([x, y, z], id) => [id, y, x, z], ([x, y, z]) => [z, x, y]])(
    'in unnamed columns of another order are not taken for a matrix, case %#',
    async (fields) => {
      await expect(read(joined(POINTS.map(fields), ','))).rejects.toThrow(
        'columns 2 and 3 look like coordinates',
      );
    },
  );

  test('come in any order, and one that is left out is a hole', async () => {
    const grid = await read(
      joined(
        POINTS.slice(1).toSorted((a, b) => a[2] - b[2]),
        ' ',
      ),
    );
    expect([...grid.heights]).toEqual([NaN, ...ROWS.flat().slice(1)]);
    expect(grid).toMatchObject({
      cell: { width: 30, height: 20 },
      corner: { west: 485.5, south: 810.5 },
    });
  });

  test('follow the names of their columns, with rounded degrees', async () => {
    const rows = land(3, 500);
    const points = rows.flatMap((row, y) =>
      row.map((z, x) => [`P${x}`, (40 - y / 3600).toFixed(6), (-105 + x / 3600).toFixed(6), z]),
    );
    const text = `id,Latitude,Longitude,Elevation (m)\n${joined(points, ',')}`;
    expect(await readRows(text)).toEqual(rows);
    expect((await read(text)).cell.unit).toBe('degree');
  });

  test.each([
    [joined([...POINTS, [500.5, 900.5, 1]], ' '), 'line 21: this point already has'],
    ['x,y,z\n0,0,\n0,1,\n1,0,\n1,1,', 'every cell'],
    ['x,y,z\n0,0,5\n,1,6\n1,0,7', 'line 3: the point lacks'],
    [joined(land(50, 3), ' '), 'regular grid'],
    ['1 2 3 4\n5 6 7 9', 'line 1: expected x, y and z'],
  ])('are refused, case %#', async (text, message) => {
    await expect(read(text, { name: 'a.xyz' })).rejects.toThrow(message);
  });
});
