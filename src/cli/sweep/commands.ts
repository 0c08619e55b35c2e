import { type Command, Option } from 'commander';
import { InputError, quoted, within } from '../../core/errors.ts';
import { parseCondition } from '../../experiments/condition.ts';
import { type Axis, MAX_TRIALS } from '../../experiments/design.ts';
import { parseValues } from '../../experiments/values.ts';
import { addInputOptions, collect, jobsOption, splitAssignment, wholeNumber } from '../options.ts';
import type { MergeOptions } from './merge.ts';
import type { SweepOptions } from './design.ts';
import type { Shard } from './shard.ts';

function addAxis(text: string, earlier: readonly Axis[] = []): Axis[] {
  const [path, values] = splitAssignment('--vary', text);
  return [...earlier, { path, values: within(`--vary ${path}`, () => parseValues(values)) }];
}

export function parseShard(text: string): Shard {
  const [number, count] = /^\d+\/\d+$/.test(text) ? text.split('/').map(Number) : [];
  if (number >= 1 && number <= count && count <= MAX_TRIALS) return { number, count };
  throw new InputError(`--shard: expected I/N with I from 1 to N, found ${quoted(text)}`);
}

export function untilOption(): Option {
  const help = "end each trial when it holds, as in 'piles<=10'";
  return new Option('--until <CONDITION>', help).argParser((text) =>
    within('--until', () => parseCondition(text)),
  );
}

export function formatOption(): Option {
  const help = 'how to print indices or a winner (default: summary)';
  return new Option('--format <FORMAT>', help).choices(['summary', 'json']);
}

export function addSweepCommands(program: Command): void {
  const sweep = program.command('sweep').description('run an experiment and summarise its trials');
  addInputOptions(sweep, "a trial's step limit (default: 1000, or to the goal)")
    .option('--vary <PATH=VALUES>', 'try each value: a,b,c or 1..10 or 0..1:0.1', addAxis)
    .option(
      '--design <FILE.csv>',
      'take the cases from a file: a column for each PATH, a row for each',
    )
    .addOption(untilOption())
    .option('--trials <N>', 'for each case (default: 20)', wholeNumber('--trials', 1, MAX_TRIALS))
    .option('--metric <NAME>', 'what the summary shows: ticks, a metric, or a measure')
    .option(
      '--measure <NAME>',
      'also record mean:METRIC, peak:METRIC or peakTime:METRIC; add :FROM..TO for a window',
      collect,
    )
    .option('--every <N>', 'steps between the rows of --series', wholeNumber('--every', 1, 1e15))
    .option('--series <FILE.csv>', "write each trial's metrics over time")
    .addOption(jobsOption())
    .option('--shard <I/N>', 'run only part I of N, for "emlab merge"', parseShard)
    .option('--out <FILE.csv>', 'write a row for each trial, and the experiment beside it')
    .option('--resume', 'keep the rows that --out and --series have, and run the rest')
    .option('--force', 'replace --out and --series if they exist')
    .action(async (file: string | undefined, options: SweepOptions) =>
      (await import('./sweep.ts')).sweep(file, options),
    );

  program
    .command('merge')
    .description("join a sweep's shards into the CSV that one machine would have written")
    .argument('<SHARD.csv...>', 'every shard of the trials, or of their series, in any order')
    .requiredOption('--out <FILE.csv>', 'the joined rows; the experiment is saved beside them')
    .option('--force', 'replace --out if it exists')
    .addOption(formatOption())
    .action(async (shards: string[], options: MergeOptions) =>
      (await import('./merge.ts')).merge(shards, options),
    );
}
