import { InputError } from '../../core/errors.ts';
import { unpackSubmissions } from '../../files/submissions/unpack.ts';
import { teachingOf } from '../../files/teaching.ts';
import { documentOf } from '../../files/work.ts';
import { loadInput } from '../input.ts';
import { gradeChallenge } from './challenge.ts';
import { gradeLesson } from './lesson.ts';
import type { GradeOptions } from './options.ts';
import { sourcesAt } from './sources.ts';

export async function grade(
  task: string,
  paths: readonly string[],
  options: GradeOptions,
): Promise<void> {
  const document = documentOf(await loadInput(task, {}, 1));
  const { challenge, lesson } = teachingOf(document);
  if (!challenge && !lesson) {
    throw new InputError(
      `${task}: it holds no challenge or lesson, which must come before the entries`,
    );
  }
  const submissions = await unpackSubmissions(await sourcesAt(paths, task));
  await (lesson ? gradeLesson : gradeChallenge)(document, submissions, options);
}
