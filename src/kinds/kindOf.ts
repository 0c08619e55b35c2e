// The one place that tells kinds of file apart. A reader is handed only files of its own kinds.
import { textOf } from '../core/text/decode.ts';
import { InputError } from '../core/errors.ts';
import type { FileKind, InputFile } from '../core/formats.ts';
import { isWorldFile, kindOfText } from './kindOfText.ts';
import { UNREAD_FORMATS, type UnreadFormat, WORLD_FILE } from './unread.ts';

const SIGNATURE_BYTES = 8192;
/** Enough for a text's titles, the names of its columns and its first rows. */
const HEAD_BYTES = 65_536;

const SIGNATURES: readonly (readonly [string, FileKind])[] = [
  ['II*\0', 'tiff'],
  ['MM\0*', 'tiff'],
  ['II+\0', 'tiff'],
  ['MM\0+', 'tiff'],
  ['\x89PNG', 'png'],
  ['\x1f\x8b\x08', 'gzip'],
];

/** Cells along the side of an SRTM tile, at three arc-seconds and at one. */
export const SRTM_SIDES = [1201, 3601];

/** An SRTM tile has no header, but always one of two lengths. */
export function srtmSide({ bytes }: InputFile): number | undefined {
  return SRTM_SIDES.find((side) => 2 * side * side === bytes.length);
}

function refuse({ name, remedy }: UnreadFormat, file: InputFile): never {
  // The name goes into a command that people will paste, so only a harmless one is used.
  const safeName = /^\w[\w.-]*$/.test(file.name) ? file.name : 'FILE';
  throw new InputError(`this is ${name}, and is not read; ${remedy.replace('FILE', safeName)}`);
}

function refuseByEnding(file: InputFile): void {
  const format = UNREAD_FORMATS.find(({ ending }) => ending?.test(file.name));
  if (format) refuse(format, file);
}

/** Text has no control characters but tabs, line ends and the old marks for a page or a file's end. */
function isBinary(text: string): boolean {
  // oxlint-disable-next-line no-control-regex
  return /[\0-\x08\x0e-\x19\x1c-\x1f]/.test(text);
}

/** A mistyped program may have no `export` left, so its name counts too, unless it holds a scenario. */
function isProgram(text: string, name: string): boolean {
  const isJson = /^\s*\{\s*"/.test(text);
  return !isJson && (/^\s*export\s+(const|let|function)\b/m.test(text) || /\.m?js$/i.test(name));
}

/** Where the lab as one HTML file holds its work. */
export const WORK_ELEMENT = /(<script type="application\/json" id="work">)(.*?)(<\/script>)/s;

/** Content decides, and the name only where the content cannot. Throws for what is not read. */
export function kindOf(file: InputFile): FileKind {
  const head = file.bytes.subarray(0, HEAD_BYTES);
  const start = String.fromCharCode(...head.subarray(0, SIGNATURE_BYTES));
  const signed = SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (signed) return signed[1];

  const text = textOf(head);
  if (/^<!doctype html/i.test(text) && WORK_ELEMENT.test(textOf(file.bytes))) return 'lab-page';
  const isZip = start.startsWith('PK\x03\x04') || start.startsWith('PK\x05\x06');
  const unread = UNREAD_FORMATS.find(({ signature }) => signature?.test(start));
  if (unread) refuse(unread, file);
  if (isZip || isBinary(text)) {
    refuseByEnding(file);
    if (isZip) return 'zip';
    if (srtmSide(file) || /\.hgt$/i.test(file.name)) return 'srtm';
  } else {
    if (isProgram(text, file.name)) return 'program';
    if (isWorldFile(text, file.name)) refuse(WORLD_FILE, file);
    const kind = kindOfText(text, file.name);
    if (kind) return kind;
    if (srtmSide(file)) return 'srtm';
    refuseByEnding(file);
  }
  throw new InputError(
    'expected a scenario or an experiment in JSON, a program, a swarm text file, ' +
      'a termite parameter file or an elevation file',
  );
}
