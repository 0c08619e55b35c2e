import { type FileEntry, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { InputError, quoted } from '../../core/errors.ts';
import type { InputFile } from '../../core/formats.ts';
import { MAX_BYTES } from '../../core/limits.ts';
import { isCompanion, isCompanionOf } from '../companions.ts';
import { BoundedOutput, refuseDamaged } from './bytes.ts';
import { ARCHIVE_TOO_LARGE } from './inflate.ts';

const [STORED, DEFLATED] = [0, 8];

/** The heights are in the first of these kinds that the zip holds, and not in its preview or its read-me. */
const LIKELY_NAMES = [
  /\.(?:hgt|tiff?|asc|xyz|elevation)(?:\.gz)?$/i,
  /\.(?:bil|flt|img|nc|grd|dem|adf|dt\d)$/i,
  /\.(?:png|csv|tsv|zip|gz)$/i,
  /(?<!\.(?:xml|html?|pdf|md|ovr)|(?:readme|licen[cs]e)[^/]*)$/i,
  /./,
];

const HIDDEN = /(?:^|\/)(?:\.[^./]|__MACOSX)/;

function chosen(entries: readonly FileEntry[]): FileEntry {
  const candidates = entries.filter(({ filename }) => !isCompanion(filename));
  const kind = LIKELY_NAMES.find((name) => candidates.some(({ filename }) => name.test(filename)));
  const found = candidates.filter(({ filename }) => kind?.test(filename));
  if (found.length === 1) return found[0];
  if (found.length === 0) throw new InputError('expected an elevation file in the zip, found none');
  const names = found.slice(0, 3).map(({ filename }) => quoted(filename));
  throw new InputError(
    `expected one elevation file in the zip, found ${found.length} files (${names.join(', ')}); ` +
      'unpack it and open the one that you want',
  );
}

export async function unpackEntry(entry: FileEntry): Promise<InputFile> {
  const { filename, encrypted, compressionMethod: method, uncompressedSize } = entry;
  if (encrypted) throw new InputError('the zip has a password; unpack it first');
  if (method !== STORED && method !== DEFLATED) {
    throw new InputError(`the zip uses compression method ${method}, not deflate; unpack it first`);
  }
  const output = new BoundedOutput(uncompressedSize);
  await entry.getData(new WritableStream<Uint8Array>({ write: (chunk) => output.add(chunk) }));
  return { name: filename.replace(/.*[\\/]/, ''), bytes: output.result() };
}

/** A zip's files, without its folders and its hidden files. Nothing is unpacked yet. */
export async function filesInZip(bytes: Uint8Array): Promise<FileEntry[]> {
  const zip = new ZipReader(new Uint8ArrayReader(bytes), {
    useWebWorkers: false,
    checkSignature: true,
    // Nothing is written to disk, so no name or odd layout can do harm.
    strictness: 'tolerant',
  });
  return (await zip.getEntries()).flatMap((entry) =>
    entry.directory || HIDDEN.test(entry.filename) ? [] : [entry],
  );
}

async function unpackLand(file: InputFile): Promise<InputFile> {
  const entries = await filesInZip(file.bytes);
  const land = chosen(entries);
  const wanted = [
    land,
    ...entries.filter(({ filename }) => isCompanionOf(land.filename, filename)),
  ];
  if (wanted.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0) > MAX_BYTES)
    throw new InputError(ARCHIVE_TOO_LARGE);
  const [main, ...companions] = await Promise.all(wanted.map(unpackEntry));
  return { ...main, companions: [...companions, ...(file.companions ?? [])] };
}

/** The one elevation file in a zip, with its companions. */
export function unzip(file: InputFile): Promise<InputFile> {
  return unpackLand(file).catch((error: unknown) => refuseDamaged('zip file', error));
}
