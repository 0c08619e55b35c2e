import { create } from 'zustand';
import { withCommas } from '../../core/text/numbers.ts';
import type { Experiment } from '../../experiments/design.ts';
import { caseTitler } from '../../experiments/labels.ts';
import { Plan } from '../../experiments/plan.ts';
import { Results } from '../../experiments/results.ts';
import { timeLeft } from '../../experiments/schedule.ts';
import { openExperiment, openSaved } from '../../store/documents.ts';
import { clearRefusal, dismiss, notify, notifyError } from '../../store/notices.ts';
import { useStore } from '../../store/store.ts';
import { reportStoreFailure } from '../files/autosave/failure.ts';
import type { FigureKind } from './figure/layout.ts';
import { keptResults, TrialKeeper, trialsKey } from './keptTrials.ts';
import { runMissing } from './pool.ts';
import type { Pair } from './results/pair.ts';

/** How the user has chosen to look at the results. What is absent takes its default. */
export interface SweepView {
  readonly kind?: FigureKind;
  readonly showTrials?: boolean;
  /** The case whose trials are listed. */
  readonly chosen?: number;
  readonly pair?: Pair;
}

export interface Sweep {
  /** The id of the store's `ExperimentSlot`. */
  readonly id: string;
  /** As last edited, which may ask for other trials than those in `results`. */
  readonly experiment: Experiment;
  /** The `trialsKey` of the design that `results` follow. */
  readonly key: string;
  /** Filled in place. `count` is how many trials it held at the last render. */
  readonly results: Results;
  readonly count: number;
  readonly timeLeft?: string;
  /** Kept here, so that it survives a visit to a trial in its lab. */
  readonly view?: SweepView;
  /** Set only while trials are running. */
  readonly stopper?: AbortController;
}

/**
 * The latest experiment's trials, and those of one that is still running behind it. They outlast
 * the screen, so a visit to the lab loses none.
 */
export const useSweeps = create<{ sweeps: readonly Sweep[] }>(() => ({ sweeps: [] }));

const BACK = 'Back to the experiment';

function sweepOf(id: string): Sweep | undefined {
  return useSweeps.getState().sweeps.find((sweep) => sweep.id === id);
}

function putSweep(sweep: Sweep): void {
  useSweeps.setState(({ sweeps }) => ({
    sweeps: [sweep, ...sweeps.filter(({ id, stopper }) => stopper && id !== sweep.id)],
  }));
}

function updateSweep(id: string, changes: Partial<Sweep>): void {
  useSweeps.setState(({ sweeps }) => ({
    sweeps: sweeps.map((sweep) => (sweep.id === id ? { ...sweep, ...changes } : sweep)),
  }));
}

export function changeView(id: string, changes: SweepView): void {
  updateSweep(id, { view: { ...sweepOf(id)?.view, ...changes } });
}

/** Records an edit of the design. If only names changed, the results take the new names. */
export function reviseSweep(id: string, experiment: Experiment): void {
  const sweep = sweepOf(id);
  if (!sweep) return;
  if (sweep.key === trialsKey(experiment)) sweep.results.plan = new Plan(experiment);
  updateSweep(id, { experiment });
}

/** Loads the design's trials from the browser's store, unless it has results already. */
export async function restoreSweep(id: string, experiment: Experiment): Promise<void> {
  if (sweepOf(id)) return;
  const results = await keptResults(id, new Plan(experiment)).catch(reportStoreFailure);
  if (!results || sweepOf(id) || useStore.getState().experiment?.experiment !== experiment) return;
  putSweep({ id, experiment, key: trialsKey(experiment), results, count: results.count });
}

export function dismissWaysBack(): void {
  for (const { id, action } of useStore.getState().notices) if (action?.label === BACK) dismiss(id);
}

function offerWayBack(text: string, { id, experiment }: Pick<Sweep, 'id' | 'experiment'>): void {
  dismissWaysBack();
  notify('info', text, { label: BACK, run: () => openExperiment({ id, experiment }) });
}

/** Stops whichever experiment is running. */
export function cancelSweep(): void {
  for (const { id, results, stopper } of useSweeps.getState().sweeps) {
    stopper?.abort();
    updateSweep(id, { stopper: undefined, count: results.count });
  }
}

/** Milliseconds between redraws: longer where there is more to summarise and to draw. */
function redrawInterval({ caseCount, rowCount, points }: Plan): number {
  return points
    ? 400 + 50 * points.scales.length + rowCount / 100
    : 150 + caseCount / 10 + rowCount / 5000;
}

async function fill(id: string, experiment: Experiment, results: Results): Promise<void> {
  const other = useSweeps.getState().sweeps.find((sweep) => sweep.stopper && sweep.id !== id);
  cancelSweep();
  if (other) {
    const { title } = other.experiment.document;
    notify('info', `“${title}” was stopped to run this one. Its trials so far are in Recent work.`);
  }
  const { plan, count: before } = results;
  const stopper = new AbortController();
  const keeper = new TrialKeeper(id, plan);
  const started = performance.now();
  const earlier = sweepOf(id);
  const sameCases = earlier?.results.plan.sizes.join() === plan.sizes.join();
  const view = sameCases ? earlier.view : undefined;
  putSweep({ id, experiment, key: trialsKey(experiment), results, count: before, view, stopper });
  const timer = setInterval(() => {
    const { count } = results;
    const elapsed = performance.now() - started;
    updateSweep(id, { count, timeLeft: timeLeft(count - before, plan.rowCount - before, elapsed) });
  }, redrawInterval(plan));
  await runMissing(results, stopper.signal, (batch) => keeper.add(batch)).catch(
    (error: unknown) => stopper.signal.aborted || notifyError(error),
  );
  clearInterval(timer);
  keeper.finish();
  const sweep = sweepOf(id);
  if (stopper.signal.aborted || !sweep) return;
  cancelSweep();
  if (useStore.getState().experiment?.id !== id && results.count === plan.rowCount) {
    offerWayBack(`“${sweep.experiment.document.title}” has run all its trials.`, sweep);
  }
}

/** Runs the experiment, going on from `kept` if it is given. */
export function startSweep(id: string, experiment: Experiment, kept?: Results): void {
  try {
    void fill(id, experiment, kept ?? new Results(new Plan(experiment)));
    clearRefusal();
  } catch (error) {
    notifyError(error);
  }
}

/** Shows a trial in its lab, at `tick` or else its last step, with its whole past on the timeline. */
export function openTrial(results: Results, row: number, tick = results.ticksOf(row)): void {
  const { plan } = results;
  const sweep = useSweeps.getState().sweeps.find((each) => each.results === results);
  const trial = `trial ${withCommas((plan.points ? row : plan.trialOf(row)) + 1)}`;
  const title = `${caseTitler(plan)(plan.caseOf(row)).slice(0, 200)}: ${trial}`;
  const description = `One trial of the experiment “${plan.experiment.document.title}”.`;
  openSaved({
    document: { ...plan.documentOf(row), title, description },
    tick,
  });
  const step = tick === results.ticksOf(row) ? 'its last step' : `step ${withCommas(tick)}`;
  if (sweep) offerWayBack(`This is ${trial}, at ${step}. Rewind to watch it.`, sweep);
}
