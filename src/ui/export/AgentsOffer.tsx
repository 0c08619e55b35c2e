import { Table2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { InputError } from '../../core/errors.ts';
import type { Job } from '../../kit/useJob.tsx';
import { CENSUSES } from '../../labs/censuses.ts';
import { activeSlot, useSlot } from '../../store/store.ts';
import { timelineEnd } from '../dock/chartData.ts';
import { type AgentSteps, agentsCsv } from './agentsCsv.ts';
import { ReplayOffer } from './ReplayOffer.tsx';

const BOXES = [
  { part: 'from', label: 'First step', integer: true },
  { part: 'to', label: 'Last step', integer: true },
  { part: 'every', label: 'Every', integer: true },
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
  if (!CENSUSES[lab]) return null;
  return (
    <ReplayOffer
      icon={Table2}
      title="The agents"
      detail="A table with a row for each agent at each of these steps: its id, its position and its fields."
      job={job}
      boxes={BOXES}
      initial={usualSteps}
      words={{ button: 'Save agents', progress: 'Listing the agents', suffix: '-agents.csv' }}
      make={(steps, onProgress, signal) => {
        checkSteps(steps);
        return agentsCsv(activeSlot().session, steps, onProgress, signal);
      }}
    />
  );
}
