import type { ReactNode } from 'react';
import { Button } from '../../kit/Button.tsx';
import { mergedSheet } from '../../lessons/handIn.ts';
import { carried, type Lesson, responseTo, type Sheet, stepName } from '../../lessons/lesson.ts';
import { notify } from '../../store/notices.ts';
import { describe } from '../../store/revisions.ts';
import { useSlot } from '../../store/store.ts';
import { Frame } from './Frame.tsx';
import { notebookFor } from './notebook.ts';
import { RunLink } from './RunLink.tsx';
import { setEditedStep } from './teacher.ts';

/** A hand-in that has been opened. It changes nobody's answers unless it is taken up. */
export function HandInView({
  lesson,
  sheet,
}: {
  readonly lesson: Lesson;
  readonly sheet: Sheet;
}): ReactNode {
  const lab = useSlot(({ document }) => document.lab);
  const notebook = notebookFor(lab, lesson);
  const own = notebook.sheet.use(({ value }) => value);
  const replaces = own.responses.length > 0 && mergedSheet(own, sheet) === sheet;

  function takeUp(): void {
    notebook.sheet.update((present) => mergedSheet(present, sheet));
    if (own.responses.length > 0) {
      notify('info', `The answers of ${sheet.name} are now the ones in this browser.`, {
        label: 'Undo',
        run: () => notebook.sheet.update(() => own),
      });
    }
    setEditedStep(lesson, null);
    describe(carried({ ...lesson, handIn: undefined }));
  }
  return (
    <Frame
      title={lesson.title}
      bar={<strong className="truncate">Handed in by {sheet.name}</strong>}
    >
      <div className="stack">
        <div className="button-row">
          <Button onClick={takeUp}>Go on with these answers</Button>
        </div>
        {replaces && (
          <p className="hint">They would replace the answers of {own.name} in this browser.</p>
        )}
      </div>
      {lesson.steps.map((step, index) => {
        const { answer, run, attempt } = responseTo(sheet, step) ?? {};
        if (!step.question && !step.goal) return null;
        return (
          <section key={step.id} className="lesson-box stack">
            <h3>{stepName(lesson, index)}</h3>
            {step.question && <p className="muted">{step.question.prompt}</p>}
            {step.question && <p className="typed">{answer?.trim() || 'No answer.'}</p>}
            {step.goal && <p>Goal, by the file’s own word: {attempt?.summary ?? 'not tried'}.</p>}
            <div className="button-row">
              {run && <RunLink run={run} name="its run" />}
              {attempt && <RunLink run={attempt.run} name="the checked run" />}
            </div>
          </section>
        );
      })}
    </Frame>
  );
}
