import './dock.css';
import { type ReactNode, Suspense } from 'react';
import { Check, Select } from '../../kit/inputs.tsx';
import { LegendItem } from '../../kit/Legend.tsx';
import { CHART_OPTION, useOption } from '../../kit/options.ts';
import { usePaneTitles } from '../../kit/panes.ts';
import { lazyPart } from '../../kit/parts.tsx';
import { lockOf, refusesToMove } from '../../store/locks.ts';
import { setOption } from '../../store/looking.ts';
import { useTheme } from '../../store/preferences.ts';
import { useSlot } from '../../store/store.ts';
import { useView } from '../useView.ts';
import {
  changeTicks,
  chartChoices,
  chosenChart,
  lineColors,
  LOG_SCALE,
  OTHER_SEEDS,
} from './chartData.ts';
import { ProgramReadouts } from './ProgramReadouts.tsx';
import { Readouts } from './Readouts.tsx';
import { Timeline } from './Timeline.tsx';

// The chart's library is fetched apart, so that the world does not wait for it.
const LiveChart = lazyPart<object>(() => import('./LiveChart.tsx'));
const LivePlot = lazyPart<object>(() => import('./LivePlot.tsx'));
const OtherSeeds = lazyPart<object>(() => import('./typical/OtherSeeds.tsx'));

const EVENT_HELP =
  'A dotted mark is an event: a change that the scenario makes at this step in every run, even after Restart.';
const EDIT_HELP =
  'A solid mark is an edit: you changed a parameter or used a tool at this step. It happens again when you rewind and play.';

function ChartHead(): ReactNode {
  const slot = useSlot((whole) => whole);
  const colors = lineColors(slot, useView(), useTheme());
  const { kind, value, metrics } = chosenChart(slot);
  const log = useOption(LOG_SCALE);
  // The band would show steps that a lesson is holding back.
  const others = useOption(OTHER_SEEDS) && !lockOf(slot)?.hold;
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
      {kind === 'time' && others && (
        <Suspense>
          <OtherSeeds />
        </Suspense>
      )}
      {kind === 'time' && (
        <Check
          title="Is this run typical? Shows the same run from other seeds, as a band."
          checked={others}
          onChange={() => refusesToMove() || setOption(OTHER_SEEDS.id, !others)}
        >
          {OTHER_SEEDS.label}
        </Check>
      )}
      <Check checked={log} onChange={() => setOption(LOG_SCALE.id, !log)}>
        {LOG_SCALE.label}
      </Check>
    </div>
  );
}

/** The timeline, and the chart on the same time axis. */
export function History(): ReactNode {
  const againstTime = useSlot((slot) => chosenChart(slot).kind === 'time');
  return (
    <div className="history">
      <Timeline />
      <ChartHead />
      <Suspense>{againstTime ? <LiveChart /> : <LivePlot />}</Suspense>
    </div>
  );
}

/** Under the transport: the history, and the numbers beside it. */
export function Dock(): ReactNode {
  const { Results } = useView();
  const runs = useSlot(({ session }) => session.runs);
  const titles = usePaneTitles();
  return (
    <>
      <History />
      <section className="results" aria-label="Readouts" tabIndex={0}>
        {Results && <ProgramReadouts />}
        {Results ? <Results {...{ runs, titles }} /> : <Readouts />}
      </section>
    </>
  );
}
