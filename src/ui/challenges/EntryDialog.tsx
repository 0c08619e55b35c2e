import { type ReactNode, useState } from 'react';
import { type Challenge, termsOf } from '../../challenges/challenge.ts';
import { MAX_AUTHOR } from '../../challenges/schema.ts';
import { sentence } from '../../challenges/verdict.ts';
import { InputError } from '../../core/errors.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { Form, TextField } from '../../kit/forms.tsx';
import { useJob } from '../../kit/useJob.tsx';
import { activeSlot } from '../../store/store.ts';
import { download } from '../files/download.ts';
import { entryText } from './ownEntry.ts';

let lastAuthor: string | undefined;

export default function EntryDialog({
  challenge,
  onClose,
}: { challenge: Challenge } & DialogProps): ReactNode {
  const [author, setAuthor] = useState(
    () => lastAuthor ?? termsOf(activeSlot().document).author ?? '',
  );
  const job = useJob();

  function save(): void {
    lastAuthor = author.trim();
    try {
      if (lastAuthor === '') throw new InputError('it needs your name');
      const file = entryText(challenge, lastAuthor);
      download(file, `${lastAuthor} ${challenge.scenario.title}`, '.json');
      onClose();
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(`The entry was not saved. ${sentence(error.message)}`)
        : error;
    }
  }

  return (
    <Dialog title="Save your entry" onClose={onClose}>
      <Form onSubmit={() => job.start(save)}>
        <TextField
          label="Your name"
          autoComplete="name"
          maxLength={MAX_AUTHOR}
          value={author}
          onChange={setAuthor}
        />
        <p className="hint">
          Hand this file in. You can also open it here again, to go on working.
        </p>
        {job.problem}
        <div className="button-row">
          <Button type="submit" variant="primary">
            Save the entry
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
