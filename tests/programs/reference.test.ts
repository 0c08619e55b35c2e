import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { vocabulary } from '../../src/programs/index.ts';
import { STANDARD_MEMBERS } from '../../src/programs/library/standard.ts';
import { codeBlocks } from '../support/markdown.ts';
import { createRoom } from './hosts/robots.ts';
import { start } from './support.ts';

const PAGE = 'docs/programs.md';

const [rule, model] = codeBlocks(PAGE).map(({ text }) => text);

test("the reference's rule cleans a room", () => {
  expect(start(rule, { world: createRoom(8, 8, 1), steps: 2000 }).world.cleaned).toBe(64);
});

test("the reference's rabbits live on, and keep the grass down", () => {
  const { rabbits, grass } = start(model, { steps: 300 }).instance.measure();
  expect(rabbits).toBeGreaterThan(100);
  expect(grass).toBeLessThan(1200);
});

test('the reference has every built-in name', () => {
  const code = readFileSync(PAGE, 'utf8')
    .match(/`[^`\n]+`/g)
    .join(' ');
  const functions = vocabulary().filter(
    ({ of, signature }) => of !== 'Math' || signature.startsWith('('),
  );
  const names = [
    ...functions.map(({ name }) => name),
    ...Object.values(STANDARD_MEMBERS).flatMap((members) => [...members.keys()]),
  ];
  expect(names.filter((name) => !new RegExp(`\\b${name}\\b`).test(code))).toEqual([]);
});
