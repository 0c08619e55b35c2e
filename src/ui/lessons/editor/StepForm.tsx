import type { ReactNode } from 'react';
import { TextArea } from '../../../kit/forms.tsx';
import { MAX_TEXT } from '../../../lessons/lesson.ts';
import { problemsOfStep } from '../../../lessons/problems.ts';
import { useSlot } from '../../../store/store.ts';
import { ControlsPart } from './ControlsPart.tsx';
import { GoalPart } from './GoalPart.tsx';
import { Line, Part, reviseStep } from './parts.tsx';
import { QuestionPart } from './QuestionPart.tsx';
import type { StepProps } from './StepList.tsx';
import { WorldPart } from './WorldPart.tsx';

export function StepForm({ lesson, index }: StepProps): ReactNode {
  const lab = useSlot(({ document }) => document.lab);
  const { title, text } = lesson.steps[index];
  const problems = problemsOfStep(lab, lesson, index);
  return (
    <>
      <Part title={`Step ${index + 1}`}>
        <Line
          label="Title of the step"
          value={title}
          onChange={(typed) => reviseStep(index, { title: typed })}
        />
        <TextArea
          label="Text, in Markdown"
          rows={6}
          maxLength={MAX_TEXT}
          value={text}
          onChange={(typed) => reviseStep(index, { text: typed })}
        />
      </Part>
      <WorldPart {...{ lesson, index }} />
      <ControlsPart {...{ lesson, index }} />
      <QuestionPart {...{ lesson, index }} />
      <GoalPart {...{ lesson, index }} />
      {problems.length > 0 && <p className="fault">{problems.join(' ')}</p>}
    </>
  );
}
