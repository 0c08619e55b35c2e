import { Inflate } from 'pako';
import { InputError } from '../../core/errors.ts';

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

/** Unpacks a zlib or gzip stream. Unlike fflate, pako checks the sum, which catches damaged heights. */
export function inflate(packed: Uint8Array, most: number): Uint8Array {
  const output = new BoundedOutput(most);
  const inflater = new Inflate({ chunkSize: Math.min(most + 1, 65536) });
  let whole = false;
  inflater.onData = (chunk) => output.add(new Uint8Array(chunk));
  inflater.onEnd = (status) => {
    whole = status === 0;
  };
  inflater.push(packed, true);
  if (!whole) throw new InputError('the compressed data is damaged or cut short');
  return output.result();
}

export function joined(parts: readonly Uint8Array[]): Uint8Array {
  const output = new BoundedOutput(parts.reduce((sum, part) => sum + part.length, 0));
  for (const part of parts) output.add(part);
  return output.result();
}
