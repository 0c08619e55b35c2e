import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { InputError } from '../core/errors.ts';
import { BYTE_LIMIT, MAX_BYTES, MEGABYTE } from '../core/limits.ts';
import { withCommas } from '../core/text/numbers.ts';

/** Deflate expands at most about a thousandfold, so one slice gives at most about 16 MB. */
const SLICE_BYTES = 16 * 1024;
/**
 * An uncompressed block gives no output until its 64 kB are in. A longer wait means that the data
 * is damaged.
 */
const MAX_SILENT_SLICES = 5;

/** Data up to this size is compressed hard, to keep links short. Beyond it, speed matters more. */
const SMALL_BYTES = 128 * 1024;
const SAMPLE = { pieces: 32, bytes: 2048 };
/**
 * Data that would not shrink to this share, such as positions and headings, is stored uncompressed.
 */
const WORTHWHILE = 0.85;

export function checkSize(bytes: number, what: string): void {
  if (bytes <= MAX_BYTES) return;
  const megabytes = withCommas(Math.ceil(bytes / MEGABYTE));
  throw new InputError(`${what} takes ${megabytes} MB, over the ${BYTE_LIMIT}`);
}

/** Tries pieces from all over, since a land can be blank in one part and rough in another. */
function isWorthDeflating(bytes: Uint8Array): boolean {
  const sample = new Uint8Array(SAMPLE.pieces * SAMPLE.bytes);
  for (let piece = 0; piece < SAMPLE.pieces; piece++) {
    const from = Math.floor((piece * bytes.length) / SAMPLE.pieces);
    sample.set(bytes.subarray(from, from + SAMPLE.bytes), piece * SAMPLE.bytes);
  }
  return deflateSync(sample, { level: 1 }).length < sample.length * WORTHWHILE;
}

function levelFor(bytes: Uint8Array): 0 | 1 | 6 {
  if (bytes.length <= SMALL_BYTES) return 6;
  return isWorthDeflating(bytes) ? 1 : 0;
}

/** What `pack` makes of bytes that do not shrink: base64 takes four characters for three. */
export function storedLength(bytes: number): number {
  return (bytes * 4) / 3;
}

/** A length that `pack` is sure to reach, found from a sample. */
export function leastPackedLength(bytes: Uint8Array): number {
  return levelFor(bytes) === 0 ? storedLength(bytes.length) : 0;
}

/** Deflated, then in base64. */
export function pack(bytes: Uint8Array): string {
  return btoa(strFromU8(deflateSync(bytes, { level: levelFor(bytes) }), true));
}

/**
 * Gives `take` the bytes a piece at a time, so that it can throw an `InputError` to stop a payload
 * that is larger than it should be.
 */
export function unpack(text: string, take: (piece: Uint8Array) => void): void {
  let silentSlices = 0;
  const inflate = new Inflate((piece) => {
    silentSlices = piece.length > 0 ? 0 : silentSlices + 1;
    if (silentSlices > MAX_SILENT_SLICES) throw new Error('not deflated data');
    take(piece);
  });
  try {
    const packed = strToU8(atob(text), true);
    for (let at = 0; at < packed.length; at += SLICE_BYTES) {
      inflate.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('it is cut short or damaged');
  }
}

/** Fills `bytes`, and refuses a payload of any other length. */
export function unpackInto(bytes: Uint8Array, text: string): Uint8Array {
  const stated = `its stated ${withCommas(bytes.length)} bytes`;
  let filled = 0;
  unpack(text, (piece) => {
    if (filled + piece.length > bytes.length)
      throw new InputError(`it unpacks to more than ${stated}`);
    bytes.set(piece, filled);
    filled += piece.length;
  });
  if (filled < bytes.length) throw new InputError(`it unpacks to less than ${stated}`);
  return bytes;
}
