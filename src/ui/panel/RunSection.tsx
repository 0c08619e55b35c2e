import { type ReactNode, useEffect, useState } from 'react';
import { SEED } from '../../core/params/fields.ts';
import { validate } from '../../core/params/validate.ts';
import { FieldRow } from '../../kit/inputs.tsx';
import { NumberBox } from '../../kit/NumberBox.tsx';
import { shownPane, shownRun } from '../../kit/panes.ts';
import { Section } from '../../kit/Section.tsx';
import { useReadout } from '../../store/frames.ts';
import { isFree } from '../../store/locks.ts';
import { tryOrNotify } from '../../store/notices.ts';
import { restart } from '../../store/revisions.ts';
import { useSlot, useStore } from '../../store/store.ts';

/** Milliseconds without a change before hashing, which is slow for a large world. */
const SETTLE = 200;

function restartWith(seed: number): void {
  tryOrNotify(() => restart(validate(SEED, seed, 'Seed')));
}

function PausedHash(): ReactNode {
  useReadout();
  const run = useSlot(shownRun);
  const moment = `${run.id} ${run.revision}`;
  const [known, setKnown] = useState({ moment: '', hash: '' });
  useEffect(() => {
    const timer = setTimeout(() => setKnown({ moment, hash: run.hash() }), SETTLE);
    return () => clearTimeout(timer);
  }, [run, moment]);
  return known.moment === moment ? <code data-testid="hash">{known.hash}</code> : '…';
}

/** The seed, which repeats a run, and the hash, which shows that two runs are the same. */
export function RunSection(): ReactNode {
  const seed = useSlot(({ document }) => document.seed);
  const locked = useStore((state) => !isFree('seed', state));
  const still = useSlot(({ playing, seek }) => !playing && !seek);
  const pane = useSlot((slot) => (slot.params.length > 1 ? ` of pane ${shownPane(slot) + 1}` : ''));
  return (
    <Section title="Run">
      <FieldRow label="Seed" help="The same seed gives the same run. A new one restarts it.">
        <NumberBox
          className="number-box seed"
          aria-label="Seed"
          integer
          disabled={locked}
          value={seed}
          onCommit={restartWith}
        />
      </FieldRow>
      <FieldRow
        label={`Hash${pane}`}
        help="A fingerprint of the world: two worlds with the same hash are exactly the same."
      >
        {still ? <PausedHash /> : <span className="hint">shown when paused</span>}
      </FieldRow>
    </Section>
  );
}
