import { LABS } from '../labs/models.ts';
import { loadView } from '../labs/views.ts';
import { closeExperiment, showLab } from '../store/documents.ts';
import { notifyError } from '../store/notices.ts';
import { useStore } from '../store/store.ts';
import { startWork } from './files/startWork.ts';

function labInAddress(): string {
  const name = /^#\/([^/?]*)/.exec(location.hash)?.[1].toLowerCase();
  return (LABS.find((lab) => lab.name === name) ?? LABS[0]).name;
}

/** Shows the lab that the address names, and keeps the address true when a file changes the lab. */
export function followAddress(): void {
  const started = new Map<string, Promise<void>>();
  let visits = 0;
  let arriving = 0;

  async function start(name: string): Promise<void> {
    const { opening } = await loadView(name);
    if (!useStore.getState().labs[name]) await startWork(name, opening);
  }

  async function visit(): Promise<void> {
    const name = labInAddress();
    const thisVisit = ++visits;
    arriving++;
    closeExperiment();
    try {
      started.set(name, started.get(name) ?? start(name));
      await started.get(name);
    } catch (error) {
      started.delete(name);
      notifyError(error);
    }
    arriving--;
    // A slow lab must not come to the front after the user has gone on to another.
    const wanted = thisVisit === visits ? name : labInAddress();
    if (useStore.getState().labs[wanted]) showLab(wanted);
  }

  useStore.subscribe(({ active }, before) => {
    if (arriving === 0 && active !== before.active && active !== labInAddress()) {
      history.replaceState(null, '', `#/${active}`);
    }
  });
  addEventListener('hashchange', () => void visit());
  void visit();
}
