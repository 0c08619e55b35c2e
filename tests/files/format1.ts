// The frozen files of format 1. Never make them again: a version that cannot open them is at fault.
import { readFileSync } from 'node:fs';

export const FOLDER = new URL('../fixtures/format-1/', import.meta.url);

export function fixture(name: string) {
  return readFileSync(new URL(name, FOLDER), 'utf8');
}

/** What each file held, and came to, in the version that wrote it. */
export const EXPECTED = JSON.parse(fixture('expected.json'));

/**
 * The browser's store as it was, with its typed arrays made again from their bytes. It uses nothing
 * from outside itself, so that a page can run it too.
 */
export function parseStore(text: string) {
  return JSON.parse(text, (_, value) => {
    if (!value?.typedArray) return value;
    const bytes = Uint8Array.from(atob(value.base64), (char) => char.charCodeAt(0));
    return new globalThis[value.typedArray](bytes.buffer);
  });
}
