// Turns files, folders and zips, as course sites make them, into a flat list of what was handed in.
import { InputError, messageOf } from '../../core/errors.ts';
import { BYTE_LIMIT, MAX_BYTES, MEGABYTE } from '../../core/limits.ts';
import { textOf } from '../../core/text/decode.ts';
import { refuseDamaged } from '../../elevation/binary/bytes.ts';
import { filesInZip, unpackEntry } from '../../elevation/binary/zip.ts';
import { checkSize } from '../packing.ts';
import { uploadOf } from './courseSites.ts';
import { isClutter, sharedFolders, type Source, type Submission } from './submission.ts';

/** One student's file, or all that their zip unpacks to. Past it, only that student's is refused. */
const MOST_FOR_ONE = 64 * MEGABYTE;
/** What a file in a student's zip counts as at least, which limits how many there can be. */
const LEAST_SIZE = 64 * 1024;

const WORK_ENDING = /\.(?:m?js|json)$/i;
/** Editors add `.txt` to a name, and people leave the ending off. The content then decides. */
const PLAIN_ENDING = /(?:\.txt|(?:^|\/)[^./]+)$/i;
const ZIP_ENDING = /\.zip$/i;
const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|tar\.gz)$/i;

type Found = Pick<Submission, 'path' | 'text' | 'problem'>;

/** The bytes that may still be unpacked from one student's zip. */
interface Room {
  left: number;
}

function looksLikeWork(text: string): boolean {
  const isJson = text.trimStart().startsWith('{') && /"(?:lab|answers)"\s*:/.test(text);
  return isJson || /^[ \t]*export[ \t]+(?:const|function)\b/m.test(text);
}

function isWanted({ path }: Source): boolean {
  return [WORK_ENDING, PLAIN_ENDING, ZIP_ENDING].some((ending) => ending.test(path));
}

async function sourcesInZip(path: string, bytes: Uint8Array): Promise<Source[]> {
  const damaged = (error: unknown): never => refuseDamaged('zip file', error);
  const entries = await filesInZip(bytes).catch(damaged);
  return entries.flatMap((entry) => {
    // Some Windows programs write backslashes.
    const inner = entry.filename.replaceAll('\\', '/').replace(/^(?:\.?\/)+/, '');
    if (isClutter(inner) || inner.endsWith('/')) return [];
    const read = (): Promise<Uint8Array> => unpackEntry(entry).then(({ bytes }) => bytes, damaged);
    return { path: `${path}/${inner}`, size: entry.uncompressedSize, read };
  });
}

/** Subtracts the files' unpacked size from a student's allowance, before any of them is read. */
function claim(room: Room, sources: readonly Source[]): void {
  for (const { size } of sources.filter(isWanted)) room.left -= Math.max(size, LEAST_SIZE);
  if (room.left >= 0) return;
  throw new InputError(
    `it is over the limit for one student, of ${MOST_FOR_ONE / MEGABYTE} MB or ${MOST_FOR_ONE / LEAST_SIZE} files`,
  );
}

class Unpacker {
  readonly found: Found[] = [];
  private characters = 0;

  /** Without `room`, these are the lecturer's own files, or those of the whole class's zip. */
  async addAll(sources: readonly Source[], zipsAround: number, room?: Room): Promise<void> {
    // A zip that holds only one other zip, such as a download that was zipped again, still holds
    // the whole class.
    const areClasses =
      zipsAround === 0 || (zipsAround === 1 && sources.filter(isWanted).length === 1);
    for (const source of sources) {
      const [count, characters] = [this.found.length, this.characters];
      const own = room ?? (areClasses ? undefined : { left: MOST_FOR_ONE });
      try {
        if (own && !room && !ZIP_ENDING.test(source.path)) claim(own, [source]);
        await this.add(source, zipsAround, own);
      } catch (error) {
        // A limit is the fault of the whole zip, not of the file that happened to pass it.
        if ((room && room.left < 0) || (zipsAround > 0 && this.characters > MAX_BYTES)) throw error;
        [this.found.length, this.characters] = [count, characters];
        this.found.push({ path: source.path, problem: messageOf(error) });
      }
    }
  }

  private async add(source: Source, zipsAround: number, room: Room | undefined): Promise<void> {
    const { path, size } = source;
    const archive = OTHER_ARCHIVE.exec(path)?.[1];
    if (archive) throw new InputError(`a .${archive} archive is not read; unpack it first`);
    if (!isWanted(source)) return void this.found.push({ path });

    checkSize(size, 'the file');
    const bytes = await source.read();
    if (ZIP_ENDING.test(path)) {
      const inside = await sourcesInZip(path, bytes);
      if (inside.length === 0) throw new InputError('the zip is empty');
      if (room) claim(room, inside);
      return this.addAll(inside, zipsAround + 1, room);
    }
    const text = textOf(bytes);
    if (!WORK_ENDING.test(path) && !looksLikeWork(text)) return void this.found.push({ path });
    if ((this.characters += text.length) > MAX_BYTES) {
      throw new InputError(`with it, the entries together are over the ${BYTE_LIMIT}`);
    }
    this.found.push({ path, text });
  }
}

/** In the same order on every machine, whatever its language and however its disk lists a folder. */
function byPath(a: Found, b: Found): number {
  return a.path < b.path ? -1 : Number(a.path > b.path);
}

function shortPaths(names: readonly (readonly string[])[], depth: number): string[] {
  const counts = new Map<string, number>();
  return names.map((each) => {
    const path = each.slice(depth).join('/');
    const count = (counts.get(path) ?? 0) + 1;
    counts.set(path, count);
    return count > 1 ? `${path} (${count})` : path;
  });
}

/** A file that cannot be read has a `problem`, and holds up no other. */
export async function unpackSubmissions(sources: readonly Source[]): Promise<Submission[]> {
  const unpacker = new Unpacker();
  await unpacker.addAll(sources, 0);
  // A Mac writes é as two characters.
  const found = unpacker.found
    .map((each) => ({ ...each, path: each.path.normalize() }))
    .toSorted(byPath);
  const names = found.map(({ path }) => path.split('/'));
  const shared = sharedFolders(names);
  const paths = shortPaths(names, shared);
  const uploads = names.map((each) => uploadOf(each, shared));
  const keys = uploads.map((upload) => JSON.stringify([upload?.studentId, upload?.file]));
  const orderOf = (index: number): number => uploads[index]?.order ?? NaN;
  const latest = new Map<string, number>();
  keys.forEach((key, index) => {
    const rival = latest.get(key);
    if (rival === undefined || orderOf(index) > orderOf(rival)) latest.set(key, index);
  });
  return found.map((each, index) => {
    const [upload, last] = [uploads[index], latest.get(keys[index]) ?? index];
    return {
      ...each,
      path: paths[index],
      author: upload?.author ?? '',
      ...(upload && { studentId: upload.studentId }),
      ...(orderOf(last) > orderOf(index) && { replacedBy: paths[last] }),
    };
  });
}
