import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { openFile } from '../../src/files/open.ts';
import { buildCommand } from '../support/command.ts';
import { codeBlocks } from '../support/markdown.ts';
import { scratchFolder } from '../support/scratch.ts';

const { script } = await buildCommand();

const PAGES = readdirSync('docs', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name))
  .concat('README.md');

/** What runs until it is stopped has tests of its own. */
const ENDLESS = /^emlab( serve.*| --port.*)?$|--watch(?!.*--steps)/;

function commandsIn(text: string) {
  const lines = text.replaceAll('\\\n', ' ').split('\n');
  return lines
    .map((line) => line.replace(/^npx /, '').replace(/\s+#\s.*/, ''))
    .filter((line) => /^emlab\b/.test(line) && !ENDLESS.test(line));
}

function isExample({ language, file, text }) {
  return language === 'sh'
    ? commandsIn(text).length > 0
    : (language !== 'js' || /^export (const lab|function step\(\))/m.test(text)) &&
        (file !== '' || (language === 'json' && /"lab":/.test(text)));
}

const examplesOf = (page: string) => codeBlocks(page).filter(isExample);
const isShell = ({ language }) => language === 'sh';

test.each(PAGES.filter((page) => !examplesOf(page).every(isShell)))(
  'the files of %s open',
  async (page) => {
    for (const { file, text } of examplesOf(page).filter((block) => !isShell(block))) {
      const example = { name: file, bytes: new TextEncoder().encode(text) };
      await expect(openFile(example, { answers: {}, freshSeed: 1 })).resolves.toBeDefined();
    }
  },
);

test.each(PAGES.filter((page) => examplesOf(page).some(isShell)))(
  'the commands of %s run in a folder that holds only its files',
  { tags: 'long' },
  (page) => {
    const cwd = scratchFolder();
    for (const block of examplesOf(page)) {
      if (isShell(block)) {
        for (const command of commandsIn(block.text)) {
          expect(command, 'it would fetch tiles; use a console block').not.toMatch(
            /--place|--fetch/,
          );
          const line = command.replace('emlab', `"${process.execPath}" "${script}"`);
          expect(() => execSync(line, { cwd, stdio: 'pipe', maxBuffer: Infinity })).not.toThrow();
        }
      } else if (block.file) writeFileSync(join(cwd, block.file), block.text);
    }
  },
);

test('every link between the pages leads to a file', () => {
  const targets = PAGES.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!\w+:)([^)#]+)/g)].map(([, path]) =>
      join(dirname(page), path),
    ),
  );
  expect(targets).toContain(join('docs', 'command-line.md'));
  expect(targets.filter((path) => !existsSync(path))).toEqual([]);
});
