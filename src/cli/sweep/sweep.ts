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
import { writeAtomically } from '../writing.ts';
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
import { shardLength, shardRow, WHOLE } from './shard.ts';
import { type Report, reportOn } from './report.ts';

const BAR_WIDTH = 24;

function progressLine(done: number, total: number, left: string | undefined): string {
  const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
  return `${bar} ${withCommas(done)} of ${counted(total, 'trial')}${left ? `, ${left} left` : ''}`;
}

/** Starts `out` with its header, or resumes it. Returns how many rows it already has. */
async function startOutput(
  out: string,
  lines: TrialLines,
  table: Report,
  { resume = false, force = false, shard }: SweepOptions,
): Promise<number> {
  await checkOutput(out, resume || force, '--resume finishes it, and --force replaces it');
  const resumes = resume && existsSync(out);
  const kept = resumes ? await keepRows(out, lines, shard, table) : 0;
  if (!force) await checkExperimentKept(out, lines.hash);
  await saveExperiment(out, lines.plan.experiment, force);
  if (resumes) tell(`Keeping the ${counted(kept, 'trial')} in ${out}.`);
  else await writeAtomically(out, `${firstLine(lines, shard !== undefined)}\n`);
  return kept;
}

async function runTrials(lines: TrialLines, options: SweepOptions): Promise<void> {
  const { out, shard = WHOLE, jobs = availableParallelism() } = options;
  const { plan } = lines;
  const table = reportOn(plan, shard.count === 1, options.format);
  const kept = out ? await startOutput(out, lines, table, options) : 0;

  const total = shardLength(shard, plan.rowCount);
  const rowAt = (position: number): number => shardRow(shard, kept + position);
  let firstReason: string | undefined;
  const started = performance.now();
  await attempt(`write ${out}`, async () => {
    const output = out ? new Appender(out) : undefined;
    showProgress(progressLine(kept, total, undefined));
    await runInOrder(lines, jobs, {
      length: total - kept,
      checked: options.shard !== undefined,
      rowAt,
      ready: () => Math.min(total, table.proposed ?? total) - kept,
      receive(position, { count, records, reasons, text }) {
        for (const reason of Object.values(reasons ?? {})) firstReason ??= reason;
        output?.append(text);
        for (let index = 0; index < count; index++) {
          table.add(rowAt(position + index), records, index * recordLength(plan));
        }
        const left = timeLeft(position + count, total - kept, performance.now() - started);
        showProgress(progressLine(kept + position + count, total, left) + (table.news?.() ?? ''));
      },
    });
    output?.close();
  });

  const part = shard.count > 1 ? ` (shard ${shard.number} of ${shard.count})` : '';
  tell(
    out
      ? `${out} holds ${counted(total, 'trial')}${part}, and ${experimentPath(out)} the experiment.`
      : `Ran ${counted(total, 'trial')}. --out FILE.csv keeps a row for each.`,
  );
  if (firstReason) tell(`The first unfinished trial ended with: ${firstReason}`);
  await print(table.text());
}

export async function sweep(
  given: string | undefined,
  options: SweepOptions,
  amend?: Amendment,
): Promise<void> {
  const { out, resume, force, shard } = options;
  if (!out && (resume || shard)) {
    throw new InputError(`${resume ? '--resume' : '--shard'} needs --out FILE.csv`);
  }
  if (resume && force) throw new InputError('give --resume or --force, not both');
  const file = given ?? (out && resume && !options.lab ? experimentPath(out) : undefined);
  const lines = new TrialLines(await loadPlan(file, options, amend));
  await (out ? withLock(out, () => runTrials(lines, options)) : runTrials(lines, options));
}
