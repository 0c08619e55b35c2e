import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Edit } from '../../../core/document/change.ts';
import { IconButton } from '../../../kit/Button.tsx';
import { NumberBox } from '../../../kit/NumberBox.tsx';
import { delayEvents, removeEvents, setEventValue } from './eventEdits.ts';
import { RowLabel, RowList } from './RowList.tsx';
import { eventsOf, type ShownRow, useRows } from './rows.ts';

function EventRow({ label, things, only }: ShownRow<Edit>): ReactNode {
  const events = things.flat();
  const [first] = events;
  const [setting, ...others] = 'set' in first ? Object.entries(first.set) : [];
  const value = others.length === 0 ? setting?.[1] : undefined;
  // A number has a box of its own, in place of the label's last word.
  const name = typeof value === 'number' ? label.replace(/ \S+$/, '') : label;
  return (
    <>
      <span className="muted">Step</span>
      <NumberBox
        aria-label={`Step of ${name}`}
        integer
        value={first.tick}
        onCommit={(tick) => delayEvents(events, tick - first.tick)}
      />
      <RowLabel label={name} count={things[0].length} only={only} />
      {typeof value === 'number' && (
        <NumberBox
          aria-label={name}
          value={value}
          onCommit={(next) => setEventValue(events, setting[0], next)}
        />
      )}
      <IconButton
        icon={Trash2}
        label={`Remove the event ${label}`}
        onClick={() => removeEvents(events)}
      />
    </>
  );
}

export default function EventList(): ReactNode {
  const rows = useRows(eventsOf).toSorted((a, b) => a.things[0][0].tick - b.things[0][0].tick);
  if (rows.length === 0) return null;
  return (
    <>
      <RowList label="Events" rows={rows}>
        {(row) => <EventRow {...row} />}
      </RowList>
      <p className="hint">These happen in every run and every trial.</p>
    </>
  );
}
