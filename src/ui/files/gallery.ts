import { InputError, quoted } from '../../core/errors.ts';
import type { Work } from '../../files/work.ts';
import { withCompiler } from '../../labs/models.ts';
import { freshSeed } from '../../store/revisions.ts';
import { readerFor } from './readerFor.ts';

const FILES = import.meta.glob<unknown>('../../../scenarios/*.json', { import: 'default' });

/** Each gallery file's JSON, by its name. */
export const GALLERY = new Map(
  Object.entries(FILES).map(([path, load]) => [path.replace(/^.*\/|\.json$/g, ''), load]),
);

export async function galleryWork(name: string): Promise<Work> {
  const load = GALLERY.get(name);
  if (!load) throw new InputError(`the gallery has no ${quoted(name)}`);
  const json = await load();
  const read = await readerFor(json);
  return withCompiler(() => read(json, freshSeed()));
}
