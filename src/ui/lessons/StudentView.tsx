import { ChevronLeft, ChevronRight, FileDown, LockKeyhole, RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { Button, IconButton } from '../../kit/Button.tsx';
import { NamedParam } from '../../kit/Param.tsx';
import { type Lesson, responseTo, stepName } from '../../lessons/lesson.ts';
import { worldOfStep } from '../../lessons/setups.ts';
import { notifyError, notifyRefusal } from '../../store/notices.ts';
import { useSlot } from '../../store/store.ts';
import { handInDialog } from './dialogs.ts';
import { Frame } from './Frame.tsx';
import { GoalBox } from './GoalBox.tsx';
import { LessonText } from './LessonText.tsx';
import type { Notebook } from './notebook.ts';
import { faultIn, QuestionBox } from './QuestionBox.tsx';
import {
  applyLock,
  awaitsPrediction,
  furthestFrom,
  goToStep,
  isDrawnInLesson,
  keepRun,
  resetWorld,
  shownIndex,
} from './student.ts';

/** Milliseconds without a change before the student's world is kept. */
const SETTLE = 500;

interface StudentProps {
  readonly lesson: Lesson;
  readonly notebook: Notebook;
  /** What comes under the step. */
  readonly children?: ReactNode;
}

function Controls({
  lesson,
  index,
  held,
}: {
  lesson: Lesson;
  index: number;
  held: boolean;
}): ReactNode {
  const lab = useSlot(({ document }) => document.lab);
  const { controls = [], lock, allow } = lesson.steps[index];
  const drawn = controls.filter((path) => isDrawnInLesson(worldOfStep(lab, lesson, index), path));
  if (drawn.length === 0) return null;
  return (
    <fieldset className="lesson-controls stack" disabled={held}>
      <legend className="visually-hidden">Controls of this step</legend>
      {drawn.map((path) => (
        <NamedParam key={path} path={path} />
      ))}
      {lock && !allow?.includes('code') && drawn.length === controls.length && (
        <p className="hint row">
          <LockKeyhole aria-hidden /> The other parameters are locked in this step.
        </p>
      )}
    </fieldset>
  );
}

/** One step at a time, as a student sees it. The step's world is already on show. */
export function StudentView({ lesson, notebook, children }: StudentProps): ReactNode {
  const index = notebook.place.use(() => shownIndex(lesson, notebook));
  const { value: sheet, isStored } = notebook.sheet.use();
  const panes = useSlot(({ document }) => document.panes);
  const playing = useSlot((slot) => slot.playing);
  const step = lesson.steps[index];
  const held = awaitsPrediction(lesson, sheet, index);
  const isLast = index === lesson.steps.length - 1;
  const heading = useRef<HTMLHeadingElement>(null);
  const takesFocus = useRef(false);

  useLayoutEffect(() => applyLock(lesson, index, held), [lesson, index, held]);
  useEffect(() => {
    const timer = setTimeout(() => keepRun(notebook), SETTLE);
    return () => clearTimeout(timer);
  }, [notebook, panes, playing]);
  useEffect(() => {
    heading.current?.closest('.lesson-body')?.scrollTo(0, 0);
    if (takesFocus.current) heading.current?.focus({ preventScroll: true });
  }, [index]);

  /** Going on fixes a prediction, and cannot be done without one. */
  function go(to: number, focus = true): void {
    if (held && to > index && step.question) {
      const fault = faultIn(responseTo(sheet, step)?.answer ?? '', step.question);
      if (fault) return notifyRefusal(fault);
      notebook.respond(step, { fixed: true });
    }
    takesFocus.current = focus;
    goToStep(notebook, to).catch(notifyError);
  }

  const furthest = furthestFrom(lesson, sheet, index);
  const steps = (
    <>
      <IconButton
        icon={ChevronLeft}
        label="Previous step"
        disabled={index === 0}
        onClick={() => go(index - 1)}
      />
      <select
        aria-label="Step of the lesson"
        value={index}
        onChange={({ target }) => go(target.selectedIndex, false)}
      >
        {lesson.steps.map(({ id }, at) => (
          <option key={id} value={at} disabled={at > furthest}>
            {stepName(lesson, at)}
          </option>
        ))}
      </select>
      <IconButton
        icon={ChevronRight}
        label="Next step"
        disabled={isLast || held}
        onClick={() => go(index + 1)}
      />
    </>
  );
  return (
    <Frame title={lesson.title} bar={steps}>
      {!isStored && (
        <p role="alert" className="fault">
          This browser is not keeping your answers. Before you close the page, use Hand in to save
          them in a file, which Open brings back.
        </p>
      )}
      <div className="stack">
        <p className="hint">
          {lesson.title} · {index + 1} of {lesson.steps.length}
        </p>
        <h3 ref={heading} tabIndex={-1}>
          {step.title || stepName(lesson, index)}
        </h3>
        <LessonText text={step.text} />
      </div>
      <Controls {...{ lesson, index, held }} />
      {step.goal && !held && (
        <GoalBox key={`goal ${step.id}`} {...{ notebook, step }} goal={step.goal} />
      )}
      {step.question && (
        <QuestionBox key={step.id} {...{ notebook, step }} question={step.question} />
      )}
      <div className="button-row">
        {!isLast && (
          <Button variant={held ? 'plain' : 'primary'} onClick={() => go(index + 1)}>
            {held ? 'Fix it and go on' : 'Go on'}
          </Button>
        )}
        <Button
          variant={isLast ? 'primary' : 'quiet'}
          icon={FileDown}
          onClick={() => handInDialog.show({ notebook })}
        >
          Hand in
        </Button>
        {!held && (
          <Button
            variant="quiet"
            icon={RotateCcw}
            title="Back to the world that this step began with"
            onClick={() => resetWorld(index)}
          >
            Reset the world
          </Button>
        )}
      </div>
      {children}
    </Frame>
  );
}
