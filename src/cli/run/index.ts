import { InputError } from '../../core/errors.ts';
import { withCommas } from '../../core/text/numbers.ts';
import { capitalised } from '../../core/text/words.ts';
import type { Session } from '../../core/run/session.ts';
import { usualSteps } from '../../experiments/design.ts';
import { checkSavable, checkSavableOnceRun } from '../../files/savedSize.ts';
import { runText } from '../../files/scenario.ts';
import type { InputOptions } from '../options.ts';
import { print, PROGRAM_FAULT, tell } from '../terminal.ts';
import { checkNew, inChunks, isSameFile, writeAtomically } from '../writing.ts';
import { checkExports, writeExports } from './exporting.ts';
import { RESULTS, titlesOf } from './results.ts';
import { checkSavePath } from './saving.ts';
import { startSession } from './start.ts';
import { advance } from './stepping.ts';
import { printMetrics, writeAgents } from './tables.ts';
import { watch } from './watch.ts';

export const FORMATS = ['summary', 'text', 'json', 'csv'] as const;

/** The shell's status for a command that Ctrl+C cut short. */
const INTERRUPTED = 130;

interface RunOptions extends InputOptions {
  readonly watch?: boolean;
  readonly speed?: number;
  readonly format?: (typeof FORMATS)[number];
  readonly save?: string;
  readonly force?: boolean;
  readonly agents?: string;
  readonly every?: number;
  readonly export?: readonly string[];
}

function checkOptions(options: RunOptions): void {
  const { watch: watches, speed, format, save, force, agents, every } = options;
  if (watches && (format === 'csv' || format === 'json')) {
    throw new InputError(`--watch cannot go with --format ${format}`);
  }
  if (speed && !watches) throw new InputError('--speed needs --watch');
  if (force && (save ?? agents ?? options.export) === undefined)
    throw new InputError('--force needs --save, --agents or --export');
  if (watches && agents !== undefined) throw new InputError('--watch cannot go with --agents');
  if (every && agents === undefined && format !== 'csv') {
    throw new InputError('--every needs --agents FILE.csv or --format csv');
  }
}

async function checkAgentsPath(path: string, { force, save }: RunOptions): Promise<void> {
  if (save !== undefined && (await isSameFile(path, save))) {
    throw new InputError('--agents and --save name the same file');
  }
  await checkNew(path, force);
}

async function takeSteps(session: Session, options: RunOptions): Promise<void> {
  const { lab, document } = session;
  const openEnded = options.watch || lab.outcome !== undefined;
  const usual = usualSteps(
    lab,
    session.runs.map(({ world }) => world.params),
  );
  const target = session.tick + (options.steps ?? (openEnded ? Infinity : usual));

  // The first Ctrl+C ends the run where it stands, so that it is still printed and saved.
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  const { signal } = interruption;
  const sampling = { to: target, every: options.every ?? 1, stop: signal };
  process.once('SIGINT', interrupt);
  if (options.watch) {
    await watch(session, target, options.speed ?? document.speed ?? lab.normalSpeed, signal);
  } else if (options.agents !== undefined) {
    await writeAgents(session, options.agents, sampling, options.format === 'csv');
  } else if (options.format === 'csv') {
    await printMetrics(session, sampling);
    // The reader of the rows may have left early, and the file must still hold the whole run.
    if (options.save !== undefined) await advance(session, target, signal);
  } else {
    await advance(session, target, signal);
  }
  process.off('SIGINT', interrupt);

  if (signal.aborted && !(options.watch && options.steps === undefined)) {
    tell(`Interrupted at step ${withCommas(session.tick)}.`);
    process.exitCode = INTERRUPTED;
  }
}

function tellNotices(session: Session): void {
  const { lab, runs } = session;
  for (const [pane, run] of runs.entries()) {
    // Measuring is what finds a fault in a program's metric.
    if (lab.programs) run.measure();
    const { notice, outcome, world } = run;
    const ending = outcome?.fault || !lab.outcome ? '' : 'Stopped short of the goal: ';
    const shortfall = outcome?.reached === false && ending + outcome.message;
    const stopped =
      outcome?.reached &&
      !lab.outcome &&
      `${capitalised(outcome.verdict ?? 'stopped')} at step ${withCommas(run.tick)}: ${outcome.message}`;
    const log = lab.programs?.log(world).map(({ tick, text }) => `[step ${tick}] ${text}`) ?? [];
    for (const text of [...log, shortfall, stopped, notice]) {
      if (text) tell(runs.length > 1 ? `${titlesOf(session)[pane]}: ${text}` : text);
    }
    if (outcome?.fault ?? lab.programs?.metricFault(world)) process.exitCode = PROGRAM_FAULT;
  }
}

async function printPieces(pieces: Iterable<string>): Promise<void> {
  for await (const chunk of inChunks(pieces)) if (!(await print(chunk))) return;
}

export async function run(file: string | undefined, options: RunOptions): Promise<void> {
  const { save, force = false, format = options.watch ? 'text' : 'summary' } = options;
  checkOptions(options);
  if (save !== undefined) await checkSavePath(save, force);
  if (options.agents !== undefined) await checkAgentsPath(options.agents, options);
  const { session, steps } = await startSession(file, options);
  const { lab, document } = session;
  if (save !== undefined && steps !== 0) checkSavableOnceRun(lab, document);
  await checkExports(options.export ?? [], session, force);
  // Only a saved run has a chart. But its samples also find the faults in a program's metrics.
  for (const each of session.runs) each.charts = save !== undefined || lab.programs !== undefined;
  await takeSteps(session, { ...options, steps });
  tellNotices(session);
  try {
    if (save !== undefined) {
      checkSavable(session.runs.map(({ world }) => lab.state.snapshot(world)));
      // Another file may have taken the name during a long run.
      await checkSavePath(save, force);
      await writeAtomically(save, runText(session.capture()));
    }
    await writeExports(options.export ?? [], session);
  } finally {
    const shown = format === 'csv' || (format === 'text' && options.watch);
    if (!shown) await printPieces(RESULTS[format](session));
  }
}
