import { type ReactNode, useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import { readNumber } from '../../core/text/numbers.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { TextField } from '../../kit/forms.tsx';
import type { WaitingEdit } from '../../store/missingValue.ts';
import { QuestionForm } from './QuestionForm.tsx';

type Props = DialogProps & { readonly waiting: WaitingEdit };

/** Asks for the number that an edit needs, and then makes the edit. */
export default function MissingValueDialog({ waiting, onClose }: Props): ReactNode {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();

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
      <QuestionForm problem={problem} onSubmit={submit} onCancel={onClose}>
        <TextField
          label={waiting.prompt}
          inputMode="decimal"
          required
          value={text}
          onChange={setText}
        />
      </QuestionForm>
    </Dialog>
  );
}
