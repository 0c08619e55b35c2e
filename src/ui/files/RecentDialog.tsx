import './recent.css';
import { Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { withCommas } from '../../core/text/numbers.ts';
import { counted } from '../../core/text/words.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { useJob } from '../../kit/useJob.tsx';
import { useLoaded } from '../../kit/useLoaded.ts';
import { TABS } from '../../labs/views.ts';
import { useStore } from '../../store/store.ts';
import { holdRetries } from './autosave/autosave.ts';
import { type Items, listRecords, removeEntries } from './autosave/database.ts';
import { type Entry, type Row, rowsOf } from './autosave/entry.ts';
import { reportStoreFailure } from './autosave/failure.ts';
import { openWorkOf } from './autosave/openWork.ts';
import { pruneTrials } from './autosave/prune.ts';
import { clearStores, itemsOf, putBack } from './autosave/removal.ts';
import { showRecord } from './showWork.ts';

function detailsOf(entry: Entry, timeStyle: 'short' | 'medium'): string {
  const { id, lab, kind, tick, seed, editCount, savedAt } = entry;
  const isOpen = openWorkOf(useStore.getState()).some((open) => open.id === id);
  return [
    TABS.find(({ name }) => name === lab)?.title ?? lab,
    kind === 'experiment' ? 'experiment' : `step ${withCommas(tick)}`,
    editCount && counted(editCount, 'edit'),
    seed !== undefined && `seed ${seed}`,
    isOpen
      ? 'open now'
      : new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The time has seconds only where two rows would otherwise read the same. */
function distinctDetails(entry: Entry, rows: readonly Row[]): string {
  const details = detailsOf(entry, 'short');
  const alike = rows.filter(
    (row) => row.entry.title === entry.title && detailsOf(row.entry, 'short') === details,
  );
  return alike.length > 1 ? detailsOf(entry, 'medium') : details;
}

interface RowProps {
  readonly title: string;
  readonly details: string;
  readonly removed: boolean;
  readonly onOpen: () => void;
  /** Removes it, or puts it back. */
  readonly onToggle: () => void;
}

/** A removed row keeps its place, so that no other row's bin slides under the pointer. */
function RecentRow({ title, details, removed, onOpen, onToggle }: RowProps): ReactNode {
  const label = removed ? `Undo removing ${title}` : `Remove ${title}`;
  return (
    <li>
      <button type="button" disabled={removed} onClick={onOpen}>
        <strong>{title}</strong>
        <span className="hint">{removed ? 'Removed' : details}</span>
      </button>
      <Button
        variant="quiet"
        className={removed ? 'undo-removal' : 'icon-only'}
        icon={removed ? Undo2 : Trash2}
        aria-label={label}
        title={label}
        onClick={onToggle}
      >
        {removed ? 'Undo' : undefined}
      </Button>
    </li>
  );
}

function ClearAll({ onClear }: { readonly onClear: () => void }): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <div className="button-row">
      <Button onClick={() => setAsking(!asking)}>{asking ? 'Keep it' : 'Clear all'}</Button>
      {asking && <Button onClick={onClear}>Clear all for good</Button>}
      {asking && (
        <span className="hint">
          Drafts and earlier versions of code go too, and so do answers to lessons.
        </span>
      )}
    </div>
  );
}

const loadRows = (): Promise<Row[]> => listRecords().then(rowsOf);

export default function RecentDialog({ onClose }: DialogProps): ReactNode {
  const { value: stored, error: blocked } = useLoaded(loadRows);
  const [cleared, setCleared] = useState(false);
  /** What was taken out of the store for each removed row. It is kept until the dialog closes. */
  const [removed, setRemoved] = useState<ReadonlyMap<Row, Items | undefined>>(new Map());
  const summary = useRef<HTMLParagraphElement>(null);
  const job = useJob();
  useEffect(holdRetries, []);
  const anyRemoved = removed.size > 0;
  // An experiment's trials go only once its removal can no longer be undone.
  useEffect(
    () => (anyRemoved ? () => void pruneTrials().catch(reportStoreFailure) : undefined),
    [anyRemoved],
  );

  async function toggle(row: Row): Promise<void> {
    const taken = removed.get(row);
    const entries = [row.entry, ...row.repeats];
    const items = taken ? undefined : await itemsOf(entries);
    await (taken ? putBack(taken) : removeEntries(entries));
    setRemoved((before) => new Map(before).set(row, items));
  }

  async function clearAll(): Promise<void> {
    await clearStores();
    await pruneTrials();
    // The button that had the focus is about to go.
    summary.current?.focus();
    setCleared(true);
  }

  const listed = cleared ? [] : stored;
  return (
    <Dialog title="Recent work" onClose={onClose}>
      <p ref={summary} tabIndex={-1} className="muted">
        {blocked
          ? "The browser's store is blocked, so nothing is autosaved. Save to a file to keep your work."
          : 'Work is saved in this browser as you go. To take it elsewhere, or keep it for long, save a file.'}
      </p>
      {job.problem}
      {listed?.length === 0 && <p>There is no recent work.</p>}
      {listed && listed.length > 0 && (
        <>
          <ul className="recent">
            {listed.map((row) => (
              <RecentRow
                key={row.entry.id}
                title={row.entry.title}
                details={distinctDetails(row.entry, listed)}
                removed={removed.get(row) !== undefined}
                onOpen={() => job.start(() => showRecord(row.entry).then(onClose))}
                onToggle={() => job.start(() => toggle(row))}
              />
            ))}
          </ul>
          <ClearAll onClear={() => job.start(clearAll)} />
        </>
      )}
    </Dialog>
  );
}
