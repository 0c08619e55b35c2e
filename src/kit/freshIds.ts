import type * as z from 'zod';
import { changesOf, type LabDocument, type Pane } from '../core/document/document.ts';
import { childOf, isList, isWithin } from '../core/params/paths.ts';
import { activeSlot } from '../store/store.ts';

/** The last id given in each piece of work. Undo can remove an entry that is still selected. */
const lastGiven = new Map<string, number>();

function idOf(entry: unknown): number {
  const id = childOf(entry, 'id');
  return typeof id === 'number' ? id : 0;
}

/** No entry of the pane's list has a higher id than this, at any step. */
function highestInPane(pane: Pane, list: string): number {
  const changes = changesOf(pane).map((change) => ('set' in change ? change.set : {}));
  const settings = [pane.setup.params, ...changes];
  let [highest, longest] = [0, 0];
  for (const [path, value] of settings.flatMap((each) => Object.entries(each))) {
    if (!isWithin(path, list)) continue;
    if (path === `${list}.-`) longest++;
    if (path === list && isList(value)) longest = Math.max(longest, value.length);
    for (const entry of isList(value) ? value : [value]) highest = Math.max(highest, idOf(entry));
  }
  // An entry that is written without an id takes the lowest free one.
  return Math.max(highest, longest);
}

function highestIn(documents: readonly LabDocument[], list: string): number {
  const panes = new Set(documents.flatMap((document) => document.panes));
  return Math.max(0, ...[...panes].map((pane) => highestInPane(pane, list)));
}

/**
 * Gives the entry an id that its list has never used in any pane, so that it does not inherit a
 * removed entry's name, selection or random numbers. Past the largest of `ids`, the lab picks one.
 */
export function withFreshId<Entry extends object>(
  list: string,
  entry: Entry,
  ids: z.ZodType,
): Entry & { id?: number } {
  const { id: work, document, undo, redo } = activeSlot();
  const versions = [...undo, ...redo].filter(({ id }) => id === work).map((each) => each.document);
  const id = Math.max(lastGiven.get(work) ?? 0, highestIn([document, ...versions], list)) + 1;
  if (!ids.safeParse(id).success) return entry;
  lastGiven.set(work, id);
  return { ...entry, id };
}
