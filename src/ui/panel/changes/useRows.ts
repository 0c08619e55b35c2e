import { useMemo } from 'react';
import type { Pane } from '../../../core/document.ts';
import type { Lab } from '../../../core/lab.ts';
import { useSlot } from '../../../store/store.ts';
import { type Item, type Row, rowsOf } from './rows.ts';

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
    const chosen = [...panes.keys()].filter((index) => (target ?? index) === index);
    const rows = rowsOf(new Map(chosen.map((index) => [index, itemsOf(lab, panes[index])])));
    return rows.map((row) => {
      const numbers = row.panes.map((pane) => pane + 1).join(', ');
      const only = `${row.panes.length > 1 ? 'panes' : 'pane'} ${numbers}`;
      return { ...row, only: row.panes.length < chosen.length ? only : undefined };
    });
  }, [lab, panes, target, itemsOf]);
}
