import { Inflate } from 'pako/lib/inflate.js';
import { InputError } from '../../core/errors.ts';
import type { InputFile } from '../../core/formats.ts';
import { BYTE_LIMIT, MAX_BYTES } from '../../core/limits.ts';
import { BoundedOutput, guarded } from './bytes.ts';

const CHUNK_BYTES = 65_536;

export const ARCHIVE_TOO_LARGE = `the archive unpacks to over the ${BYTE_LIMIT}`;

/**
 * Unpacks a zlib or gzip stream. Unlike fflate, pako checks the sums, which catches damaged
 * heights; and unlike a browser's own, it reads a gzip file of several members.
 */
export function inflate(packed: Uint8Array, most: number, tooLarge?: string): Uint8Array {
  const output = new BoundedOutput(most, tooLarge);
  const inflater = new Inflate({ chunkSize: Math.min(most + 1, CHUNK_BYTES) });
  let whole = false;
  inflater.onData = (chunk) => output.add(new Uint8Array(chunk));
  inflater.onEnd = (status) => (whole = status === 0);
  inflater.push(packed, true);
  if (!whole) throw new InputError('the compressed data is damaged or cut short');
  return output.result();
}

export function gunzip(file: InputFile): InputFile {
  const bytes = guarded('gzip file', () => inflate(file.bytes, MAX_BYTES, ARCHIVE_TOO_LARGE));
  return { ...file, name: file.name.replace(/\.gz$/i, ''), bytes };
}
