import { FileWarning, Link } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf } from '../../core/errors.ts';
import { withCommas } from '../../core/text/numbers.ts';
import { teachingOf } from '../../files/teaching.ts';
import { assetsInUse } from '../../files/write.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { useJob } from '../../kit/useJob.tsx';
import { useLoaded } from '../../kit/useLoaded.ts';
import { labOf } from '../../labs/models.ts';
import { placeOf } from '../../places/place.ts';
import { activeSlot, useStore } from '../../store/store.ts';
import { CopyBox } from './CopyBox.tsx';
import { EmbedOffer } from './EmbedOffer.tsx';
import { Offer } from './Offer.tsx';
import { offThread } from './offThread.ts';
import { StandaloneOffer } from './StandaloneOffer.tsx';
import type { RunOrExperiment } from './workText.ts';
import { saveWorkToShare, workToShare } from './workToShare.ts';

/** Characters that every mail and chat program passes whole. */
const SAFE_LENGTH = 2000;
/** The hosts that mean this computer. A file on a disk has none. */
const THIS_COMPUTER = /^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const LOCAL_NETWORK = /^((10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|.+\.local)$/;

/** The only place from which the lab's address works. Undefined for a public address. */
function onlyPlace(): string | undefined {
  if (THIS_COMPUTER.test(location.hostname)) return 'this computer';
  return LOCAL_NETWORK.test(location.hostname) ? 'this network' : undefined;
}

interface Linked {
  readonly shared: RunOrExperiment;
  readonly fragment: string;
}

async function makeLink(signal: AbortSignal): Promise<Linked> {
  const shared = workToShare('hashes');
  const fragment = await offThread((jobs) => jobs.workFragment(shared), signal);
  if (!fragment) throw new Error('This is too large for a link.');
  return { shared, fragment };
}

function LinkOffers({ shared, fragment }: Linked): ReactNode {
  const site = location.href.replace(/[?#].*/, '');
  const holds =
    'tick' in shared
      ? `It holds the seed, parameters and edits, and opens paused at step ${withCommas(shared.tick)}.`
      : 'It holds the whole experiment, which gives the same trials wherever it is run.';
  const { document } = shared;
  const isFetched = assetsInUse(labOf(document), document).some((key) =>
    placeOf(document.assets[key]),
  );
  const land = isFetched
    ? ' It names the place, and whoever opens it is asked to fetch the heights.'
    : '';
  return (
    <>
      <Offer icon={Link} title="A link" detail={`${holds}${land} Nothing is uploaded.`}>
        <CopyBox primary={!onlyPlace()} name="link" text={site + fragment} />
        {fragment.length > SAFE_LENGTH && (
          <p className="hint">
            It has {withCommas(site.length + fragment.length)} characters, and some mail and chat
            programs cut long links.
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
      <Button variant="primary" onClick={() => job.start(saveWorkToShare)}>
        Save the file
      </Button>
      {job.problem}
    </Offer>
  );
}

function HandOutNote(): ReactNode {
  const kind = useStore((state) =>
    state.experiment ? undefined : Object.keys(teachingOf(activeSlot(state).document)).at(0),
  );
  return (
    kind && (
      <p className="hint">
        The {kind} goes out as a student first meets it, with none of your own work in it. To send
        the run on show, use Save.
      </p>
    )
  );
}

export default function ShareDialog({ onClose }: DialogProps): ReactNode {
  const { value: link, error } = useLoaded(makeLink);
  const place = onlyPlace();
  return (
    <Dialog title="Share" onClose={onClose}>
      <HandOutNote />
      {place && (
        <>
          <p className="only-here">
            This lab’s address works only on {place}, and so do its links. To reach anyone else,
            send the HTML file.
          </p>
          <StandaloneOffer primary />
        </>
      )}
      {link && <LinkOffers {...link} />}
      {error !== undefined && <FileOffer refusal={messageOf(error)} />}
      {!link && !error && <progress className="job-progress" aria-label="Making the link" />}
      {!place && <StandaloneOffer />}
    </Dialog>
  );
}
