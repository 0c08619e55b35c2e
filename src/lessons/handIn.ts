// A hand-in is the lesson's own file with a student's answers in it, so Open shows it anywhere.
import type { LabDocument } from '../core/document/document.ts';
import { InputError } from '../core/errors.ts';
import { readNumber } from '../core/text/numbers.ts';
import { carried, type Lesson, lessonOf, type Question, type Sheet } from './lesson.ts';
import { worldOfStep } from './setups.ts';

/** The lesson as a student first meets it, whatever world and step are on show. */
export function lessonAtStart(shown: LabDocument, handIn?: Sheet): LabDocument {
  const lesson: Lesson = { ...lessonOf(shown), at: undefined, handIn };
  const { document } = worldOfStep(shown.lab, lesson, 0);
  return { ...document, title: lesson.title, description: shown.description, ...carried(lesson) };
}

export function handInDocument(shown: LabDocument, sheet: Sheet): LabDocument {
  const name = sheet.name.trim();
  if (!name)
    throw new InputError('Type your name first, so that your teacher knows whose this is.');
  return lessonAtStart(shown, { ...sheet, name });
}

/** A number may be typed with its unit, as in "80 %". Throws an `InputError` if it is unclear. */
export function numberIn(answer: string, { unit = '' }: Question): number {
  const typed = answer.trim();
  const hasUnit = unit !== '' && typed.toLowerCase().endsWith(unit.toLowerCase());
  return readNumber(hasUnit ? typed.slice(0, -unit.length) : typed);
}

/**
 * One sheet of two. For the same student the later response to each step wins, except that a
 * prediction stays as it was first fixed. Another student's sheet replaces this one.
 */
export function mergedSheet(own: Sheet, opened: Sheet): Sheet {
  if (own.name.trim() && own.name.trim() !== opened.name) return opened;
  const oldestFirst = [...own.responses, ...opened.responses].toSorted(
    (a, b) => a.savedAt - b.savedAt,
  );
  const byStep = new Map<string, Sheet['responses'][number]>();
  for (const response of oldestFirst) {
    const earlier = byStep.get(response.step);
    const kept = earlier?.fixed && { answer: earlier.answer, run: earlier.run, fixed: true };
    byStep.set(response.step, { ...earlier, ...response, ...kept });
  }
  return { name: opened.name, responses: [...byStep.values()] };
}
