// Text files as spreadsheets, R, pandas and people write them: read as meant, or asked about.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { land, questionsOf, read, readRows, rowsOf } from './support/read.ts';

const bytesOf = (name) => readFileSync(`tests/fixtures/text/${name}`);
const open = (name, answers = {}) => read(bytesOf(name), { name, answers });
const joined = (rows, separator) => rows.map((row) => row.join(separator)).join('\n');
const _ = NaN;

const LABELLED = [
  [1560, 1548, 1551, 1502],
  [1555, 1540, 1544, 1562],
  [1549, 1531, 1538, 1557],
];

// prettier-ignore
test.each([
  ['german-excel-hole.csv', [[1556, 1548, 1551, 1502, 1400], [_, 1501, 1502, 1500, 1501], [1555, 1540, 1544, 1562, 1401], [1555, 1540, 1544, 1562, 1402]]],
  ['first-row-holes.csv', [[_, _, _, 1500, 1501], [1556, 1548, 1551, 1502, 1400], [1555, 1540, 1544, 1562, 1401]]],
  ['labels-from-zero.csv', [[1549, 1531, 1538, 1000], ...LABELLED.toReversed()]],
  ['pasted-from-a-page.elevation', [[1560.5, 1548.25, 1551, 1502], [1555, 1540.5, 1544, 1562], [1549, 1531, 1538.75, 1557]]],
  ['points-first-hole.csv', [[12, 13], [_, 11]]],
  ['points-in-feet.csv', [[5020 * 0.3048, 5030 * 0.3048], [1524, 5010 * 0.3048]]],
  ['grass.txt', [[10, 11, 12, 13], [13, 14, 15, 16], [17, 18, 19, 25]]],
])('%s opens with its heights', async (name, rows) => {
  expect(rowsOf(await open(name, { 'cell-unit': 'metre' }))).toEqual(rows);
});

// prettier-ignore
test.each([
  ['empty-edge-rows.csv', { empty: 'holes' }, [[_, _, _, _, _], [_, 1548, 1551, 1502, 1400], [1555, 1540, 1544, 1562, 1401], [_, _, _, _, _]]],
  ['empty-edge-rows.csv', { empty: 'padding' }, [[_, 1548, 1551, 1502, 1400], [1555, 1540, 1544, 1562, 1401]]],
  ['thousands-points.csv', { mark: 'thousands' }, [[1560, 1548, 998, 1502], [1555, 990, 1544, 1562], [1549, 1531, 970, 1557]]],
  ['thousands-points.csv', { mark: 'decimal' }, [[1.56, 1.548, 998, 1.502], [1.555, 990, 1.544, 1.562], [1.549, 1.531, 970, 1.557]]],
  ['labels-with-corner.csv', { labels: 'both' }, [LABELLED[2], ...LABELLED.toReversed()]],
])('%s raises a question, and opens with the answer %j', async (name, answers, rows) => {
  await expect(open(name)).rejects.toThrow(`--${Object.keys(answers)[0]} is needed`);
  expect(rowsOf(await open(name, answers))).toEqual(rows);
});

test('no-break spaces alone part whole numbers', async () => {
  expect(await readRows(joined(land(4, 5, 900), '\u00a0'))).toEqual(land(4, 5, 900));
});

test('depths with decimal commas are parted by their blanks', async () => {
  expect(await readRows('2 3\n-3,9 -48,4 -8,9\n-40,1 -47,5 -49,6')).toEqual([
    [-3.9, -48.4, -8.9],
    [-40.1, -47.5, -49.6],
  ]);
});

test('a GRASS grid has its cells and its place', async () => {
  expect(await open('grass.txt')).toMatchObject({
    cell: { width: 10, height: 10 },
    corner: { west: 500_000, south: 5_600_000 },
  });
  const text =
    'north: 4\nsouth: 0\neast: 900\nwest: 894\nrows: 2\ncols: 2\nnull: -1\ntype: int\n* 2\n-1 4';
  expect(await readRows(text)).toEqual([
    [_, 2],
    [_, 4],
  ]);
  await expect(read(text.replace('type: int', 'multiplier: 2'))).rejects.toThrow('line 8: unknown');
});

test("Excel's Unicode text has the numbers that Node decodes from it", async () => {
  const lines = bytesOf('excel-unicode-text.txt').toString('utf16le').trim().split(/\r?\n/);
  expect(rowsOf(await open('excel-unicode-text.txt'))).toEqual(
    lines.map((line) => line.split('\t').map(Number)),
  );
});

