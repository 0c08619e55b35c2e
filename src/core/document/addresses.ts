// A path such as `flows.1.row` finds a list's entry by its place, and places shift when entries
// come and go. These functions keep a change pointing at the entry that it was written for.
import {
  changesOf,
  checkSettings,
  type Edit,
  type LabDocument,
  type Pane,
  paramsAfter,
} from './document.ts';
import { InputError } from '../errors.ts';
import type { Lab, Params } from '../lab.ts';
import { childOf, isList, isSame, type Settings, valueAt, withSettings } from '../params/paths.ts';

/** What tells an entry from the others of its list: its id, or else all that it holds. */
export function identityOf(entry: unknown): string {
  return JSON.stringify(childOf(entry, 'id') ?? entry);
}

/** The path of the list that a setting adds an entry to, if it does. */
export function listAppendedTo(path: string): string | undefined {
  return path.endsWith('.-') ? path.slice(0, -2) : undefined;
}

export function lastEntry(params: Params, listPath: string): unknown {
  const list = valueAt(params, listPath);
  return isList(list) ? list.at(-1) : undefined;
}

/**
 * An entry can get a different id when the same changes are made from other parameters. This maps
 * `list oldId` to the new id, or to undefined if the entry has no match.
 */
export type Aliases = Map<string, string | undefined>;

/** Records the two ids of each entry that `settings` appended: in `first` and in `second`. */
export function noteAliases(
  aliases: Aliases,
  settings: Settings,
  first: Params,
  second: Params,
): void {
  for (const list of Object.keys(settings).flatMap((path) => listAppendedTo(path) ?? [])) {
    const [was, is] = [first, second].map((params) => identityOf(lastEntry(params, list)));
    // An entry of `first` that happens to have the new id is a different entry.
    if (!aliases.has(`${list} ${is}`)) aliases.set(`${list} ${is}`, undefined);
    aliases.set(`${list} ${was}`, is);
  }
}

/** The path that leads in `to` where `path` leads in `from`, or undefined if that entry is gone. */
function readdress(path: string, from: unknown, to: unknown, aliases: Aliases): string | undefined {
  const keys = path.split('.');
  for (const [depth, key] of keys.entries()) {
    const entry = childOf(from, key);
    if (isList(from) && entry !== undefined) {
      if (!isList(to)) return undefined;
      const own = identityOf(entry);
      const alias = `${keys.slice(0, depth).join('.')} ${own}`;
      const identity = aliases.has(alias) ? aliases.get(alias) : own;
      const inPlace =
        childOf(entry, 'id') === undefined
          ? to.length === from.length
          : identityOf(childOf(to, key)) === identity;
      const index = inPlace ? key : to.findIndex((each) => identityOf(each) === identity);
      if (index === -1) return undefined;
      keys[depth] = String(index);
    }
    [from, to] = [entry, childOf(to, keys[depth])];
  }
  return keys.join('.');
}

/**
 * Settings that were written for `from`, with the paths that the same entries have in `to`. A
 * setting whose entry is gone is left out.
 */
export function readdressed(
  settings: Settings,
  from: unknown,
  to: unknown,
  aliases: Aliases = new Map(),
): Settings {
  const moved: Record<string, unknown> = {};
  for (const [path, value] of Object.entries(settings)) {
    const target = readdress(path, from, to, aliases);
    from = withSettings(from, { [path]: value });
    if (target === undefined) continue;
    to = withSettings(to, { [target]: value });
    moved[target] = value;
  }
  return moved;
}

/** As `readdressed`, and then the lab adapts any setting that replaces a whole list. */
export function carriedOver(
  lab: Lab,
  { seed }: LabDocument,
  settings: Settings,
  from: Params,
  to: Params,
  aliases: Aliases,
): Settings {
  const moved = readdressed(settings, from, to, aliases);
  return lab.actions.carryOver?.(moved, from, to, seed) ?? moved;
}

/** Parameters, and the changes that follow them in order. */
export interface Course {
  readonly params: Params;
  readonly changes: readonly Edit[];
}

export function courseOf(pane: Pane): Course {
  return { params: pane.setup.params, changes: changesOf(pane) };
}

export interface Rebased {
  /** Maps each of the new course's changes to its readdressed form. Lost changes are absent. */
  readonly kept: ReadonlyMap<Edit, Edit>;
  /** Changes that are no longer valid, and why. */
  readonly misfits: ReadonlyMap<Edit, string>;
}

/** Checks the changes of course `next`, and readdresses those that were written for course `old`. */
export function rebase(
  lab: Lab,
  document: LabDocument,
  old: Course,
  next: Course,
  aliases: Aliases = new Map(),
): Rebased {
  const written = new Map<Edit, readonly [before: Params, after: Params]>();
  const wanted = new Set<Edit>(next.changes.filter((change) => 'set' in change));
  let { params } = old;
  for (const change of wanted.size > 0 ? old.changes : []) {
    const before = params;
    params = paramsAfter(lab, before, [change]);
    if (wanted.has(change)) written.set(change, [before, params]);
  }

  const kept = new Map<Edit, Edit>();
  const misfits = new Map<Edit, string>();
  params = next.params;
  for (const change of next.changes) {
    if ('act' in change) {
      kept.set(change, change);
      continue;
    }
    try {
      const [before, after] = written.get(change) ?? [];
      const set = before
        ? carriedOver(lab, document, change.set, before, params, aliases)
        : change.set;
      if (Object.keys(set).length === 0) continue;
      params = checkSettings(lab, document, params, set);
      kept.set(change, isSame(set, change.set) ? change : { ...change, set });
      if (after) noteAliases(aliases, set, after, params);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      misfits.set(change, error.message);
    }
  }
  return { kept, misfits };
}

/** The changes that are still valid after `params`, in order. */
export function changesThatFit(
  lab: Lab,
  document: LabDocument,
  params: Params,
  changes: readonly Edit[],
): Edit[] {
  return [...rebase(lab, document, { params, changes: [] }, { params, changes }).kept.values()];
}
