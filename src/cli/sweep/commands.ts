import { type Command, Option } from 'commander';
import { InputError, quoted, within } from '../../core/errors.ts';
import { type Axis, MAX_TRIALS } from '../../experiments/design.ts';
import { parseValues } from '../../experiments/values.ts';
import { addInputOptions, splitAssignment, wholeNumber } from '../options.ts';
import type { MergeOptions } from './merge.ts';
import type { SweepOptions } from './design.ts';
import type { Shard } from './shard.ts';

export const MAX_JOBS = 1024;

function addAxis(text: string, earlier: readonly Axis[] = []): Axis[] {
  const [path, values] = splitAssignment('--vary', text);
  return [...earlier, { path, values: within(`--vary ${path}`, () => parseValues(values)) }];
}

export function parseShard(text: string): Shard {
  const [number, count] = /^\d+\/\d+$/.test(text) ? text.split('/').map(Number) : [];
  if (number >= 1 && number <= count && count <= MAX_TRIALS) return { number, count };
  throw new InputError(`--shard: expected I/N with I from 1 to N, found ${quoted(text)}`);
}

export function formatOption(): Option {
  const help = 'how to print indices or a winner (default: summary)';
  return new Option('--format <FORMAT>', help).choices(['summary', 'json']);
}

export function addSweepCommands(program: Command): void {
  const sweep = program.command('sweep').description('run an experiment and summarise its trials');
  addInputOptions(sweep, "a trial's step limit (default: 1000, or to the goal)")
    .option('--vary <PATH=VALUES>', 'try each value: a,b,c or 1..10 or 0..1:0.1', addAxis)
    .option('--trials <N>', 'for each case (default: 20)', wholeNumber('--trials', 1, MAX_TRIALS))
    .option('--metric <NAME>', 'what the summary shows: ticks, or one of the metrics')
    .option('--jobs <N>', 'threads (default: all cores)', wholeNumber('--jobs', 1, MAX_JOBS))
    .option('--shard <I/N>', 'run only part I of N, for "emlab merge"', parseShard)
    .option('--out <FILE.csv>', 'write a row for each trial, and the experiment beside it')
    .option('--resume', 'keep the rows that --out already has, and run the rest')
    .option('--force', 'replace --out if it exists')
    .action(async (file: string | undefined, options: SweepOptions) =>
      (await import('./sweep.ts')).sweep(file, options),
    );

  program
    .command('merge')
    .description("join a sweep's shards into the CSV that one machine would have written")
    .argument('<SHARD.csv...>', 'every shard, in any order')
    .requiredOption('--out <FILE.csv>', 'the joined rows; the experiment is saved beside them')
    .option('--force', 'replace --out if it exists')
    .addOption(formatOption())
    .action(async (shards: string[], options: MergeOptions) =>
      (await import('./merge.ts')).merge(shards, options),
    );
}
