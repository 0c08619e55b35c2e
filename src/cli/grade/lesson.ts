import { type Judges, sortOut } from '../../challenges/marking.ts';
import { skippedText } from '../../challenges/wording.ts';
import type { LabDocument } from '../../core/document/document.ts';
import { InputError } from '../../core/errors.ts';
import type { Submission } from '../../files/submissions/submission.ts';
import { lessonOf } from '../../lessons/lesson.ts';
import { headerOf, markLessons, marksCsv, SUMMARY } from '../../lessons/marking.ts';
import { columns, print, showProgress, tell } from '../terminal.ts';
import { writeAtomically } from '../writing.ts';
import type { GradeOptions } from './options.ts';
import { checkOut } from './output.ts';
import { onThreads } from './threads.ts';

/** The whole table is CSV, since answers are too long for columns. With `--out`, a summary is printed. */
export async function gradeLesson(
  document: LabDocument,
  submissions: readonly Submission[],
  options: GradeOptions,
): Promise<void> {
  if (options.seed !== undefined) {
    throw new InputError(
      "--seed is for challenges; a lesson's goals are checked on its students' own runs",
    );
  }
  const { entries, skipped } = sortOut(submissions);
  if (entries.length === 0) throw new InputError('found no hand-ins: expected .json files');
  await checkOut(options, headerOf(lessonOf(document)));
  const rows = await onThreads(
    { name: 'markHandIn', task: document, size: entries.length, jobs: options.jobs },
    (markers: Judges<Submission, string[]>) => markLessons(document, entries, markers),
  );
  showProgress('');
  if (skipped.length > 0) tell(skippedText(skipped));
  if (options.out === undefined) {
    await print(marksCsv(rows));
    return;
  }
  await writeAtomically(options.out, marksCsv(rows));
  await print(
    columns(rows.map((row) => row.toSpliced(SUMMARY.length, row.length - SUMMARY.length - 1))),
  );
}
