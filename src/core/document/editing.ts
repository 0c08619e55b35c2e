import { type Course, courseOf, readdressed, rebase } from './addresses.ts';
import { amended } from './amending.ts';
import {
  type Change,
  changesOf,
  checkPanes,
  checkStateBytes,
  type Edit,
  type LabDocument,
  type Pane,
  paramsAfter,
  partingOf,
  upTo,
} from './document.ts';
import { InputError, within } from '../errors.ts';
import type { Lab, Params } from '../lab.ts';
import { withCommas } from '../text/numbers.ts';
import { paneColors, withColors, withPaneAdded, withTrueNames } from './paneLabels.ts';
import { expanded, restartPath } from '../params/params.ts';
import type { Settings } from '../params/paths.ts';
import { restartedPane, withStartingSettings } from './restart.ts';
import type { Run } from '../run/run.ts';
import type { SavedRun, Session } from '../run/session.ts';
import { stateBytes } from '../state/state.ts';
import { validate } from '../params/validate.ts';

// In this file `tick` is the shared clock or, while a seek is under way, the step where it will end.

/**
 * The pane with the changes of `next` checked and readdressed. It throws if one is no longer valid.
 */
function rebasedPane(lab: Lab, document: LabDocument, pane: Pane, old: Course, next: Course): Pane {
  const { kept, misfits } = rebase(lab, document, old, next);
  for (const [change, reason] of misfits) {
    const kind = pane.events.includes(change) ? 'event' : 'edit';
    throw new InputError(`The ${kind} at step ${withCommas(change.tick)} would not fit: ${reason}`);
  }
  const checked = new Set(next.changes);
  const follow = (change: Edit): Edit | [] =>
    checked.has(change) ? (kept.get(change) ?? []) : change;
  return { ...pane, events: pane.events.flatMap(follow), edits: pane.edits.flatMap(follow) };
}

/** Restarts every pane, and then passes each through `revise`. */
function startAgain(
  { lab, document }: Session,
  tick: number,
  revise: (pane: Pane, index: number) => Pane = (pane) => pane,
): SavedRun {
  const panes = document.panes.map((pane, index) =>
    revise(restartedPane(lab, document, pane, tick), index),
  );
  const params = panes.map(({ setup }) => setup.params);
  checkPanes(lab, document, params);
  return { document: { ...document, panes: withTrueNames(document.panes, panes) }, tick: 0 };
}

function withRestartSettings(lab: Lab, document: LabDocument, pane: Pane, set: Settings): Pane {
  const next = withStartingSettings(lab, pane, set);
  const { params, placements } = next.setup;
  checkPanes(lab, document, [params]);
  const keeps = lab.actions.keepsPlacements?.(pane.setup.params, params) ?? true;
  const setup = { params, placements: keeps ? placements : [] };
  return rebasedPane(lab, document, { ...next, setup }, courseOf(pane), courseOf(next));
}

/** Whether the run came to its goal on this very step, and not because of an edit at this step. */
function hasJustFinished(run: Run, tick: number): boolean {
  if (run.tick !== tick || !run.outcome?.reached) return false;
  const last = changesOf(run.pane)[run.applied - 1];
  return !(last?.tick === tick && run.pane.edits.includes(last));
}

/** The run's pane with one more edit, which replaces its later edits. Its events stay. */
function withEdit(document: LabDocument, run: Run, edit: Edit, params: Params): Pane {
  const { lab, pane } = run;
  const { tick } = edit;
  const last = pane.edits.at(-1);
  // An action at the end changes no parameter and drops nothing, so nothing needs checking again.
  if ('act' in edit && (!last || (last.tick <= tick && !last.afterGoal)))
    return { ...pane, edits: pane.edits.concat(edit) };
  const earlier = upTo(pane.edits, tick).map((each) =>
    each.afterGoal && each.tick === tick && !edit.afterGoal
      ? { ...each, afterGoal: undefined }
      : each,
  );
  const isLater = (change: Edit): boolean => change.tick > tick;
  const before = run.paramsAt(tick);
  return rebasedPane(
    lab,
    document,
    { ...pane, edits: amended(earlier, edit, before, params) },
    { params: before, changes: changesOf(pane).filter(isLater) },
    { params, changes: pane.events.filter(isLater) },
  );
}

/**
 * What a change to some panes (by default all) makes of the session's document, or an `InputError`.
 * It is stamped with the shared clock. A restart parameter starts every pane again.
 */
