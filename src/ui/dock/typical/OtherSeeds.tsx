import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Results } from '../../../experiments/results.ts';
import { setOption } from '../../../store/looking.ts';
import { notifyError } from '../../../store/notices.ts';
import { activeSlot, useSlot } from '../../../store/store.ts';
import { runMissing } from '../../experiments/pool.ts';
import { useBackdrop } from '../backdrop.ts';
import { chosenChart, OTHER_SEEDS, timelineEnd } from '../chartData.ts';
import { bandBackdrop } from './bandPlugin.ts';
import { bandIn, horizonFor, keyOf, otherRuns, SEEDS } from './otherRuns.ts';

/** Milliseconds between looks at the runs and the timeline. The first also lets a slider come to rest. */
const INTERVAL = 400;

/** A band of fewer seeds than this would mislead. */
const FEWEST = 8;

const HELP =
  'At each step, 9 in 10 runs lie inside the band. They have this run’s parameters, events and edits, and other seeds.';

interface Progress {
  /** The document that was run, as `keyOf` gives it. */
  readonly key: string;
  readonly results: Results;
  /** How many seeds have been run in every pane. */
  readonly seeds: number;
}

/** Runs other seeds, and runs them again for longer whenever the timeline outgrows them. */
function follow(key: string, onProgress: (progress: Progress) => void): () => void {
  const stopper = new AbortController();
  let running: Results | undefined;
  let [reach, shown] = [-1, 0];

  function report(results: Results): void {
    const seeds = Math.floor(results.count / results.plan.caseCount);
    // The band on show stays until the longer runs have more seeds than it, or all of them.
    if (seeds <= shown && seeds < SEEDS) return;
    shown = seeds;
    onProgress({ key, results, seeds });
  }
  async function extend(): Promise<void> {
    const slot = activeSlot();
    if (timelineEnd(slot) <= 0.8 * reach || keyOf(slot.document) !== key) return;
    reach = horizonFor(timelineEnd(slot));
    const results = otherRuns(slot.document, reach);
    running = results;
    await runMissing(results, stopper.signal, () => {});
    running = undefined;
    report(results);
  }
  function giveUp(error: unknown): void {
    if (stopper.signal.aborted) return;
    notifyError(error);
    setOption(OTHER_SEEDS.id, false);
  }

  const timer = setInterval(
    () => (running ? report(running) : void extend().catch(giveUp)),
    INTERVAL,
  );
  return () => {
    clearInterval(timer);
    stopper.abort();
  };
}

/** While it is on show, the chart has the band of other seeds behind its lines. */
export default function OtherSeeds(): ReactNode {
  const document = useSlot((slot) => slot.document);
  const metrics = useSlot(useShallow((slot) => chosenChart(slot).metrics));
  const key = useMemo(() => keyOf(document), [document]);
  const [latest, setLatest] = useState<Progress>();
  const progress = latest?.key === key ? latest : undefined;
  useEffect(() => follow(key, setLatest), [key]);

  useEffect(() => {
    if (!progress || progress.seeds < FEWEST) return undefined;
    const { results } = progress;
    const bands = results.plan.experiment.cases.flatMap((_, pane) =>
      metrics.map(({ name }) => bandIn(results, pane, name)),
    );
    useBackdrop.setState({ backdrop: bandBackdrop(bands, () => timelineEnd(activeSlot())) });
    return () => useBackdrop.setState({ backdrop: undefined });
  }, [progress, metrics]);

  const seeds = progress?.seeds ?? 0;
  return (
    <span className="legend-item" title={HELP} data-testid="other-seeds">
      {seeds < SEEDS ? `Running seeds: ${seeds} of ${SEEDS}` : `Band: 90% of ${SEEDS} seeds`}
    </span>
  );
}