test("R's points each lie at their own place, and its row numbers are left out", async () => {
  const grid = await open('points-from-r.txt');
  const points = bytesOf('points-from-r.txt').toString().trim().split('\n').slice(1);
  expect(grid.heights).toHaveLength(points.length);
  for (const [, x, y, z] of points.map((line) => line.split(' ').map(Number))) {
    expect(rowsOf(grid)[(4_490_000 - y) / 30][(x - 480_000) / 30]).toBe(z);
  }
});

describe('a line that holds data is never skipped', () => {
  const ROWS = joined(land(4, 5), ',');

  test.each(['#N/A', '#NV', '#N/D', '#N/B', '#Н/Д', 'NA', 'n/a', 'NaN', 'NULL', 'None'])(
    'a first row of %s is a row of holes',
    async (hole) => {
      for (const separator of [',', ';', '\t', ' ']) {
        const text = joined([Array(5).fill(hole), ...land(4, 5)], separator);
        expect(await readRows(text)).toEqual([Array(5).fill(_), ...land(4, 5)]);
      }
    },
  );

  test.each([
    'void,void,void,void,1501',
    'x,x,x,x,x',
    '-,-,-,-,-',
    '#WERT!,9,2,7,4',
    '#¡DIV/0!,9,2,7,4',
    '####,9,2,7,4',
    '#1500,9,2,7,4',
    '1500 1501 1507 1503 1504',
    '1500m,1501m,1507m,1503m,1504m',
    'scale = 0.1',
    'nodata: 59',
  ])('%j is refused at its line', async (line) => {
    await expect(read(`${line}\n${ROWS}`)).rejects.toThrow(/^line [12]: /);
    await expect(read(`${ROWS}\n${line}`)).rejects.toThrow(/^line 5: /);
  });

  test('empty rows under a title are left out with a note, if no cell is empty', async () => {
    const text = `Survey,,,,\n,,,,\n${ROWS}\n`;
    expect(await read(text)).toMatchObject({
      rows: 4,
      notes: ['Empty rows under the title, from line 2, were left out.'],
    });
    expect(await read(text, { answers: { empty: 'holes' } })).toMatchObject({ rows: 5 });
    expect(await questionsOf(text.replace(',160,', ',,'))).toMatchObject([{ option: 'empty' }]);
  });

  test.each([
    ['a first row', `,,,,\n${ROWS}`, 5, 5],
    ['a first row under names', `a,b,c,d,e\n,,,,\n${ROWS}`, 5, 5],
    ['a last row', `${ROWS}\n,,,,\n`, 5, 5],
    ['a last column with a name', `a,b,c,d,e,f\n${ROWS.replace(/$/gm, ',')}`, 4, 6],
    ['a last column among other holes', ROWS.replace(',160,', ',,').replace(/$/gm, ','), 4, 6],
  ])('%s that is empty may be holes, and is asked about', async (_name, text, rows, columns) => {
    await expect(read(text)).rejects.toThrow('--empty');
    expect(await read(text, { answers: { empty: 'holes' } })).toMatchObject({ rows, columns });
    expect(await read(text, { answers: { empty: 'padding' } })).toMatchObject({
      rows: 4,
      columns: 5,
    });
  });

  test('an empty column is asked about among numbered rows too', async () => {
    const text = ',a,b,c\n0,5,,9\n1,7,,2\n2,4,,8';
    await expect(read(text)).rejects.toThrow('--empty');
    expect((await readRows(text, { answers: { empty: 'holes' } }))[0]).toEqual([5, _, 9]);
  });

  test('a remark on the cell size does not make a header', async () => {
    expect(await readRows(`# cellsize 30\n${ROWS}`)).toEqual(land(4, 5));
  });

  test('an empty column raises the question too, but a closing separator does not', async () => {
    const text = ROWS.replace(/^/gm, ',');
    expect(await questionsOf(text)).toMatchObject([{ option: 'empty' }]);
    expect(await readRows(text, { answers: { empty: 'holes' } })).toEqual(
      land(4, 5).map((row) => [_, ...row]),
    );
    const closed = await read(ROWS.replace(/$/gm, ','));
    expect(rowsOf(closed)).toEqual(land(4, 5));
    expect(closed.notes).toEqual(['The separator that ends each line was left out.']);
  });
});