export function withChange(
  session: Session,
  change: Change,
  targets?: readonly number[],
  tick = session.tick,
): SavedRun {
  const { lab, document, runs } = session;
  const targeted = (index: number): boolean => targets?.includes(index) ?? true;
  const inPane = <Result>(index: number, make: () => Result): Result =>
    runs.length > 1 ? within(`pane ${index + 1}`, make) : make();
  const checked: Change =
    'act' in change
      ? { act: validate(lab.actions.schema, change.act) }
      : { set: expanded(lab, change.set) };
  // The paths refer to the first target pane. In other panes, a list's entry may have another index
  // or be gone.
  const shown = runs[targets?.[0] ?? 0].paramsAt(tick);
  const changeFor = (params: Params): Change =>
    'set' in checked && params !== shown
      ? { set: readdressed(checked.set, shown, params) }
      : checked;

  if ('set' in checked && restartPath(lab, shown, checked.set) !== undefined) {
    return startAgain(session, tick, (pane, index) => {
      if (!targeted(index)) return pane;
      return inPane(index, () => {
        const set = readdressed(checked.set, shown, pane.setup.params);
        return withRestartSettings(lab, document, pane, set);
      });
    });
  }

  const steps = runs.map((run, index): { params: Params; own?: Change } => {
    const before = run.paramsAt(tick);
    if (!targeted(index)) return { params: before };
    return inPane(index, () => {
      const own = changeFor(before);
      const isEmpty = 'set' in own && Object.keys(own.set).length === 0;
      return { params: paramsAfter(lab, before, [own]), own: isEmpty ? undefined : own };
    });
  });
  checkPanes(
    lab,
    document,
    steps.map(({ params }) => params),
  );

  // If every pane reached its goal on this very step, the edit may set them all going again.
  // Otherwise a pane that has just finished keeps its result.
  const allGoOn = runs.every((run) => run.tick === tick && run.outcome?.reached);
  const panes = runs.map((run, index): Pane => {
    const { own, params } = steps[index];
    if (!own) return run.pane;
    const afterGoal = !allGoOn && hasJustFinished(run, tick);
    const edit = { tick, ...own, ...(afterGoal && { afterGoal }) };
    const pane = inPane(index, () => withEdit(document, run, edit, params));
    // At step 0 nothing has happened yet, so new parameters can be the ones that it starts with.
    const folds = (each: Edit): boolean =>
      'set' in each || lab.actions.isPlacement(each.act, each.tick);
    const starts = tick === 0 && 'set' in checked && pane.edits.every(folds);
    return starts ? restartedPane(lab, document, pane, 0) : pane;
  });
  return { document: { ...document, panes: withTrueNames(document.panes, panes) }, tick };
}

/** What Restart and "save the setup" both make of the session's document. */
export function restarted(
  session: Session,
  seed = session.document.seed,
  tick = session.tick,
): SavedRun {
  return { document: { ...startAgain(session, tick).document, seed }, tick: 0 };
}

/** Starts again without the placements that `isUnwanted` picks. */
export function withoutPlacements(
  session: Session,
  isUnwanted: (action: unknown, pane: number) => boolean,
  tick = session.tick,
): SavedRun {
  return startAgain(session, tick, (pane, index) => {
    const placements = pane.setup.placements.filter((action) => !isUnwanted(action, index));
    if (placements.length === pane.setup.placements.length) return pane;
    return { ...pane, setup: { ...pane.setup, placements } };
  });
}

/** Adds, moves or removes events. If that changes the past, the clock goes back to where it does. */
export function withSchedule(
  { lab, document }: Session,
  revise: (pane: Pane, index: number) => Pick<Pane, 'events' | 'edits'>,
  tick: number,
): SavedRun {
  const panes = document.panes.map((pane, index) => {
    const { events, edits } = revise(pane, index);
    if (events === pane.events && edits === pane.edits) return pane;
    const next = { ...pane, events: events.toSorted((a, b) => a.tick - b.tick), edits };
    // A moved event keeps its settings, which were written for the step that it had.
    const bySettings = new Map(events.map((event) => ['set' in event && event.set, event]));
    const old = changesOf(pane).map((was) => ('set' in was && bySettings.get(was.set)) || was);
    const rebased = rebasedPane(
      lab,
      document,
      next,
      { ...courseOf(pane), changes: old },
      courseOf(next),
    );
    if (events.length === pane.events.length && rebased.events.length < events.length) {
      throw new InputError(
        'Nothing was changed: an event would come when what it changes is not there.',
      );
    }
    return rebased;
  });
  const partings = panes.map((pane, index) => partingOf(document.panes[index], pane).tick);
  return { document: { ...document, panes }, tick: Math.min(tick, ...partings) };
}

/** Adds a last pane, in a colour of its own. */
export function withPane(session: Session, pane: Pane, tick = session.tick): SavedRun {
  const { lab, document, runs } = session;
  const params = paramsAfter(lab, pane.setup.params, upTo(changesOf(pane), tick));
  checkPanes(lab, document, [...runs.map((run) => run.paramsAt(tick)), params]);
  if (lab.programs) {
    // A program's memory cannot be known in advance, so the new pane counts as the size of the one
    // that it copies.
    const sizes = runs.map(({ world }) => stateBytes(lab.state.snapshot(world)));
    const like = Math.max(0, document.panes.indexOf(pane));
    checkStateBytes(sizes.reduce((sum, size) => sum + size, sizes[like]));
  }
  return { document: { ...document, panes: withPaneAdded(document.panes, pane) }, tick };
}

/** Takes panes away. The others keep their colours. */
export function withoutPanes(
  { document, runs }: Session,
  indices: readonly number[],
  tick: number,
): SavedRun {
  const stays = (_: unknown, index: number): boolean => !indices.includes(index);
  const left = runs.filter(stays);
  const end = Math.max(...left.map((run) => (run.outcome ? run.tick : tick)));
  // If only ended panes are left, the clock goes back to the last of them. Edits that came too late
  // for them go back with it, so that the controls and a restart still have them.
  const redated = (edit: Edit): Edit =>
    edit.tick > end && edit.tick <= tick ? { ...edit, tick: end, afterGoal: true } : edit;
  const panes = left.map(({ pane }) =>
    end < tick ? { ...pane, edits: pane.edits.map(redated) } : pane,
  );
  const colors = paneColors(document.panes).filter(stays);
  return { document: { ...document, panes: withColors(panes, colors) }, tick: Math.min(tick, end) };
}
