import { Inflate } from 'pako/lib/inflate.js';
import { InputError } from '../../core/errors.ts';
import { MAX_BYTES, MEGABYTE } from '../../core/limits.ts';

/** Gathers what a decompressor gives, and stops it as soon as that is more than is due. */
export class BoundedOutput {
  private readonly bytes: Uint8Array;
  private length = 0;

  constructor(most: number) {
    this.bytes = new Uint8Array(most);
  }

  add(chunk: Uint8Array): void {
    if (this.length + chunk.length > this.bytes.length) {
      throw new InputError('the compressed data unpacks to more than the file says that it holds');
    }
    this.bytes.set(chunk, this.length);
    this.length += chunk.length;
  }

  result(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }
}

/**
 * Unpacks a zlib or gzip stream piece by piece. Unlike fflate, pako checks the sums, which catches
 * damaged heights; and unlike a browser's own, it reads a gzip file of several members.
 */
function inflateTo(packed: Uint8Array, chunkSize: number, take: (chunk: Uint8Array) => void): void {
  const inflater = new Inflate({ chunkSize });
  let whole = false;
  inflater.onData = (chunk) => take(new Uint8Array(chunk));
  inflater.onEnd = (status) => {
    whole = status === 0;
  };
  inflater.push(packed, true);
  if (!whole) throw new InputError('the compressed data is damaged or cut short');
}

const CHUNK_BYTES = 65536;

export function inflate(packed: Uint8Array, most: number): Uint8Array {
  const output = new BoundedOutput(most);
  inflateTo(packed, Math.min(most + 1, CHUNK_BYTES), (chunk) => output.add(chunk));
  return output.result();
}

export function refuseUnpackedSize(): never {
  throw new InputError(`the archive unpacks to over the limit of ${MAX_BYTES / MEGABYTE} MB`);
}

/** A gzip file gives no trustworthy size, so it is measured first, which takes no memory. */
export function inflateGzip(packed: Uint8Array): Uint8Array {
  let size = 0;
  inflateTo(packed, CHUNK_BYTES, (chunk) => {
    size += chunk.length;
    if (size > MAX_BYTES) refuseUnpackedSize();
  });
  return inflate(packed, size);
}

export function joined(parts: readonly Uint8Array[]): Uint8Array {
  const output = new BoundedOutput(parts.reduce((sum, part) => sum + part.length, 0));
  for (const part of parts) output.add(part);
  return output.result();
}
