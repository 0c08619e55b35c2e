// Apart from `work.ts`, so that the page can start without the code that checks experiments,
// lessons and challenges.
import { withChallengeChecked } from '../challenges/challenge.ts';
import { childOf } from '../core/params/paths.ts';
import { readLesson } from '../lessons/read.ts';
import { readExperiment } from './experiment.ts';
import { holdsExperiment, readScenarioWork, type WorkReader } from './work.ts';

export const readWork: WorkReader = (json, freshSeed, storedTick) => {
  if (holdsExperiment(json)) return { kind: 'experiment', experiment: readExperiment(json) };
  const work = withChallengeChecked(readScenarioWork(json, freshSeed, storedTick));
  return childOf(json, 'lesson') && work.kind === 'scenario' ? readLesson(work) : work;
};
