import { Fragment, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Answers, Preview, Question } from '../../core/formats.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Check } from '../../kit/inputs.tsx';
import { QuestionForm } from './QuestionForm.tsx';
import type { Opening } from './opening.ts';
import { usePreview } from './usePreview.ts';

function Picture({ preview: { width, height, pixels } }: { readonly preview: Preview }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    canvas.current?.getContext('2d')?.putImageData(new ImageData(pixels, width, height), 0, 0);
  }, [pixels, width, height]);
  return <canvas ref={canvas} {...{ width, height }} aria-hidden />;
}

/** It keeps its size while the preview is being made, so that the questions below do not jump. */
function FilePreview({ preview, stale }: { preview?: Preview; stale: boolean }): ReactNode {
  return (
    <figure className="file-preview" aria-label="Preview" aria-busy={stale}>
      <div>{preview && <Picture preview={preview} />}</div>
      <dl aria-live="polite">
        {preview?.facts.map(({ label, value }) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
    </figure>
  );
}

interface QuestionFieldProps {
  readonly question: Question;
  readonly answer: string;
  readonly onChange: (answer: string) => void;
}

function QuestionField({ question, answer, onChange }: QuestionFieldProps): ReactNode {
  const { option, prompt, choices } = question;
  if (!choices) {
    return (
      <label className="labelled">
        {prompt}
        <input
          type="text"
          name={option}
          value={answer}
          onChange={({ target }) => onChange(target.value)}
          autoComplete="off"
          required={question.fallback === undefined}
        />
      </label>
    );
  }
  return (
    <fieldset className="field-group stack question">
      <legend>{prompt}</legend>
      {choices.map(({ value, label }) => (
        <Check
          key={value}
          type="radio"
          name={option}
          value={value}
          checked={value === answer}
          onChange={() => onChange(value)}
        >
          {label}
        </Check>
      ))}
    </fieldset>
  );
}

function suggestionsOf(questions: readonly Question[]): Answers {
  return Object.fromEntries(questions.map(({ option, suggestion }) => [option, suggestion]));
}

export interface OpeningDialogProps {
  readonly opening: Opening;
  readonly onAnswer: (opening: Opening) => void;
  readonly onClose: () => void;
}

function Questions({ opening, onAnswer, onClose }: OpeningDialogProps): ReactNode {
  const { files, questions: first = [] } = opening;
  const [answers, setAnswers] = useState(() => ({ ...suggestionsOf(first), ...opening.answers }));
  /** Questions that an answer raised, and that the user has since answered too. */
  const [raised, setRaised] = useState<readonly Question[]>([]);
  const previewed = usePreview(files, answers);
  const questions = [...first, ...raised, ...previewed.further].filter(
    ({ option }, index, all) => all.findIndex((other) => other.option === option) === index,
  );
  const stale = previewed.answers !== answers;
  // Only land has one, which is not known until the first has been tried.
  const hasPreview = !previewed.answers || (previewed.preview ?? previewed.problem) !== undefined;
  const problem = previewed.answers ? previewed.problem : opening.problem;
  const submit = (): void =>
    onAnswer({ files, questions, answers: { ...suggestionsOf(questions), ...answers } });

  return (
    <QuestionForm problem={problem} onSubmit={submit} onCancel={onClose}>
      {hasPreview && <FilePreview preview={previewed.preview} stale={stale} />}
      {questions.map((question) => (
        <QuestionField
          key={question.option}
          question={question}
          answer={answers[question.option] ?? question.suggestion}
          onChange={(answer) => {
            setRaised([...raised, question]);
            setAnswers({ ...answers, [question.option]: answer });
          }}
        />
      ))}
    </QuestionForm>
  );
}

export default function OpeningDialog(props: OpeningDialogProps): ReactNode {
  const { opening, onClose } = props;
  const { files, questions } = opening;
  return (
    <Dialog title={`Open ${files[0].name}`} onClose={onClose}>
      {questions ? (
        <Questions key={questions.map(({ option }) => option).join()} {...props} />
      ) : (
        <div className="questions">
          <progress className="job-progress" aria-label="Reading the file" />
          <div className="button-row">
            <Button onClick={onClose}>Cancel</Button>
          </div>
        </div>
      )}
    </Dialog>
  );
}
