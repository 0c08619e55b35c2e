import { readdirSync, readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { localImports } from './.tools/localConstants.ts';
import { townList } from './.tools/towns.ts';

const FILES = readdirSync('tests', { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.test\.tsx?$/.test(path))
  .map((path) => `tests/${path.replaceAll('\\', '/')}`);

/**
 * Starting a process and loading the packages takes longer than most files' tests, so files of one
 * kind share their workers. A mocked module would outlive its file, so those files share nothing.
 */
function kindOf(file: string): string {
  const text = readFileSync(file, 'utf8');
  if (/\bvi\.(mock|doMock)\(/.test(text)) return 'mocked';
  return text.includes('@vitest-environment jsdom') ? 'dom' : 'node';
}

function project(name: string, quick: boolean): TestProjectInlineConfiguration {
  return {
    plugins: [react(), localImports(), townList()],
    test: {
      name,
      include: FILES.filter((file) => kindOf(file) === name),
      isolate: name === 'mocked',
      setupFiles: ['tests/support/setup.ts'],
      tags: [{ name: 'long', skip: quick, timeout: 900_000 }],
      env: quick ? { EMLAB_QUICK: 'true' } : {},
      testTimeout: 120_000,
      hookTimeout: 120_000,
    },
  };
}

// `npm test` is the mode `quick`. Without it, every test runs in full.
export default defineConfig(({ mode }) => ({
  test: {
    projects: ['node', 'dom', 'mocked'].map((name) => project(name, mode === 'quick')),
    globalSetup: ['tests/support/globalSetup.ts'],
    // Vitest would keep a core for itself, which is half of a small machine.
    maxWorkers: '100%',
  },
}));
