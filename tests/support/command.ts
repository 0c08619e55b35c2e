import { execFile, spawn } from 'node:child_process';
import { copyFileSync, cpSync, existsSync, symlinkSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { inject } from 'vitest';
import { scratchFolder } from './scratch.ts';

export interface Finished {
  status: number | string | null | undefined;
  stdout: string;
  stderr: string;
}

/** The first file to ask builds it, and the rest of the run shares that build. */
async function sharedBuild() {
  const shared = join(inject('scratchRoot'), 'command');
  if (existsSync(shared)) return shared;
  const outDir = scratchFolder();
  await build({ mode: 'command', logLevel: 'error', build: { outDir } });
  // Another worker may have finished first.
  await rename(outDir, shared).catch((error) => {
    if (!existsSync(shared)) throw error;
  });
  return shared;
}

/** Installs the command as it is shipped, and gives ways to run it in an empty working folder. */
export async function buildCommand() {
  const root = scratchFolder();
  copyFileSync('package.json', join(root, 'package.json'));
  for (const folder of ['node_modules', 'scenarios']) {
    symlinkSync(resolve(folder), join(root, folder), 'junction');
  }
  cpSync(await sharedBuild(), join(root, 'dist/cli'), { recursive: true });
  const script = join(root, 'dist/cli/emlab.js');
  const folder = scratchFolder();

  /** Runs Node with these arguments, to its end. */
  function execute(program: string, ...words: string[]) {
    const options = { cwd: folder, maxBuffer: Infinity, timeout: 100_000 };
    return new Promise<Finished>((done) => {
      execFile(program, words, options, (error, stdout, stderr) =>
        done({ status: error ? (error.signal ?? error.code) : 0, stdout, stderr }),
      );
    });
  }

  const node = (...words: string[]) => execute(process.execPath, ...words);

  return {
    root,
    script,
    folder,
    execute,
    node,
    emlab: (...words: string[]) => node(script, ...words),
    start: (...words: string[]) => spawn(process.execPath, [script, ...words], { cwd: folder }),
  };
}
