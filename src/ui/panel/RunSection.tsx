import { type ReactNode, useEffect, useState } from 'react';
import { SEED } from '../../core/fields.ts';
import { validate } from '../../core/validate.ts';
import { NumberBox } from '../../kit/NumberBox.tsx';
import { Section } from '../../kit/Section.tsx';
import { useReadout } from '../../store/frames.ts';
import { notifyError } from '../../store/notices.ts';
import { restart } from '../../store/revisions.ts';
import { useSlot } from '../../store/store.ts';

/** Milliseconds of stillness before hashing, which is slow for a large world. */
const SETTLE = 200;

function restartWith(seed: number): void {
  try {
    restart(validate(SEED, seed, 'Seed'));
  } catch (error) {
    notifyError(error);
  }
}

function PausedHash(): ReactNode {
  useReadout();
  const run = useSlot(({ session, target }) => session.runs[target ?? 0]);
  const moment = `${run.id} ${run.revision}`;
  const [known, setKnown] = useState({ moment: '', hash: '' });
  useEffect(() => {
    const timer = setTimeout(() => setKnown({ moment, hash: run.hash() }), SETTLE);
    return () => clearTimeout(timer);
  }, [run, moment]);
  return known.moment === moment ? <code data-testid="hash">{known.hash}</code> : '…';
}

/** What it takes to repeat the run, and to know that it was repeated. */
export function RunSection(): ReactNode {
  const seed = useSlot(({ document }) => document.seed);
  const still = useSlot(({ playing, seek }) => !playing && !seek);
  const pane = useSlot(({ params, target }) =>
    params.length > 1 ? ` of pane ${(target ?? 0) + 1}` : '',
  );
  return (
    <Section title="Run">
      <div className="field-row">
        <span
          className="field-label"
          title="The same seed gives the same run. A new one restarts it."
        >
          Seed
        </span>
        <NumberBox
          className="number-box seed"
          aria-label="Seed"
          integer
          value={seed}
          onCommit={restartWith}
        />
      </div>
      <div className="field-row">
        <span
          className="field-label"
          title="A fingerprint of the world: equal hashes mean equal worlds, to the bit."
        >
          Hash{pane}
        </span>
        {still ? <PausedHash /> : <span className="hint">shown when paused</span>}
      </div>
    </Section>
  );
}
