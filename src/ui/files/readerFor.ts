import { holdsExperiment, readScenarioWork, type WorkReader } from '../../files/work.ts';

/** The reader for this JSON. The one that also reads experiments is fetched only when needed. */
export async function readerFor(json: unknown): Promise<WorkReader> {
  return holdsExperiment(json)
    ? (await import('../../files/readWork.ts')).readWork
    : readScenarioWork;
}
