// Square grids in every format that the terrain lab opens, written on the spot.
import { strict as assert } from 'node:assert';
import { deflateSync } from 'node:zlib';
import { encode } from 'fast-png';
import { zipSync } from 'fflate';
import { gridFromAsset } from '../../../src/elevation/asset.ts';
import { elevation } from '../peers/common/harness.mjs';
import { open } from './support.ts';
import type { WideCase } from './wideCases.ts';

/** The sides of the two sizes of SRTM tile. No format is tried smaller, since `.hgt` has no other. */
const [USUAL_SIDE, LARGE_SIDE] = [1201, 3601];

type Writer = (heights: Int16Array, side: number) => Uint8Array;

function lines(header: string, side: number, line: (row: number) => string): Buffer {
  const rows = Array.from({ length: side }, (_, row) => Buffer.from(`${line(row)}\n`));
  return Buffer.concat([Buffer.from(header), ...rows]);
}

function table(header: (side: number) => string, separator: string): Writer {
  return (heights, side) =>
    lines(header(side), side, (row) =>
      heights.subarray(row * side, (row + 1) * side).join(separator),
    );
}

const xyz: Writer = (heights, side) =>
  lines('', side, (row) =>
    Array.from({ length: side }, (_, x) => `${x} ${side - row} ${heights[row * side + x]}`).join(
      '\n',
    ),
  );

const hgt: Writer = (heights) => Buffer.from(heights.slice().buffer).swap16();

function greyPng(depth: 8 | 16): Writer {
  return (heights, side) => {
    const data =
      depth === 8 ? Uint8Array.from(heights, (height) => height >> 4) : new Uint16Array(heights);
    return encode({ width: side, height: side, channels: 1, depth, data });
  };
}

/** `code` gives a height's red, green and blue as one number. */
function colorPng(code: (height: number) => number): Writer {
  return (heights, side) => {
    const data = Buffer.alloc(heights.length * 3);
    heights.forEach((height, cell) => data.writeUIntBE(code(height), cell * 3, 3));
    return encode({ width: side, height: side, channels: 3, data });
  };
}

/** Float32 in one deflated strip, with 30 m cells. */
const geoTiff: Writer = (heights, side) => {
  const strip = deflateSync(new Float32Array(heights), { level: 1 });
  const scale = Buffer.from(Float64Array.of(30, 30, 0).buffer);
  const [SHORT, LONG, DOUBLE, HEAD] = [3, 4, 12, 256];
  const tags = [
    [256, LONG, 1, side], // ImageWidth
    [257, LONG, 1, side], // ImageLength
    [258, SHORT, 1, 32], // BitsPerSample
    [259, SHORT, 1, 8], // Compression: deflate
    [262, SHORT, 1, 1], // PhotometricInterpretation: grey
    [273, LONG, 1, HEAD + scale.length], // StripOffsets
    [277, SHORT, 1, 1], // SamplesPerPixel
    [278, LONG, 1, side], // RowsPerStrip
    [279, LONG, 1, strip.length], // StripByteCounts
    [339, SHORT, 1, 3], // SampleFormat: floating point
    [33550, DOUBLE, 3, HEAD], // ModelPixelScale
  ];
  const head = Buffer.alloc(HEAD);
  head.write('II*\0\x08\0\0\0');
  let at = head.writeUInt16LE(tags.length, 8);
  for (const [tag, type, count, value] of tags) {
    at = head.writeUInt16LE(type, head.writeUInt16LE(tag, at));
    at = head.writeUInt32LE(value, head.writeUInt32LE(count, at));
  }
  return Buffer.concat([head, scale, strip]);
};

/** By case: the file's name, and its writer. */
const FORMATS: Record<string, [string, Writer]> = {
  plain: ['land.elevation', table((side) => `${side}\n${side}\n`, ' ')],
  esri: [
    'land.asc',
    table((side) => `ncols ${side}\nnrows ${side}\nxllcorner 0\nyllcorner 0\ncellsize 30\n`, ' '),
  ],
  csv: ['land.csv', table(() => '', ',')],
  xyz: ['land.xyz', xyz],
  geotiff: ['land.tif', geoTiff],
  hgt: ['N40W106.hgt', hgt],
  zip: ['N40W106.hgt.zip', (heights, side) => zipSync({ 'N40W106.hgt': hgt(heights, side) })],
  grey8: ['land.png', greyPng(8)],
  grey16: ['land.png', greyPng(16)],
  terrarium: ['land.png', colorPng((height) => (height + 32_768) * 256)],
  'terrain-rgb': ['land.png', colorPng((height) => (height + 10_000) * 10)],
};

function mean(values: Int16Array | Float64Array): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum / values.length;
}

export function elevationFile(format: string, scale: number) {
  const side = scale > 1 ? LARGE_SIDE : USUAL_SIDE;
  const heights = new Int16Array(side * side).map((_, cell) =>
    elevation(Math.floor(cell / side), cell % side),
  );
  const [name, write] = FORMATS[format];
  const bytes = write(heights, side);
  return { name, bytes, heights, side };
}

function opening(format: string): WideCase {
  return async (scale) => {
    const { name, bytes, heights, side } = elevationFile(format, scale);
    const started = performance.now();
    const { document } = await open(name, bytes);
    const milliseconds = performance.now() - started;
    // A grey PNG has no scale of its own, so its heights cannot be compared.
    if (!format.startsWith('grey')) {
      const found = mean(gridFromAsset(Object.values(document.assets)[0]).heights);
      assert(Math.abs(found / mean(heights) - 1) < 0.01, `the mean height was read as ${found}`);
    }
    return {
      size: `${side}², ${(bytes.length / 2 ** 20).toFixed(1)} MB`,
      work: side * side,
      milliseconds,
    };
  };
}

export const ELEVATION_CASES = Object.fromEntries(
  Object.keys(FORMATS).map((format) => [`elevation-${format}`, opening(format)]),
);
