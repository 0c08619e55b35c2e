import { ChevronRight, Trash2 } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import type { Pane } from '../../../core/document/document.ts';
import type { Lab } from '../../../core/lab.ts';
import { placementsAt } from '../../../core/document/restart.ts';
import { Button, IconButton } from '../../../kit/Button.tsx';
import { Section } from '../../../kit/Section.tsx';
import { useReadout } from '../../../store/frames.ts';
import { removePlacements } from '../../../store/revisions.ts';
import { tickOf, useSlot } from '../../../store/store.ts';
import { RowLabel, RowList } from './RowList.tsx';
import { type ShownRow, useRows } from './rows.ts';

function PlacementRow({ label, things, only }: ShownRow<unknown>): ReactNode {
  const [open, setOpen] = useState(false);
  const count = things[0].length;
  return (
    <>
      <RowLabel {...{ label, count, only }} />
      {count > 1 && (
        <IconButton
          icon={ChevronRight}
          label={`List each: ${label}`}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        />
      )}
      <IconButton
        icon={Trash2}
        label={`Remove ${label}`}
        onClick={() => removePlacements(things.flat())}
      />
      {open && count > 1 && (
        <RowList label={label} rows={things[0]}>
          {(_, at) => (
            <>
              <RowLabel label={`${label} ${at + 1}`} />
              <IconButton
                icon={Trash2}
                label={`Remove ${label} ${at + 1}`}
                onClick={() => removePlacements(things.map((each) => each[at]))}
              />
            </>
          )}
        </RowList>
      )}
    </>
  );
}

/** Lists what was placed by hand, with buttons to remove it. */
export default function Placements(): ReactNode {
  useReadout();
  // The list changes only where the clock passes an edit.
  const lastEdit = useSlot((slot) => {
    const made = slot.document.panes.map(({ edits }) =>
      edits.findLast(({ tick }) => tick <= tickOf(slot)),
    );
    return Math.max(...made.map((edit) => edit?.tick ?? -1));
  });
  const itemsOf = useCallback(
    (lab: Lab, pane: Pane) =>
      placementsAt(lab, pane, lastEdit).map((thing) => {
        const label = lab.actions.describe(thing);
        return { thing, kind: label, label };
      }),
    [lastEdit],
  );
  const rows = useRows(itemsOf);
  if (rows.length === 0) return null;
  const removeAll = (): void => removePlacements(rows.flatMap(({ things }) => things.flat()));
  return (
    <Section
      title="Placed by hand"
      actions={
        <Button variant="quiet" onClick={removeAll}>
          Remove all
        </Button>
      }
    >
      <RowList label="Placed by hand" rows={rows}>
        {(row) => <PlacementRow {...row} />}
      </RowList>
      <p className="hint">Restart keeps these. Removing one restarts the run.</p>
    </Section>
  );
}
