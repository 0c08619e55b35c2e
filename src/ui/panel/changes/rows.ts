// Turns the panes' placements, events and edits into the rows that the side panel lists.
import { useMemo } from 'react';
import type { Edit } from '../../../core/document/change.ts';
import { changesOf, type Pane, paramsAfter } from '../../../core/document/document.ts';
import { isSteering } from '../../../core/document/steering.ts';
import type { Lab, Params } from '../../../core/lab.ts';
import { withCommas } from '../../../core/text/numbers.ts';
import { fieldAt } from '../../../core/params/params.ts';
import { pathName } from '../../../core/params/pathNames.ts';
import { isList } from '../../../core/params/paths.ts';
import { isChosen, useSlot } from '../../../store/store.ts';
import { choiceLabel } from '../../parameterLists.ts';

/** A placement, an event or an edit, with its label. Neighbours of the same `kind` share a row. */
export interface Item<Thing> {
  readonly thing: Thing;
  readonly kind: string;
  readonly label: string;
}

export interface Row<Thing> {
  readonly label: string;
  /** The panes that have it. */
  readonly panes: number[];
  /** For each of those panes, the placements, events or edits in this row. */
  readonly things: Thing[][];
}

/** One row for each stroke of a tool or drag of a slider, however many of the panes have it. */
function rowsOf<Thing>(lists: ReadonlyMap<number, readonly Item<Thing>[]>): Row<Thing>[] {
  const rows = new Map<string, Row<Thing>>();
  for (const [pane, items] of lists) {
    for (let from = 0, to = 1; from < items.length; from = to++) {
      while (items[to]?.kind === items[from].kind) to++;
      const things = items.slice(from, to).map(({ thing }) => thing);
      // An edit to all panes has `afterGoal` only in those that had finished, and is still one row.
      const key = JSON.stringify(things, (name, value: unknown) =>
        name === 'afterGoal' ? undefined : value,
      );
      const row = rows.get(key) ?? { label: items[to - 1].label, panes: [], things: [] };
      if (!row.panes.includes(pane)) row.panes.push(pane);
      row.things.push(things);
      rows.set(key, row);
    }
  }
  return [...rows.values()];
}

function describeSetting(
  lab: Lab,
  before: Params,
  after: Params,
  path: string,
  value: unknown,
): string {
  if (path.endsWith('.-')) {
    const list = fieldAt(lab, after, path.slice(0, -2));
    return `Add ${list?.entryName(list.children().length - 1) ?? 'an entry'}`;
  }
  const name = pathName(lab, before, path);
  if (value === null) return `${/\.\d+$/.test(path) ? 'Remove' : 'Reset'} ${name}`;
  if (typeof value === 'number') return `${name} to ${withCommas(value)}`;
  if (typeof value === 'boolean') return `${name} ${value ? 'on' : 'off'}`;
  if (typeof value !== 'string') return `${name} ${isList(value) ? 'redrawn' : 'changed'}`;
  return `${name} to ${choiceLabel(fieldAt(lab, after, path), value) ?? value}`;
}

/** Changes of one kind that are at most this many steps apart count as one drag. */
const SAME_GESTURE = 30;

/** The pane's events or its edits, each labelled by the parameters at its own step. */
function describeChanges(lab: Lab, pane: Pane, list: 'events' | 'edits'): Item<Edit>[] {
  const wanted = new Set(
    pane[list].filter((change) => !change.thisRunOnly && !isSteering(lab, change)),
  );
  const items: Item<Edit>[] = [];
  let { params } = pane.setup;
  let gesture = 0;
  for (const change of changesOf(pane)) {
    if (items.length === wanted.size) break;
    if ('act' in change && !wanted.has(change)) continue;
    const before = params;
    params = paramsAfter(lab, before, [change]);
    if (!wanted.has(change)) continue;
    const settings = 'set' in change ? Object.entries(change.set) : [];
    const label =
      'act' in change
        ? lab.actions.describe(change.act)
        : settings.map((each) => describeSetting(lab, before, params, ...each)).join('; ');
    // Scheduled settings each have a row, since each was written by itself.
    const alone = list === 'events' && 'set' in change;
    if (alone || change.tick - (items.at(-1)?.thing.tick ?? 0) > SAME_GESTURE) gesture++;
    const kind = `${gesture} ${'set' in change ? Object.keys(change.set).join() : label}`;
    items.push({ thing: change, kind, label });
  }
  return items;
}

export const eventsOf = (lab: Lab, pane: Pane): Item<Edit>[] =>
  describeChanges(lab, pane, 'events');
export const editsOf = (lab: Lab, pane: Pane): Item<Edit>[] => describeChanges(lab, pane, 'edits');

export interface ShownRow<Thing> extends Row<Thing> {
  /** Such as "pane 2", where not all of the chosen panes have it. */
  readonly only: string | undefined;
}

/** The rows of the panes that the side panel is set to. */
export function useRows<Thing>(
  itemsOf: (lab: Lab, pane: Pane) => Item<Thing>[],
): ShownRow<Thing>[] {
  const lab = useSlot(({ session }) => session.lab);
  const panes = useSlot(({ document }) => document.panes);
  const target = useSlot((slot) => slot.target);
  return useMemo(() => {
    const chosen = [...panes.keys()].filter((index) => isChosen({ target }, index));
    const rows = rowsOf(new Map(chosen.map((index) => [index, itemsOf(lab, panes[index])])));
    return rows.map((row) => {
      const numbers = row.panes.map((pane) => pane + 1).join(', ');
      const only = `${row.panes.length > 1 ? 'panes' : 'pane'} ${numbers}`;
      return { ...row, only: row.panes.length < chosen.length ? only : undefined };
    });
  }, [lab, panes, target, itemsOf]);
}
