import { workerData } from 'piscina';
import type { Challenge } from '../../challenges/challenge.ts';
import { judge } from '../../challenges/judge.ts';
import type { Candidate, Verdict } from '../../challenges/verdict.ts';
import type { LabDocument } from '../../core/document/document.ts';
import type { Submission } from '../../files/submissions/submission.ts';
import { Marker } from '../../lessons/marking.ts';

export function judgeEntry(candidate: Candidate): Verdict {
  return judge(workerData as Challenge, candidate);
}

export function markHandIn(submission: Submission): Promise<string[]> {
  return new Marker(workerData as LabDocument).row(submission);
}
