import { Table2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { InputError } from '../../core/errors.ts';
import { Button } from '../../kit/Button.tsx';
import { NumberBox } from '../../kit/NumberBox.tsx';
import { CENSUSES } from '../../labs/censuses.ts';
import { activeSlot, useSlot } from '../../store/store.ts';
import { timelineEnd } from '../dock/chartData.ts';
import { download } from '../files/download.ts';
import { Offer } from '../files/Offer.tsx';
import type { Job } from '../files/useJob.tsx';
import { type AgentSteps, agentsCsv } from './agentsCsv.ts';

const BOXES = [
  { part: 'from', label: 'First step' },
  { part: 'to', label: 'Last step' },
  { part: 'every', label: 'Every' },
] as const;

/** The table that is offered at first has about this many rows at most, which any spreadsheet opens. */
const USUAL_ROWS = 500_000;

function usualSteps(): AgentSteps {
  const slot = activeSlot();
  const { lab, runs } = slot.session;
  const herds = runs.flatMap(({ world }) => CENSUSES[lab.name]?.herds(world) ?? []);
  const agents = herds.reduce((sum, { size }) => sum + size, 0);
  const to = timelineEnd(slot);
  let every = 1;
  while (every < to && (agents * to) / every > USUAL_ROWS) every *= 10;
  return { from: 0, to, every };
}

function checkSteps({ from, to, every }: AgentSteps): void {
  if (![from, to].every(Number.isSafeInteger) || from < 0 || to < from) {
    throw new InputError(
      'Steps must be whole numbers from 0 up, and the last must not come before the first.',
    );
  }
  if (!Number.isSafeInteger(every) || every < 1) {
    throw new InputError('Every: expected a whole number of steps, from 1 up.');
  }
}

export function AgentsOffer({ job }: { readonly job: Job }): ReactNode {
  const lab = useSlot(({ document }) => document.lab);
  const [steps, setSteps] = useState(usualSteps);
  const [progress, setProgress] = useState<number>();
  const writing = useRef<AbortController>(undefined);
  useEffect(() => () => writing.current?.abort(), []);

  async function save(): Promise<void> {
    checkSteps(steps);
    writing.current = new AbortController();
    const { signal } = writing.current;
    const { session, document } = activeSlot();
    try {
      download(await agentsCsv(session, steps, setProgress, signal), document.title, '-agents.csv');
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      setProgress(undefined);
    }
  }

  const busy = progress !== undefined;
  if (!CENSUSES[lab]) return null;
  return (
    <Offer
      icon={Table2}
      title="The agents"
      detail="A table with a row for each agent at each of these steps: its id, its position and its fields."
    >
      <div className="button-row">
        {BOXES.map(({ part, label }) => (
          <label key={part} className="labelled hint">
            {label}
            <NumberBox
              integer
              value={steps[part]}
              disabled={busy}
              onCommit={(value) => setSteps({ ...steps, [part]: value })}
            />
          </label>
        ))}
      </div>
      <div className="field-row">
        <Button onClick={() => (busy ? writing.current?.abort() : job.start(save))}>
          {busy ? 'Cancel' : 'Save agents'}
        </Button>
        {busy && (
          <progress className="job-progress" aria-label="Listing the agents" value={progress} />
        )}
      </div>
    </Offer>
  );
}
