import { strFromU8 } from 'fflate';
import { InputError, quoted } from '../../core/errors.ts';
import type { InputFile } from '../../core/formats.ts';
import { MAX_BYTES, MEGABYTE } from '../../core/limits.ts';
import { guarded, viewOf } from './bytes.ts';
import { inflate, joined } from './inflate.ts';

const END_OF_DIRECTORY = 0x06054b50;
const [STORED, DEFLATED] = [0, 8];
const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0);

/** What a download holds beside its heights, such as a preview picture, loses to these. */
const SURE_EXTENSIONS = ['.hgt', '.tif', '.tiff', '.asc', '.xyz', '.elevation'];

const EXTENSIONS = [...SURE_EXTENSIONS, '.png', '.csv', '.tsv', '.zip', '.gz'];

function hasExtension(name: string, extensions: readonly string[]): boolean {
  return extensions.some((extension) => name.toLowerCase().endsWith(extension));
}

interface Entry {
  readonly path: string;
  /** Where its record in the directory starts. */
  readonly at: number;
}

function inflateGzip(bytes: Uint8Array): Uint8Array {
  const size = viewOf(bytes).getUint32(bytes.length - 4, true);
  if (size > MAX_BYTES) {
    throw new InputError(
      `the archive is cut short, or unpacks to over the limit of ${MAX_BYTES / MEGABYTE} MB`,
    );
  }
  return inflate(bytes, size);
}

export function gunzip({ name, bytes }: InputFile): InputFile {
  return guarded('gzip file', () => {
    return { name: name.replace(/\.gz$/i, ''), bytes: inflateGzip(bytes) };
  });
}

function entriesOf(bytes: Uint8Array): Entry[] {
  const view = viewOf(bytes);
  let end = bytes.length - 22;
  while (view.getUint32(end, true) !== END_OF_DIRECTORY) end--;
  const entries = [];
  let at = view.getUint32(end + 16, true);
  for (let left = view.getUint16(end + 10, true); left > 0; left--) {
    const [name, extra, comment] = [28, 30, 32].map((field) => view.getUint16(at + field, true));
    entries.push({ path: strFromU8(bytes.subarray(at + 46, at + 46 + name)), at });
    at += 46 + name + extra + comment;
  }
  return entries.filter(({ path }) => !/\/$|(?:^|\/)(?:\.|__MACOSX)/.test(path));
}

function chosen(entries: readonly Entry[]): Entry {
  const [found = []] = [SURE_EXTENSIONS, EXTENSIONS, ['']]
    .map((extensions) => entries.filter(({ path }) => hasExtension(path, extensions)))
    .filter((matches) => matches.length > 0);
  if (found.length === 1) return found[0];
  const names = found.slice(0, 3).map(({ path }) => quoted(path));
  throw new InputError(
    `expected one elevation file in the zip, found ${found.length} files (${names.join(', ')}); ` +
      'unpack it and open the one that you want',
  );
}

function unpack(bytes: Uint8Array, { at }: Entry): Uint8Array {
  const view = viewOf(bytes);
  const method = view.getUint16(at + 10, true);
  if (view.getUint16(at + 8, true) & 1)
    throw new InputError('the zip has a password; unpack it first');
  if (method !== STORED && method !== DEFLATED) {
    throw new InputError(`the zip uses compression method ${method}, not deflate; unpack it first`);
  }
  const local = view.getUint32(at + 42, true);
  const start = local + 30 + view.getUint16(local + 26, true) + view.getUint16(local + 28, true);
  const packed = bytes.subarray(start, start + view.getUint32(at + 20, true));
  if (method === STORED) return packed;
  // With the entry's checksum and size behind it, it is a gzip stream, and both get checked.
  const [checksum, size] = [16, 24].map((field) => bytes.subarray(at + field, at + field + 4));
  return inflateGzip(joined([GZIP_HEADER, packed, checksum, size]));
}

/** The one elevation file in a zip. */
export function unzip({ bytes }: InputFile): InputFile {
  return guarded('zip file', () => {
    const entry = chosen(entriesOf(bytes));
    return { name: entry.path.replace(/.*[\\/]/, ''), bytes: unpack(bytes, entry) };
  });
}
