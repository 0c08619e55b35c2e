import { FileWarning, Link } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf } from '../../core/errors.ts';
import { withCommas } from '../../core/text/numbers.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { CopyBox } from './CopyBox.tsx';
import { EmbedOffer } from './EmbedOffer.tsx';
import { Offer } from './Offer.tsx';
import { offThread } from './offThread.ts';
import { saveWork, workOnShow } from './saving.ts';
import { useJob } from './useJob.tsx';
import { useLoaded } from './useLoaded.ts';
import type { RunOrExperiment } from './workText.ts';

/** Characters that every mail and chat program passes whole. */
const SAFE_LENGTH = 2000;
const THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];

interface Linked {
  readonly shared: RunOrExperiment;
  readonly fragment: string;
}

async function makeLink(signal: AbortSignal): Promise<Linked> {
  const shared = workOnShow('hashes');
  const fragment = await offThread((jobs) => jobs.workFragment(shared), signal);
  if (!fragment) throw new Error('This is too large for a link.');
  return { shared, fragment };
}

function LinkOffers({ shared, fragment }: Linked): ReactNode {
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

function FileOffer({ refusal }: { readonly refusal: string }): ReactNode {
  const job = useJob();
  return (
    <Offer
      icon={FileWarning}
      title={refusal}
      detail="Send it as a file, which holds everything, imported terrain included."
    >
      <Button variant="primary" onClick={() => job.start(saveWork)}>
        Save the file
      </Button>
      {job.problem}
    </Offer>
  );
}

export default function ShareDialog({ onClose }: DialogProps): ReactNode {
  const { value: link, error } = useLoaded(makeLink);
  return (
    <Dialog title="Share" onClose={onClose}>
      {link && <LinkOffers {...link} />}
      {error !== undefined && <FileOffer refusal={messageOf(error)} />}
      {!link && !error && <progress className="job-progress" aria-label="Making the link" />}
    </Dialog>
  );
}
