import {
  type Change,
  checkPanes,
  editsUpTo,
  foldPane,
  type LabDocument,
  type Pane,
} from './document.ts';
import { within } from './errors.ts';
import type { Params } from './lab.ts';
import { applySettings, restartPath } from './params.ts';
import type { Run } from './run.ts';
import type { Session } from './session.ts';
import { validate } from './validate.ts';

/** A document to move to, and the step to show it at. */
export interface Revision {
  readonly document: LabDocument;
  readonly tick: number;
}

/** At step 0 nothing has happened yet, so new parameters can simply be the ones it starts with. */
function isUntouched({ lab, pane }: Run): boolean {
  return editsUpTo(pane, 0).every((edit) => 'set' in edit || lab.isPlacement(edit.act));
}

/**
 * What a change to some panes (by default all) makes of the session's document, or an `InputError`.
 * It replaces those panes' later edits. A restart parameter starts every pane again. Here and
 * below, `tick` is the end of any seek that is under way, so that no edit on the way is lost.
 */
export function withChange(
  session: Session,
  change: Change,
  targets?: readonly number[],
  tick = session.tick,
): Revision {
  const { lab, document, runs } = session;
  const standings = runs.map((run) => run.standing(tick));
  const targeted = (index: number): boolean => targets?.includes(index) ?? true;
  const checked = 'act' in change ? { act: validate(lab.actions, change.act) } : change;

  const params = standings.map(({ params: before }, index) => {
    if (!targeted(index) || 'act' in checked) return before;
    const apply = (): Params => applySettings(lab, before, checked.set);
    return runs.length > 1 ? within(`pane ${index + 1}`, apply) : apply();
  });
  checkPanes(lab, document, params);

  const restarts = 'set' in checked && restartPath(lab, params[0], checked.set) !== undefined;
  const panes = runs.map((run, index): Pane => {
    const { pane } = run;
    // A finished pane stands behind the clock, and takes the edit at its own last step.
    const at = standings[index].tick;
    if (restarts) return foldPane(lab, pane, at, params[index]);
    if (!targeted(index)) return pane;
    if ('set' in checked && tick === 0 && isUntouched(run)) {
      return foldPane(lab, pane, 0, params[index]);
    }
    return { ...pane, edits: [...editsUpTo(pane, at), { tick: at, ...checked }] };
  });
  return { document: { ...document, panes }, tick: restarts ? 0 : tick };
}

/** What Restart and "save the setup" both make of the session's document. */
export function restarted(
  session: Session,
  seed = session.document.seed,
  tick = session.tick,
): Revision {
  const { lab, document, runs } = session;
  const panes = runs.map((run) => {
    const { tick: at, params } = run.standing(tick);
    return run.pane.edits.length > 0 ? foldPane(lab, run.pane, at, params) : run.pane;
  });
  return { document: { ...document, seed, panes }, tick: 0 };
}

/** Adds a last pane that has had the same run as pane `index` up to now. */
export function withFork(session: Session, index: number, tick = session.tick): Revision {
  const { lab, document, runs } = session;
  const params = runs.map((run) => run.standing(tick).params);
  checkPanes(lab, document, [...params, params[index]]);
  const { pane } = runs[index];
  const fork = { setup: pane.setup, edits: editsUpTo(pane, tick) };
  return { document: { ...document, panes: [...document.panes, fork] }, tick };
}

export function withoutPane(session: Session, index: number, tick = session.tick): Revision {
  const { document } = session;
  return { document: { ...document, panes: document.panes.toSpliced(index, 1) }, tick };
}
