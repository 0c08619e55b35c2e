import { type ReactNode, useEffect, useRef } from 'react';
import type { Answers, Question } from '../../core/formats.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { Opening } from './useOpening.ts';

function QuestionField({ question, answer }: { question: Question; answer: string }): ReactNode {
  const { option, prompt, choices } = question;
  if (!choices) {
    return (
      <label className="labelled">
        {prompt}
        <input type="text" name={option} defaultValue={answer} autoComplete="off" required />
      </label>
    );
  }
  return (
    <fieldset className="field-group question">
      <legend>{prompt}</legend>
      {choices.map(({ value, label }) => (
        <label key={value}>
          <input
            type="radio"
            name={option}
            value={value}
            defaultChecked={value === answer}
            required
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

function answersIn(form: HTMLFormElement): Answers {
  const typed = [...new FormData(form)].flatMap(([option, value]) =>
    typeof value === 'string' ? [[option, value] as const] : [],
  );
  return Object.fromEntries(typed);
}

interface OpeningDialogProps {
  readonly opening: Opening;
  readonly onAnswer: (opening: Opening) => void;
  readonly onCancel: () => void;
}

export function OpeningDialog({ opening, onAnswer, onCancel }: OpeningDialogProps): ReactNode {
  const { file, answers, questions, problem } = opening;
  const form = useRef<HTMLFormElement>(null);
  useEffect(
    () => form.current?.querySelector<HTMLElement>(':checked, [type=text]')?.focus(),
    [questions],
  );
  return (
    <Dialog title={`Open ${file.name}`} onClose={onCancel}>
      <form
        ref={form}
        className="questions"
        onSubmit={(event) => {
          event.preventDefault();
          onAnswer({ ...opening, answers: { ...answers, ...answersIn(event.currentTarget) } });
        }}
      >
        {questions?.map((question) => (
          <QuestionField
            key={question.option}
            question={question}
            answer={answers[question.option] ?? question.suggestion}
          />
        )) ?? <progress className="job-progress" aria-label="Reading the file" />}
        {problem && (
          <p role="alert" className="job-problem">
            {problem}
          </p>
        )}
        <div className="button-row">
          {questions && (
            <Button type="submit" variant="primary">
              Continue
            </Button>
          )}
          <Button onClick={onCancel}>Cancel</Button>
        </div>
      </form>
    </Dialog>
  );
}
