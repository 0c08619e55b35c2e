import './dock.css';
import { type ReactNode, Suspense } from 'react';
import { Select } from '../../kit/inputs.tsx';
import { LegendItem } from '../../kit/Legend.tsx';
import { usePaneTitles } from '../../kit/panes.ts';
import { lazyPart } from '../../kit/parts.tsx';
import { setOption } from '../../store/looking.ts';
import { useTheme } from '../../store/preferences.ts';
import { useSlot } from '../../store/store.ts';
import { useView } from '../useView.ts';
import { changeTicks, CHART_OPTION, chartChoices, chosenChart, lineColors } from './chartData.ts';
import { ProgramReadouts } from './ProgramReadouts.tsx';
import { Readouts } from './Readouts.tsx';
import { Timeline } from './Timeline.tsx';

// The chart's library is fetched apart, so that the world does not wait for it.
const LiveChart = lazyPart<object>(() => import('./LiveChart.tsx'));

const EVENT_HELP =
  'A dotted mark is an event: a change that the scenario makes at this step in every run, even after Restart.';
const EDIT_HELP =
  'A solid mark is an edit: you changed a parameter or used a tool at this step. It happens again when you rewind and play.';

function ChartHead(): ReactNode {
  const slot = useSlot((whole) => whole);
  const colors = lineColors(slot, useView(), useTheme());
  const { value, metrics } = chosenChart(slot);
  return (
    <div className="chart-head row">
      <Select
        label="Chart"
        value={value}
        choices={chartChoices(slot)}
        onChange={(chosen) => setOption(CHART_OPTION, chosen)}
      />
      {metrics.length > 1 &&
        metrics.map(({ label }, index) => (
          <LegendItem key={label} shape="line" color={colors[index]}>
            {label}
          </LegendItem>
        ))}
      {changeTicks(slot, 'events').length > 0 && (
        <span className="legend-item edit-key events" title={EVENT_HELP}>
          Events
        </span>
      )}
      {changeTicks(slot, 'edits').length > 0 && (
        <span className="legend-item edit-key" title={EDIT_HELP}>
          Edits
        </span>
      )}
    </div>
  );
}

/** Under the transport: the timeline and the chart on one time axis, and the numbers beside them. */
export function Dock(): ReactNode {
  const { Results } = useView();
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
        {Results && <ProgramReadouts />}
        {Results ? <Results {...{ runs, titles }} /> : <Readouts />}
      </section>
    </>
  );
}
