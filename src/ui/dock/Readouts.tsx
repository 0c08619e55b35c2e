import type { ReactNode } from 'react';
import { rounded } from '../../core/text/numbers.ts';
import { withUnit } from '../../core/text/words.ts';
import { Swatch } from '../../kit/Legend.tsx';
import { usePaneTitles } from '../../kit/panes.ts';
import { Table } from '../../kit/Table.tsx';
import { useReadout } from '../../store/frames.ts';
import { useTheme } from '../../store/preferences.ts';
import { useSlot } from '../../store/store.ts';
import { useView } from '../useView.ts';
import { chosenChart, lineColors, shownMetrics } from './chartData.ts';

/** Columns of a comparison that fit beside the chart. */
const MOST_COLUMNS = 3;

/** A number this large leaves its unit no room in a tile, unless its type is smaller. */
const LONG = 1e6;

/** Each metric now, or `only` those named: as tiles for one run, and as a table for several. */
export function Readouts({ only }: { readonly only?: readonly string[] }): ReactNode {
  const titles = usePaneTitles();
  useReadout();
  const slot = useSlot((whole) => whole);
  const { runs } = slot.session;
  const measured = runs.map((run) => run.measure());
  const shown = shownMetrics(slot).filter(({ name }) => only?.includes(name) ?? true);
  const lines = chosenChart(slot).metrics.map(({ name }) => name);
  const charted = shown.filter(({ name }) => lines.includes(name));
  const colors = lineColors(slot, useView(), useTheme());

  if (runs.length === 1) {
    return (
      <dl className="readouts">
        {shown.map((metric) => (
          <div key={metric.name}>
            <dt>
              {charted.includes(metric) && (
                <Swatch shape="line" color={colors[lines.indexOf(metric.name)]} />
              )}
              {metric.label}
            </dt>
            <dd className={measured[0][metric.name] >= LONG ? 'long' : undefined}>
              <span data-testid={`metric-${metric.name}`}>{rounded(measured[0][metric.name])}</span>{' '}
              <span className="unit">{metric.unit}</span>
            </dd>
          </div>
        ))}
      </dl>
    );
  }
  const columns = only ? shown : [...new Set([...charted, ...shown])].slice(0, MOST_COLUMNS);
  return (
    <Table className="table comparison" columns={['Pane', ...columns.map(withUnit)]}>
      {measured.map((values, pane) => (
        <tr key={pane}>
          <th scope="row" className="truncate" title={titles[pane]}>
            <Swatch shape="disc" color={colors[pane]} /> {titles[pane]}
          </th>
          {columns.map(({ name }) => (
            <td key={name}>{rounded(values[name])}</td>
          ))}
        </tr>
      ))}
    </Table>
  );
}
