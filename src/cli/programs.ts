// `emlab check`, `emlab types` and `--program`. This loads the compiler.
import { basename } from 'node:path';
import type { LabDocument } from '../core/document/document.ts';
import { InputError } from '../core/errors.ts';
import { withProgramFile } from '../files/programs/programFile.ts';
import { compileProgram, hostOf } from '../labs/programs.ts';
import { declarations } from '../programs/index.ts';
import { readText } from './disk.ts';
import { BAD_INPUT, print, tell } from './terminal.ts';

export async function check(paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    try {
      const { lab } = await readText(path, (source) => compileProgram(source));
      await print(`${path}: ${lab ? `a rule for ${lab}` : 'a model'}, with no mistakes found\n`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      tell(error.message);
      process.exitCode = BAD_INPUT;
    }
  }
}

export async function printTypes(lab: string, forBot = false): Promise<void> {
  const host = hostOf(lab, forBot ? 'player' : undefined);
  if (forBot && host?.steers !== 'player') throw new InputError(`the ${lab} lab has no bots`);
  await print(declarations(host));
}

/** A document that has no edits, with each of these files' rules in use. */
export async function withProgramFiles(
  start: LabDocument,
  paths: readonly string[],
): Promise<LabDocument> {
  let document = start;
  for (const path of paths) {
    document = await readText(path, (source) => withProgramFile(document, basename(path), source));
  }
  return document;
}
