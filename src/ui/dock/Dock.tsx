import './dock.css';
import { lazy, type ReactNode, Suspense } from 'react';
import { Select } from '../../kit/inputs.tsx';
import type { LabView } from '../../kit/labView.ts';
import { LegendItem } from '../../kit/Legend.tsx';
import { seriesColor, usePaneTitles } from '../../kit/panes.ts';
import { setOption } from '../../store/looking.ts';
import { useSlot } from '../../store/store.ts';
import { CHART_OPTION, chartChoices, chosenChart, editTicks } from './chartData.ts';
import { Readouts } from './Readouts.tsx';
import { Timeline } from './Timeline.tsx';

// The world comes first, and the chart's library a moment later.
const LiveChart = lazy(() => import('./LiveChart.tsx'));

const EDIT_HELP =
  'A mark on the timeline and the chart is a step at which a parameter was changed or a tool was used. The change is made again whenever the run passes it.';

function ChartHead(): ReactNode {
  const slot = useSlot((whole) => whole);
  const { value, metrics } = chosenChart(slot);
  return (
    <div className="chart-head">
      <Select
        label="Chart"
        value={value}
        choices={chartChoices(slot)}
        onChange={(chosen) => setOption(CHART_OPTION, chosen)}
      />
      {metrics.length > 1 &&
        metrics.map(({ label }, index) => (
          <LegendItem key={label} shape="line" color={seriesColor(index)}>
            {label}
          </LegendItem>
        ))}
      {editTicks(slot).length > 0 && (
        <span className="legend-item edit-key" title={EDIT_HELP}>
          Edits
        </span>
      )}
    </div>
  );
}

/** Under the transport: the timeline and the chart on one time axis, and the numbers beside them. */
export function Dock({ view }: { readonly view: LabView }): ReactNode {
  const runs = useSlot(({ session }) => session.runs);
  const titles = usePaneTitles();
  return (
    <>
      <div className="history">
        <Timeline />
        <ChartHead />
        <Suspense>
          <LiveChart />
        </Suspense>
      </div>
      <section className="results" aria-label="Readouts" tabIndex={0}>
        {view.Results ? <view.Results {...{ runs, titles }} /> : <Readouts titles={titles} />}
      </section>
    </>
  );
}
