import './dock.css';
import { type ReactNode, Suspense } from 'react';
import { Select } from '../../kit/inputs.tsx';
import type { LabView } from '../../kit/labView.ts';
import { LegendItem } from '../../kit/Legend.tsx';
import { usePaneTitles } from '../../kit/panes.ts';
import { lazyPart } from '../../kit/parts.tsx';
import { setOption } from '../../store/looking.ts';
import { useTheme } from '../../store/preferences.ts';
import { useSlot } from '../../store/store.ts';
import { CHART_OPTION, changeTicks, chartChoices, chosenChart } from './chartData.ts';
import { lineColors } from './lineColors.ts';
import { Readouts } from './Readouts.tsx';
import { Timeline } from './Timeline.tsx';

// The world comes first, and the chart's library a moment later.
const LiveChart = lazyPart(() => import('./LiveChart.tsx'));

const EVENT_HELP =
  'A dotted mark is a change that the scenario schedules. It comes at its step in every run, also after Restart.';
const EDIT_HELP =
  'A solid mark on the timeline and the chart is a step at which a parameter was changed or a tool was used. The change is made again whenever the run passes it.';

function ChartHead({ view }: { readonly view: LabView }): ReactNode {
  const slot = useSlot((whole) => whole);
  const colors = lineColors(slot, view, useTheme());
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
export function Dock({ view }: { readonly view: LabView }): ReactNode {
  const runs = useSlot(({ session }) => session.runs);
  const titles = usePaneTitles();
  return (
    <>
      <div className="history">
        <Timeline />
        <ChartHead view={view} />
        <Suspense>
          <LiveChart view={view} />
        </Suspense>
      </div>
      <section className="results" aria-label="Readouts" tabIndex={0}>
        {view.Results ? <view.Results {...{ runs, titles }} /> : <Readouts {...{ view, titles }} />}
      </section>
    </>
  );
}
