import { csvText, numberCell, textCell } from '../../experiments/cells.ts';
import { titlesOf } from '../../kit/panes.ts';
import type { LabSlot } from '../../store/store.ts';
import { samplesOf } from '../dock/chartData.ts';

/** Every metric at each of the chart's samples. A comparison has a `pane` column first. */
export function chartCsv(slot: LabSlot): string {
  const { lab, runs } = slot.session;
  const several = runs.length > 1;
  const titles = titlesOf(slot).map((title) => (several ? [textCell(title)] : []));
  const header = [...(several ? ['pane'] : []), 'tick', ...lab.metrics.map(({ name }) => name)];
  const rows = runs.flatMap((run, pane) =>
    samplesOf(run).map((sample) => [...titles[pane], ...sample.map(numberCell)]),
  );
  return csvText([header, ...rows]);
}
