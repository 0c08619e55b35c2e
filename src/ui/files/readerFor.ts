import { holdsMore, readScenarioWork, type WorkReader } from '../../files/work.ts';

/** The reader for this JSON. The one for experiments, lessons and challenges is fetched only when needed. */
export async function readerFor(json: unknown): Promise<WorkReader> {
  return holdsMore(json) ? (await import('../../files/readWork.ts')).readWork : readScenarioWork;
}
