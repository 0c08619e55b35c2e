// Restart keeps what the user has set and placed, by folding those edits into the setup. What the
// scenario's events did is not folded, since they will happen again.
import {
  type Aliases,
  carriedOver,
  courseOf,
  identityOf,
  lastEntry,
  listAppendedTo,
  noteAliases,
  rebase,
} from './addresses.ts';
import {
  changesOf,
  checkDocument,
  checkPanes,
  type Edit,
  type LabDocument,
  type Pane,
  paramsAfter,
  upTo,
} from './document.ts';
import { InputError } from '../errors.ts';
import type { Lab, Params } from '../lab.ts';
import { withTrueNames } from './paneLabels.ts';
import { applySettings, expanded } from '../params/params.ts';
import {
  isList,
  isRecord,
  isWithin,
  type Settings,
  valueAt,
  withSettings,
} from '../params/paths.ts';

/** Whether either path could undo the other. Adding or removing an entry touches its whole list. */
function overlaps([path, value]: [string, unknown], other: string): boolean {
  const reach = value === null || listAppendedTo(path) ? path.replace(/\.[^.]*$/, '') : path;
  return isWithin(reach, other) || isWithin(other, reach);
}

/** An event at step 0 would undo a new starting value for one of `paths`, so it joins the setup. */
function withoutOverrides(lab: Lab, pane: Pane, paths: readonly string[]): Pane {
  const starting = upTo(pane.events, 0).filter((event) => 'set' in event);
  const settings = starting.flatMap(({ set }) => Object.entries(set));
  if (!settings.some((setting) => paths.some((path) => overlaps(setting, path)))) return pane;
  return {
    ...pane,
    setup: { ...pane.setup, params: paramsAfter(lab, pane.setup.params, starting) },
    events: pane.events.filter((event) => event.tick > 0 || 'act' in event),
  };
}

const rewrittenFrom = new WeakMap<object, unknown>();

/**
 * The action that a placement came from. That is the placement itself, unless Restart has trimmed
 * it, as it may an eraser.
 */
export function sourceOf(placement: unknown): unknown {
  return (isRecord(placement) && rewrittenFrom.get(placement)) || placement;
}

/** What is in place by hand at `tick`, and the counts that make up each population that was set. */
function placedAt(lab: Lab, pane: Pane, tick: number): { placements: unknown[]; counts: Params } {
  const steps: readonly Edit[] = [
    ...pane.setup.placements.map((act) => ({ tick: 0, act })),
    ...upTo(pane.edits, tick).filter(
      (edit) => 'set' in edit || lab.actions.isPlacement(edit.act, edit.tick),
    ),
  ];
  const acts = new Map<Edit, unknown>();
  function rewrite(edit: Edit, from: unknown, to: unknown): void {
    if (isRecord(to) && to !== from) rewrittenFrom.set(to, sourceOf(from));
    if (to === undefined) acts.delete(edit);
    else acts.set(edit, to);
  }
  for (const edit of steps) {
    if ('act' in edit)
      rewrite(edit, edit.act, (edit.tick > 0 && lab.actions.placedPart?.(edit.act)) || edit.act);
  }
  const counts: Record<string, number> = {};
  for (const population of lab.populations ?? []) {
    const { path } = population;
    // For each placement that added agents: how many, and the population's size just after it.
    let added: { edit: Edit; count: number; total: number }[] = [];
    let total = Number(pane.setup.params[path]);
    let lastSet = 0;
    for (const [at, edit] of steps.entries()) {
      if ('act' in edit) {
        const count = population.added(edit.act);
        if (count > 0) added.push({ edit, count, total: (total += count) });
      } else if (typeof edit.set[path] === 'number' && !edit.format1) {
        total = edit.set[path];
        let placed = 0;
        added = added.filter((each) => {
          // During a run the newest agents go first. Before it, those placed by hand go last.
          const stays = (edit.tick > 0 ? each.total : placed + each.count) <= total;
          if (stays) placed += each.count;
          else acts.delete(each.edit);
          return stays;
        });
        counts[path] = total - placed;
        lastSet = at;
      }
    }
    // A population that the user set keeps that size, so an earlier eraser must not remove any of
    // it.
    for (const edit of steps.slice(0, lastSet)) {
      if (!population.sparing || !acts.has(edit)) continue;
      rewrite(edit, acts.get(edit), population.sparing(acts.get(edit)));
    }
  }
  return { placements: [...acts.values()], counts };
}

/** What a restart at `tick` would keep of the things placed by hand. */
export function placementsAt(lab: Lab, pane: Pane, tick: number): readonly unknown[] {
  return placedAt(lab, pane, tick).placements;
}

/** A list entry that an event added. */
interface Addition {
  readonly event: Edit;
  readonly list: string;
  readonly identity: string;
}

