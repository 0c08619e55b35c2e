// What differs when the whole lab is one HTML file. `.tools/standalone.ts` builds that file.
import { childOf } from '../core/params/paths.ts';

const IS_STANDALONE = import.meta.env.MODE === 'standalone';

/** The file's text, taken before anything has been drawn in it. */
export const OWN_TEXT = IS_STANDALONE
  ? `<!doctype html>\n${document.documentElement.outerHTML}`
  : '';

const textOf = (id: string): string => document.getElementById(id)?.textContent ?? '';

/** The JSON of the scene, lesson or experiment that the file holds, or '' if it holds none. */
export const OWN_WORK = IS_STANDALONE ? textOf('work') : '';

const PICTURES: unknown = IS_STANDALONE ? JSON.parse(textOf('pictures')) : {};

/** The address of a picture in `public`. */
export function pictureUrl(path: string): string {
  const inlined = childOf(PICTURES, path);
  return typeof inlined === 'string' ? inlined : path;
}
