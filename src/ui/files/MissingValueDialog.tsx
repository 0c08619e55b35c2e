import { type ReactNode, useEffect, useRef, useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import { readNumber } from '../../core/numbers.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { WaitingEdit } from '../../store/missingValue.ts';

interface MissingValueDialogProps {
  readonly waiting: WaitingEdit;
  readonly onClose: () => void;
}

/** Asks for the number that an edit needs, and then makes the edit. */
export default function MissingValueDialog({
  waiting,
  onClose,
}: MissingValueDialogProps): ReactNode {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);

  function submit(): void {
    try {
      const value = readNumber(text);
      onClose();
      waiting.retry({ [waiting.path]: value });
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  return (
    <Dialog title={waiting.title} onClose={onClose}>
      <form
        className="questions"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <label className="labelled">
          {waiting.prompt}
          <input
            ref={input}
            type="text"
            inputMode="decimal"
            autoComplete="off"
            required
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        </label>
        {problem && (
          <p role="alert" className="job-problem">
            {problem}
          </p>
        )}
        <div className="button-row">
          <Button type="submit" variant="primary">
            Continue
          </Button>
          <Button onClick={onClose}>Cancel</Button>
        </div>
      </form>
    </Dialog>
  );
}
