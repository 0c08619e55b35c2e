import { execFile } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { findProgram } from '../support/programs.ts';

/** Milliseconds after which a program counts as hung. */
const TIME_LIMIT = 600_000;

/** Laid out as the package is, so that the builds in it find their libraries and the gallery. */
export const SCRATCH = mkdtempSync(join(tmpdir(), 'emlab-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));
copyFileSync('package.json', join(SCRATCH, 'package.json'));
for (const folder of ['node_modules', 'scenarios']) {
  symlinkSync(resolve(folder), join(SCRATCH, folder), 'junction');
}

/** Bundles a script of `timed/`, with the source that it imports, by the library's own settings. */
export async function buildTimed(name: string): Promise<string> {
  const outDir = join(SCRATCH, 'dist', name);
  const input = { index: `tests/bench/timed/${name}.ts` };
  await build({
    mode: 'library',
    logLevel: 'error',
    build: { outDir, rolldownOptions: { input } },
  });
  return join(outDir, 'index.js');
}

export async function buildCommand(): Promise<string> {
  const outDir = join(SCRATCH, 'dist', 'cli');
  await build({ mode: 'command', logLevel: 'error', build: { outDir } });
  return join(outDir, 'emlab.js');
}

/** The command, pinned to the core that the peers use, where the machine can do that. */
export function onOneCore(words: readonly string[]): readonly string[] {
  if (!findProgram('bash')) return words;
  const script = resolve('tests/bench/peers/common/env.sh');
  return ['bash', '-c', 'source "$0" && one_core "$@"', script, ...words];
}

export interface Finished {
  readonly stdout: string;
  readonly stderr: string;
  /** For the whole process. */
  readonly milliseconds: number;
}

export function execute([program, ...words]: readonly string[], env = {}): Promise<Finished> {
  const options = { env: { ...process.env, ...env }, maxBuffer: Infinity, timeout: TIME_LIMIT };
  const started = performance.now();
  return new Promise((done, fail) => {
    execFile(program, words, options, (error, stdout, stderr) => {
      const cause = /^\w*Error.*/m.exec(stderr)?.[0] ?? stderr.trim().slice(-300);
      if (error) fail(new Error(error.killed ? 'over the time limit' : cause || error.message));
      else done({ stdout, stderr, milliseconds: performance.now() - started });
    });
  });
}

/** Runs a program that prints one JSON value. */
export async function jsonFrom<Result>(words: readonly string[], env = {}): Promise<Result> {
  return JSON.parse((await execute(words, env)).stdout);
}
