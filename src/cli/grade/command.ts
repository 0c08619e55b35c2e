import type { Command } from 'commander';
import { MAX_SEED } from '../../core/limits.ts';
import { jobsOption, wholeNumber } from '../options.ts';
import type { GradeOptions } from './options.ts';

export function addGradeCommand(program: Command): void {
  program
    .command('grade')
    .description("rank a challenge's entries, or put a lesson's answers in one table")
    .argument(
      '<CHALLENGE.json>',
      'a challenge or a lesson: a file, a link, or a name from "emlab list"',
    )
    .argument('<FILE_OR_FOLDER...>', 'what was handed in; zips are opened')
    .option(
      '--seed <N>',
      "the first trial's seed (default: one made from the entries)",
      wholeNumber('--seed', 0, MAX_SEED),
    )
    .addOption(jobsOption())
    .option('--out <FILE.csv>', 'write a row for each entry')
    .option('--force', 'let --out replace a file that is not such a table')
    .action(async (task: string, paths: string[], options: GradeOptions) =>
      (await import('./grade.ts')).grade(task, paths, options),
    );
}
