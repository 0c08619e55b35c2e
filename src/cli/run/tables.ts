import type { Run } from '../../core/run/run.ts';
import type { Sampling } from '../../core/run/sampling.ts';
import type { Session } from '../../core/run/session.ts';
import { numberCell } from '../../experiments/cells.ts';
import { print, showProgress } from '../terminal.ts';
import { writeAtomically } from '../writing.ts';
import { showStep, tableOf } from './stepping.ts';

type Steps = Omit<Sampling, 'slice'>;

function metricsHeader({ lab, runs }: Session): string {
  const before = [...(runs.length > 1 ? ['pane'] : []), 'tick'];
  const names = lab.metrics.map(({ name }) => (before.includes(name) ? `metrics.${name}` : name));
  return `${[...before, ...names].join()}\n`;
}

function metricsRow({ lab, runs }: Session, run: Run, pane: number): string {
  const values = run.measure();
  let row = runs.length > 1 ? `${pane + 1},${run.tick}` : String(run.tick);
  for (const { name } of lab.metrics) row += `,${numberCell(values[name])}`;
  return `${row}\n`;
}

/** Takes the steps, and prints their metrics as CSV. It stops early if the reader leaves. */
export async function printMetrics(session: Session, steps: Steps): Promise<void> {
  if (!(await print(metricsHeader(session)))) return;
  const table = tableOf(session, (run, pane) => [metricsRow(session, run, pane)], steps);
  for await (const rows of table) if (!(await print(rows))) return;
}

/** Takes the steps, and writes their agents to `path`. With `printsMetrics`, it prints those too. */
export async function writeAgents(
  session: Session,
  path: string,
  steps: Steps,
  printsMetrics: boolean,
): Promise<void> {
  const agents = await (await import('../../files/agents/table.ts')).agentTable(session);
  let metrics = metricsHeader(session);
  function rowsOf(run: Run, pane: number): Iterable<string> {
    if (printsMetrics) metrics += metricsRow(session, run, pane);
    return agents.rowsOf(run, pane);
  }
  async function* pieces(): AsyncGenerator<string> {
    yield agents.header;
    for await (const rows of tableOf(session, rowsOf, steps)) {
      yield rows;
      if (printsMetrics) await print(metrics);
      else showStep(session, steps.to);
      metrics = '';
    }
  }
  await writeAtomically(path, pieces());
  showProgress('');
}
