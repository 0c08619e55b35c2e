// Going through a lesson: which step is on show, its world, and its lock.
import type { LabDocument } from '../../core/document/document.ts';
import { InputError } from '../../core/errors.ts';
import { fieldAt } from '../../core/params/params.ts';
import { isList, valueAt } from '../../core/params/paths.ts';
import type { SavedRun } from '../../core/run/session.ts';
import { labOf, withCompiler } from '../../labs/models.ts';
import {
  carried,
  FREEDOMS,
  type Lesson,
  responseTo,
  type Sheet,
  type Step,
} from '../../lessons/lesson.ts';
import { breachOf, lockedIn } from '../../lessons/locks.ts';
import { readRun, setupIndex, setupOf, worldOfStep } from '../../lessons/setups.ts';
import { clearRefusal } from '../../store/notices.ts';
import { describe, withUndoPoint } from '../../store/revisions.ts';
import { activeSlot, type LabSlot, type Lock, updateSlot, useStore } from '../../store/store.ts';
import type { Notebook } from './notebook.ts';
import { presentRun, shownLesson, showWorld } from './work.ts';

const PREDICT_FIRST = 'Make your prediction first. The world waits until you have fixed it.';

/** The step whose world is on show, or -1. A preview leaves the teacher's document as it is. */
export function shownIndex(lesson: Lesson, notebook: Notebook): number {
  const id = notebook.isPreview ? notebook.place.value.step : lesson.at;
  return lesson.steps.findIndex((step) => step.id === id);
}

export function awaitsPrediction(lesson: Lesson, sheet: Sheet, index: number): boolean {
  const step = lesson.steps[index];
  return step.question?.prediction === true && !responseTo(sheet, step)?.fixed;
}

/** How far a student may go on from a step: no further than the next open prediction. */
export function furthestFrom(lesson: Lesson, sheet: Sheet, from: number): number {
  const open = lesson.steps.findIndex((_, at) => at >= from && awaitsPrediction(lesson, sheet, at));
  return open < 0 ? lesson.steps.length - 1 : open;
}

/** Whether the lesson itself can draw this control. Lists, such as the flows, are in the side panel. */
export function isDrawnInLesson({ document }: SavedRun, path: string): boolean {
  const info = fieldAt(labOf(document), document.panes[0].setup.params, path)?.info;
  return info !== undefined && info.control !== 'custom';
}

/** A control stays on if it can make any change that the step allows. The lock still checks each one. */
function switchedOff(step: Step, world: SavedRun): Lock['locked'] {
  if (!step.lock) return [];
  const { controls = [], allow = [] } = step;
  const needsPanel =
    allow.includes('code') || controls.some((path) => !isDrawnInLesson(world, path));
  // Some tools only set entries of a list, such as a flow's source.
  const needsTools = controls.some(
    (path) =>
      isList(valueAt(world.document.panes[0].setup.params, path.split('.')[0])) ||
      !isDrawnInLesson(world, path),
  );
  const locked = lockedIn(step).filter((freedom) => freedom !== 'tools' || !needsTools);
  return needsPanel ? locked : [...locked, 'parameters'];
}

export function applyLock(lesson: Lesson, index: number, held: boolean): void {
  const { id: work, document: shown, tool, playing } = activeSlot();
  const step = lesson.steps[index];
  const world = worldOfStep(shown.lab, lesson, index);
  const controls: Lock['locked'] = held ? [...FREEDOMS, 'parameters'] : switchedOff(step, world);
  const locked: Lock['locked'] = step.hideRules ? [...controls, 'rules'] : controls;
  if (step.hideRules) useStore.setState({ explaining: false, code: undefined });

  function check(document: LabDocument): void {
    if (held && document.panes !== shown.panes) throw new InputError(PREDICT_FIRST);
    const breach = breachOf(step, world.document, document);
    if (breach) throw new InputError(`This step of the lesson locks ${breach}.`);
  }
  updateSlot({
    lock: { work, locked, check, hold: held ? PREDICT_FIRST : undefined },
    tool: locked.includes('tools') ? undefined : tool,
    playing: playing && !held,
  });
}

/** Keeps the world on show, for when the student comes back to its steps. */
export function keepRun(notebook: Notebook): void {
  const lesson = shownLesson();
  const index = shownIndex(lesson, notebook);
  if (index < 0) return;
  const { id } = lesson.steps[setupIndex(lesson, index)];
  const run = setupOf(presentRun());
  notebook.place.update((place) => ({ ...place, runs: [...new Map(place.runs).set(id, run)] }));
}

/** Undefined if there is none, or if a new version of the lesson no longer fits it. */
function keptRun(
  lab: string,
  lesson: Lesson,
  notebook: Notebook,
  index: number,
): SavedRun | undefined {
  const run = new Map(notebook.place.value.runs).get(lesson.steps[setupIndex(lesson, index)].id);
  try {
    return run && readRun(lab, lesson, run);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return undefined;
  }
}

/**
 * Clears Undo, so that a student cannot go back into another step's world. In a preview, Undo still
 * brings back the teacher's world.
 */
function forStep(slot: LabSlot, { isPreview }: Notebook): LabSlot {
  const unlocked = { ...slot, lock: undefined, selection: undefined };
  if (isPreview) return withUndoPoint(unlocked);
  return { ...unlocked, undo: slot.undo.filter(({ id }) => id !== slot.id), redo: [] };
}

/** Steps that share a set-up share their world, as long as it fits the new step's lock. */
export async function goToStep(notebook: Notebook, index: number): Promise<void> {
  const { id: work, document } = activeSlot();
  const { lab } = document;
  keepRun(notebook);
  const kept = await withCompiler(() => keptRun(lab, shownLesson(), notebook, index));
  if (activeSlot().id !== work) return;

  const before = shownLesson();
  const from = shownIndex(before, notebook);
  const step = before.steps[index];
  const lesson = notebook.isPreview ? before : { ...before, at: step.id };
  const set = worldOfStep(lab, lesson, index);
  const fits = (run: SavedRun): boolean => !breachOf(step, set.document, run.document);
  if (from >= 0 && setupIndex(lesson, from) === setupIndex(lesson, index) && fits(presentRun())) {
    updateSlot({ lock: undefined });
    if (lesson !== before) describe(carried(lesson));
    clearRefusal();
  } else showWorld(kept && fits(kept) ? kept : set, lesson, (slot) => forStep(slot, notebook));
  notebook.place.update((place) => ({ ...place, step: step.id }));
  applyLock(lesson, index, awaitsPrediction(lesson, notebook.sheet.value, index));
}

/**
 * Work that stands in a step stays there. A lesson that was opened afresh goes to where the student
 * last was. Neither gets past an open prediction.
 */
export async function arrive(notebook: Notebook): Promise<void> {
  const lesson = shownLesson();
  const shown = shownIndex(lesson, notebook);
  const last = lesson.steps.findIndex(({ id }) => id === notebook.place.value.step);
  const wanted = shown >= 0 ? shown : Math.max(0, last);
  await goToStep(notebook, Math.min(wanted, furthestFrom(lesson, notebook.sheet.value, 0)));
}

/** Back to the world that the teacher set up, as one Undo. */
export function resetWorld(index: number): void {
  showWorld(worldOfStep(activeSlot().document.lab, shownLesson(), index));
}
