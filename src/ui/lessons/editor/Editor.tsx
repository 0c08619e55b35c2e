import { ClipboardCheck, Eye, Pencil, Save } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useState } from 'react';
import { MAX_TITLE } from '../../../files/format.ts';
import { Button } from '../../../kit/Button.tsx';
import type { Lesson } from '../../../lessons/lesson.ts';
import { notifyError } from '../../../store/notices.ts';
import { markingDialog } from '../dialogs.ts';
import { Frame } from '../Frame.tsx';
import { Notebook } from '../notebook.ts';
import { goToStep } from '../student.ts';
import { StudentView } from '../StudentView.tsx';
import { freeTheWorld, reviseLesson, saveLesson, setEditedStep } from '../teacher.ts';
import { Line } from './parts.tsx';
import { StepForm } from './StepForm.tsx';
import { StepList } from './StepList.tsx';

interface EditorProps {
  readonly lesson: Lesson;
  /** The step that is open. */
  readonly stepId: string;
}

function Writing({
  lesson,
  index,
  onPreview,
}: {
  lesson: Lesson;
  index: number;
  onPreview: () => void;
}): ReactNode {
  useLayoutEffect(freeTheWorld, []);
  const bar = (
    <>
      <strong className="truncate">Writing a lesson</strong>
      <Button
        icon={Eye}
        title="Try this step as a student. Your answers are not kept."
        onClick={onPreview}
      >
        Preview
      </Button>
    </>
  );
  return (
    <Frame title={lesson.title} bar={bar}>
      <Line
        label="Title of the lesson"
        maxLength={MAX_TITLE}
        value={lesson.title}
        onChange={(title) => reviseLesson((old) => ({ ...old, title }))}
      />
      <StepList {...{ lesson, index }} />
      <StepForm key={lesson.steps[index].id} {...{ lesson, index }} />
      <div className="lesson-part stack">
        <div className="button-row">
          <Button
            variant="primary"
            icon={Save}
            onClick={() => void saveLesson().catch(notifyError)}
          >
            Save the lesson
          </Button>
          <Button icon={ClipboardCheck} onClick={() => markingDialog.show({})}>
            Mark hand-ins
          </Button>
          <Button onClick={() => setEditedStep(lesson, null)}>Close the editor</Button>
        </div>
        <p className="hint">It is autosaved as you write. Give students the file, or use Share.</p>
      </div>
    </Frame>
  );
}

export default function Editor({ lesson, stepId }: EditorProps): ReactNode {
  const [preview, setPreview] = useState<Notebook>();
  const index = Math.max(
    0,
    lesson.steps.findIndex(({ id }) => id === stepId),
  );

  function startPreview(): void {
    const notebook = new Notebook();
    goToStep(notebook, index).then(() => setPreview(notebook), notifyError);
  }
  if (!preview) return <Writing {...{ lesson, index }} onPreview={startPreview} />;

  function endPreview(): void {
    setEditedStep(lesson, preview?.place.value.step ?? stepId);
    setPreview(undefined);
  }
  return (
    <>
      <div className="lesson-preview spread">
        <span>Previewing as a student</span>
        <Button autoFocus icon={Pencil} onClick={endPreview}>
          Back to writing
        </Button>
      </div>
      <StudentView lesson={lesson} notebook={preview} />
    </>
  );
}
