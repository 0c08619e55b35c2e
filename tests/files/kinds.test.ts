import { readFileSync } from 'node:fs';
import { gzipSync, strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { openFile } from '../../src/files/open.ts';
import { open, savedIn } from './support.ts';

const REST = 'height = 10\npredators = 2\nchips = 60\ntermites = 15\nhatch = 0.1';
const KINDS = {
  termites: 'a termite parameter file',
  swarm: 'a swarm text file',
  terrain: 'an elevation file',
};

describe.each(['typed.txt', 'typed'])('a mistyped file named %s', (name) => {
  test.each([
    ['termites', 1, `widht 20\n${REST}`],
    ['termites', 1, `Widht 20\n${REST}`],
    ['termites', 1, `width: twenty five\n${REST}`],
    ['termites', 1, `width twenty\n${REST}`],
    ['termites', 1, `Size: 20 x\nchips = 60`],
    ['termites', 2, `My colony\nwdith: 20\n${REST}`],
    ['termites', 1, `rul spread\nwidth = 20\n${REST}`],
    ['termites', 1, 'widht = 20'],
    ['termites', 1, 'widht 20\nheigth 10'],
    ['termites', 1, '20 10 2'],
    ['termites', 1, '20 10 2 60 15'],
    ['termites', 1, '20 10 2 60 15 0.1 7'],
    ['termites', 1, '2O 10 2 60 15 0.1'],
    ['termites', 1, 'ZO 10 2 60 15 0.1'],
    ['termites', 1, '20x10 2 60 15 0.1'],
    ['termites', 1, '20 x 10 2 60 15 0.1'],
    ['termites', 1, '20 10 2 60 15 10%'],
    ['termites', 1, '20 10 // size\n2 // predators\n60 // chips\n15 // termites\n0.1 // hatch'],
    ['termites', 1, '20 width\n10 height\n2 predators\n60 chips\n15 termites\n0.1 hatch'],
    ['termites', 1, 'number of predators = 2\nnumber of wood chips = 60'],
    ['termites', 1, 'The size of the environment: 20 x 10\nThe number of predators: 2'],
    ['termites', 3, 'width = 5\nheight = 5\nchips = 25\nrule = spread'],
    ['termites', 3, 'width = 5\nheight = 5\nrule = spread'],
    ['termites', 1, '2O\n10\n2\n60\n15\n0.1'],
    ['termites', 1, 'twenty\n10\n2\n60\n15\n0.1'],
    ['termites', 2, '20\nten\n2\n60\n15\n0.1'],
    ['termites', 4, '20\n10\n2\n-60\n15\n0.1'],
    ['swarm', 3, '1\n\n255 0 0 1.0 0.3'],
    ['swarm', 3, '1\n\n3\n255 0 0 2.0 0.2\n0 0 0 2.0 0.2 0.07'],
    ['swarm', 3, '1\n\n0 0 0\n4\n20 40 40 20\n20 20 40 40'],
    ['swarm', 3, '1\n\nbee:\n255 0 0 1.0 0.3'],
    ['swarm', 3, '1\n\nbees\n255 0 0 1.0 0.3'],
    ['swarm', 3, '1\n\nwasp\n255 0 0 1.0 0.3'],
    ['swarm', 3, '1\n\nbee 255 0 0 1.0 0.3'],
    ['swarm', 3, '1\n\nswram\n3\n255 0 0 2.0 0.2\n0 0 0 2.0 0.2 0.07'],
    ['swarm', 1, 'bee\n255 0 0 1.0 0.3'],
    ['swarm', 1, 'swarm\n3\n255 0 0 2.0 0.2\n0 0 0 2.0 0.2 0.07'],
    ['swarm', 1, 'flower\n0 0 0\n4\n20 40 40 20\n20 20 40 40'],
    ['swarm', 1, 'one\n\nswarm\n3\n255 0 0 2.0 0.2\n0 0 0 2.0 0.2 0.07'],
    ['swarm', 1, 'l\n\nbee\n255 0 0 1.0 0.3'],
    ['swarm', 1, '2'],
    ['terrain', 3, '3 3\n1 2 3\n4 5'],
    ['terrain', 3, '3 3\n1 2 3\n4 S 6\n7 8 9'],
    ['terrain', 10, '3\n3\n1\n2\n3\n4\n5\n6\n7\n8'],
    ['terrain', 1, '3O 3\n1 2 3\n4 5 6\n7 8 9'],
    ['terrain', 1, 'ncolz 2\nnrows 1\ncellsize 1\n1 2'],
    ['terrain', 2, 'cellsize 30\n5 2 3\n4 9 6\n7 8 1'],
  ])('is refused as %s at line %i: %j', async (lab, line, text) => {
    await expect(open(text, name)).rejects.toThrow(
      new RegExp(`^line ${line}: .*\\(read as ${KINDS[lab]}\\)$`),
    );
  });
});

test.each([
  ['termites', 'Swarm\n20 10 2 60 15 0.1'],
  ['termites', '20 10\n2 60\n15 0.1'],
  ['termites', 'Heights\nwidth = 20'],
  ['termites', '[colony]\nwidth = 20\nheight = 10'],
  ['swarm', '0'],
  ['robots', '{ "lab": "robots", "title": "From a <gpx> track" }'],
  ['swarm', 'Termites beware\n1\n\nbee\n255 0 0 1.0 0.3'],
  ['terrain', '2 2\n1 2\n3 4'],
  ['terrain', '2\n2\n5\n6\n7\n8'],
  ['terrain', '5,6\n7,9'],
  ['terrain', '2,3\n8,3,9\n6,7,3'],
  ['terrain', '2\n2\n288,235\n273,212'],
  ['terrain', 'Heights and size of the hill\n3 3\n1 2 3\n4 5 6\n7 8 9'],
  ['terrain', 'x,y,height\n500,900,1\n530,900,2\n500,930,3\n530,930,4'],
])('is for %s: %j', async (lab, text) => {
  expect(savedIn(await open(text, 'typed.txt')).document.lab).toBe(lab);
});

test.each(['1 4 0 3 1 0.5', '20 10\n2 60\n15 0'])(
  '%j is asked about, unless one of its labs is in use',
  async (text) => {
    const file = { name: 'six.txt', bytes: strToU8(text) };
    const opened = (options) => openFile(file, { answers: {}, freshSeed: 1, ...options });
    expect(await opened({ lab: 'robots' })).toMatchObject({ questions: [{ option: 'lab' }] });
    for (const lab of ['termites', 'terrain']) {
      expect(savedIn(await opened({ lab })).document.lab).toBe(lab);
      expect(savedIn(await opened({ answers: { lab } })).document.lab).toBe(lab);
    }
  },
);

describe('a format that is not read is refused by its name, with the way to convert it', () => {
  const raw = (text) => Buffer.from(text, 'latin1');
  const heights = Buffer.from(Int16Array.from({ length: 64 }, (_, at) => 1500 + at).buffer);
  const WORLD = '30\n0\n0\n-30\n480015\n4490075\n';
  const packed = (path) => zipSync({ '[Content_Types].xml': raw('<Types/>'), [path]: raw('<a/>') });

  test.each([
    ['a.nc', raw('CDF\x01\0\0\0\0'), /NetCDF.*gdal_translate a\.nc land\.tif/],
    ['a', raw('\x89HDF\r\n\x1a\n\0'), /NetCDF-4 or HDF5.*gdal_translate/],
    ['a.nc.gz', gzipSync(raw('CDF\x01\0\0\0\0')), /NetCDF/],
    ['a.png', raw('\xff\xd8\xff\xe0\0\x10JFIF\0'), /JPEG/],
    ['a.bil', heights, /raw raster.*gdal_translate a\.bil/],
    ['a b; rm.flt', heights, /gdal_translate FILE land/],
    ['a.img', raw('EHFA_HEADER_TAG\0'), /ERDAS Imagine.*gdal_translate/],
    ['a.hdr', raw('BYTEORDER I\nLAYOUT BIL\nNROWS 3\nNCOLS 4\n'), /header of a raw raster/],
    [
      'surfer.grd',
      readFileSync('tests/fixtures/text/surfer.grd'),
      /Surfer.*gdal_translate surfer\.grd/,
    ],
    ['colony.txt', raw('{\\rtf1\\ansi width = 20}'), /rich text.*Make Plain Text/],
    ['a', packed('xl/workbook.xml'), /Excel workbook.*CSV/],
    ['a', packed('word/document.xml'), /word processor.*plain text/],
    ['a.tfw', raw(WORLD), /world file.*together with the land/],
    ['a.txt', raw(WORLD), /world file/],
    ['a.txt', raw('PROJCS["WGS_1984_UTM_Zone_13N",GEOGCS["GCS_WGS_1984"]]'), /\.prj file/],
    ['a.json', raw('{"type": "FeatureCollection", "features": []}'), /GeoJSON.*gdal_grid/],
    ['a.asc', raw('<!DOCTYPE html>\n<html>'), /web page.*Raw/],
    ['a.npy', raw('\x93NUMPY\x01\0'), /NumPy.*savetxt/],
    ['a.gpx', raw('<?xml version="1.0"?>\n<gpx version="1.1">'), /KML or GPX/],
    ['a.pdf', raw('%PDF-1.7\n'), /PDF/],
  ])('%s, case %#', async (name, bytes, message) => {
    await expect(open(bytes, name)).rejects.toThrow(message);
  });

  test('but a file that is only named like one opens', async () => {
    expect(savedIn(await open('3 3\n1 2 3\n4 5 6\n7 8 9', 'hill.dem')).document.lab).toBe(
      'terrain',
    );
  });

  test.each(['Dear reader', 'Dear reader,\nI have 3 bees.\nYours', '[[1, 2], [3, 4]]'])(
    '%j is of no kind',
    async (text) => {
      await expect(open(text, 'a.txt')).rejects.toThrow(/^expected a scenario/);
    },
  );
});
