import { create } from 'zustand';
import { isMissingPart } from '../core/errors.ts';
import { childOf } from '../core/params/paths.ts';
import { TABS } from '../labs/views.ts';
import { retryView } from '../labs/views.ts';
import { closeExperiment, openExperiment, showLab } from '../store/documents.ts';
import { notifyError } from '../store/notices.ts';
import { type ExperimentSlot, useStore } from '../store/store.ts';
import { embedding } from './embed.ts';
import { listRecords } from './files/autosave/database.ts';
import { showRecord } from './files/showWork.ts';
import { startWork } from './files/startWork.ts';
import { OWN_WORK } from './standalone.ts';

/** What an entry of the browser's history shows: `#/robots`, or `#/robots/experiments`. */
interface Place {
  readonly lab: string;
  readonly experimenting: boolean;
  /** The id of the experiment's work. Without one, the screen offers to make an experiment. */
  readonly experiment?: string;
}

const OWN_LAB = OWN_WORK && childOf(JSON.parse(OWN_WORK), 'lab');

/** Whether the first lab could not be fetched, which leaves the page with nothing to show. */
export const useArrival = create(() => ({ failed: false }));

function placeInAddress(): Place {
  const [, name, screen] = /^#\/([^/?]*)(?:\/([^/?]*))?/.exec(location.hash.toLowerCase()) ?? [];
  const experiment = childOf(history.state, 'experiment');
  return {
    lab: (TABS.find((lab) => lab.name === (name ?? OWN_LAB)) ?? TABS[0]).name,
    experimenting: screen === 'experiments',
    experiment: typeof experiment === 'string' ? experiment : undefined,
  };
}

/** Going to the experiment screen or leaving it adds an entry, so that Back undoes it. */
function writeAddress(): void {
  const { active, experiment: slot } = useStore.getState();
  const experiment = slot?.experiment && slot.id;
  const address = `#/${active}${slot ? '/experiments' : ''}`;
  const was = placeInAddress();
  // An embedded lab keeps its link, and must not add to the history of the page around it.
  if (!active || embedding()) return;
  if (was.experimenting !== (slot !== undefined)) {
    // Remove any shared link from the old entry, or Back would open it again.
    history.replaceState(history.state, '', location.hash.split('?')[0] || `#/${was.lab}`);
    history.pushState({ experiment }, '', address);
  } else if (was.lab !== active || was.experiment !== experiment) {
    history.replaceState({ experiment }, '', address);
  }
}

/** Shows the place that the address names, and updates the address as the user moves about. */
export function followAddress(): void {
  const started = new Map<string, Promise<void>>();
  /** Each experiment that this page has shown, as it last stood. */
  const experiments = new Map<string, ExperimentSlot>();
  /** Old ids to new ones, for work that was copied because another tab has it open. */
  const copies = new Map<string, string>();
  let visits = 0;
  let arriving = 0;

  async function start(name: string): Promise<void> {
    const { opening } = await retryView(name);
    if (!useStore.getState().labs[name]) await startWork(name, opening);
  }

  async function startOnce(name: string): Promise<void> {
    useArrival.setState({ failed: false });
    try {
      started.set(name, started.get(name) ?? start(name));
      await started.get(name);
    } catch (error) {
      started.delete(name);
      if (isMissingPart(error) && !useStore.getState().active)
        useArrival.setState({ failed: true });
      else notifyError(error);
    }
  }

  async function restoreExperiment(id: string): Promise<void> {
    const record = (await listRecords()).find((each) => each.id === id);
    if (record) await showRecord(record, true);
    const shown = useStore.getState().experiment;
    if (record && shown) copies.set(id, shown.id);
  }

  async function visit(): Promise<void> {
    const { lab, experimenting, experiment: id } = placeInAddress();
    const thisVisit = ++visits;
    arriving++;
    const known = id && experiments.get(copies.get(id) ?? id);
    if (known) openExperiment(known);
    else closeExperiment();
    await startOnce(lab);
    if (id && !known && thisVisit === visits) await restoreExperiment(id).catch(notifyError);
    // A slow lab must not come to the front after the user has gone on to another.
    const wanted = thisVisit === visits ? lab : placeInAddress().lab;
    const isOpen = useStore.getState().labs[wanted] !== undefined;
    if (isOpen) showLab(wanted);
    if (isOpen && experimenting && thisVisit === visits && !useStore.getState().experiment) {
      openExperiment();
    }
    if (--arriving === 0 && isOpen) writeAddress();
  }

  useStore.subscribe(({ active, experiment }, before) => {
    if (experiment?.experiment) experiments.set(experiment.id, { ...experiment, run: false });
    if (arriving === 0 && (active !== before.active || experiment !== before.experiment)) {
      writeAddress();
    }
  });
  addEventListener('popstate', () => void visit());
  void visit();
}
