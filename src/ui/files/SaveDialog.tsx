import { FileClock, FileCog, FlaskConical, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { withCommas } from '../../core/text/numbers.ts';
import { MAX_DESCRIPTION, MAX_TITLE } from '../../files/format.ts';
import { teachingOf } from '../../files/teaching.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { TextArea } from '../../kit/forms.tsx';
import { TextBox } from '../../kit/NumberBox.tsx';
import { useJob } from '../../kit/useJob.tsx';
import { useReadout } from '../../store/frames.ts';
import { describe } from '../../store/revisions.ts';
import { activeSlot, tickOf, useSlot, useStore } from '../../store/store.ts';
import { termsDialog } from '../challenges/dialogs.ts';
import { LessonOffer } from '../lessons/LessonOffer.tsx';
import { LabFormats, type SaveProps } from './LabFormats.tsx';
import { Offer } from './Offer.tsx';
import { saveSetup, saveWork } from './saving.ts';
import { saveWorkToShare } from './workToShare.ts';

function Words(): ReactNode {
  const { title, description } = useSlot(({ document }) => document);
  return (
    <div className="stack">
      <label className="labelled">
        Title
        <TextBox
          value={title}
          maxLength={MAX_TITLE}
          onCommit={(text) => describe({ title: text.trim() || title })}
        />
      </label>
      <TextArea
        label="What to watch and try"
        maxLength={MAX_DESCRIPTION}
        defaultValue={description}
        onBlur={({ target: { value } }) =>
          value === description || describe({ description: value })
        }
      />
    </div>
  );
}

function RunOffers({ save }: SaveProps): ReactNode {
  useReadout();
  const slot = useSlot((whole) => whole);
  const { lesson, challenge } = teachingOf(slot.document);
  return (
    <>
      <Words />
      {lesson && <LessonOffer save={save} />}
      {challenge && !lesson && (
        <Offer
          icon={Trophy}
          title="The challenge"
          detail="As a student first meets it, with no entry in it. To hand one in, use Save my entry."
        >
          <div className="button-row">
            <Button onClick={() => save(saveWorkToShare)}>Save the challenge</Button>
            <Button onClick={() => termsDialog.show({})}>Edit the challenge</Button>
          </div>
        </Offer>
      )}
      <Offer
        icon={FileClock}
        title="The run"
        detail={`Opens at once at step ${withCommas(tickOf(slot))}, with its edits and its chart, and can be rewound.`}
      >
        <Button variant="primary" onClick={() => save(saveWork)}>
          Save the run
        </Button>
      </Offer>
      <Offer
        icon={FileCog}
        title="The setup"
        detail="A small file that you can read and edit. It starts at step 0, with the seed, parameters and placements as they are now."
      >
        <Button onClick={() => save(() => saveSetup(activeSlot()))}>Save the setup</Button>
      </Offer>
      <LabFormats save={save} />
      {!lesson && !challenge && <LessonOffer save={save} />}
      {!lesson && !challenge && (
        <Offer
          icon={Trophy}
          title="A challenge"
          detail="Students write a rule or tune parameters for this scenario, and you rank their entries."
        >
          <Button onClick={() => termsDialog.show({})}>Make a challenge</Button>
        </Offer>
      )}
    </>
  );
}

function ExperimentOffer({ save, title }: SaveProps & { title: string }): ReactNode {
  return (
    <Offer
      icon={FlaskConical}
      title={title}
      detail={
        <>
          Its scenario, cases and seed. Opened here or run by <code>emlab sweep</code>, it gives the
          same trials.
        </>
      }
    >
      <Button variant="primary" onClick={() => save(saveWork)}>
        Save the experiment
      </Button>
    </Offer>
  );
}

export default function SaveDialog({ onClose }: DialogProps): ReactNode {
  const experiment = useStore((state) => state.experiment?.experiment);
  const job = useJob();
  /** Closes the dialog if the task succeeds. */
  const save: SaveProps['save'] = (task) =>
    job.start(async () => {
      await task();
      onClose();
    });
  return (
    <Dialog title="Save" onClose={onClose}>
      {job.problem}
      {experiment ? (
        <ExperimentOffer save={save} title={experiment.document.title} />
      ) : (
        <RunOffers save={save} />
      )}
      {job.busy && <progress className="job-progress" aria-label="Saving" />}
    </Dialog>
  );
}
