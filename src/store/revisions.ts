import type { Change, LabDocument, Pane } from '../core/document/document.ts';
import {
  withChange,
  withoutPanes,
  withoutPlacements,
  withPane,
  withSchedule,
} from '../core/document/editing.ts';
import { InputError } from '../core/errors.ts';
import { withCommas } from '../core/text/numbers.ts';
import { sourceOf } from '../core/document/restart.ts';
import type { SavedRun } from '../core/run/session.ts';
import type { Teaching } from '../files/teaching.ts';
import { labOf } from '../labs/models.ts';
import { noticeOfLostEvents, restartOf } from './restarts.ts';
import { lockOf } from './locks.ts';
import { askIfMissing } from './missingValue.ts';
import { clearRefusal, notifyEditError } from './notices.ts';
import { activeSlot, isChosen, type LabSlot, tickOf, type UndoPoint } from './store.ts';
import { endStroke } from './strokes.ts';
import { continueSeek } from './transport.ts';

const UNDO_DEPTH = 200;
/** Milliseconds that an edit waits for a seek, where it has to. */
const EDIT_PATIENCE = 500;

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

function undoPoint(slot: LabSlot): UndoPoint {
  const { document, furthest } = slot.session;
  const { id, speed, seek } = slot;
  return { id, document, tick: tickOf(slot), furthest, speed, hashes: seek?.hashes };
}

/** The slot with its present on the undo stack. */
export function withUndoPoint(slot: LabSlot, gesture?: object): LabSlot {
  if (gesture && gesture === slot.gesture) return slot;
  return { ...slot, gesture, undo: [...slot.undo, undoPoint(slot)].slice(-UNDO_DEPTH), redo: [] };
}

/** Every change of a slot's document comes through here. */
export function moveTo(slot: LabSlot, destination: SavedRun): void {
  const { document, tick, furthest = tick, checkpoints, hashes } = destination;
  lockOf(slot)?.check(document);
  const { target, selection } = slot;
  const watched = selection && slot.session.runs[selection.pane];
  const session = slot.session.movedTo(labOf(document), { document, tick, checkpoints });
  session.furthest = furthest;
  const panes = document.panes.length;
  // A change at step 0 makes a new run, in which the same agent is still there to be watched.
  const inPlace = tick === 0 && panes === slot.params.length && document.seed === watched?.seed;
  const pane = selection && inPlace ? selection.pane : watched ? session.runs.indexOf(watched) : -1;
  continueSeek(
    {
      ...slot,
      session,
      target: panes > 1 && target !== undefined && target < panes ? target : undefined,
      selection: selection && pane >= 0 ? { ...selection, pane } : undefined,
    },
    { from: 0, target: tick, hashes },
  );
}

/** Makes an undoable change, or shows why not and changes nothing. Returns whether it was made. */
function attempt(change: (slot: LabSlot) => void, refuse = notifyEditError): boolean {
  endStroke();
  try {
    change(activeSlot());
    clearRefusal();
    return true;
  } catch (error) {
    refuse(error);
    return false;
  }
}

export interface EditOptions {
  /** By default, those that the side panel is set to. */
  readonly panes?: readonly number[];
  /** Any object that stands for one drag: all its edits are one undo. */
  readonly gesture?: object;
}

/**
 * The step at which a change is made. During a seek that is the seek's target, unless the panes
 * could all finish before it. Then the seek must be completed to find the step.
 */
function tickForChange(slot: LabSlot): number {
  const { session, seek } = slot;
  const { lab } = session;
  const isGame = slot.params.some((each) => lab.game?.isOn(each));
  const mayEnd = lab.outcome !== undefined || lab.programs?.canFinish || isGame;
  if (!seek || !mayEnd) return tickOf(slot);
  if (session.seek(seek.target, performance.now() + EDIT_PATIENCE)) return session.tick;
  throw new InputError(
    `Nothing was changed: wait for the replay to step ${withCommas(seek.target)}, or cancel it.`,
  );
}

