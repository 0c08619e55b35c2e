import { CalendarPlus } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { withCommas } from '../../../core/text/numbers.ts';
import { type Field, fieldTree } from '../../../core/params/params.ts';
import { pathName } from '../../../core/params/pathNames.ts';
import { bringIntoView } from '../../../kit/bringIntoView.ts';
import { Button, IconButton } from '../../../kit/Button.tsx';
import { FieldRow, Select, Switch } from '../../../kit/inputs.tsx';
import { NumberBox } from '../../../kit/NumberBox.tsx';
import { shownParams } from '../../../kit/panes.ts';
import { activeSlot, tickOf, useSlot } from '../../../store/store.ts';
import { leafFields } from '../../parameterLists.ts';
import { addEvent, keepAsEvents } from './eventEdits.ts';
import { RowLabel, RowList } from './RowList.tsx';
import { editsOf, useRows } from './rows.ts';

/** Entries of a list that are offered. Later ones can be edited, and the edit kept as an event. */
const MOST_ENTRIES = 30;
/** A new event is suggested for the next multiple of this many steps. */
const ROUND_STEPS = 100;

/** The numbers, choices and toggles that can change during a run. */
function liveFields(table: Field): Field[] {
  return [...leafFields(table, MOST_ENTRIES)].filter(
    ({ restart, info }) => !restart && ['number', 'choice', 'toggle'].includes(info?.control ?? ''),
  );
}

interface FormProps {
  readonly onDone: () => void;
}

function SettingForm({ onDone }: FormProps): ReactNode {
  const lab = useSlot(({ session }) => session.lab);
  const params = useSlot(shownParams);
  const fields = useMemo(() => liveFields(fieldTree(lab, params)), [lab, params]);
  const [tick, setTick] = useState(
    () => (Math.floor(tickOf(activeSlot()) / ROUND_STEPS) + 1) * ROUND_STEPS,
  );
  const [chosen, choose] = useState<{ path?: string; value?: unknown }>({});
  if (fields.length === 0) return null;
  const field = fields.find(({ path }) => path === chosen.path) ?? fields[0];
  const { path, info } = field;
  const value = (chosen.path === path ? chosen.value : undefined) ?? field.value;
  const setValue = (next: unknown): void => choose({ path, value: next });
  return (
    <>
      <FieldRow label="At step">
        <NumberBox aria-label="Step of the event" integer value={tick} onCommit={setTick} />
      </FieldRow>
      <FieldRow label="Set">
        <Select
          label="Parameter that the event sets"
          value={path}
          choices={fields.map((each) => ({
            value: each.path,
            label: pathName(lab, params, each.path),
          }))}
          onChange={(next) => choose({ path: next })}
        />
      </FieldRow>
      <FieldRow label="To">
        {info?.control === 'number' && <span className="unit">{info.unit}</span>}
        {info?.control === 'toggle' ? (
          <Switch label="New value" checked={value === true} onChange={setValue} />
        ) : info?.control === 'choice' ? (
          <Select
            label="New value"
            value={String(value)}
            choices={info.choices}
            onChange={setValue}
          />
        ) : (
          <NumberBox
            aria-label="New value"
            integer={info?.control === 'number' && info.integer}
            value={typeof value === 'number' ? value : undefined}
            onCommit={setValue}
          />
        )}
      </FieldRow>
      <Button
        variant="primary"
        disabled={value === undefined}
        onClick={() => addEvent({ tick, set: { [path]: value } }) && onDone()}
      >
        Schedule
      </Button>
    </>
  );
}

export default function NewEvent({ onDone }: FormProps): ReactNode {
  const rows = useRows(editsOf).toReversed();
  return (
    <div ref={bringIntoView} className="stack new-event">
      <SettingForm onDone={onDone} />
      <p className="hint">
        {rows.length > 0
          ? 'Or keep one of your edits as an event:'
          : 'To schedule what a tool does, use it at that step. It will be offered here.'}
      </p>
      {rows.length > 0 && (
        <RowList label="Your edits" rows={rows}>
          {({ label, things, only }) => (
            <>
              <span className="muted">{withCommas(things[0][0].tick)}</span>
              <RowLabel label={label} only={only} />
              <IconButton
                icon={CalendarPlus}
                label={`Keep as an event: ${label}`}
                onClick={() => keepAsEvents(things.flat()) && onDone()}
              />
            </>
          )}
        </RowList>
      )}
    </div>
  );
}
