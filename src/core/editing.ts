import {
  type Change,
  checkPanes,
  editsUpTo,
  foldPane,
  type LabDocument,
  type Pane,
} from './document.ts';
import { within } from './errors.ts';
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
 * It replaces those panes' later edits. A restart parameter starts every pane again.
 */
export function withChange(
  session: Session,
  change: Change,
  targets?: readonly number[],
): Revision {
  const { lab, document, runs, tick } = session;
  const targeted = (index: number): boolean => targets?.includes(index) ?? true;
  const checked = 'act' in change ? { act: validate(lab.actions, change.act) } : change;

  const params = runs.map(({ world }, index) => {
    if (!targeted(index) || 'act' in checked) return world.params;
    const apply = (): typeof world.params => applySettings(lab, world.params, checked.set);
    return runs.length > 1 ? within(`pane ${index + 1}`, apply) : apply();
  });
  checkPanes(lab, document, params);

  const restarts = 'set' in checked && restartPath(lab, params[0], checked.set) !== undefined;
  const panes = runs.map((run, index): Pane => {
    const { pane, world } = run;
    if (restarts) return foldPane(lab, pane, tick, params[index]);
    if (!targeted(index)) return pane;
    if ('set' in checked && tick === 0 && isUntouched(run)) {
      return foldPane(lab, pane, 0, params[index]);
    }
    // A finished pane stands behind the clock, and takes the edit at its own last step.
    return { ...pane, edits: [...editsUpTo(pane, world.tick), { tick: world.tick, ...checked }] };
  });
  return { document: { ...document, panes }, tick: restarts ? 0 : tick };
}

export function restarted({ lab, document, runs, tick }: Session, seed = document.seed): Revision {
  const panes = runs.map(({ pane, world }) =>
    foldPane(lab, pane, tick, pane.edits.length > 0 ? world.params : pane.setup.params),
  );
  return { document: { ...document, seed, panes }, tick: 0 };
}

/** Adds a last pane that has had the same run as pane `index` up to now. */
export function withFork({ lab, document, runs, tick }: Session, index: number): Revision {
  const { pane, world } = runs[index];
  checkPanes(lab, document, [...runs.map((run) => run.world.params), world.params]);
  const fork = { setup: pane.setup, edits: editsUpTo(pane, tick) };
  return { document: { ...document, panes: [...document.panes, fork] }, tick };
}

export function withoutPane({ document, tick }: Session, index: number): Revision {
  return { document: { ...document, panes: document.panes.toSpliced(index, 1) }, tick };
}
