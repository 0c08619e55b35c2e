// Apart from `work.ts`, so that the page can start without the code that checks experiments,
// lessons and challenges.
import { withChallengeChecked } from '../challenges/challenge.ts';
import { readExperiment } from './experiment.ts';
import { holdsExperiment, readScenarioWork, type WorkReader } from './work.ts';

export const readWork: WorkReader = (json, freshSeed, storedTick) => {
  if (holdsExperiment(json)) return { kind: 'experiment', experiment: readExperiment(json) };
  const work = withChallengeChecked(readScenarioWork(json, freshSeed, storedTick));
  return work;
};
