// The frozen files of format 2. Never make them again: a version that cannot open them is at fault.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readFragment } from '../../src/files/link.ts';
import '../support/compiler.ts';
import { open, savedIn, sessionAt } from './support.ts';

const FOLDER = new URL('../fixtures/format-2/', import.meta.url);
const fixture = (name: string) => readFileSync(new URL(name, FOLDER), 'utf8');
const EXPECTED = JSON.parse(fixture('expected.json'));

async function savedRun(name: string) {
  const text = fixture(name);
  return savedIn(name.endsWith('.txt') ? readFragment(text.trim()) : await open(text, name));
}

test('every fixture is tested', () => {
  expect(readdirSync(FOLDER).toSorted()).toEqual(
    [...Object.keys(EXPECTED), 'expected.json'].toSorted(),
  );
});

describe.each(Object.keys(EXPECTED))('%s', (name) => {
  const { tick, hashes, later } = EXPECTED[name];

  test('opens at its step, and goes on as it did', async () => {
    const session = sessionAt(await savedRun(name));
    expect([session.tick, session.hashes()]).toEqual([tick, hashes]);
    session.seek(later.tick);
    expect(session.hashes()).toEqual(later.hashes);
  });

  test('replays from step 0 to the same hashes', async () => {
    const { document } = await savedRun(name);
    expect(sessionAt({ document, tick }).hashes()).toEqual(hashes);
  });
});
