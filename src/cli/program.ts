import { Command, Option } from 'commander';
import { version } from '../../package.json';
import { labNamed } from '../labs/models.ts';
import { listGallery } from './gallery.ts';
import { addGradeCommand } from './grade/command.ts';
import { addInputOptions, collect, wholeNumber } from './options.ts';
import { printParameters } from './parameters.ts';
import { addResearchCommands } from './research/commands.ts';
import { FORMATS, run } from './run/index.ts';
import { addSweepCommands } from './sweep/commands.ts';
import { tell } from './terminal.ts';

/** Browsers keep recent work by address, so the port stays the same from one day to the next. */
const DEFAULT_PORT = 4747;

/** The command line. It throws a `CommanderError` where commander would end the process. */
export function createProgram(): Command {
  const program = new Command('emlab')
    .description(
      'Emergence Lab: run, sweep and mark agent-based simulations, built in or your own.',
    )
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text) => tell(text.replace(/^error:/, 'emlab:')) });

  program
    .command('serve')
    .description('serve the lab on 127.0.0.1; a bare "emlab" does the same')
    .option('--port <N>', '0 takes any free port', wholeNumber('--port', 0, 65_535), DEFAULT_PORT)
    .action(async (options: { port: number }) => (await import('./serve.ts')).serve(options));

  const command = program.command('run').description('run a scenario and print the result');
  addInputOptions(command, 'steps from where the file stands (default: 1000, or to the goal)')
    .option('--watch', 'animate the run in the terminal')
    .option('--speed <N>', 'steps a second for --watch', wholeNumber('--speed', 1, 1e9))
    .addOption(new Option('--format <FORMAT>', 'what to print (default: summary)').choices(FORMATS))
    .option('--save <FILE>', 'save the run, for the page or for another "emlab run"')
    .option(
      '--agents <FILE.csv>',
      "write each agent's id, position and fields, a row for each step",
    )
    .option(
      '--every <N>',
      'steps between the rows of --agents and --format csv (default: 1)',
      wholeNumber('--every', 1, 1e15),
    )
    .option(
      '--export <FILE>',
      'write the map that the name ends in, such as peak-depth.tif (repeatable)',
      collect,
    )
    .option(
      '--force',
      'let --agents or --export replace a file, or --save one that is not a saved run',
    )
    .action(run);

  addSweepCommands(program);
  addResearchCommands(program);
  addGradeCommand(program);

  program
    .command('check')
    .description('compile programs, and report their mistakes')
    .argument('<FILE.js...>')
    .action(async (paths: string[]) => (await import('./programs.ts')).check(paths));
  program
    .command('parameters')
    .description('list the parameters and metrics of a model, a rule or a scenario')
    .argument('<FILE>', 'as for "emlab run"')
    .action(printParameters);
  program
    .command('types')
    .description("print a lab's names as a .d.ts file, for completion in your own editor")
    .argument('<LAB>')
    .option('--bot', "the names of a bot, which steers the swarm's player")
    .action(async (lab: string, { bot }: { bot?: boolean }) =>
      (await import('./programs.ts')).printTypes(labNamed(lab).name, bot),
    );

  program
    .command('list')
    .description("list the gallery's scenarios and experiments, which run by name")
    .option('--lab <NAME>', "only that lab's", (name) => labNamed(name).name)
    .action(listGallery);
  return program;
}
