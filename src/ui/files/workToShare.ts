import { teachingOf } from '../../files/teaching.ts';
import { lessonAtStart } from '../../lessons/handIn.ts';
import { workOnShow } from './saving.ts';
import type { RunOrExperiment } from './workText.ts';

/** A lesson goes out as a student first meets it, since the world on show may be a solution. */
export function workToShare(proof: 'states' | 'hashes'): RunOrExperiment {
  const work = workOnShow(proof);
  const isLesson = 'tick' in work && teachingOf(work.document).lesson;
  return isLesson ? { document: lessonAtStart(work.document), tick: 0 } : work;
}
