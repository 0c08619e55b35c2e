// Writing a lesson. Each change goes straight into the document, and so is autosaved with it.
import { create } from 'zustand';
import type { SavedRun } from '../../core/run/session.ts';
import { blankStep, withoutUnusedAssets, withSetup } from '../../lessons/editing.ts';
import { lessonAtStart } from '../../lessons/handIn.ts';
import { carried, type Lesson } from '../../lessons/lesson.ts';
import { freshId } from '../../store/documents.ts';
import { ifAllowed } from '../../store/storage.ts';
import { restartOf } from '../../store/restarts.ts';
import { describe } from '../../store/revisions.ts';
import { activeSlot, updateSlot } from '../../store/store.ts';
import { downloadSetup, withSpeed } from '../files/saving.ts';
import { presentRun, shownLesson } from './work.ts';

/** Goes before the id of a lesson that this tab is editing. It holds the id of the open step. */
const EDITING = 'emlab-editing:';

const useEditing = create<{ readonly steps: ReadonlyMap<string, string | null> }>(() => ({
  steps: new Map(),
}));

/** The id of the step that is open in the editor, or null if the lesson is not being edited. */
export function useEditedStep({ id }: Lesson): string | null {
  const step = useEditing(({ steps }) => steps.get(id));
  return step === undefined
    ? (ifAllowed(() => sessionStorage.getItem(EDITING + id)) ?? null)
    : step;
}

export function setEditedStep({ id }: Lesson, step: string | null): void {
  ifAllowed(() =>
    step === null
      ? sessionStorage.removeItem(EDITING + id)
      : sessionStorage.setItem(EDITING + id, step),
  );
  useEditing.setState(({ steps }) => ({ steps: new Map(steps).set(id, step) }));
}

export function reviseLesson(revise: (lesson: Lesson) => Lesson): void {
  const lesson = withoutUnusedAssets(activeSlot().document, revise(shownLesson()));
  describe({ title: lesson.title, ...carried(lesson) });
}

/**
 * The world on show with the speed that is set: as Restart would make it, or at its present step.
 * Unless `withAllCode`, programs that it does not run stay behind: one may be the answer.
 */
export async function presentWorld(from: 'start' | 'now', withAllCode = false): Promise<SavedRun> {
  const slot = activeSlot();
  const { document, tick } = from === 'now' ? presentRun() : restartOf(slot);
  const whole = withSpeed(document, slot);
  if (withAllCode || !whole.programs) return { document: whole, tick };
  const { withoutUnusedPrograms } = await import('../../files/programs/unused.ts');
  return { document: withoutUnusedPrograms(whole), tick };
}

/** Makes the work on show a lesson, whose first step has the present world. */
export async function startLesson(): Promise<void> {
  const world = await presentWorld('start');
  const first = blankStep(freshId());
  const lesson = { id: freshId(), title: activeSlot().document.title, steps: [first] };
  setEditedStep(lesson, first.id);
  describe({ description: '', ...carried(withSetup(lesson, 0, world)) });
}

/** The editor's world is the teacher's own, and belongs to no step. */
export function freeTheWorld(): void {
  updateSlot({ lock: undefined });
  if (shownLesson().at !== undefined) reviseLesson((lesson) => ({ ...lesson, at: undefined }));
}

export async function saveLesson(): Promise<void> {
  await downloadSetup(lessonAtStart(activeSlot().document), '-lesson.json');
}
