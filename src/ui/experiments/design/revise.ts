import { checkExperiment } from '../../../experiments/check.ts';
import type { Experiment } from '../../../experiments/design.ts';
import { notifyError } from '../../../store/notices.ts';
import { useStore } from '../../../store/store.ts';
import { updateSweep, useSweep } from '../sweep.ts';

/**
 * Changes the experiment on show, or says why not. The changes come from a function, so that a
 * fault in reading what was typed is reported in the same way.
 */
export function revise(changes: () => Partial<Experiment>): void {
  const slot = useStore.getState().experiment;
  if (!slot?.experiment) return;
  try {
    const experiment = { ...slot.experiment, ...changes() };
    checkExperiment(experiment);
    useStore.setState({ experiment: { ...slot, experiment } });
    if (useSweep.getState().sweep?.id === slot.id) updateSweep({ experiment });
  } catch (error) {
    notifyError(error);
  }
}
