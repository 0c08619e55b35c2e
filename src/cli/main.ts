#!/usr/bin/env node
import { CommanderError } from 'commander';
import { InputError } from '../core/errors.ts';
import { RuleFault } from '../core/ruleFault.ts';
import { attempt, LocatedError } from './disk.ts';
import { createProgram } from './program.ts';
import { BAD_INPUT, PROGRAM_FAULT, tell } from './terminal.ts';

async function main(words: readonly string[]): Promise<void> {
  const serves = words.length === 0 || words[0].startsWith('--port');
  try {
    await attempt('go on', () =>
      createProgram().parseAsync(serves ? ['serve', ...words] : words, { from: 'user' }),
    );
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
    } else if (error instanceof InputError) {
      tell(error instanceof LocatedError ? error.message : `emlab: ${error.message}`);
      process.exitCode = BAD_INPUT;
    } else if (error instanceof RuleFault) {
      tell(`emlab: ${error.message}`);
      process.exitCode = PROGRAM_FAULT;
    } else {
      throw error;
    }
  }
}

// A failed write is reported to its own caller, so the streams' events add nothing.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
// Not awaited: the commands that load on demand import from this module once it is bundled.
void main(process.argv.slice(2));
