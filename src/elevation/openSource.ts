import { InputError } from '../core/errors.ts';
import type { InputFile } from '../core/formats.ts';
import type { Interview } from './interview.ts';
import { formatOf } from './recognise.ts';
import type { Source } from './source.ts';

/** Hands a file to the reader of its format, which is loaded only then. */
export async function openSource(file: InputFile, interview: Interview): Promise<Source> {
  switch (formatOf(file)) {
    case 'tiff':
      return (await import('./binary/geoTiff.ts')).openGeoTiff(file, interview);
    case 'png':
      return (await import('./binary/png.ts')).openPng(file, interview);
    case 'srtm':
      return (await import('./binary/srtm.ts')).openSrtm(file, interview);
    case 'esri':
      return (await import('./text/esri.ts')).openEsri(file, interview);
    case 'numbers':
      return (await import('./text/numbers.ts')).openNumbers(file, interview);
    default:
      throw new InputError('the archive holds another archive; unpack it first');
  }
}
