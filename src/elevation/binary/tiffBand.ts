import type { GeoTIFFImage } from 'geotiff';
import { InputError } from '../../core/errors.ts';
import { BYTE_LIMIT, MAX_BYTES } from '../../core/limits.ts';
import { viewOf } from './bytes.ts';
import { LERC, PACK_BITS, refuseTiff, UNCOMPRESSED, unpackerFor } from './tiffCompression.ts';

/*
 * geotiff reads the tags, but not the pixels: it gives wrong values for big-endian files with a
 * predictor, throws on 64-bit ones, unpacks without a bound, and takes four times as long over LZW.
 */

const [UNSIGNED, SIGNED, FLOAT] = [1, 2, 3];
const [NO_PREDICTOR, DIFFERENCES, FLOAT_DIFFERENCES] = [1, 2, 3];

type ReadSample = (view: DataView, at: number, littleEndian: boolean) => number;

/** Whole numbers of any width, packed from each byte's highest bit down. */
function packedReader(bits: number): ReadSample {
  return (view, at) => {
    let value = 0;
    for (let bit = at * 8; bit < at * 8 + bits; bit++) {
      value = 2 * value + ((view.getUint8(Math.floor(bit / 8)) >> (7 - (bit % 8))) & 1);
    }
    return value;
  };
}

/** A sign, five bits of exponent and ten of fraction. */
function halfFloat(word: number): number {
  const [exponent, fraction] = [(word >> 10) & 31, word & 1023];
  if (exponent === 31) return NaN;
  const units = exponent === 0 ? fraction : (1024 + fraction) * (1 << (exponent - 1));
  return (word >> 15 ? -units : units) / (1 << 24);
}

/** By format and bits. */
const SAMPLE_READERS = new Map<string, ReadSample>([
  [`${UNSIGNED}/8`, (view, at) => view.getUint8(at)],
  [`${UNSIGNED}/16`, (view, at, little) => view.getUint16(at, little)],
  [`${UNSIGNED}/32`, (view, at, little) => view.getUint32(at, little)],
  [`${UNSIGNED}/64`, (view, at, little) => Number(view.getBigUint64(at, little))],
  [`${SIGNED}/8`, (view, at) => view.getInt8(at)],
  [`${SIGNED}/16`, (view, at, little) => view.getInt16(at, little)],
  [`${SIGNED}/32`, (view, at, little) => view.getInt32(at, little)],
  [`${SIGNED}/64`, (view, at, little) => Number(view.getBigInt64(at, little))],
  [`${FLOAT}/16`, (view, at, little) => halfFloat(view.getUint16(at, little))],
  [`${FLOAT}/32`, (view, at, little) => view.getFloat32(at, little)],
  [`${FLOAT}/64`, (view, at, little) => view.getFloat64(at, little)],
]);

/** Adds to each sample the one `stride` bytes before it, byte by byte, so any width and order will do. */
function sumDifferences(
  row: Uint8Array,
  size: number,
  stride: number,
  littleEndian: boolean,
): void {
  const [lowest, next] = littleEndian ? [0, 1] : [size - 1, -1];
  for (let sample = stride; sample < row.length; sample += size) {
    let carry = 0;
    for (let byte = 0, at = sample + lowest; byte < size; byte++, at += next) {
      carry += row[at] + row[at - stride];
      row[at] = carry;
      carry >>= 8;
    }
  }
}

/** Such a row holds every sample's highest byte, then every next one. It ends up big-endian. */
function sumFloatDifferences(row: Uint8Array, size: number, bands: number): void {
  const planes = row.slice();
  for (let at = bands; at < planes.length; at++) planes[at] += planes[at - bands];
  const count = row.length / size;
  for (let byte = 0; byte < size; byte++) {
    for (let sample = 0; sample < count; sample++)
      row[sample * size + byte] = planes[byte * count + sample];
  }
}

