import { textOf } from '../core/decode.ts';
import { InputError } from '../core/errors.ts';
import type { InputFile } from '../core/formats.ts';
import { kindOf } from '../kinds/kindOf.ts';
import type { Interview } from './interview.ts';
import type { Source } from './source.ts';

/** Hands a file to the reader of its format, which is loaded only then. */
export async function openSource(file: InputFile, interview: Interview): Promise<Source> {
  switch (kindOf(file)) {
    case 'tiff':
      return (await import('./binary/geoTiff.ts')).openGeoTiff(file, interview);
    case 'png':
      return (await import('./binary/png.ts')).openPng(file, interview);
    case 'srtm':
      return (await import('./binary/srtm.ts')).openSrtm(file, interview);
    case 'grid-header':
      return (await import('./text/header.ts')).openHeaded(textOf(file.bytes), interview);
    case 'numbers':
    case 'six-numbers':
      return (await import('./text/numbers.ts')).openNumbers(
        textOf(file.bytes),
        file.name,
        interview,
      );
    case 'zip':
    case 'gzip':
      throw new InputError('the archive holds another archive; unpack it first');
    default:
      throw new InputError('the archive holds no elevation file; unpack it first');
  }
}
