import { strFromU8 } from 'fflate';
import type { InputFile } from '../core/formats.ts';

export type Format = 'tiff' | 'png' | 'zip' | 'gzip' | 'srtm' | 'esri' | 'numbers';

export const EXTENSIONS = '.elevation .asc .tif .tiff .hgt .png .csv .tsv .xyz .zip .gz'.split(' ');

/** Cells along the side of an SRTM tile, at three arc-seconds and at one. */
export const SRTM_SIDES = [1201, 3601];

const SIGNATURES: readonly (readonly [string, Format])[] = [
  ['II*\0', 'tiff'],
  ['MM\0*', 'tiff'],
  ['II+\0', 'tiff'],
  ['MM\0+', 'tiff'],
  ['\x89PNG', 'png'],
  ['PK\x03\x04', 'zip'],
  ['\x1f\x8b\x08', 'gzip'],
];

const HEAD_BYTES = 4096;

/** A termite file is six bare numbers, so only more than that are surely heights. */
const MOST_PARAMETERS = 6;

/** Lines of words that may stand above a table: a title and the names of its columns. */
const MOST_HEADINGS = 2;

function headOf(file: InputFile): string {
  return strFromU8(file.bytes.subarray(0, HEAD_BYTES), true);
}

export function hasExtension(name: string, extensions: readonly string[]): boolean {
  return extensions.some((extension) => name.toLowerCase().endsWith(extension));
}

export function srtmSide(file: InputFile): number | undefined {
  return SRTM_SIDES.find((side) => 2 * side * side === file.bytes.length);
}

/** Text is ASCII but for a title, whereas every other byte of an SRTM tile is a height's high byte. */
function isBinary(head: string): boolean {
  const odd = head.replace(/[\t\n\r -~]/g, '').length;
  return head.includes('\0') || odd > Math.max(head.length / 4, 256);
}

/** Whatever has no mark of another format is taken for numbers, whose reader says what is wrong. */
export function formatOf(file: InputFile): Format {
  const head = headOf(file);
  const signed = SIGNATURES.find(([signature]) => head.startsWith(signature));
  if (signed) return signed[1];
  if (isBinary(head) && (srtmSide(file) || hasExtension(file.name, ['.hgt']))) return 'srtm';
  return /^\W*n(?:cols|rows)[\s=:;,]+[\d.+-]/im.test(head) ? 'esri' : 'numbers';
}

function recogniseNumbers(head: string): 'certain' | 'possible' | 'no' {
  if (isBinary(head) || /^\W*[[{]/.test(head)) return 'no';
  const lines = head.split(/[\r\n]+/).filter((line) => /\w/.test(line) && !/^\W*#/.test(line));
  const numeric = lines.filter((line) => !/[a-df-z]/i.test(line.replace(/nan?|null|inf/gi, '')));
  const count = numeric.join(' ').match(/[\d.]+(?:e[+-]?\d+)?/gi)?.length ?? 0;
  const headings = lines.length - numeric.length;
  const onTop = lines.indexOf(numeric[0]) === headings;
  // One decimal comma, in the hatching probability, makes a termite file count as seven.
  if (count > MOST_PARAMETERS + 1 && onTop && headings <= MOST_HEADINGS) return 'certain';
  return count >= 3 && (onTop || numeric.length > 10 * headings) ? 'possible' : 'no';
}

export function recognise(file: InputFile): 'certain' | 'possible' | 'no' {
  const format = formatOf(file);
  if (format === 'zip' || format === 'gzip') return 'possible';
  if (format !== 'numbers') return 'certain';
  const verdict = recogniseNumbers(headOf(file));
  return verdict === 'no' && hasExtension(file.name, EXTENSIONS) ? 'possible' : verdict;
}
