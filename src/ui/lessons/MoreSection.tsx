import { ClipboardCheck, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../kit/Button.tsx';
import type { Lesson } from '../../lessons/lesson.ts';
import { markingDialog } from './dialogs.ts';
import { BLANK_SHEET, type Notebook } from './notebook.ts';
import { setEditedStep } from './teacher.ts';
import { closeLesson } from './work.ts';

interface MoreProps {
  readonly lesson: Lesson;
  readonly notebook: Notebook;
  readonly onCleared: () => void;
}

/** What a student seldom needs, and the teacher's way in. */
export function MoreSection({ lesson, notebook, onCleared }: MoreProps): ReactNode {
  const [asking, setAsking] = useState(false);
  function clear(): void {
    notebook.sheet.update(() => BLANK_SHEET);
    notebook.place.update(() => ({ runs: [] }));
    onCleared();
  }
  return (
    <details className="lesson-more">
      <summary>More, and for teachers</summary>
      <div className="button-row">
        <Button title="Go on with this world alone. Your answers are kept." onClick={closeLesson}>
          Leave the lesson
        </Button>
        <Button onClick={() => setAsking(!asking)}>
          {asking ? 'Keep my answers' : 'Clear my answers'}
        </Button>
        {asking && <Button onClick={clear}>Clear them for good</Button>}
        <Button
          icon={Pencil}
          onClick={() => setEditedStep(lesson, lesson.at ?? lesson.steps[0].id)}
        >
          Edit the lesson
        </Button>
        <Button icon={ClipboardCheck} onClick={() => markingDialog.show({})}>
          Mark hand-ins
        </Button>
      </div>
    </details>
  );
}
