import type { SavedRun } from '../../core/run/session.ts';
import type { Experiment } from '../../experiments/design.ts';
import { jsonText } from '../../files/json.ts';
import { runText } from '../../files/scenario.ts';
import { experimentJson } from '../../files/write.ts';

export type RunOrExperiment = SavedRun | Experiment;

export function workText(work: RunOrExperiment): string {
  return 'tick' in work ? runText(work) : jsonText(experimentJson(work));
}
