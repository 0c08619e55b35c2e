import {
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeAtomically } from '../../src/cli/writing.ts';
import { scratchFolder } from '../support/scratch.ts';

function goodFile() {
  const folder = scratchFolder();
  const path = join(folder, 'run.json');
  writeFileSync(path, 'good', { mode: 0o600 });
  return { folder, path };
}

test('a write that fails halfway leaves the old file and nothing else', async () => {
  const { folder, path } = goodFile();
  async function* halfway() {
    yield 'half';
    throw new Error('cut off');
  }
  await expect(writeAtomically(path, halfway())).rejects.toThrow('cut off');
  expect(readdirSync(folder)).toEqual(['run.json']);
  expect(readFileSync(path, 'utf8')).toBe('good');
});

test('a file that another program writes meanwhile is kept', async () => {
  const path = join(scratchFolder(), 'rows.csv');
  async function* overtaken() {
    yield 'mine';
    writeFileSync(path, 'theirs');
  }
  await expect(writeAtomically(path, overtaken())).rejects.toThrow('another program wrote it');
  expect(readFileSync(path, 'utf8')).toBe('theirs');
});

test('it writes through a link, and keeps the permissions', async () => {
  const { folder, path } = goodFile();
  const { mode } = statSync(path);
  const link = join(folder, 'latest.json');
  symlinkSync(path, link);
  await writeAtomically(link, ['bet', 'ter']);
  expect([readFileSync(path, 'utf8'), statSync(path).mode]).toEqual(['better', mode]);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
});

test('it replaces only ordinary files', async () => {
  await expect(writeAtomically(scratchFolder(), 'text')).rejects.toThrow('an ordinary file');
});
