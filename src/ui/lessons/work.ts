// How the lesson's screens read and change the work on show.
import type { SavedRun } from '../../core/run/session.ts';
import { withoutTeaching } from '../../files/teaching.ts';
import { labOf, withCompiler } from '../../labs/models.ts';
import { carried, type Lesson, lessonOf, type Setup } from '../../lessons/lesson.ts';
import { readRun } from '../../lessons/setups.ts';
import { openSaved } from '../../store/documents.ts';
import { FIT } from '../../store/looking.ts';
import { clearRefusal, notifyError } from '../../store/notices.ts';
import { moveTo, withUndoPoint } from '../../store/revisions.ts';
import { activeSlot, type LabSlot, tickOf } from '../../store/store.ts';
import { endStroke } from '../../store/strokes.ts';

export function shownLesson(): Lesson {
  return lessonOf(activeSlot().document);
}

export function presentRun(slot = activeSlot()): SavedRun {
  return { document: slot.document, tick: tickOf(slot) };
}

/** Puts another world in the same work, paused. By default, Undo brings the present one back. */
export function showWorld(
  { document: world, tick }: SavedRun,
  lesson = shownLesson(),
  prepare: (slot: LabSlot) => LabSlot = withUndoPoint,
): void {
  endStroke();
  const slot = prepare(activeSlot());
  const { title, description } = slot.document;
  const document = { ...withoutTeaching(world), title, description, ...carried(lesson) };
  const speed = world.speed ?? labOf(world).normalSpeed;
  moveTo({ ...slot, playing: false, speed, camera: FIT, target: undefined }, { document, tick });
  clearRefusal();
}

/** Reopens the run behind an answer. */
export function showRun(run: Setup): void {
  const { id, document } = activeSlot();
  withCompiler(() => readRun(document.lab, lessonOf(document), run))
    .then((saved) => activeSlot().id === id && showWorld(saved))
    .catch(notifyError);
}

/** Goes on with the present world as work of its own. The lesson stays in Recent work. */
export function closeLesson(): void {
  const { document, tick } = presentRun();
  openSaved(
    { document: { ...withoutTeaching(document), description: '' }, tick },
    { playing: false },
  );
}
