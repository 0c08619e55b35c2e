import { create } from 'zustand';
import { withCommas } from '../../core/numbers.ts';
import type { Experiment } from '../../experiments/design.ts';
import { caseTitler } from '../../experiments/labels.ts';
import { Plan } from '../../experiments/plan.ts';
import { Results } from '../../experiments/results.ts';
import { timeLeft } from '../../experiments/schedule.ts';
import { openExperiment, openSaved } from '../../store/documents.ts';
import { dismiss, notify, notifyError } from '../../store/notices.ts';
import { useStore } from '../../store/store.ts';
import { runMissing } from './pool.ts';

export interface Sweep {
  /** That of the store's experiment slot. */
  readonly id: string;
  /** As last edited, which may be later than the plan that `results` follow. */
  readonly experiment: Experiment;
  /** Filled in place. `count` is how many trials it held when React was last told. */
  readonly results: Results;
  readonly count: number;
  readonly timeLeft?: string;
  /** There while trials are running. */
  readonly stopper?: AbortController;
}

/** The latest experiment's trials. They outlast the screen, so a visit to the lab loses none. */
export const useSweep = create<{ sweep?: Sweep }>(() => ({}));

const BACK = 'Back to the experiment';

export function updateSweep(changes: Partial<Sweep>): void {
  useSweep.setState(({ sweep }) => ({ sweep: sweep && { ...sweep, ...changes } }));
}

export function returnToSweep(): void {
  const { sweep } = useSweep.getState();
  if (sweep) openExperiment({ id: sweep.id, experiment: sweep.experiment });
}

export function dismissWaysBack(): void {
  for (const { id, action } of useStore.getState().notices) if (action?.label === BACK) dismiss(id);
}

function offerWayBack(text: string): void {
  dismissWaysBack();
  notify('info', text, { label: BACK, run: returnToSweep });
}

export function cancelSweep(): void {
  const { sweep } = useSweep.getState();
  sweep?.stopper?.abort();
  updateSweep({ stopper: undefined, count: sweep?.results.count });
}

/** Milliseconds between redraws: longer where there is more to summarise and to draw. */
function redrawInterval({ caseCount, rowCount }: Plan): number {
  return 150 + caseCount / 10 + rowCount / 5000;
}

async function fill(id: string, experiment: Experiment, results: Results): Promise<void> {
  cancelSweep();
  const { plan, count: before } = results;
  const stopper = new AbortController();
  const started = performance.now();
  useSweep.setState({ sweep: { id, experiment, results, count: before, stopper } });
  const timer = setInterval(() => {
    const { count } = results;
    const elapsed = performance.now() - started;
    updateSweep({ count, timeLeft: timeLeft(count - before, plan.rowCount - before, elapsed) });
  }, redrawInterval(plan));
  await runMissing(results, stopper.signal).catch(notifyError);
  clearInterval(timer);
  if (stopper.signal.aborted) return;
  cancelSweep();
  if (!useStore.getState().experiment && results.count === plan.rowCount) {
    offerWayBack(`“${experiment.document.title}” has run all its trials.`);
  }
}

/** Runs the experiment, going on from `kept` if it is given. */
export function startSweep(id: string, experiment: Experiment, kept?: Results): void {
  try {
    void fill(id, experiment, kept ?? new Results(new Plan(experiment)));
  } catch (error) {
    notifyError(error);
  }
}

/** Shows a trial in its lab, at its last step, with its whole past on the timeline. */
export function openTrial(results: Results, row: number): void {
  const { plan } = results;
  const trial = `trial ${withCommas(plan.trialOf(row) + 1)}`;
  const title = `${caseTitler(plan)(plan.caseOf(row)).slice(0, 200)}: ${trial}`;
  const description = `One trial of the experiment “${plan.experiment.document.title}”.`;
  openSaved({
    document: { ...plan.documentOf(row), title, description },
    tick: results.ticksOf(row),
  });
  offerWayBack(`This is ${trial}, at its last step. Rewind to watch it.`);
}
