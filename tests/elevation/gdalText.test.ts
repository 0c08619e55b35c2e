// Text grids that GDAL writes, compared with what GDAL reads back from them.
// @module-tag long
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';
import { land, read } from './support/read.ts';

const hasGdal = spawnSync('gdalinfo', ['--version']).status === 0;
const [ROWS, COLUMNS] = [7, 9];

const LANDS = {
  'whole metres': ['Int16', (value) => value],
  'fractions, with holes': ['Float32', (value) => (value % 7 === 3 ? -9999 : value * 1.01 - 400)],
  'low ground': ['Float64', (value) => 1 + value / 400],
};

/** West, north, east and south. */
const PLACES = {
  UTM: [480_000, 4_490_210, 480_270, 4_490_000],
  'oblong cells at the origin': [0, 17.5, 45, 0],
  'arc-seconds': [-105.1, -40.5, -105.1 + COLUMNS / 3600, -40.5 - ROWS / 3600],
};

const FLAVOURS = [
  '-of AAIGrid',
  '-of AAIGrid -co DECIMAL_PRECISION=3',
  '-of AAIGrid -co SIGNIFICANT_DIGITS=3',
  '-of XYZ',
  '-of XYZ -co COLUMN_SEPARATOR=, -co ADD_HEADER_LINE=YES',
  '-of XYZ -co COLUMN_SEPARATOR=; -co SIGNIFICANT_DIGITS=11',
  '-of XYZ -co COLUMN_SEPARATOR=TAB -co ADD_HEADER_LINE=YES',
  'GRASS',
];

function made(type, heightOf, [west, north, east, south]) {
  const cwd = scratchFolder();
  const run = (line) => {
    const [program, ...words] = line.split(' ');
    return execFileSync(program, words, { cwd, encoding: 'utf8', stdio: 'pipe' });
  };
  const heights = land(ROWS, COLUMNS)
    .map((row) => `${row.map(heightOf).join(' ')}\n`)
    .join('');
  const edges = `north: ${north}\nsouth: ${south}\neast: ${east}\nwest: ${west}\n`;
  writeFileSync(
    join(cwd, 'GRASS'),
    `${edges}rows: ${ROWS}\ncols: ${COLUMNS}\nnull: -9999\n${heights}`,
  );
  const write = (flavour, name) => run(`gdal_translate -ot ${type} ${flavour} GRASS ${name}`);
  return { run, write, bytesOf: (name) => readFileSync(join(cwd, name)) };
}

describe.skipIf(!hasGdal).each(Object.entries(LANDS))('%s', (_, [type, heightOf]) => {
  describe.each(Object.entries(PLACES))('in %s', (_name, edges) => {
    test.each(FLAVOURS)('%s', async (flavour) => {
      const { run, write, bytesOf } = made(type, heightOf, edges);
      const name = flavour === 'GRASS' ? flavour : 'land.txt';
      if (name !== flavour) write(flavour, name);
      run(`gdal_translate -of ENVI -ot Float64 ${name} reference.raw`);
      const reference = new Float64Array(Uint8Array.from(bytesOf('reference.raw')).buffer);
      const [west, width, , north, , rise] = JSON.parse(run(`gdalinfo -json ${name}`)).geoTransform;

      const grid = await read(bytesOf(name), { name, answers: { 'cell-unit': 'metre' } });
      expect([grid.rows, grid.columns]).toEqual([ROWS, COLUMNS]);
      // GDAL reads text in single precision, and may have rounded the mark of a hole with the rest.
      const single = (height) => (height <= -9999 ? NaN : Math.fround(height));
      expect(Array.from(grid.heights, single)).toEqual(Array.from(reference, single));
      const ours = [grid.cell.width, grid.cell.height, grid.corner.west, grid.corner.south];
      const theirs = [width, -rise, west, north + ROWS * rise];
      ours.forEach((value, at) => expect(Math.abs(value - theirs[at])).toBeLessThan(width * 1e-4));
    });
  });
});

test.skipIf(!hasGdal).each([
  ['netCDF', 'a.nc', 'NetCDF'],
  ['netCDF -co FORMAT=NC4', 'a.nc', 'NetCDF-4'],
  ['HFA', 'a.img', 'ERDAS'],
  ['EHdr', 'a.bil', 'raw raster'],
  ['ENVI', 'a.img', 'raw raster'],
  ['GSAG', 'a.grd', 'Surfer'],
  ['GSBG', 'a.grd', 'Surfer'],
  ['GS7BG', 'a.grd', 'Surfer'],
  ['JPEG -ot Byte', 'a.jpg', 'JPEG'],
  ['ZMap', 'a.dat', 'ZMap'],
  ['SAGA', 'a.sdat', 'SAGA'],
  ['RST', 'a.rst', 'Idrisi'],
  ['BT', 'a.bt', 'Binary Terrain'],
  ['USGSDEM -a_srs EPSG:32613', 'a.txt', 'USGS DEM'],
  ['GPKG', 'a.gpkg', 'GeoPackage'],
  ['VRT', 'a.vrt', 'virtual raster'],
])(
  '%s is refused by its name, and the command that is given converts it',
  async (format, name, words) => {
    const { run, write, bytesOf } = made(...LANDS['whole metres'], PLACES.UTM);
    write(`-of ${format}`, name);
    const { message } = await read(bytesOf(name), { name }).catch((error) => error);
    expect(message).toContain(words);
    run(/gdal_translate \S+ land\.tif/.exec(message)[0]);
    const answers = { 'cell-unit': 'metre', 'height-unit': 'metre' };
    const { rows, columns } = await read(bytesOf('land.tif'), { answers });
    expect([columns, rows]).toEqual(JSON.parse(run(`gdalinfo -json ${name}`)).size);
  },
);