/** One band's samples, row by row as stored. A block that a sparse file leaves out holds `blank`. */
export type ReadBand = (band: number, blank: number) => Float64Array;

/** Refuses at once what it could not read. */
export async function bandReader(bytes: Uint8Array, image: GeoTIFFImage): Promise<ReadBand> {
  const tags = image.getFileDirectory();
  const [rows, columns] = [image.getHeight(), image.getWidth()];
  const [blockRows, blockColumns] = [image.getTileHeight(), image.getTileWidth()];
  const [format, bits] = [image.getSampleFormat(), image.getBitsPerSample()];
  const predictor = (await tags.loadValue('Predictor')) ?? NO_PREDICTOR;
  const compression = tags.getValue('Compression') ?? UNCOMPRESSED;
  const unpack =
    compression === LERC
      ? await (await import('./lerc.ts')).lercUnpacker(image)
      : unpackerFor(compression);
  const readSample =
    SAMPLE_READERS.get(`${format}/${bits}`) ??
    // Programs disagree on the order of a 24-bit sample's bytes.
    (format === UNSIGNED && bits > 0 && bits < 32 && bits !== 24
      ? packedReader(bits)
      : refuseTiff(`${bits}-bit samples of format ${format}`));
  // Programs disagree on whether a predictor counts where the compression makes no use of one.
  const predictable = bits % 8 === 0 && ![UNCOMPRESSED, PACK_BITS, LERC].includes(compression);
  const predicted = predictor === DIFFERENCES || predictor === FLOAT_DIFFERENCES;
  if (predictor !== NO_PREDICTOR && !(predicted && predictable)) {
    refuseTiff(`predictor ${predictor} on this kind of data`);
  }

  const planar = image.planarConfiguration === 2;
  const bands = planar ? 1 : image.getSamplesPerPixel();
  const size = bits / 8;
  const rowBytes = Math.ceil(blockColumns * bands * size);
  const [across, down] = [Math.ceil(columns / blockColumns), Math.ceil(rows / blockRows)];
  if (!(across * down * blockRows * rowBytes <= MAX_BYTES)) {
    throw new InputError(`the TIFF's pixels unpack to over the ${BYTE_LIMIT}`);
  }
  const offsets = (await tags.loadValue(image.isTiled ? 'TileOffsets' : 'StripOffsets')) ?? [];
  const counts = (await tags.loadValue(image.isTiled ? 'TileByteCounts' : 'StripByteCounts')) ?? [];
  const littleEndian = image.littleEndian && predictor !== FLOAT_DIFFERENCES;

  return (band, blank) => {
    const samples = new Float64Array(rows * columns).fill(blank);
    for (let block = 0; block < across * down; block++) {
      const index = planar ? band * across * down + block : block;
      const [start, end] = [offsets[index], offsets[index] + counts[index]];
      if (!(end <= bytes.length)) throw new Error('some of its pixels are missing');
      if (start === end) continue;
      const data = unpack(bytes.subarray(start, end), blockRows * rowBytes);
      const view = viewOf(data);
      const [top, left] = [Math.floor(block / across) * blockRows, (block % across) * blockColumns];
      const height = Math.min(blockRows, rows - top);
      const width = Math.min(blockColumns, columns - left);
      if (data.length < height * rowBytes) throw new Error('some of its pixels are missing');
      for (let row = 0; row < height; row++) {
        const line = data.subarray(row * rowBytes, (row + 1) * rowBytes);
        if (predictor === DIFFERENCES) sumDifferences(line, size, bands * size, littleEndian);
        if (predictor === FLOAT_DIFFERENCES) sumFloatDifferences(line, size, bands);
        const from = row * rowBytes + (planar ? 0 : band * size);
        const to = (top + row) * columns + left;
        for (let column = 0; column < width; column++) {
          samples[to + column] = readSample(view, from + column * bands * size, littleEndian);
        }
      }
    }
    return samples;
  };
}
