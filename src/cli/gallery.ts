import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import { childOf } from '../core/params/paths.ts';
import { parseJson } from '../core/text/parseJson.ts';
import { titleIn } from '../files/programs/title.ts';
import { MODELS } from '../labs/models.ts';
import { columns, print } from './terminal.ts';

/** This module is two folders below the package, both in `src` and in `dist`. */
const FOLDER = fileURLToPath(new URL('../../scenarios/', import.meta.url));

/** The path of each of the gallery's files, by its name. That of `models/life.js` is `models-life`. */
export function galleryPaths(): Map<string, string> {
  const files = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.js(on)?$/.test(file),
  );
  const nameOf = (file: string): string =>
    (file.endsWith('.js') ? `${MODELS}-` : '') + parse(file).name;
  return new Map(files.toSorted().map((file) => [nameOf(file), join(FOLDER, file)]));
}

function headOf(path: string): { lab: unknown; title: unknown } {
  const text = readFileSync(path, 'utf8');
  if (path.endsWith('.js')) return { lab: MODELS, title: titleIn(text) };
  const json = parseJson(text);
  return { lab: childOf(json, 'lab'), title: childOf(json, 'title') };
}

export async function listGallery({ lab }: { readonly lab?: string }): Promise<void> {
  const rows = [...galleryPaths()].flatMap(([name, path]) => {
    const head = headOf(path);
    return lab && head.lab !== lab ? [] : [[name, String(head.title)]];
  });
  await print(columns(rows));
}
