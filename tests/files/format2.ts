// The frozen files of format 2. Never make them again: a version that cannot open them is at fault.
import { readFileSync } from 'node:fs';

export const FOLDER = new URL('../fixtures/format-2/', import.meta.url);

export function fixture(name: string) {
  return readFileSync(new URL(name, FOLDER), 'utf8');
}

/** What each run came to in the version that wrote it. */
export const EXPECTED = JSON.parse(fixture('expected.json'));
