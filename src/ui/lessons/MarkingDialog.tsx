import { wrap } from 'comlink';
import { FileDown } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { sortOut } from '../../challenges/marking.ts';
import { skippedText } from '../../challenges/wording.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import { counted } from '../../core/text/words.ts';
import { Alert } from '../../kit/Alert.tsx';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { Table } from '../../kit/Table.tsx';
import { useLoaded } from '../../kit/useLoaded.ts';
import { lessonAtStart } from '../../lessons/handIn.ts';
import { type Marker, markLessons, marksCsv, SUMMARY } from '../../lessons/marking.ts';
import { activeSlot } from '../../store/store.ts';
import { SubmissionDrop } from '../challenges/Drop.tsx';
import type { DroppedFile } from '../challenges/dropped.ts';
import { readSubmissions } from '../challenges/readSubmissions.ts';
import { download } from '../files/download.ts';
import { finishOnWorkers, workersFor } from '../../kit/workers.ts';
import { shownLesson } from './work.ts';

interface Marks {
  /** The header comes first. */
  readonly rows: readonly string[][];
  readonly skipped: readonly string[];
}

async function mark(
  files: readonly DroppedFile[],
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Marks> {
  const lesson = lessonAtStart(activeSlot().document);
  const { entries, skipped } = sortOut(await readSubmissions(files, signal));
  if (entries.length === 0)
    throw new InputError('There are no hand-ins among these files. A hand-in ends in .json.');
  const workers = Array.from(
    { length: workersFor(entries.length) },
    () => new Worker(new URL('./markingWorker.ts', import.meta.url), { type: 'module' }),
  );
  const markers = workers.map((worker) => new (wrap<typeof Marker>(worker))(lesson));
  const job = markLessons(lesson, entries, {
    count: workers.length,
    judge: async (entry, worker) => (await markers[worker]).row(entry),
    onProgress: (done, total) => onProgress(done / total),
  });
  return { rows: await finishOnWorkers(workers, job, signal), skipped };
}

function MarksTable({ rows, skipped }: Marks): ReactNode {
  const [header, ...body] = rows;
  const refused = body.filter((row) => row[SUMMARY.indexOf('status')] === 'refused').length;
  const save = (): void => download(marksCsv(rows), shownLesson().title, '-marks.csv');
  return (
    <>
      <div className="button-row">
        <Button variant="primary" icon={FileDown} onClick={save}>
          Save CSV
        </Button>
        <p role="status">
          {counted(body.length - refused, 'hand-in')} marked, {refused} refused.{' '}
          {skipped.length > 0 && skippedText(skipped)}
        </p>
      </div>
      <div className="marks" role="region" aria-label="Marks" tabIndex={0}>
        <Table columns={header}>
          {body.map(([file, ...cells]) => (
            <tr key={file}>
              <th scope="row">{file}</th>
              {cells.map((cell, at) => (
                <td key={at}>{cell}</td>
              ))}
            </tr>
          ))}
        </Table>
      </div>
    </>
  );
}

function Marking({ files }: { readonly files: readonly DroppedFile[] }): ReactNode {
  const [share, setShare] = useState(0);
  const { value, error } = useLoaded(
    useCallback((signal) => mark(files, signal, setShare), [files]),
  );
  if (error !== undefined) return <Alert>{messageOf(error)}</Alert>;
  return value ? (
    <MarksTable {...value} />
  ) : (
    <progress className="job-progress" aria-label="Marking" value={share} />
  );
}

export default function MarkingDialog({ onClose }: DialogProps): ReactNode {
  const [drop, setDrop] = useState<{ files: readonly DroppedFile[]; number: number }>();
  const onFiles = useCallback(
    (files: DroppedFile[]) => setDrop((last) => ({ files, number: (last?.number ?? 0) + 1 })),
    [],
  );
  return (
    <Dialog wide title="Mark hand-ins" onClose={onClose}>
      <p className="muted">
        One row for each student. Each goal is checked by running the student’s run again, against
        the lesson that is open here.
      </p>
      <SubmissionDrop onFiles={onFiles} />
      {drop && <Marking key={drop.number} files={drop.files} />}
    </Dialog>
  );
}
