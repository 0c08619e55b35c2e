import { strFromU8 } from 'fflate';
import { decode, type DecodedPng } from 'fast-png';
import { InputError } from '../../core/errors.ts';
import { checkSize } from '../source.ts';
import { guarded, joined, viewOf } from './bytes.ts';
import { inflate } from './inflate.ts';

export interface Pixels {
  readonly rows: number;
  readonly columns: number;
  /** The level of full brightness. */
  readonly white: number;
  /** Red, green and blue as three digits in base `white + 1`. NaN is transparent. */
  readonly values: Float64Array;
  readonly grey: boolean;
}

const SIGNATURE_BYTES = 8;
const CHANNELS_BY_COLOUR_TYPE = [1, 0, 3, 1, 2, 0, 4];

/** The image data unpacks to at least a filter byte and the pixels, for each row. */
function dueBytes(header: Uint8Array): { least: number; most: number } {
  const [columns, rows] = [8, 12].map((at) => viewOf(header).getUint32(at));
  checkSize(rows, columns);
  const [depth, colourType, , , interlaced] = header.subarray(16);
  const channels = CHANNELS_BY_COLOUR_TYPE[colourType];
  if (!channels || depth > 16) throw new Error('its header is not valid');
  if (interlaced && depth < 8) {
    // fast-png reads these wrongly.
    throw new InputError(
      `an interlaced ${depth}-bit PNG cannot be read; save it without interlacing`,
    );
  }
  const least = rows * (1 + Math.ceil((columns * channels * depth) / 8));
  // Each of an interlaced picture's seven passes has filter bytes of its own.
  return { least, most: least + (interlaced ? rows + 7 : 0) };
}

/**
 * fast-png unpacks image data and colour profiles without a bound, and fills short data with zeros.
 * So it is given only the chunks that hold pixels, once they are known to be of the right size.
 */
function checked(bytes: Uint8Array): Uint8Array {
  const chunks: { type: string; whole: Uint8Array }[] = [];
  for (let at = SIGNATURE_BYTES; chunks.at(-1)?.type !== 'IEND';) {
    const end = at + 12 + viewOf(bytes).getUint32(at);
    const type = strFromU8(bytes.subarray(at + 4, at + 8), true);
    const wanted = chunks.length === 0 ? ['IHDR'] : ['PLTE', 'tRNS', 'IDAT', 'IEND'];
    if (wanted.includes(type)) chunks.push({ type, whole: bytes.subarray(at, end) });
    at = end;
  }
  const { least, most } = dueBytes(chunks[0].whole);
  const data = chunks
    .filter(({ type }) => type === 'IDAT')
    .map(({ whole }) => whole.subarray(8, -4));
  if (inflate(joined(data), most).length < least) throw new Error('pixels are missing');
  return joined([bytes.subarray(0, SIGNATURE_BYTES), ...chunks.map(({ whole }) => whole)]);
}

/** One value a sample: fast-png leaves samples of under 8 bits packed, each row to whole bytes. */
function samplesOf({ data, depth, width, height }: DecodedPng): ArrayLike<number> {
  if (depth >= 8) return data;
  const samples = new Uint8Array(width * height);
  const rowBytes = Math.ceil((width * depth) / 8);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const bit = column * depth;
      const byte = data[row * rowBytes + (bit >> 3)];
      samples[row * width + column] = (byte >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
    }
  }
  return samples;
}

/** A paint program's dithering leaves the channels of a grey this far apart. */
const DITHER = 2;

function isGrey(colours: Float64Array, levels: number): boolean {
  return !colours.some((colour) => {
    const red = Math.floor(colour / levels / levels);
    const green = Math.floor(colour / levels) - red * levels;
    const blue = colour - (red * levels + green) * levels;
    return Math.abs(green - red) > DITHER || Math.abs(blue - red) > DITHER;
  });
}

function pixelsOf(png: DecodedPng, indexed: boolean): Pixels {
  const { width, height, channels, palette = [], transparency: key } = png;
  const samples = samplesOf(png);
  const white = indexed ? 255 : (1 << png.depth) - 1;
  const values = new Float64Array(width * height);
  const pack = (red: number, green: number, blue: number): number =>
    (red * (white + 1) + green) * (white + 1) + blue;
  const colours = palette.map(([red, green, blue, alpha]) =>
    alpha === 0 ? NaN : pack(red, green, blue),
  );
  const [toGreen, toBlue] = channels >= 3 ? [1, 2] : [0, 0];
  const clear = key ? pack(key[0], key[toGreen], key[toBlue]) : NaN;
  for (let pixel = 0, at = 0; pixel < values.length; pixel++, at += channels) {
    if (indexed && samples[at] >= colours.length) throw new Error('a colour is not in its palette');
    const colour = indexed
      ? colours[samples[at]]
      : pack(samples[at], samples[at + toGreen], samples[at + toBlue]);
    const transparent =
      colour === clear || (channels % 2 === 0 && samples[at + channels - 1] === 0);
    values[pixel] = transparent ? NaN : colour;
  }
  const grey = (channels < 3 && !indexed) || isGrey(values, white + 1);
  if (!grey && white !== 255) {
    throw new InputError(
      'a 16-bit colour PNG holds no heights; expected grey, Terrarium or Terrain-RGB',
    );
  }
  return { rows: height, columns: width, white, values, grey };
}

export function readPixels(bytes: Uint8Array): Pixels {
  return guarded('PNG', () => {
    const png = checked(bytes);
    const colourType = png[SIGNATURE_BYTES + 17];
    return pixelsOf(decode(png, { checkCrc: true }), colourType === 3);
  });
}
