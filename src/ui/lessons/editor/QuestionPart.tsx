import { type ReactNode, useState } from 'react';
import { TextArea } from '../../../kit/forms.tsx';
import { Segmented } from '../../../kit/inputs.tsx';
import { MAX_ENTRIES, MAX_LINE, type Question } from '../../../lessons/lesson.ts';
import { notifyRefusal } from '../../../store/notices.ts';
import { Line, Part, reviseStep } from './parts.tsx';
import type { StepProps } from './StepList.tsx';

const KINDS = [
  { value: 'none', label: 'None' },
  { value: 'answer', label: 'Answer' },
  {
    value: 'prediction',
    label: 'Prediction',
    help: 'The world waits until the student has fixed it.',
  },
] as const;

const TYPES = [
  { value: 'text', label: 'Text' },
  { value: 'number', label: 'Number' },
  { value: 'choice', label: 'Choice' },
] as const;

export function QuestionPart({ lesson, index }: StepProps): ReactNode {
  const { question } = lesson.steps[index];
  // Arrow keys pass through None, which must not cost the teacher their words.
  const [setAside, putAside] = useState<Question>({ prompt: '', type: 'text' });
  const revise = (changes: Partial<Question>): void =>
    reviseStep(index, { question: { ...(question ?? setAside), ...changes } });

  function setKind(kind: (typeof KINDS)[number]['value']): void {
    if (kind !== 'none') return revise({ prediction: kind === 'prediction' });
    putAside(question ?? setAside);
    reviseStep(index, { question: undefined });
  }
  function setChoices(text: string): void {
    const choices = text.split('\n');
    if (choices.length <= MAX_ENTRIES && choices.every(({ length }) => length <= MAX_LINE))
      revise({ choices });
    else notifyRefusal(`The limit is ${MAX_ENTRIES} choices, of ${MAX_LINE} characters each.`);
  }
  return (
    <Part title="Question">
      <Segmented
        label="Ask for"
        value={question ? (question.prediction ? 'prediction' : 'answer') : 'none'}
        choices={KINDS}
        onChange={setKind}
      />
      {question && (
        <>
          <Line
            label="What to ask"
            value={question.prompt}
            onChange={(prompt) => revise({ prompt })}
          />
          <Segmented
            label="Type of answer"
            value={question.type}
            choices={TYPES}
            onChange={(type) => revise({ type })}
          />
          {question.type === 'number' && (
            <Line label="Unit" value={question.unit ?? ''} onChange={(unit) => revise({ unit })} />
          )}
          {question.type === 'choice' && (
            <TextArea
              label="Choices, one a line"
              value={question.choices?.join('\n') ?? ''}
              onChange={setChoices}
            />
          )}
        </>
      )}
    </Part>
  );
}