/** Changes the run from its next step on. */
export function edit(change: Change, { panes, gesture }: EditOptions = {}): boolean {
  function refuse(error: unknown): void {
    const asked =
      'set' in change &&
      askIfMissing(error, (more) => edit({ set: { ...change.set, ...more } }, { panes }));
    if (!asked) notifyEditError(error);
  }
  return attempt((slot) => {
    const targets = panes ?? (slot.target === undefined ? undefined : [slot.target]);
    const revision = withChange(slot.session, change, targets, tickForChange(slot));
    const restarts = revision.tick === 0 && tickOf(slot) > 0;
    (restarts ? startAgain : moveTo)(withUndoPoint(slot, gesture), revision);
  }, refuse);
}

/** Changes the events of the panes that the side panel is set to. */
export function schedule(revise: (pane: Pane) => Pick<Pane, 'events' | 'edits'>): boolean {
  return attempt((slot) => {
    const inChosen = (pane: Pane, index: number): ReturnType<typeof revise> =>
      isChosen(slot, index) ? revise(pane) : pane;
    moveTo(withUndoPoint(slot), withSchedule(slot.session, inChosen, tickOf(slot)));
  });
}

/** Starts again without these placements, in the panes that the side panel is set to. */
export function removePlacements(actions: readonly unknown[]): void {
  const unwanted = new Set(actions.map(sourceOf));
  attempt((slot) => {
    const isUnwanted = (action: unknown, pane: number): boolean =>
      isChosen(slot, pane) && unwanted.has(sourceOf(action));
    startAgain(withUndoPoint(slot), withoutPlacements(slot.session, isUnwanted, tickOf(slot)));
  });
}

export function setParam(path: string, value: unknown, gesture?: object): boolean {
  return edit({ set: { [path]: value } }, { gesture });
}

/** Moves to a run that has started again from the slot's. */
export function startAgain(slot: LabSlot, start: SavedRun): void {
  const tell = noticeOfLostEvents(slot);
  moveTo(slot, start);
  tell();
}

/** Back to step 0 with the parameters and placements as they stand. A run that ended plays again. */
export function restart(seed?: number): void {
  attempt((slot) => {
    const playing = slot.playing || (slot.session.ended && slot.session.tick > 0);
    startAgain({ ...withUndoPoint(slot), playing }, restartOf(slot, seed));
  });
}

/** Copies a pane at its current step, and turns the side panel to the copy. */
export function forkPane(index: number, gesture?: object): boolean {
  return attempt((slot) => {
    const { session } = slot;
    const fork = {
      ...withPane(session, session.document.panes[index], tickOf(slot)),
      furthest: session.furthest,
    };
    moveTo({ ...withUndoPoint(slot, gesture), target: session.runs.length }, fork);
  });
}

/** Adds a pane, which runs from step 0 up to the clock. */
export function addPane(pane: Pane): void {
  attempt((slot) => {
    const { session } = slot;
    const added = { ...withPane(session, pane, tickOf(slot)), furthest: session.furthest };
    moveTo({ ...withUndoPoint(slot), target: undefined }, added);
  });
}

export function removePanes(indices: readonly number[]): void {
  attempt((slot) => {
    const { session } = slot;
    const rest = { ...withoutPanes(session, indices, tickOf(slot)), furthest: session.furthest };
    moveTo({ ...withUndoPoint(slot), target: undefined }, rest);
  });
}

export function removePane(index: number): void {
  removePanes([index]);
}

/**
 * Changes the document's title, description, lesson or challenge, and nothing about its runs. Undo
 * leaves the new words.
 */
export function describe(
  words: Partial<Pick<LabDocument, 'title' | 'description'>> & Teaching,
): void {
  const slot = activeSlot();
  const worded = (each: UndoPoint): UndoPoint =>
    each.id === slot.id ? { ...each, document: { ...each.document, ...words } } : each;
  moveTo(
    { ...slot, undo: slot.undo.map(worded), redo: slot.redo.map(worded) },
    worded(undoPoint(slot)),
  );
}

function travel(from: 'undo' | 'redo', to: 'undo' | 'redo'): void {
  attempt((slot) => {
    const destination = slot[from].at(-1);
    if (!destination) return;
    const stacks = { [from]: slot[from].slice(0, -1), [to]: [...slot[to], undoPoint(slot)] };
    const { id, speed } = destination.id === slot.id ? slot : destination;
    moveTo({ ...slot, ...stacks, id, speed, gesture: undefined }, destination);
  });
}

/** Goes back to the document, and the step, from just before the last change. */
export function undo(): void {
  travel('undo', 'redo');
}

export function redo(): void {
  travel('redo', 'undo');
}
