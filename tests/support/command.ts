import { execFile, spawn } from 'node:child_process';
import { copyFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { scratchFolder } from './scratch.ts';

export interface Finished {
  status: number | string | null | undefined;
  stdout: string;
  stderr: string;
}

/** Builds the command as it is shipped, and gives ways to run it in an empty working folder. */
export async function buildCommand() {
  const root = scratchFolder();
  copyFileSync('package.json', join(root, 'package.json'));
  for (const folder of ['node_modules', 'scenarios']) {
    symlinkSync(resolve(folder), join(root, folder), 'junction');
  }
  await build({ mode: 'command', logLevel: 'error', build: { outDir: join(root, 'dist/cli') } });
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
