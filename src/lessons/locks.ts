// A lock compares a run with the step's set-up, and so holds however a change was made. The page
// asks before each change, and marking asks again of each run that is handed in.
import type { LabDocument, Pane } from '../core/document/document.ts';
import type { Lab } from '../core/lab.ts';
import { expanded, fullPaths } from '../core/params/params.ts';
import { pathName } from '../core/params/pathNames.ts';
import { childOf, childPath, isList, isRecord, isWithin, valueAt } from '../core/params/paths.ts';
import { labOf } from '../labs/models.ts';
import { type Freedom, FREEDOMS, type Step } from './lesson.ts';

export function lockedIn({ lock, allow = [] }: Step): Freedom[] {
  return lock ? FREEDOMS.filter((freedom) => !allow.includes(freedom)) : [];
}

/** The paths of the values that differ. A list that changed its length is one such value. */
function differences(a: unknown, b: unknown, path = ''): string[] {
  if (a === b) return [];
  const sameShape = isList(a) ? isList(b) && a.length === b.length : isRecord(a) && isRecord(b);
  if (!sameShape) return [path];
  const keys = new Set([a, b].flatMap((each) => Object.keys(each ?? {})));
  return [...keys].flatMap((key) =>
    differences(childOf(a, key), childOf(b, key), childPath(path, key)),
  );
}

function differs(a: unknown, b: unknown): boolean {
  return differences(a, b).length > 0;
}

interface Comparison {
  readonly step: Step;
  readonly lab: Lab;
  readonly set: LabDocument;
  readonly run: LabDocument;
}

function breachInPane(
  { step, lab, set, run }: Comparison,
  given: Pane,
  pane: Pane,
): string | undefined {
  const locked = lockedIn(step);
  const [before, after] = [given.setup.params, pane.setup.params];
  const controls = (step.controls ?? []).flatMap((path) => fullPaths(labOf(set), path));
  // New code may add or drop sliders, and a parameter may have to name it. Those changes are
  // allowed.
  const comesWithCode = (path: string): boolean => {
    const [old, now] = [valueAt(before, path), valueAt(after, path)];
    const isProgram = typeof now === 'string' && Object.hasOwn(run.programs ?? {}, now);
    return isWithin(path, 'programs') || isProgram || old === undefined || now === undefined;
  };
  const hasNewCode = differs(set.programs ?? {}, run.programs ?? {});
  const isFree = (path: string): boolean =>
    controls.some((control) => isWithin(path, control)) || (hasNewCode && comesWithCode(path));

  const edited = pane.edits.flatMap((edit) =>
    'set' in edit ? Object.keys(expanded(lab, edit.set)) : [],
  );
  const path = [...differences(before, after), ...edited].find((each) => !isFree(each));
  if (path !== undefined) return `“${pathName(lab, after, path.replace(/\.-$/, ''))}”`;
  if (differs(given.events, pane.events)) return 'the events';
  const placements =
    (lab.actions.keepsPlacements?.(before, after) ?? true) ? given.setup.placements : [];
  const byHand =
    pane.edits.some((edit) => 'act' in edit) || differs(placements, pane.setup.placements);
  return byHand && locked.includes('tools') ? 'changes by hand' : undefined;
}

/** The first locked thing in which `run` differs from the step's set-up, such as "the seed". */
export function breachOf(step: Step, set: LabDocument, run: LabDocument): string | undefined {
  if (!step.lock) return undefined;
  const locked = lockedIn(step);
  if (locked.includes('seed') && run.seed !== set.seed) return 'the seed';
  if (locked.includes('code') && differs(set.programs ?? {}, run.programs ?? {})) return 'the code';
  if (locked.includes('panes') && run.panes.length !== set.panes.length) return 'the panes';
  const comparison = { step, lab: labOf(run), set, run };
  for (const [index, pane] of run.panes.entries()) {
    // Where panes may come and go, each must be a fair change of any one that was given.
    const candidates = locked.includes('panes') ? [set.panes[index]] : set.panes;
    const breaches = candidates.map((given) => breachInPane(comparison, given, pane));
    if (!breaches.includes(undefined)) return breaches.at(index) ?? breaches[0];
  }
  return undefined;
}
