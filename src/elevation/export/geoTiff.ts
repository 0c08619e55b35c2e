// A plain GeoTIFF: one uncompressed band of floats. geotiff's own writer has room for few tags.
import { strToU8 } from 'fflate';
import { bytesOf } from '../../core/state/state.ts';
import type { MapSystem } from '../grid.ts';
import { citationKeys, RASTER_TYPE } from '../place/keyCodes.ts';
import { type Frame, type Raster, type Sheet, sheetOf } from './sheet.ts';

const [ASCII, SHORT, LONG, DOUBLE] = [2, 3, 4, 12];
const [KEY_DIRECTORY, KEY_DOUBLES, KEY_TEXTS] = [34735, 34736, 34737];
const COPYRIGHT = 33432;
const PIXEL_IS_AREA = 1;
/** The keys that hold a code. The other numbers are doubles. */
const CODE_KEYS = [1024, 1025, 2048, 2050, 2051, 2052, 2054, 2056, 2060, 3072, 3074, 3075, 3076];
const [HEADER_BYTES, ENTRY_BYTES] = [8, 12];

/** Typed arrays are little-endian on every machine that runs a browser or Node. */
type Values = Uint8Array | Uint16Array | Uint32Array | Float64Array;
type Tag = readonly [id: number, values: Values];

const TYPES_BY_SIZE: Readonly<Record<number, number>> = { 1: ASCII, 2: SHORT, 4: LONG, 8: DOUBLE };

function text(content: string): Uint8Array {
  return strToU8(`${content}\0`);
}

function keyTags({ wkt, geoKeys }: MapSystem): Tag[] {
  const keys = geoKeys ?? citationKeys(wkt);
  const doubles: number[] = [];
  let texts = '';
  const entries = Object.entries({ ...keys, [RASTER_TYPE]: PIXEL_IS_AREA }).map(([name, value]) => {
    const id = Number(name);
    if (typeof value === 'string') {
      const start = texts.length;
      texts += `${value.replace(/[^ -~]/g, '?')}|`;
      return [id, KEY_TEXTS, texts.length - start, start];
    }
    const numbers = typeof value === 'number' ? [value] : value;
    if (CODE_KEYS.includes(id)) return [id, 0, 1, numbers[0]];
    return [id, KEY_DOUBLES, numbers.length, doubles.push(...numbers) - numbers.length];
  });
  return [
    [KEY_DIRECTORY, Uint16Array.from([1, 1, 0, entries.length, ...entries.flat()])],
    ...(doubles.length > 0 ? [[KEY_DOUBLES, Float64Array.from(doubles)] as const] : []),
    ...(texts ? [[KEY_TEXTS, text(texts)] as const] : []),
  ];
}

function placeTags({ cell, corner, system }: Frame, rows: number): Tag[] {
  const [pixelScale, tiePoint] = [33550, 33922];
  return [
    [pixelScale, Float64Array.of(cell.width, cell.height, 0)],
    [tiePoint, Float64Array.of(0, 0, 0, corner.west, corner.south + rows * cell.height, 0)],
    ...keyTags(system),
  ];
}

function gdalTags({ items, unit, noData }: Sheet): Tag[] {
  const [metadata, noDataTag] = [42112, 42113];
  const band = unit ? `<Item name="UNITTYPE" sample="0" role="unittype">${unit}</Item>` : '';
  const notes = items.map(([name, value]) => `<Item name="${name}">${value}</Item>`).join('');
  return [
    [metadata, text(`<GDALMetadata>${notes}${band}</GDALMetadata>`)],
    [noDataTag, text(String(noData))],
  ];
}

/** For one strip a row, straight after the file's header. */
function imageTags({ rows, columns }: Sheet, sampleBytes: number): Tag[] {
  const rowBytes = columns * sampleBytes;
  const [uncompressed, blackIsZero, float] = [1, 1, 3];
  return [
    [256, Uint32Array.of(columns)], // ImageWidth
    [257, Uint32Array.of(rows)], // ImageLength
    [258, Uint16Array.of(8 * sampleBytes)], // BitsPerSample
    [259, Uint16Array.of(uncompressed)], // Compression
    [262, Uint16Array.of(blackIsZero)], // PhotometricInterpretation
    [273, Uint32Array.from({ length: rows }, (_, row) => HEADER_BYTES + row * rowBytes)], // StripOffsets
    [277, Uint16Array.of(1)], // SamplesPerPixel
    [278, Uint32Array.of(1)], // RowsPerStrip
    [279, new Uint32Array(rows).fill(rowBytes)], // StripByteCounts
    [284, Uint16Array.of(1)], // PlanarConfiguration
    [339, Uint16Array.of(float)], // SampleFormat
  ];
}

export function writeGeoTiff(raster: Raster): Uint8Array<ArrayBuffer> {
  const sheet = sheetOf(raster);
  const { values, frame, rows } = sheet;
  // Single precision halves the file, where it loses nothing.
  const single = new Float32Array(values);
  const samples = single.every((value, cell) => value === values[cell]) ? single : values;
  const tags = [
    ...imageTags(sheet, samples.BYTES_PER_ELEMENT),
    ...(raster.credit ? [[COPYRIGHT, text(raster.credit)] as const] : []),
    ...(frame ? placeTags(frame, rows) : []),
    ...gdalTags(sheet),
  ];

  const directory = HEADER_BYTES + samples.byteLength;
  let end = directory + 2 + tags.length * ENTRY_BYTES + 4;
  // Values of up to four bytes lie in their entry, and the others at an even place after the directory.
  const bytes = new Uint8Array(
    tags.reduce((size, [, { byteLength }]) => size + byteLength + 1, end),
  );
  const view = new DataView(bytes.buffer);
  bytes.set(strToU8('II*\0'));
  view.setUint32(4, directory, true);
  bytes.set(bytesOf(samples), HEADER_BYTES);
  view.setUint16(directory, tags.length, true);
  for (const [index, [id, content]] of tags.entries()) {
    const entry = directory + 2 + index * ENTRY_BYTES;
    view.setUint16(entry, id, true);
    view.setUint16(entry + 2, TYPES_BY_SIZE[content.BYTES_PER_ELEMENT], true);
    view.setUint32(entry + 4, content.length, true);
    if (content.byteLength <= 4) bytes.set(bytesOf(content), entry + 8);
    else {
      view.setUint32(entry + 8, end, true);
      bytes.set(bytesOf(content), end);
      end += content.byteLength + (content.byteLength % 2);
    }
  }
  return bytes.subarray(0, end);
}
