import { type ReactNode, useEffect, useRef, useState } from 'react';
import { type Answers, CROP, type Preview, type Question } from '../../core/formats.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Facts } from '../../kit/Facts.tsx';
import { TextField } from '../../kit/forms.tsx';
import { Check } from '../../kit/inputs.tsx';
import { Cropper } from './Cropper.tsx';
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

interface FilePreviewProps {
  readonly preview?: Preview;
  readonly stale: boolean;
  readonly crop?: string;
  readonly onCrop: (crop: string) => void;
}

/** It keeps its size while the preview is being made, so that the questions below do not jump. */
function FilePreview({ preview, stale, crop, onCrop }: FilePreviewProps): ReactNode {
  const picture = preview && <Picture preview={preview} />;
  return (
    <figure className="file-preview" aria-label="Preview" aria-busy={stale}>
      {preview?.croppable ? (
        <Cropper
          size={preview.croppable}
          shape={preview.width / preview.height}
          answer={crop}
          onChange={onCrop}
        >
          {picture}
        </Cropper>
      ) : (
        <div>{picture}</div>
      )}
      <Facts aria-live="polite" facts={preview?.facts ?? []} />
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
      <TextField
        label={prompt}
        name={option}
        value={answer}
        onChange={onChange}
        required={question.fallback === undefined}
      />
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

const outlastsCrop = ({ alternative }: Question): boolean => alternative !== CROP;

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
  /** With a new crop, the questions that depend on it are asked afresh by the preview. */
  const [recropped, setRecropped] = useState(false);
  const stale = previewed.answers !== answers;
  const standing = recropped ? first.filter(outlastsCrop) : first;
  const questions = [...standing, ...raised, ...previewed.further].filter(
    ({ option }, index, all) => all.findIndex((other) => other.option === option) === index,
  );
  // Only land has a preview, and whether this file is land is not known until one has been tried.
  const hasPreview = !previewed.answers || (previewed.preview ?? previewed.problem) !== undefined;
  const problem = previewed.answers ? previewed.problem : opening.problem;

  function submit(): void {
    const isOldCrop = previewed.answers?.[CROP] !== answers[CROP];
    const suggested = suggestionsOf(isOldCrop ? questions.filter(outlastsCrop) : questions);
    onAnswer({ files, questions, answers: { ...suggested, ...answers } });
  }

  function crop(answer: string): void {
    const outdated = questions.filter((question) => !outlastsCrop(question));
    const kept = Object.entries(answers).filter(([option]) =>
      outdated.every((question) => question.option !== option),
    );
    setRecropped(true);
    setRaised(raised.filter(outlastsCrop));
    setAnswers({ ...Object.fromEntries(kept), [CROP]: answer });
  }

  return (
    <QuestionForm problem={problem} onSubmit={submit} onCancel={onClose}>
      {hasPreview && (
        <FilePreview preview={previewed.preview} stale={stale} crop={answers[CROP]} onCrop={crop} />
      )}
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
