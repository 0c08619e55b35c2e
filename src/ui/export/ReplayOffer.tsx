import { type ComponentProps, type ReactNode, useEffect, useRef, useState } from 'react';
import { InputError } from '../../core/errors.ts';
import { Button } from '../../kit/Button.tsx';
import { NumberBox } from '../../kit/NumberBox.tsx';
import type { Job } from '../../kit/useJob.tsx';
import { lockOf } from '../../store/locks.ts';
import { activeSlot, useSlot } from '../../store/store.ts';
import { download } from '../files/download.ts';
import { Offer } from '../files/Offer.tsx';

type Numbers<Part extends string> = Readonly<Record<Part, number>>;

interface ReplayProps<Part extends string> extends Omit<ComponentProps<typeof Offer>, 'children'> {
  readonly job: Job;
  readonly boxes: readonly { part: Part; label: string; integer: boolean }[];
  readonly initial: () => Numbers<Part>;
  /** The names of the button and of the progress bar, and how the file's name ends. */
  readonly words: { button: string; progress: string; suffix: string };
  readonly make: (
    numbers: Numbers<Part>,
    onProgress: (share: number) => void,
    signal: AbortSignal,
  ) => Promise<Blob>;
}

/** A file that is made by replaying some steps. That takes a while, and can be cancelled. */
export function ReplayOffer<Part extends string>(props: ReplayProps<Part>): ReactNode {
  const { job, boxes, initial, words, make, ...offer } = props;
  const [numbers, setNumbers] = useState(initial);
  const [progress, setProgress] = useState<number>();
  const making = useRef<AbortController>(undefined);
  // Scenes read their options from the lab on show, so a replay stops if its document changes.
  const document = useSlot((slot) => slot.document);
  useEffect(() => () => making.current?.abort(), [document]);

  async function save(): Promise<void> {
    // A replay would show the steps that a lesson is holding back.
    const hold = lockOf(activeSlot())?.hold;
    if (hold) throw new InputError(hold);
    const { signal } = (making.current = new AbortController());
    try {
      download(await make(numbers, setProgress, signal), document.title, words.suffix);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      setProgress(undefined);
    }
  }

  const busy = progress !== undefined;
  return (
    <Offer {...offer}>
      <div className="button-row">
        {boxes.map(({ part, label, integer }) => (
          <label key={part} className="labelled hint">
            {label}
            <NumberBox
              integer={integer}
              value={numbers[part]}
              disabled={busy}
              onCommit={(value) => setNumbers({ ...numbers, [part]: value })}
            />
          </label>
        ))}
      </div>
      <div className="field-row">
        <Button onClick={() => (busy ? making.current?.abort() : job.start(save))}>
          {busy ? 'Cancel' : words.button}
        </Button>
        {busy && <progress className="job-progress" aria-label={words.progress} value={progress} />}
      </div>
    </Offer>
  );
}
