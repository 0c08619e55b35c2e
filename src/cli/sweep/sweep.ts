import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { InputError } from '../../core/errors.ts';
import { withCommas } from '../../core/text/numbers.ts';
import { counted } from '../../core/text/words.ts';
import { TrialLines } from '../../experiments/csv.ts';
import { timeLeft } from '../../experiments/schedule.ts';
import { recordLength } from '../../experiments/trial.ts';
import { attempt } from '../disk.ts';
import { print, showProgress, tell } from '../terminal.ts';
import { isSameFile, writeAtomically } from '../writing.ts';
import { Appender } from './appender.ts';
import { type Amendment, loadPlan, type SweepOptions } from './design.ts';
import { withLock } from './lock.ts';
import { runInOrder } from './pool.ts';
import {
  checkExperimentKept,
  checkOutput,
  experimentPath,
  firstLine,
  saveExperiment,
} from './resultFiles.ts';
import { keepRows } from './resume.ts';
import { SeriesOutput } from './series/output.ts';
import { keepTrials, wholeTrials } from './series/resume.ts';
import { shardLength, shardRow, WHOLE } from './shard.ts';
import { type Report, reportOn } from './report.ts';

const BAR_WIDTH = 24;

function progressLine(done: number, total: number, left: string | undefined): string {
  const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
  return `${bar} ${withCommas(done)} of ${counted(total, 'trial')}${left ? `, ${left} left` : ''}`;
}

/** How many trials each of the files has already. */
interface Kept {
  readonly rows: number;
  readonly series: number;
}

/** Starts each file with its header, or resumes it. A refusal of either leaves both as they were. */
async function startOutputs(
  lines: TrialLines,
  table: Report,
  options: SweepOptions,
): Promise<Kept> {
  const { out, series, resume = false, force = false, shard } = options;
  const paths = [out, series].flatMap((path) => path || []);
  const resumes = (path: string | undefined): path is string =>
    resume && path !== undefined && existsSync(path);
  for (const path of paths) {
    await checkOutput(path, resume || force, '--resume finishes it, and --force replaces it');
  }
  const kept = {
    series: resumes(series) ? await wholeTrials(series, lines, shard) : 0,
    rows: resumes(out) ? await keepRows(out, lines, shard, table) : 0,
  };
  if (!force) for (const path of paths) await checkExperimentKept(path, lines.hash);
  for (const path of paths) await saveExperiment(path, lines.plan.experiment, force);
  if (resumes(series)) tell(`Keeping the ${counted(kept.series, 'trial')} in ${series}.`);
  if (series) await keepTrials(series, lines, shard, kept.series);
  if (resumes(out)) tell(`Keeping the ${counted(kept.rows, 'trial')} in ${out}.`);
  else if (out) await writeAtomically(out, `${firstLine(lines, shard !== undefined)}\n`);
  return kept;
}

async function runTrials(lines: TrialLines, options: SweepOptions): Promise<void> {
  const { out, series, shard = WHOLE, jobs = availableParallelism() } = options;
  const { plan } = lines;
  const table = reportOn(plan, shard.count === 1, options.format);
  const kept = await startOutputs(lines, table, options);
  // A trial that either file lacks is run, and goes only into the file that lacks it.
  const done = series ? Math.min(kept.rows, kept.series) : kept.rows;

  const total = shardLength(shard, plan.rowCount);
  const rowAt = (position: number): number => shardRow(shard, done + position);
  let firstReason: string | undefined;
  const started = performance.now();
  await attempt(`write ${[out, series].filter(Boolean).join(' or ')}`, async () => {
    const output = out ? new Appender(out) : undefined;
    const seriesOutput = series ? new SeriesOutput(series) : undefined;
    showProgress(progressLine(done, total, undefined));
    await runInOrder(lines, jobs, {
      length: total - done,
      writing: {
        checked: options.shard !== undefined,
        firstRow: shardRow(shard, kept.rows),
        series: seriesOutput && {
          folder: seriesOutput.folder,
          firstRow: shardRow(shard, kept.series),
          shard: options.shard,
        },
      },
      rowAt,
      ready: () => Math.min(total, table.proposed ?? total) - done,
      receive(position, { count, records, reasons, text, part }) {
        for (const reason of Object.values(reasons ?? {})) firstReason ??= reason;
        if (part) seriesOutput?.take(part);
        output?.append(text);
        for (let index = Math.max(0, kept.rows - done - position); index < count; index++) {
          table.add(rowAt(position + index), records, index * recordLength(plan));
        }
        const left = timeLeft(position + count, total - done, performance.now() - started);
        showProgress(progressLine(done + position + count, total, left) + (table.news?.() ?? ''));
      },
    });
    seriesOutput?.close();
    output?.close();
  });

  const part = shard.count > 1 ? ` (shard ${shard.number} of ${shard.count})` : '';
  tell(
    out
      ? `${out} holds ${counted(total, 'trial')}${part}, and ${experimentPath(out)} the experiment.`
      : `Ran ${counted(total, 'trial')}. --out FILE.csv keeps a row for each.`,
  );
  if (series) tell(`${series} holds their series${part}.`);
  else if (plan.experiment.every) tell('--series FILE.csv keeps their metrics over time.');
  if (firstReason) tell(`The first unfinished trial ended with: ${firstReason}`);
  await print(table.text());
}

async function checkOptions({
  out,
  series,
  every,
  resume,
  force,
  shard,
}: SweepOptions): Promise<void> {
  if (!out && (resume || (shard && !series))) {
    throw new InputError(`${resume ? '--resume' : '--shard'} needs --out FILE.csv`);
  }
  if (resume && force) throw new InputError('give --resume or --force, not both');
  if (every && !series) throw new InputError('--every needs --series FILE.csv');
  if (out && series && (await isSameFile(out, series))) {
    throw new InputError('--out and --series name the same file');
  }
}

function locking(path: string | undefined, task: () => Promise<void>): Promise<void> {
  return path ? withLock(path, task) : task();
}

export async function sweep(
  given: string | undefined,
  options: SweepOptions,
  amend?: Amendment,
): Promise<void> {
  const { out, series, resume } = options;
  await checkOptions(options);
  const file = given ?? (out && resume && !options.lab ? experimentPath(out) : undefined);
  const lines = new TrialLines(await loadPlan(file, options, amend));
  const { every, study } = lines.plan.experiment;
  if (series && study)
    throw new InputError('--series is for sweeps, not for a sensitivity analysis or a search');
  if (series && !every) throw new InputError('--series needs --every N');
  await locking(out, () => locking(series, () => runTrials(lines, options)));
}
