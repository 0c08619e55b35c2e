import { InputError, quoted } from '../../core/errors.ts';
import type { Work } from '../../files/work.ts';
import { withCompiler } from '../../labs/models.ts';
import { freshSeed } from '../../store/revisions.ts';
import { readerFor } from './readerFor.ts';

const SCENES = import.meta.glob<unknown>('../../../scenarios/**/*.json', { import: 'default' });
const MODELS = import.meta.glob<string>('../../../scenarios/models/*.js', {
  import: 'default',
  query: '?raw',
});

type Entry = [name: string, load: () => Promise<unknown>];

const nameOf = (path: string): string => path.replace(/^.*\/|\.\w+$/g, '');

function modelEntry([path, load]: [string, () => Promise<string>]): Entry {
  async function loadScene(): Promise<unknown> {
    const [{ libraryScene }, source] = await Promise.all([
      import('../../files/programs/libraryScene.ts'),
      load(),
    ]);
    return libraryScene(nameOf(path), source);
  }
  return [`models-${nameOf(path)}`, loadScene];
}

/** Each gallery file's JSON, by its name. That starts with its shelf, as in `swarm-flock`. */
export const GALLERY = new Map([
  ...Object.entries(MODELS).map(modelEntry),
  ...Object.entries(SCENES).map(([path, load]): Entry => [nameOf(path), load]),
]);

export async function galleryWork(name: string): Promise<Work> {
  const load = GALLERY.get(name);
  if (!load) throw new InputError(`the gallery has no ${quoted(name)}`);
  const json = await load();
  const read = await readerFor(json);
  return withCompiler(() => read(json, freshSeed()));
}
