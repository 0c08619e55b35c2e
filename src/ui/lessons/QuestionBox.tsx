import { LockKeyhole } from 'lucide-react';
import { type ReactNode, useId, useRef, useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import { capitalised } from '../../core/text/words.ts';
import { Button } from '../../kit/Button.tsx';
import { Check } from '../../kit/inputs.tsx';
import { numberIn } from '../../lessons/handIn.ts';
import { MAX_LINE, MAX_TEXT, type Question, responseTo, type Step } from '../../lessons/lesson.ts';
import { choicesOf } from '../../lessons/problems.ts';
import { setupOf } from '../../lessons/setups.ts';
import { clearRefusal } from '../../store/notices.ts';
import type { Notebook } from './notebook.ts';
import { RunLink } from './RunLink.tsx';
import { presentRun } from './work.ts';

/** Why this is not yet an answer, if it is not. */
export function faultIn(answer: string, question: Question): string | undefined {
  if (!answer.trim()) return 'Give your prediction first.';
  try {
    if (question.type === 'number') numberIn(answer, question);
    return undefined;
  } catch (error) {
    return `${capitalised(messageOf(error))}.`;
  }
}

interface InputProps {
  readonly question: Question;
  readonly answer: string;
  readonly fixed: boolean;
  /** The ids of the prompt, and of the line under the input. */
  readonly prompt: string;
  readonly status: string;
  readonly onChange: (answer: string) => void;
}

function AnswerInput({ question, answer, fixed, prompt, status, onChange }: InputProps): ReactNode {
  if (question.type === 'choice') {
    return (
      <div role="radiogroup" aria-labelledby={prompt}>
        {choicesOf(question).map((choice) => (
          <Check
            key={choice}
            type="radio"
            name={prompt}
            checked={choice === answer}
            disabled={fixed}
            onChange={() => onChange(choice)}
          >
            {choice}
          </Check>
        ))}
      </div>
    );
  }
  const shared = {
    'aria-labelledby': prompt,
    'aria-describedby': status,
    value: answer,
    readOnly: fixed,
  };
  if (question.type === 'text') {
    return (
      <textarea
        {...shared}
        rows={4}
        maxLength={MAX_TEXT}
        onChange={({ target }) => onChange(target.value)}
      />
    );
  }
  return (
    <div className="row">
      <input
        {...shared}
        type="text"
        autoComplete="off"
        // Ctrl Z here undoes the typing, and not the last change to the world.
        data-typing=""
        maxLength={MAX_LINE}
        onChange={({ target }) => onChange(target.value)}
      />
      <span className="muted">{question.unit}</span>
    </div>
  );
}

interface QuestionProps {
  readonly notebook: Notebook;
  readonly step: Step;
  readonly question: Question;
}

export function QuestionBox({ notebook, step, question }: QuestionProps): ReactNode {
  const response = notebook.sheet.use(({ value }) => responseTo(value, step));
  const { answer = '', fixed = false, run } = response ?? {};
  const [prompt, status] = [useId(), useId()];
  const [arrival] = useState(presentRun);
  const [refused, setRefused] = useState(false);
  const statusLine = useRef<HTMLParagraphElement>(null);
  const fault = faultIn(answer, question);

  /**
   * Saves the answer with the run on show. If the world has not changed since the student came to
   * this step, the answer keeps its earlier run.
   */
  function type(text: string): void {
    const now = presentRun();
    const hasMoved = now.tick !== arrival.tick || now.document.panes !== arrival.document.panes;
    notebook.respond(step, { answer: text, ...((hasMoved || !run) && { run: setupOf(now) }) });
  }
  function fix(): void {
    setRefused(fault !== undefined);
    if (fault) return;
    notebook.respond(step, { fixed: true });
    clearRefusal();
    // The button is about to go, and from here Space plays.
    statusLine.current?.focus();
  }

  const shownFault = refused || answer.trim() ? fault : undefined;
  const note = fixed
    ? 'Your prediction is fixed.'
    : question.prediction && 'Once fixed, it cannot be changed.';
  return (
    <div className="lesson-box stack">
      <h4>{question.prediction ? 'Predict' : 'Answer'}</h4>
      <p id={prompt} className="prompt">
        {question.prompt}
      </p>
      <AnswerInput {...{ question, answer, fixed, prompt, status }} onChange={type} />
      <p
        ref={statusLine}
        id={status}
        role="status"
        tabIndex={-1}
        className={shownFault ? 'hint fault' : 'hint'}
      >
        {shownFault ?? note}
      </p>
      <div className="button-row">
        {question.prediction && !fixed && (
          <Button variant="primary" icon={LockKeyhole} onClick={fix}>
            Fix my prediction
          </Button>
        )}
        {run && !question.prediction && (
          <>
            <RunLink run={run} name="its run" />
            <Button
              variant="quiet"
              className="link"
              title="Make the run on show the one that this answer refers to"
              onClick={() => notebook.respond(step, { run: setupOf(presentRun()) })}
            >
              Use the present run
            </Button>
          </>
        )}
      </div>
    </div>
  );
}
