#!/usr/bin/env node
import { CommanderError } from 'commander';
import { InputError } from '../core/errors.ts';
import { attempt } from './disk.ts';
import { createProgram } from './program.ts';
import { tell } from './terminal.ts';

const BAD_INPUT = 2;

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
      tell(`emlab: ${error.message}`);
      process.exitCode = BAD_INPUT;
    } else {
      throw error;
    }
  }
}

// A failed write is reported to its own caller, so the streams' events add nothing.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
// Not awaited: the commands that load on demand import from this module once it is bundled.
void main(process.argv.slice(2));