/**
 * The setup's parameters with the user's settings up to `tick`. A setting of an entry that an event
 * added, such as the wind of a scheduled wildfire, goes into `entries` for that event instead.
 */
function foldSettings(
  lab: Lab,
  document: LabDocument,
  pane: Pane,
  tick: number,
): { params: Params; entries: Map<Edit, Settings>; aliases: Aliases } {
  const events = new Set(pane.events);
  const additions: Addition[] = [];
  const entries = new Map<Edit, Settings>();
  const aliases: Aliases = new Map();
  let [actual, params] = [pane.setup.params, pane.setup.params];

  function additionOf(list: string, entry: unknown): Addition | undefined {
    return additions.find((each) => each.list === list && each.identity === identityOf(entry));
  }
  function ownPart(settings: Settings): Settings {
    const own = Object.entries(settings).map(([path, value]): [string, unknown] => {
      const [, list, index, inside] = /^(.+?)\.(\d+)\.(.+)$/.exec(path) ?? [];
      const event = list && additionOf(list, valueAt(actual, `${list}.${index}`))?.event;
      if (event && value !== null) entries.set(event, { ...entries.get(event), [inside]: value });
      return [path, isList(value) ? value.filter((entry) => !additionOf(path, entry)) : value];
    });
    return carriedOver(lab, document, Object.fromEntries(own), actual, params, aliases);
  }

  for (const change of upTo(changesOf(pane), tick)) {
    if ('act' in change) continue;
    const after = applySettings(lab, actual, change.set);
    if (events.has(change) || change.thisRunOnly) {
      for (const list of Object.keys(change.set).flatMap((path) => listAppendedTo(path) ?? [])) {
        additions.push({ event: change, list, identity: identityOf(lastEntry(after, list)) });
      }
    } else if (params === actual) params = after;
    else {
      try {
        const next = applySettings(lab, params, ownPart(change.set));
        checkPanes(lab, document, [next]);
        params = next;
        noteAliases(aliases, change.set, after, params);
      } catch (error) {
        // The edit made sense only after an event, such as furniture where it had cleared the floor.
        if (!(error instanceof InputError)) throw error;
      }
    }
    actual = after;
  }
  return { params, entries, aliases };
}

function withEntrySettings(event: Edit, settings: Settings | undefined): Edit {
  if (!settings || 'act' in event) return event;
  const set = Object.entries(event.set).map(([path, value]): [string, unknown] => [
    path,
    listAppendedTo(path) ? withSettings(value, settings) : value,
  ]);
  return { ...event, set: Object.fromEntries(set) };
}

/** A pane with no edits that starts from what the user had set and placed by `tick`. */
export function restartedPane(lab: Lab, document: LabDocument, given: Pane, tick: number): Pane {
  if (given.edits.length === 0) return given;
  const made = upTo(given.edits, tick);
  const paths = made.flatMap((edit) => ('set' in edit ? Object.keys(edit.set) : []));
  const pane = withoutOverrides(lab, given, paths);
  const { placements, counts } = placedAt(lab, pane, tick);
  const folded = foldSettings(lab, document, pane, tick);
  const params = applySettings(lab, folded.params, counts);
  const { kept } = rebase(
    lab,
    document,
    courseOf(pane),
    { params, changes: pane.events },
    folded.aliases,
  );
  const events = [...kept].map(([was, is]) => withEntrySettings(is, folded.entries.get(was)));
  return { ...pane, setup: { params, placements }, events, edits: [] };
}

/** As `restartedPane` for every pane: what Restart and "save the setup" make of a run. */
export function restartedDocument(lab: Lab, document: LabDocument, tick: number): LabDocument {
  const panes = document.panes.map((pane) => restartedPane(lab, document, pane, tick));
  return { ...document, panes };
}

/** The pane with other starting values. Its events are left for the caller to check. */
export function withStartingSettings(lab: Lab, given: Pane, settings: Settings): Pane {
  const pane = withoutOverrides(lab, given, Object.keys(expanded(lab, settings)));
  const params = applySettings(lab, pane.setup.params, settings);
  return { ...pane, setup: { ...pane.setup, params } };
}

/** The checked document with other starting values in every pane, as `--set` and a trial give them. */
export function startedWith(lab: Lab, document: LabDocument, settings: Settings): LabDocument {
  const panes = document.panes.map((pane) => {
    const next = withStartingSettings(lab, pane, settings);
    if (!Object.values(settings).includes(null)) return next;
    // Removing an entry shifts the later ones, so the events' paths are updated. An event that is
    // no longer valid stays, and `checkDocument` refuses it.
    const { kept, misfits } = rebase(lab, document, courseOf(pane), courseOf(next));
    const events = next.events.flatMap((each) => kept.get(each) ?? (misfits.has(each) ? each : []));
    return { ...next, events };
  });
  return checkDocument(lab, { ...document, panes: withTrueNames(document.panes, panes) });
}
