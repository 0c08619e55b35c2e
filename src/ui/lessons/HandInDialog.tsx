import { FileDown, Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { TextField } from '../../kit/forms.tsx';
import { useJob } from '../../kit/useJob.tsx';
import { handInDocument } from '../../lessons/handIn.ts';
import {
  isAnswered,
  type Lesson,
  MAX_LINE,
  responseTo,
  type Sheet,
  stepName,
} from '../../lessons/lesson.ts';
import { activeSlot } from '../../store/store.ts';
import { download } from '../files/download.ts';
import { Offer } from '../files/Offer.tsx';
import { setupText } from '../../files/scenario.ts';
import type { Notebook } from './notebook.ts';
import { shownLesson } from './work.ts';

function stillToDo(lesson: Lesson, sheet: Sheet): string[] {
  return lesson.steps.flatMap((step, index) => {
    const response = responseTo(sheet, step);
    const lacks = [
      step.question && !isAnswered(response) && 'no answer',
      step.question?.prediction &&
        isAnswered(response) &&
        !response?.fixed &&
        'prediction not fixed',
      step.goal && !response?.attempt?.met && 'goal not met',
    ].filter(Boolean);
    return lacks.length > 0 ? `${stepName(lesson, index)}: ${lacks.join(', ')}` : [];
  });
}

export default function HandInDialog({
  notebook,
  onClose,
}: DialogProps & { readonly notebook: Notebook }): ReactNode {
  const [lesson] = useState(shownLesson);
  const sheet = notebook.sheet.use(({ value }) => value);
  const [report, setReport] = useState<ReactNode>();
  const [saved, setSaved] = useState(false);
  const job = useJob();
  const open = stillToDo(lesson, sheet);

  function save(): void {
    const text = setupText(handInDocument(activeSlot().document, sheet));
    download(text, `${sheet.name} ${lesson.title}`, '.json');
    notebook.handedIn = sheet;
    setSaved(true);
  }
  async function print(): Promise<void> {
    const { reportOn } = await import('./report/Report.tsx');
    setReport(await reportOn(lesson, sheet));
  }
  return (
    <Dialog title="Hand in" onClose={onClose}>
      <TextField
        label="Your name"
        autoComplete="name"
        maxLength={MAX_LINE}
        value={sheet.name}
        onChange={(name) => notebook.sheet.update((old) => ({ ...old, name }))}
      />
      {open.length === 0 ? (
        <p>Every question has an answer, and every goal is met.</p>
      ) : (
        <div className="to-do">
          <p>You can hand in now, but these are still open:</p>
          <ul>
            {open.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
      )}
      {job.problem}
      <Offer
        icon={FileDown}
        title="One file"
        detail="Your answers and their runs. Nothing is sent: give the file to your teacher. Open brings it back on any computer."
      >
        <Button variant="primary" onClick={() => job.start(save)}>
          Save my answers
        </Button>
        <p role="status" className="hint">
          {saved && 'Saved among your downloads.'}
        </p>
      </Offer>
      <Offer
        icon={Printer}
        title="A report"
        detail="Your answers, each with a picture and a chart of its run, on paper or as a PDF."
      >
        <Button onClick={() => job.start(print)}>Print a report</Button>
      </Offer>
      {job.busy && <progress className="job-progress" aria-label="Preparing" />}
      {report}
    </Dialog>
  );
}
