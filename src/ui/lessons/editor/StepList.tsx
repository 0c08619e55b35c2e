import { ArrowDown, ArrowUp, Plus, Trash2, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../../kit/Button.tsx';
import { blankStep, withoutStep, withStepAdded, withStepMoved } from '../../../lessons/editing.ts';
import { type Lesson, MAX_STEPS, stepName } from '../../../lessons/lesson.ts';
import { problemsOfStep } from '../../../lessons/problems.ts';
import { freshId } from '../../../store/documents.ts';
import { notify } from '../../../store/notices.ts';
import { activeSlot, useSlot } from '../../../store/store.ts';
import { reviseLesson, setEditedStep } from '../teacher.ts';

export interface StepProps {
  readonly lesson: Lesson;
  readonly index: number;
}

/** The steps in order. The buttons under them act on the one that is open. */
export function StepList({ lesson, index }: StepProps): ReactNode {
  const lab = useSlot(({ document }) => document.lab);
  const { steps } = lesson;

  function add(): void {
    const step = blankStep(freshId());
    reviseLesson((old) => withStepAdded(old, index + 1, step));
    setEditedStep(lesson, step.id);
  }
  function move(to: number): void {
    if (to < 0 || to >= steps.length) return;
    setEditedStep(lesson, steps[index].id);
    reviseLesson((old) => withStepMoved(old, index, to));
  }
  function remove(): void {
    const work = activeSlot().id;
    const step = steps[index];
    reviseLesson((old) => withoutStep(old, index));
    setEditedStep(lesson, (steps.at(index + 1) ?? steps[index - 1]).id);
    function putBack(): void {
      if (activeSlot().id !== work) return;
      reviseLesson((old) => {
        const assets = lesson.assets && { ...lesson.assets, ...old.assets };
        return withStepAdded({ ...old, assets: assets ?? old.assets }, index, step);
      });
      setEditedStep(lesson, step.id);
    }
    notify('info', `Removed “${stepName(lesson, index)}”.`, { label: 'Undo', run: putBack });
  }

  return (
    <div className="stack">
      <ol className="lesson-steps" aria-label="Steps">
        {steps.map(({ id, setup, question, goal }, at) => (
          <li key={id}>
            <button
              type="button"
              className="row"
              aria-current={at === index}
              onClick={() => setEditedStep(lesson, id)}
            >
              <span className="truncate">{stepName(lesson, at)}</span>
              {setup && <span className="tag">world</span>}
              {question && (
                <span className="tag">{question.prediction ? 'prediction' : 'question'}</span>
              )}
              {goal && <span className="tag">goal</span>}
              {problemsOfStep(lab, lesson, at).length > 0 && (
                <TriangleAlert className="fault" role="img" aria-label="Unfinished" />
              )}
            </button>
          </li>
        ))}
      </ol>
      <div className="row">
        <Button icon={Plus} disabled={steps.length >= MAX_STEPS} onClick={add}>
          Add a step
        </Button>
        {/* A disabled button would drop the focus when the step comes to the end of the list. */}
        <IconButton
          icon={ArrowUp}
          label="Move the step up"
          aria-disabled={index === 0}
          onClick={() => move(index - 1)}
        />
        <IconButton
          icon={ArrowDown}
          label="Move the step down"
          aria-disabled={index === steps.length - 1}
          onClick={() => move(index + 1)}
        />
        <IconButton
          icon={Trash2}
          label="Remove the step"
          disabled={steps.length === 1}
          onClick={remove}
        />
      </div>
    </div>
  );
}
