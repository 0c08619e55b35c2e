import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { declarations, vocabulary } from '../../src/programs/index.ts';
import { WOLVES } from './classics.ts';
import { robotsHost, STANDARD } from './hosts/robots.ts';
import { HOSTS } from './support.ts';

test('every name has a signature and help', () => {
  const words = [undefined, ...HOSTS].flatMap((host) => vocabulary(host));
  expect(words.filter(({ signature, help }) => !signature || !help)).toEqual([]);
});

test("a lab's names come from its declarations", () => {
  expect(vocabulary(robotsHost)).toEqual(
    expect.arrayContaining([
      {
        name: 'direction',
        of: 'robot',
        signature: ': number',
        help: 'Degrees clockwise from north.',
        settable: true,
      },
      {
        name: 'dirt',
        of: 'room',
        signature: '(x: number, y: number): number',
        help: 'The dirt on a tile.',
        settable: false,
      },
    ]),
  );
});

test.each([
  ['a rule', robotsHost, `${STANDARD}\nrobots[0].x = 1;`, /'x' because it is a read-only/],
  ['a model', undefined, `${WOLVES}\nsheep[0].forward('far');`, /'string' is not assignable/],
])(
  'TypeScript takes %s with the types file, and finds its one mistake',
  (_, host, source, mistake) => {
    const folder = mkdtempSync(join(tmpdir(), 'emlab-types-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const compilerOptions = {
      checkJs: true,
      allowJs: true,
      noEmit: true,
      strict: false,
      lib: ['es2023'],
      types: [],
    };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
    writeFileSync(join(folder, 'emlab.d.ts'), declarations(host));
    writeFileSync(join(folder, 'program.js'), source);
    const { stdout } = spawnSync('npx', ['tsc', '-p', folder], { encoding: 'utf8' });
    expect(stdout.trim().split('\n')).toEqual([expect.stringMatching(mistake)]);
  },
  60_000,
);
