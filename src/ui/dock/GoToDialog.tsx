import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { Form } from '../../kit/forms.tsx';
import { FieldRow } from '../../kit/inputs.tsx';
import { useJob } from '../../kit/useJob.tsx';
import { activeSlot, tickOf } from '../../store/store.ts';
import { playUntil, seekTo } from '../../store/transport.ts';
import { secondsPerStep } from './clock.ts';
import { readMoment } from './readMoment.ts';

export default function GoToDialog({ onClose }: DialogProps): ReactNode {
  const [text, setText] = useState(() => String(tickOf(activeSlot())));
  const box = useRef<HTMLInputElement>(null);
  const seconds = secondsPerStep(activeSlot());
  const job = useJob();
  useEffect(() => box.current?.select(), []);

  function go(how: (step: number) => void): void {
    job.start(() => {
      how(readMoment(text, seconds));
      onClose();
    });
  }
  return (
    <Dialog title="Go to a step" onClose={onClose}>
      <Form onSubmit={() => go(seekTo)}>
        <FieldRow
          as="label"
          label={seconds ? 'Step number, or a time such as 1 h 30 min' : 'Step number'}
        >
          <input
            ref={box}
            type="text"
            inputMode={seconds ? 'text' : 'numeric'}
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
      </Form>
    </Dialog>
  );
}