describe('thousands', () => {
  test.each([
    '"1,560.5","998","1,502"\n"1,555",990,"1,544.25"\n7,9,8',
    '1.560,5 ;  998 ;  1.502 \n1.555;990;1.544,25\n7;9;8',
    '1.560,5;998;1.502\n1.555;990;1.544,25\n7;9;8',
    '1,560.5\t998\t1,502\n1,555\t990\t1,544.25\n7\t9\t8',
    '1\u202f560,5\t998\t1\u202f502\n1\u202f555\t990\t1\u202f544,25\n7\t9\t8',
    '1 560,5;998;1 502\n1 555;990;1 544,25\n7;9;8',
    "1'560.5;998;1'502\n1'555;990;1'544.25\n7;9;8",
    '3 3\n1,560.5 998 1,502\n1,555 990 1,544.25\n7 9 8',
  ])('are read where one number settles the mark, as in %j', async (text) => {
    expect(await readRows(text)).toEqual([
      [1560.5, 998, 1502],
      [1555, 990, 1544.25],
      [7, 9, 8],
    ]);
  });

  test.each([
    '3 3\n1.560 998 1.502\n1.555 990 1.544\n7 9 8',
    '1.560\t1.548\t1.502\n1.555\t1.540\t1.544\n1.549\t1.531\t1.557',
    '1,560;1,548;1,502\n1,555;1,540;1,544\n1,549;1,531;1,557',
  ])('are asked about where none does, as in %j', async (text) =>
    expect(await questionsOf(text)).toMatchObject([{ option: 'mark' }]),
  );

  test('are not suspected in heights to three decimals', async () => {
    for (const [offset, separator] of [
      [1.125, ' '],
      [1.125, ','],
      [543.125, '\t'],
      [543.125, ';'],
    ]) {
      const rows = land(4, 5, 20).map((row) => row.map((height) => height + offset));
      expect(await readRows(joined(rows, separator))).toEqual(rows);
    }
  });
});

describe('labels', () => {
  const ROWS = land(4, 5);
  const table = (corner, xs, ys) =>
    joined([[corner, ...xs], ...ROWS.map((row, at) => [ys[at], ...row])], ',');
  const XS = [0, 30, 60, 90, 120];

  test('that are coordinates give the cells, with north up and east to the right', async () => {
    const grid = await read(table('y', XS.toReversed(), [5000, 5020, 5040, 5060]));
    expect(rowsOf(grid)).toEqual(ROWS.toReversed().map((row) => row.toReversed()));
    expect(grid).toMatchObject({
      cell: { width: 30, height: 20 },
      corner: { west: -15, south: 4990 },
    });
  });

  test('that rise by one from elsewhere than 0 or 1 may run either way', async () => {
    const text = table('', XS, [400, 401, 402, 403]);
    await expect(read(text)).rejects.toThrow('--first-row');
    expect(await readRows(text, { answers: { 'first-row': 'north' } })).toEqual(ROWS);
    expect(await readRows(text, { answers: { 'first-row': 'south' } })).toEqual(ROWS.toReversed());
  });

  test.each([
    ['along the top alone', joined([XS, ...ROWS], ',')],
    [
      'down the side alone',
      joined(
        ROWS.map((row, at) => [900 - 30 * at, ...row]),
        ',',
      ),
    ],
    ['with a gap along the top', table('', [0, 1, '', 3, 4], [0, 1, 2, 3])],
    ['with NaN in the corner', table('nan', XS, [0, 30, 60, 90])],
    ['with uneven steps down the side', table('', XS, [0, 10, 25, 70])],
  ])('%s are asked about', async (_name, text) => {
    await expect(read(text)).rejects.toThrow('--labels');
  });

  test('with x down the side are refused, and not read turned over', async () => {
    await expect(read(table('lon', XS, [10, 20, 30, 40]))).rejects.toThrow('transpose it');
  });

  test("of R's write.table and of a printed data frame are left out", async () => {
    const rows = joined(
      ROWS.map((row, at) => [at + 1, ...row]),
      ' ',
    );
    expect(await readRows(`"V1" "V2" "V3" "V4" "V5"\n${rows}`)).toEqual(ROWS);
    expect(await readRows(`  1 2 3 4 5\n${rows}`)).toEqual(ROWS);
  });
});

