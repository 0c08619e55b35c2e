import { parseArgs } from 'node:util';
import { classics, spellings } from './groups/classics.ts';
import { command } from './groups/command.ts';
import { experiments } from './groups/experiments.ts';
import { floods } from './groups/floods.ts';
import { grading } from './groups/grading.ts';
import { heap } from './groups/heap.ts';
import { models } from './groups/models.ts';
import { pageGroup } from './groups/page.ts';
import { pageGallery } from './groups/pageGallery.ts';
import { pageLarge } from './groups/pageLarge.ts';
import { pageOpening } from './groups/pageOpening.ts';
import { pageWide } from './groups/pageWide.ts';
import { processes } from './groups/processes.ts';
import { recording } from './groups/recording.ts';
import { seek } from './groups/seek.ts';
import { uses } from './groups/uses.ts';
import { wide } from './groups/wide.ts';
import { type Group, machine, Report } from './report.ts';

/** A new group is one file in `groups/` and its name here. */
const GROUPS: Record<string, Group> = {
  models,
  processes,
  classics,
  spellings,
  floods,
  seek,
  command,
  experiments,
  grading,
  recording,
  wide,
  uses,
  page: pageGroup,
  'page-large': pageLarge,
  'page-gallery': pageGallery,
  'page-opening': pageOpening,
  'page-wide': pageWide,
  heap,
};

const USAGE = `Usage: npm run bench -- [--quick] [GROUP [CASE...]]...

${Object.entries(GROUPS)
  .map(([name, { about }]) => `  ${name.padEnd(14)}${about}`)
  .join('\n')}

Without a group, all of them run. A CASE is the start of the names in a table's first column, as in
"models swarm-10k" or "wide flow". --quick shortens the runs, to try the benchmark itself.
EMLAB_SAMPLES names a folder with elevation/fortcollins.elevation in it.
EMLAB_PEERS names a folder with classics/run.sh in it, which times the classic models in Java,
and landlab/run.sh, which times a flood in Landlab.
EMLAB_VERSION_1 names the emlab.js of a build of version 1.0, against which rain is timed.
A missed target is shown in its table. The exit status is 1 only for a wrong result or a failed run.`;

function refuse(message: string): never {
  console.error(`${message}\n\n${USAGE}`);
  process.exit(2);
}

const { values, positionals } = parseArgs({ strict: false, allowPositionals: true });
const { quick, help, ...unknown } = values;
if (Object.keys(unknown).length > 0) refuse(`There is no option "${Object.keys(unknown)[0]}".`);

const chosen: { name: string; cases: string[] }[] = [];
for (const word of positionals.length > 0 ? positionals : Object.keys(GROUPS)) {
  if (Object.hasOwn(GROUPS, word)) chosen.push({ name: word, cases: [] });
  else (chosen.at(-1) ?? refuse(`There is no group "${word}".`)).cases.push(word);
}

if (help) console.log(USAGE);
else {
  console.log(machine());
  if (quick) console.log('Quick runs: these figures are not comparable with the targets.');
  for (const { name, cases } of chosen) {
    console.log(`\n## ${name}\n\n${GROUPS[name].about}\n`);
    const report = new Report(cases, Boolean(quick));
    await report.attempt(name, () => GROUPS[name].run(report));
    report.print();
    if (report.failed) process.exitCode = 1;
  }
}
