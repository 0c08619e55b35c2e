import { challengeAtStart } from '../../challenges/challenge.ts';
import type { LabDocument } from '../../core/document/document.ts';
import { teachingOf } from '../../files/teaching.ts';
import { lessonAtStart } from '../../lessons/handIn.ts';
import { downloadSetup, saveWork, workOnShow } from './saving.ts';
import type { RunOrExperiment } from './workText.ts';

/** A lesson or a challenge goes out as a student first meets it, since what is on show may be a solution. */
function handOutOf(work: RunOrExperiment): LabDocument | undefined {
  if (!('tick' in work)) return undefined;
  const { lesson, challenge } = teachingOf(work.document);
  if (lesson) return lessonAtStart(work.document);
  return challenge && challengeAtStart(work.document);
}

export function workToShare(proof: 'states' | 'hashes'): RunOrExperiment {
  const work = workOnShow(proof);
  const document = handOutOf(work);
  return document ? { document, tick: 0 } : work;
}

export async function saveWorkToShare(): Promise<void> {
  const document = handOutOf(workOnShow('hashes'));
  await (document ? downloadSetup(document) : saveWork());
}