describe('a heading', () => {
  const POINTS = [
    [10, 50, 1000],
    [12, 50, 2000],
    [10, 52, 3000],
    [12, 52, 4000],
  ];
  const under = (heading, separator = ',', answers = { 'cell-unit': 'metre' }) =>
    read(`${heading}\n${joined(POINTS, separator)}`, { answers });

  test.each([
    ['x,y,Elevation (feet)', ',', 914.4],
    ['x,y,ElevFt', ',', 914.4],
    ['x y z (ft)', ' ', 914.4],
    ['# x y elev_ft_navd88', ' ', 914.4],
    ['x,y,z\nm,m,ft', ',', 914.4],
    ['x;y;Height [US survey feet]', ';', (3000 * 1200) / 3937],
    ['x,y,z\n-,-,ft', ',', 914.4],
    ['x,y,z_cm', ',', 30],
    ['x,y,elevation in metres', ',', 3000],
  ])('%j gives the unit of the heights', async (heading, separator, height) => {
    expect((await under(heading, separator)).heights[0]).toBeCloseTo(height, 9);
  });

  test.each([
    ['lon,lat,z', 'degree'],
    ['Longitude,Latitude,Elevation', 'degree'],
    ['easting_ft,northing_ft,z_m', 'foot'],
    ['x (m),y (m),z', 'metre'],
  ])('%j gives the unit of the cells', async (heading, unit) => {
    expect((await under(heading, ',', {})).cell).toMatchObject({ width: 2, height: 2, unit });
  });

  test('sets the order of the columns under a remark on x and y, and with closing separators', async () => {
    const rows = POINTS.map(([x, y, z]) => `${y};${x + x};${z};\n`).join('');
    const grid = await read(`# x and y are in UTM\ny;x;z\n${rows}`, {
      answers: { 'cell-unit': 'metre' },
    });
    expect([[...grid.heights], grid.cell.width]).toEqual([[3000, 4000, 1000, 2000], 4]);
  });

  test.each([
    'N,E,H',
    'utm_n,utm_e,z',
    'Hochwert,Rechtswert,Höhe',
    'Breite,Länge,Höhe',
    'latitud,longitud,altura',
  ])('%j puts the northing first', async (heading) => {
    const text = `${heading}\n${joined(
      POINTS.map(([x, y, z]) => [y, x, z]),
      ',',
    )}`;
    expect([...(await read(text, { answers: { 'cell-unit': 'metre' } })).heights]).toEqual([
      3000, 4000, 1000, 2000,
    ]);
  });

  test.each([14, 26])("of a spreadsheet's %i letters names no coordinates", async (count) => {
    const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('', count);
    expect(await readRows(joined([letters, ...land(4, count)], ','))).toEqual(land(4, count));
  });

  test('is asked for where the points seem to start with a latitude', async () => {
    const text = '40,-105,1\n40,-105.001,2\n40.001,-105,3\n40.001,-105.001,4';
    await expect(read(text)).rejects.toThrow('name the columns lat, lon and z');
  });

  test.each([1, -1])('of depths, with the sign %i, gives heights below 0', async (sign) => {
    const text = `lon,lat,depth\n${joined(
      POINTS.map(([x, y, z]) => [x, y, sign * z]),
      ',',
    )}`;
    expect([...(await read(text)).heights]).toEqual([-3000, -4000, -1000, -2000]);
  });

  test.each([
    ['Heights in cm\n1 9\n5 2\n7 7', 'centimetre'],
    ['# units: millimetres\n1 9\n5 2\n7 7', 'millimetre'],
    ['1 9\n5 2\n7 7\n# heights in feet', 'foot'],
    ['# in feet\nncols 2\nnrows 1\ncellsize 30\n1 2', 'foot'],
    ['50 cm lidar of dd/mm/yyyy\n1 9\n5 2\n7 7', undefined],
  ])('or remark as in %j suggests the unit %s', async (text, unit) => {
    const questions = await questionsOf(text, { name: 'a.csv' });
    expect(questions.map(({ suggestion }) => suggestion)).toEqual(unit ? [unit] : []);
  });

  test('of rows and columns counts from the north-west, and gives no cell size', async () => {
    const grid = await read('row,col,height\n0,0,1\n0,1,2\n0,2,3\n1,0,4\n1,1,5\n1,2,6');
    expect([rowsOf(grid), grid.cell]).toEqual([
      [
        [1, 2, 3],
        [4, 5, 6],
      ],
      undefined,
    ]);
  });

  test('with two columns of heights is refused, unless one is z', async () => {
    const rows = joined(
      POINTS.map((point) => [...point, 7]),
      ',',
    );
    await expect(read(`x,y,elevation,height\n${rows}`)).rejects.toThrow('line 1: no one column');
    expect(
      (await read(`x,y,z,height\n${rows}`, { answers: { 'cell-unit': 'metre' } })).heights[0],
    ).toBe(3000);
  });

  test('that speaks of feet above a matrix raises a question', async () => {
    const text = `Fort Collins (feet)\n${joined(land(4, 5), ',')}`;
    await expect(read(text)).rejects.toThrow('--height-unit');
    expect((await read(text, { answers: { 'height-unit': 'foot' } })).heights[0]).toBe(59 * 0.3048);
  });
});
