import { InputError } from '../../../core/errors.ts';
import { withPathNames } from '../../../core/params/pathNames.ts';
import { checkExperiment } from '../../../experiments/check.ts';
import type { Experiment } from '../../../experiments/design.ts';
import { labOf } from '../../../labs/models.ts';
import { clearRefusal, notifyError, notifyRefusal } from '../../../store/notices.ts';
import { useStore } from '../../../store/store.ts';
import { reviseSweep } from '../sweep.ts';

/**
 * Changes the experiment on show, or says why not. The changes come from a function, so that a
 * fault in reading what was typed is reported in the same way.
 */
export function revise(changes: () => Partial<Experiment>): void {
  replaceExperiment((experiment) => ({ ...experiment, ...changes() }));
}

/** As `revise`, for a change that also takes keys away. */
export function replaceExperiment(replacement: (experiment: Experiment) => Experiment): void {
  const slot = useStore.getState().experiment;
  if (!slot?.experiment) return;
  try {
    const experiment = replacement(slot.experiment);
    checkExperiment(experiment);
    reviseSweep(slot.id, experiment);
    useStore.setState({ experiment: { ...slot, experiment } });
    clearRefusal();
  } catch (error) {
    const { document } = slot.experiment;
    if (error instanceof InputError) {
      notifyRefusal(withPathNames(labOf(document), document.panes[0].setup.params, error.message));
    } else {
      notifyError(error);
    }
  }
}
