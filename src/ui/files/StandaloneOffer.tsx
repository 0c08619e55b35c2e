import { FileCode } from 'lucide-react';
import type { ReactNode } from 'react';
import { InputError } from '../../core/errors.ts';
import { pageWithWork } from '../../files/standalone.ts';
import { Button } from '../../kit/Button.tsx';
import { useJob } from '../../kit/useJob.tsx';
import { OWN_TEXT } from '../standalone.ts';
import { download } from './download.ts';
import { Offer } from './Offer.tsx';
import { offThread } from './offThread.ts';
import { workToShare } from './workToShare.ts';

/** The page is several megabytes, so it is fetched each time and not kept for use offline. */
async function fetchPage(): Promise<string> {
  const response = await fetch('standalone.html').catch(() => undefined);
  if (response?.ok) return response.text();
  throw new InputError(
    'The lab’s site cannot be reached, and this needs it. Try again when it can.',
  );
}

async function saveStandalone(): Promise<void> {
  const work = workToShare('states');
  const [page, file] = await Promise.all([
    OWN_TEXT || fetchPage(),
    offThread((jobs) => jobs.workFile(work)),
  ]);
  const text = pageWithWork(page, await file.text());
  download(text, work.document.title, '.html');
}

export function StandaloneOffer({ primary = false }: { readonly primary?: boolean }): ReactNode {
  const job = useJob();
  return (
    <Offer
      icon={FileCode}
      title="One HTML file"
      detail="The whole lab, opening on this work. It runs from a disk or a course site, with no network."
    >
      <div className="button-row">
        <Button variant={primary ? 'primary' : 'plain'} onClick={() => job.start(saveStandalone)}>
          Export as one HTML file
        </Button>
      </div>
      {job.busy && <progress className="job-progress" aria-label="Making the file" />}
      {job.problem}
    </Offer>
  );
}
