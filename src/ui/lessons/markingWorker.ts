import { expose } from 'comlink';
import type { LabDocument } from '../../core/document/document.ts';
import type { Submission } from '../../files/submissions/submission.ts';
import { markLessons } from '../../lessons/marking.ts';

function mark(
  document: LabDocument,
  submissions: readonly Submission[],
  onProgress: (done: number) => void,
): Promise<string[][]> {
  return markLessons(document, submissions, { onProgress });
}

export type Mark = typeof mark;

expose(mark);
