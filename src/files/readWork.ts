// Apart from `work.ts`, so that the page can start without the code that checks experiments.
import { readExperiment } from './experiment.ts';
import { holdsExperiment, readScenarioWork, type WorkReader } from './work.ts';

export const readWork: WorkReader = (json, freshSeed, storedTick) =>
  holdsExperiment(json)
    ? { kind: 'experiment', experiment: readExperiment(json) }
    : readScenarioWork(json, freshSeed, storedTick);
