import { type ReactNode, useMemo, useRef, useState } from 'react';
import { InputError } from '../../../core/errors.ts';
import { withCommas } from '../../../core/text/numbers.ts';
import { counted } from '../../../core/text/words.ts';
import { unusedPrograms } from '../../../files/programs/unused.ts';
import { Button } from '../../../kit/Button.tsx';
import { FileInput } from '../../../kit/FileInput.tsx';
import { Check } from '../../../kit/inputs.tsx';
import { useJob } from '../../../kit/useJob.tsx';
import { labOf, withCompiler } from '../../../labs/models.ts';
import { withSetup } from '../../../lessons/editing.ts';
import { setupIndex, worldOfStep } from '../../../lessons/setups.ts';
import { useReadout } from '../../../store/frames.ts';
import { activeSlot, tickOf, useSlot } from '../../../store/store.ts';
import { openOffThread } from '../../files/opening.ts';
import { presentWorld, reviseLesson } from '../teacher.ts';
import { showWorld } from '../work.ts';
import { Part, reviseStep } from './parts.tsx';
import type { StepProps } from './StepList.tsx';

/** Open would put the file in place of the lesson. This brings only its world. */
async function showWorldIn(file: File): Promise<void> {
  const { id, document } = activeSlot();
  const opened = await openOffThread([file], {}, new AbortController().signal);
  if (opened.kind !== 'scenario' || opened.saved.document.lab !== document.lab) {
    throw new InputError(
      `Choose a file that Save made in this lab. To use ${file.name}, open it in another tab and save it there.`,
    );
  }
  await withCompiler(() => labOf(opened.saved.document));
  if (activeSlot().id === id) showWorld(opened.saved);
}

function TakeAtPresentStep({ onTake }: { readonly onTake: () => void }): ReactNode {
  useReadout();
  const slot = useSlot((whole) => whole);
  const tick = tickOf(slot);
  if (slot.playing || tick === 0) return null;
  return <Button onClick={onTake}>Take it as it is at step {withCommas(tick)}</Button>;
}

export function WorldPart({ lesson, index }: StepProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const job = useJob();
  const shown = useSlot(({ document }) => document);
  const hasUnusedCode = useMemo(() => unusedPrograms(shown).length > 0, [shown]);
  const [withAllCode, setWithAllCode] = useState(false);
  const from = setupIndex(lesson, index);
  const world = worldOfStep(shown.lab, lesson, index);
  const { seed, panes } = world.document;
  const take = (start: 'start' | 'now'): void =>
    job.start(async () => {
      const taken = await presentWorld(start, withAllCode);
      reviseLesson((old) => withSetup(old, index, taken));
    });
  return (
    <Part title="World">
      <p role="status" className="hint">
        {from === index
          ? `It has its own set-up: ${counted(panes.length, 'pane')}, seed ${seed}, from step ${withCommas(world.tick)}.`
          : `It goes on with the student’s world from step ${from + 1}.`}
      </p>
      <div className="button-row">
        <Button
          title="Its seed, parameters, panes, code and speed, from step 0"
          onClick={() => take('start')}
        >
          Take the present world
        </Button>
        <TakeAtPresentStep onTake={() => take('now')} />
        <Button onClick={() => job.start(() => showWorld(world))}>Show its world</Button>
        <Button onClick={() => picker.current?.click()}>Show a saved file</Button>
        {from === index && index > 0 && (
          <Button onClick={() => reviseStep(index, { setup: undefined })}>Drop its set-up</Button>
        )}
      </div>
      {hasUnusedCode && (
        <Check checked={withAllCode} onChange={() => setWithAllCode(!withAllCode)}>
          Also take the programs that it does not run
        </Check>
      )}
      <FileInput ref={picker} onFiles={([file]) => file && job.start(() => showWorldIn(file))} />
      {job.problem}
    </Part>
  );
}
