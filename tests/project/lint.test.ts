import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';

const MODEL = 'src/labs/ants/model';
const INEXACT = 'sin cos tan atan2 log log2 exp pow hypot cbrt random'.split(' ');
const importing = (source) => `export * from '${source}';`;

/** A folder, a line of code in it, and the rule that must refuse it. */
const REFUSED = [
  // The first two cases import each other's types.
  ['src/core', `import type { B } from './case1.ts'; export interface A { b: B }`, 'no-cycle'],
  ['src/core', `import type { A } from './case0.ts'; export interface B { a: A }`, 'no-cycle'],
  ...INEXACT.map((name) => [MODEL, `export const f = Math.${name};`, 'exact-arithmetic']),
  [MODEL, 'export const { sin } = Math;', 'exact-arithmetic'],
  [MODEL, 'export const maths = Math;', 'exact-arithmetic'],
  [`${MODEL}/deep`, 'export const x = 2 ** 0.5;', 'exact-arithmetic'],
  ['src/core', 'export let x = 2; x **= 3;', 'exact-arithmetic'],
  ['src/core', importing('../labs/models.ts'), 'layers'],
  ['src/core', importing('node:fs'), 'layers'],
  ['src/core', 'export const width = window.innerWidth;', 'no-restricted-globals'],
  [MODEL, importing('react'), 'layers'],
  [MODEL, importing('../view/index.ts'), 'layers'],
  [MODEL, importing('../../bees/model/index.ts'), 'layers'],
  [MODEL, `export const later = import('../../../store/index.ts');`, 'layers'],
  ['src/labs/ants/view', importing('../../../ui/App.tsx'), 'layers'],
  ['src/store', importing('../kit/index.ts'), 'layers'],
  ['src/ui', importing('../labs/ants/model/index.ts'), 'layers'],
  ['src/experiments', importing('../files/read.ts'), 'layers'],
  ['src/cli', importing('../store/index.ts'), 'layers'],
  ['src/ui', 'export const x: any = 1;', 'no-explicit-any'],
  ['src/ui', 'export function one() { return 1; }', 'explicit-function-return-type'],
  ['src/ui', 'Promise.resolve();', 'no-floating-promises'],
  ['tests', 'Promise.resolve();', 'no-floating-promises'],
  [
    'src/ui',
    `import { useId } from 'react'; export function useIf(x: boolean): void { if (x) useId(); }`,
    'rules-of-hooks',
  ],
];

const ALLOWED = [
  [MODEL, 'export const x = Math.sqrt(Math.PI); export const { floor } = Math;'],
  [MODEL, importing('../../../core/lab.ts')],
  ['src/labs/ants/view', importing('../model/index.ts')],
  ['src/labs/ants/view', 'export const x = Math.sin(2 ** 3);'],
  ['src/cli', importing('node:fs')],
  ['tests', 'export function one() { return 1; }'],
];

const cases = [...REFUSED, ...ALLOWED];
const fileOf = (entry) => `${entry[0]}/case${cases.indexOf(entry)}.ts`;
let findings: { filename: string; code: string }[];

beforeAll(() => {
  const project = scratchFolder();
  for (const file of ['.oxlintrc.json', '.tools', 'tsconfig.json', 'package.json']) {
    cpSync(file, join(project, file), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(project, 'node_modules'), 'junction');
  for (const entry of cases) {
    const path = join(project, fileOf(entry));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, entry[1]);
  }
  const linter = [resolve('node_modules/oxlint/bin/oxlint'), '--format=json', 'src', 'tests'];
  const { stdout } = spawnSync(process.execPath, linter, { cwd: project, encoding: 'utf8' });
  findings = JSON.parse(stdout).diagnostics;
}, 60_000);

function rulesBrokenBy(entry) {
  return findings.filter(({ filename }) => filename === fileOf(entry)).map(({ code }) => code);
}

for (const entry of REFUSED) {
  test(`${entry[0]} may not hold: ${entry[1]}`, () => {
    expect(rulesBrokenBy(entry)).toContainEqual(expect.stringContaining(`(${entry[2]})`));
  });
}

for (const entry of ALLOWED) {
  test(`${entry[0]} may hold: ${entry[1]}`, () => {
    expect(rulesBrokenBy(entry)).toEqual([]);
  });
}
