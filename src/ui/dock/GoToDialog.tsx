import { type ReactNode, useEffect, useRef, useState } from 'react';
import { InputError } from '../../core/errors.ts';
import { readNumber, withCommas } from '../../core/text/numbers.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { FieldRow } from '../../kit/inputs.tsx';
import { activeSlot, tickOf } from '../../store/store.ts';
import { playUntil, seekTo } from '../../store/transport.ts';
import { useJob } from '../files/useJob.tsx';

function readStep(text: string): number {
  const step = readNumber(text, { integer: true });
  if (Number.isSafeInteger(step) && step >= 0) return step;
  throw new InputError(`a step is a whole number from 0 to ${withCommas(Number.MAX_SAFE_INTEGER)}`);
}

export default function GoToDialog({ onClose }: DialogProps): ReactNode {
  const [text, setText] = useState(() => String(tickOf(activeSlot())));
  const box = useRef<HTMLInputElement>(null);
  const job = useJob();
  useEffect(() => box.current?.select(), []);

  function go(how: (step: number) => void): void {
    job.start(() => {
      how(readStep(text));
      onClose();
    });
  }
  return (
    <Dialog title="Go to a step" onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          go(seekTo);
        }}
      >
        <FieldRow as="label" label="Step number">
          <input
            ref={box}
            type="text"
            inputMode="numeric"
            autoComplete="off"
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        </FieldRow>
        <div className="button-row">
          <Button type="submit" variant="primary">
            Go there
          </Button>
          <Button onClick={() => go(playUntil)}>Play until it</Button>
        </div>
        <p className="hint">
          Playing goes at the speed that is set, and stops at that step. If it has passed, playing
          starts from step 0.
        </p>
        {job.problem}
      </form>
    </Dialog>
  );
}
