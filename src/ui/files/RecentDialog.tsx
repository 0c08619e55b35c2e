import { Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { withCommas } from '../../core/numbers.ts';
import type { WorkRecord } from '../../files/record.ts';
import { Button, IconButton } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { LABS } from '../../labs/models.ts';
import { clearRecords, listRecords, removeRecords } from './autosave/database.ts';
import { showRecord } from './showWork.ts';
import { useJob } from './useJob.tsx';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Of the gallery scenes that were only watched, each lab lists just its latest. */
function worthListing(record: WorkRecord, index: number, all: readonly WorkRecord[]): boolean {
  const alike = ({ untouched, lab, kind }: WorkRecord): boolean =>
    untouched && lab === record.lab && kind === record.kind;
  return !record.untouched || all.findIndex(alike) === index;
}

function detailsOf({ lab, kind, tick, savedAt }: WorkRecord): string {
  const place = LABS.find(({ name }) => name === lab)?.title ?? lab;
  const stage = kind === 'experiment' ? 'experiment' : `step ${withCommas(tick)}`;
  return [place, stage, WHEN.format(savedAt)].join(' · ');
}

function ClearAll({ onClear }: { readonly onClear: () => void }): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <div className="button-row">
      <Button onClick={() => setAsking(!asking)}>{asking ? 'Keep it' : 'Clear all'}</Button>
      {asking && <Button onClick={onClear}>Clear all for good</Button>}
    </div>
  );
}

export default function RecentDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [records, setRecords] = useState<readonly WorkRecord[] | 'blocked'>();
  const summary = useRef<HTMLParagraphElement>(null);
  const job = useJob();
  useEffect(() => void listRecords().then(setRecords, () => setRecords('blocked')), []);

  const listed = typeof records === 'object' ? records.filter(worthListing) : [];
  const change = (task: () => Promise<void>): void =>
    job.start(async () => {
      await task();
      // The button that had the focus is about to go.
      summary.current?.focus();
      setRecords(await listRecords());
    });
  return (
    <Dialog title="Recent work" onClose={onClose}>
      <p ref={summary} tabIndex={-1} className="muted">
        {records === 'blocked'
          ? "The browser's store is blocked, so nothing is autosaved. Save to a file to keep your work."
          : 'Work is saved in this browser as you go. To take it elsewhere, or keep it for long, save a file.'}
      </p>
      {job.problem}
      {typeof records === 'object' && listed.length === 0 && <p>There is no recent work.</p>}
      {listed.length > 0 && (
        <>
          <ul className="recent">
            {listed.map((record) => (
              <li key={record.id}>
                <button
                  type="button"
                  onClick={() => job.start(() => showRecord(record).then(onClose))}
                >
                  <strong>{record.title}</strong>
                  <span className="hint">{detailsOf(record)}</span>
                </button>
                <IconButton
                  icon={Trash2}
                  label={`Remove ${record.title}`}
                  onClick={() => change(() => removeRecords([record]))}
                />
              </li>
            ))}
          </ul>
          <ClearAll onClear={() => change(clearRecords)} />
        </>
      )}
    </Dialog>
  );
}
