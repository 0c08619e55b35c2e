import type { Command } from 'commander';
import { within } from '../../core/errors.ts';
import { readNumber } from '../../core/text/numbers.ts';
import { MAX_TRIALS } from '../../experiments/design.ts';
import { parseRange, type Range } from '../../experiments/study/ranges.ts';
import {
  DEFAULT_BUDGET,
  DEFAULT_SAMPLES,
  FEWEST_SAMPLES,
  LEAST_BUDGET,
  MOST_BUDGET,
} from '../../experiments/study/study.ts';
import { addInputOptions, jobsOption, splitAssignment, wholeNumber } from '../options.ts';
import { formatOption, parseShard, untilOption } from '../sweep/commands.ts';
import type { OptimizeOptions, SensitivityOptions } from './studies.ts';

function addRange(text: string, earlier: readonly Range[] = []): Range[] {
  const [path, range] = splitAssignment('--range', text);
  return [...earlier, within(`--range ${path}`, () => parseRange(path, range))];
}

function parseTarget(text: string): OptimizeOptions['target'] {
  const [metric, value] = splitAssignment('--target', text);
  return { metric, value: within(`--target ${metric}`, () => readNumber(value)) };
}

function studyCommand(program: Command, name: string, description: string): Command {
  const command = program.command(name).description(description);
  return addInputOptions(command, "a trial's step limit (default: 1000, or to the goal)")
    .option('--range <PATH=LOW..HIGH>', 'a parameter and its range; add :STEP for steps', addRange)
    .addOption(untilOption())
    .addOption(jobsOption())
    .option('--out <FILE.csv>', 'write a row for each trial, and the experiment beside it')
    .option('--resume', 'keep the rows that --out already has, and run the rest')
    .option('--force', 'replace --out if it exists')
    .addOption(formatOption());
}

export function addResearchCommands(program: Command): void {
  studyCommand(program, 'sensitivity', "find which parameters matter to a metric: Sobol's indices")
    .option('--metric <NAME>', 'ticks, a metric, or a measure such as peak:piles')
    .option(
      '--samples <N>',
      `each is 3 trials, and 1 more for each range (default: ${DEFAULT_SAMPLES})`,
      wholeNumber('--samples', FEWEST_SAMPLES, MAX_TRIALS),
    )
    .option('--shard <I/N>', 'run only part I of N, for "emlab merge"', parseShard)
    .action(async (file: string | undefined, options: SensitivityOptions) =>
      (await import('./studies.ts')).sensitivity(file, options),
    );

  studyCommand(program, 'optimize', 'search for the parameters that are best, or that fit data')
    .option('--minimize <NAME>', 'look for the lowest mean of this metric')
    .option('--maximize <NAME>', 'look for the highest')
    .option('--target <NAME=VALUE>', 'look for the mean nearest this value', parseTarget)
    .option('--fit <DATA.csv>', 'look for the runs closest to these data: tick, and metrics')
    .option(
      '--budget <TRIALS>',
      `trials in all (default: ${DEFAULT_BUDGET})`,
      wholeNumber('--budget', LEAST_BUDGET, MOST_BUDGET),
    )
    .action(async (file: string | undefined, options: OptimizeOptions) =>
      (await import('./studies.ts')).optimize(file, options),
    );
}
