import { withMetricsFor } from '../../core/document/optionalMetrics.ts';
import type { Metric } from '../../core/lab.ts';
import type { Run } from '../../core/run/run.ts';
import type { Sampling } from '../../core/run/sampling.ts';
import type { Session } from '../../core/run/session.ts';
import { headingOf, numberCell } from '../../experiments/cells.ts';
import { print, showProgress } from '../terminal.ts';
import { writeAtomically } from '../writing.ts';
import { showStep, tableOf } from './stepping.ts';

type Steps = Omit<Sampling, 'slice'>;

const columnsOf = ({ lab, document }: Session): readonly Metric[] =>
  withMetricsFor(lab, document.panes).metrics;

function metricsHeader({ runs }: Session, columns: readonly Metric[]): string {
  const before = [...(runs.length > 1 ? ['pane'] : []), 'tick'];
  const names = columns.map(({ name }) => headingOf('metrics', name, before));
  return `${[...before, ...names].join()}\n`;
}

function metricsRow({ runs }: Session, columns: readonly Metric[], run: Run, pane: number): string {
  const values = run.measure();
  let row = runs.length > 1 ? `${pane + 1},${run.tick}` : String(run.tick);
  for (const { name } of columns) row += `,${numberCell(values[name])}`;
  return `${row}\n`;
}

/** Takes the steps, and prints their metrics as CSV. It stops early if the reader leaves. */
export async function printMetrics(session: Session, steps: Steps): Promise<void> {
  const columns = columnsOf(session);
  if (!(await print(metricsHeader(session, columns)))) return;
  const table = tableOf(session, (run, pane) => [metricsRow(session, columns, run, pane)], steps);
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
  const columns = columnsOf(session);
  let metrics = metricsHeader(session, columns);
  function rowsOf(run: Run, pane: number): Iterable<string> {
    if (printsMetrics) metrics += metricsRow(session, columns, run, pane);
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
