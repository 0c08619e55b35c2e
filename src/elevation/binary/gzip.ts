import type { InputFile } from '../../core/formats.ts';
import { guarded } from './bytes.ts';
import { inflateGzip } from './inflate.ts';

export function gunzip(file: InputFile): InputFile {
  const bytes = guarded('gzip file', () => inflateGzip(file.bytes));
  return { ...file, name: file.name.replace(/\.gz$/i, ''), bytes };
}
