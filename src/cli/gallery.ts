import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { childOf } from '../core/params/paths.ts';
import { parseJson } from '../core/text/parseJson.ts';
import { columns, print } from './terminal.ts';

/** This module is two folders below the package, both in `src` and in `dist`. */
const FOLDER = fileURLToPath(new URL('../../scenarios/', import.meta.url));

/** The path of each of the gallery's files, by its name. */
export function galleryPaths(): Map<string, string> {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith('.json'));
  return new Map(files.toSorted().map((file) => [file.replace(/\.json$/, ''), join(FOLDER, file)]));
}

export async function listGallery({ lab }: { readonly lab?: string }): Promise<void> {
  const rows = [...galleryPaths()].flatMap(([name, path]) => {
    const json = parseJson(readFileSync(path, 'utf8'));
    return lab && childOf(json, 'lab') !== lab ? [] : [[name, String(childOf(json, 'title'))]];
  });
  await print(columns(rows));
}
