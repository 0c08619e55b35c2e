import { type ReactNode, Suspense, useCallback, useEffect, useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import { Button } from '../../kit/Button.tsx';
import { lazyPart } from '../../kit/parts.tsx';
import { useLoaded } from '../../kit/useLoaded.ts';
import { withCompiler } from '../../labs/models.ts';
import { carried, type Lesson, lessonOf } from '../../lessons/lesson.ts';
import { problemsOf } from '../../lessons/problems.ts';
import { describe } from '../../store/revisions.ts';
import { activeSlot, updateSlot, useSlot, useStore } from '../../store/store.ts';
import { embedding } from '../embed.ts';
import { presented } from '../present/choices.ts';
import { Frame } from './Frame.tsx';
import { HandInView } from './HandInView.tsx';
import { MoreSection } from './MoreSection.tsx';
import { notebookFor } from './notebook.ts';
import { arrive, shownIndex } from './student.ts';
import { StudentView } from './StudentView.tsx';
import { useEditedStep } from './teacher.ts';
import { closeLesson, shownLesson } from './work.ts';

const Editor = lazyPart(() => import('./editor/Editor.tsx'));

function Waiting({ error }: { readonly error?: unknown }): ReactNode {
  return (
    <Frame title="" bar={<strong>Lesson</strong>}>
      {error === undefined ? (
        <p className="muted">Loading…</p>
      ) : (
        <>
          <p role="alert" className="fault">
            This lesson cannot be shown: {messageOf(error)}
          </p>
          <Button onClick={closeLesson}>Leave the lesson</Button>
        </>
      )}
    </Frame>
  );
}

function Studying({ lesson }: { readonly lesson: Lesson }): ReactNode {
  const notebook = notebookFor(
    useSlot(({ document }) => document.lab),
    lesson,
  );
  const [round, setRound] = useState(0);
  const { value: arrived, error } = useLoaded(
    useCallback(() => arrive(notebook).then(() => round), [notebook, round]),
  );
  if (arrived !== round || shownIndex(lesson, notebook) < 0) return <Waiting error={error} />;

  function startAgain(): void {
    setRound(round + 1);
    describe(carried({ ...lesson, at: undefined }));
  }
  return (
    <StudentView {...{ lesson, notebook }}>
      {!embedding() && <MoreSection {...{ lesson, notebook }} onCleared={startAgain} />}
    </StudentView>
  );
}

/** A later step may have programs, though the world on show has none. */
async function loadWorlds(): Promise<boolean> {
  const [{ lab }, lesson] = [activeSlot().document, shownLesson()];
  await withCompiler(() => problemsOf(lab, lesson));
  return true;
}

function OneLesson(): ReactNode {
  const lesson = useSlot(({ document }) => lessonOf(document));
  const edited = useEditedStep(lesson);
  const { value: isLoaded, error } = useLoaded(loadWorlds);
  if (!isLoaded) return <Waiting error={error} />;
  if (lesson.handIn) return <HandInView lesson={lesson} sheet={lesson.handIn} />;
  if (edited === null || embedding()) return <Studying lesson={lesson} />;
  return (
    <Suspense fallback={<Waiting />}>
      <Editor lesson={lesson} stepId={edited} />
    </Suspense>
  );
}

/** The lesson of the work on show. In an embed it can be done and handed in, but not edited. */
export default function LessonPanel(): ReactNode {
  const work = useSlot(({ id }) => id);
  const isShown = useStore(
    (state) =>
      (embedding() ?? (state.presenting ? presented(activeSlot(state)) : undefined))?.lesson ??
      true,
  );
  useEffect(() => {
    // With the lesson hidden, a student could neither see why a control is locked nor make a
    // prediction.
    if (!isShown) updateSlot({ lock: undefined });
  }, [isShown]);
  return isShown && <OneLesson key={work} />;
}
