import { FileWarning, Link } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import { withCommas } from '../../core/numbers.ts';
import type { SavedRun } from '../../core/session.ts';
import type { Experiment } from '../../experiments/design.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { activeSlot, useStore } from '../../store/store.ts';
import { CopyBox } from './CopyBox.tsx';
import { EmbedOffer } from './EmbedOffer.tsx';
import { Offer } from './Offer.tsx';
import { offThread } from './offThread.ts';
import { runOf, saveExperiment, saveRun } from './saving.ts';
import { useJob } from './useJob.tsx';

/** Characters that every mail and chat program passes whole. */
const SAFE_LENGTH = 2000;
const THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];

type Shared = SavedRun | Experiment;
type Outcome = { readonly fragment: string } | { readonly refusal: string };

async function makeLink(shared: Shared, signal: AbortSignal): Promise<Outcome> {
  try {
    const fragment = await offThread(
      (jobs) => ('tick' in shared ? jobs.runFragment(shared) : jobs.experimentFragment(shared)),
      signal,
    );
    return fragment ? { fragment } : { refusal: 'This is too large for a link.' };
  } catch (error) {
    return { refusal: messageOf(error) };
  }
}

function LinkOffers({ shared, fragment }: { shared: Shared; fragment: string }): ReactNode {
  const site = location.origin + location.pathname;
  const holds =
    'tick' in shared
      ? `It holds the seed, parameters and edits, and opens paused at step ${withCommas(shared.tick)}.`
      : 'It holds the whole experiment, which gives the same trials wherever it is run.';
  return (
    <>
      <Offer icon={Link} title="A link" detail={`${holds} Nothing is uploaded.`}>
        <CopyBox primary name="link" text={site + fragment} />
        {fragment.length > SAFE_LENGTH && (
          <p className="hint">
            It has {withCommas(site.length + fragment.length)} characters, and some mail and chat
            programs cut long links.
          </p>
        )}
        {THIS_COMPUTER.includes(location.hostname) && (
          <p className="hint">
            This lab runs on your own computer, so the link opens only where the lab runs at the
            same address.
          </p>
        )}
      </Offer>
      {'tick' in shared && (
        <EmbedOffer site={site} fragment={fragment} title={shared.document.title} />
      )}
    </>
  );
}

function FileOffer({ shared, refusal }: { shared: Shared; refusal: string }): ReactNode {
  const job = useJob();
  const save = (): Promise<void> =>
    'tick' in shared ? saveRun(activeSlot()) : saveExperiment(shared);
  return (
    <Offer
      icon={FileWarning}
      title={refusal}
      detail="Send it as a file, which holds everything, imported terrain included."
    >
      <Button variant="primary" onClick={() => job.start(save)}>
        Save the file
      </Button>
      {job.problem}
    </Offer>
  );
}

export default function ShareDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [shared] = useState(
    () => useStore.getState().experiment?.experiment ?? runOf(activeSlot(), 'hashes'),
  );
  const [outcome, setOutcome] = useState<Outcome>();
  useEffect(() => {
    const closing = new AbortController();
    void makeLink(shared, closing.signal).then(
      (made) => closing.signal.aborted || setOutcome(made),
    );
    return () => closing.abort();
  }, [shared]);
  return (
    <Dialog title="Share" onClose={onClose}>
      {!outcome && <progress className="job-progress" aria-label="Making the link" />}
      {outcome && 'fragment' in outcome && (
        <LinkOffers shared={shared} fragment={outcome.fragment} />
      )}
      {outcome && 'refusal' in outcome && <FileOffer shared={shared} refusal={outcome.refusal} />}
    </Dialog>
  );
}
