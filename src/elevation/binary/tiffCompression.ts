import { Decompress } from 'fzstd';
import { InputError } from '../../core/errors.ts';
import { BoundedOutput, viewOf } from './bytes.ts';
import { inflate } from './inflate.ts';
import { unpackLzw } from './lzw.ts';

/** Gives at most `most` bytes. geotiff's own decoders have no such bound. */
export type Unpack = (packed: Uint8Array, most: number) => Uint8Array;

function unpackBits(packed: Uint8Array, most: number): Uint8Array {
  const output = new Uint8Array(most);
  let written = 0;
  for (let at = 0; at < packed.length && written < most;) {
    const header = packed[at++];
    if (header > 128) output.fill(packed[at++], written, (written += 257 - header));
    else if (header < 128) {
      for (const byte of packed.subarray(at, (at += header + 1))) output[written++] = byte;
    }
  }
  return output.subarray(0, written);
}

function unpackZstd(packed: Uint8Array, most: number): Uint8Array {
  // fzstd allocates the window that a frame's header claims, yet none need exceed the output.
  const frame = new Uint8Array(packed);
  const sizedByContent = frame[4] & 0x20;
  if (!sizedByContent) frame[5] = Math.min(frame[5], (32 - Math.clz32(most >> 10)) << 3);
  else if (frame[4] >> 7 && viewOf(frame).getUint32(5, true) > most)
    throw new Error('a block is too large');
  const output = new BoundedOutput(most);
  new Decompress((chunk) => output.add(chunk.slice())).push(frame, true);
  return output.result();
}

export const [UNCOMPRESSED, DEFLATE, PACK_BITS, LERC, ZSTANDARD] = [1, 8, 32773, 34887, 50000];

const UNPACKERS = new Map<number, Unpack>([
  [UNCOMPRESSED, (packed, most) => packed.subarray(0, most)],
  [5, unpackLzw],
  [DEFLATE, inflate],
  [PACK_BITS, unpackBits],
  [32946, inflate],
  [ZSTANDARD, unpackZstd],
]);

const OTHER_NAMES = new Map([
  [6, 'JPEG'],
  [7, 'JPEG'],
  [34925, 'LZMA'],
  [50001, 'WebP'],
  [50002, 'JPEG XL'],
]);

export function refuseTiff(feature: string): never {
  throw new InputError(
    `a TIFF with ${feature} cannot be read; ` +
      'convert it with gdal_translate -b 1 -ot Float32 -co COMPRESS=DEFLATE',
  );
}

export function unpackerFor(compression: number): Unpack {
  return (
    UNPACKERS.get(compression) ??
    refuseTiff(`${OTHER_NAMES.get(compression) ?? `type ${compression}`} compression`)
  );
}
