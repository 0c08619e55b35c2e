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

test.each(PAGES.filter((page) => codeBlocks(page).some(isExample)))(
  'the files of %s open, and its commands run in an empty folder',
  async (page) => {
    const cwd = scratchFolder();
    for (const { language, file, text } of codeBlocks(page).filter(isExample)) {
      if (language === 'sh') {
        for (const command of commandsIn(text)) {
          expect(command, 'it would fetch tiles; use a console block').not.toMatch(
            /--place|--fetch/,
          );
          const line = command.replace('emlab', `"${process.execPath}" "${script}"`);
          expect(() => execSync(line, { cwd, stdio: 'pipe', maxBuffer: Infinity })).not.toThrow();
        }
      } else {
        if (file) writeFileSync(join(cwd, file), text);
        const example = { name: file, bytes: new TextEncoder().encode(text) };
        await expect(openFile(example, { answers: {}, freshSeed: 1 })).resolves.toBeDefined();
      }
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
