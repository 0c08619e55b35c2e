import { type ReactNode, useCallback, useState } from 'react';
import type { Challenge } from '../../challenges/challenge.ts';
import { type Racer, yardsticksOf } from '../../challenges/entrant.ts';
import { admit } from '../../challenges/entry.ts';
import { type Marked, rank, type Standing } from '../../challenges/leaderboard.ts';
import { judgeAll } from '../../challenges/marking.ts';
import { sentence } from '../../challenges/verdict.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import { counted } from '../../core/text/words.ts';
import { Alert } from '../../kit/Alert.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { useLoaded } from '../../kit/useLoaded.ts';
import { type Progress, withJudges } from './judges.ts';
import { Leaderboard } from './Leaderboard.tsx';
import { latestDraft } from './ownEntry.ts';
import { Running } from './Running.tsx';

const OWN = 'Your entry';

/** By challenge: the built-in rules' scores, which never change. */
const yardstickMarks = new WeakMap<Challenge, readonly Marked[]>();

/** The student's entry, if they have begun one, or why it would not be run. */
function ownRacer(challenge: Challenge): { racer?: Racer; refusal?: string } {
  try {
    const draft = latestDraft(challenge);
    const { rule, settings } = draft.entrant;
    if (!rule && Object.keys(settings).length === 0) return {};
    return { racer: { label: OWN, entrant: admit(challenge, draft) } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusal: sentence(error.message) };
  }
}

async function practise(
  challenge: Challenge,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<{ standings: Standing[]; refusal?: string }> {
  const { racer, refusal } = ownRacer(challenge);
  const known = yardstickMarks.get(challenge);
  const racers = [racer ?? [], known ? [] : yardsticksOf(challenge)].flat();
  const verdicts = await withJudges(challenge, {
    size: racers.length,
    signal,
    onProgress,
    run: (judges) =>
      judgeAll(
        racers.map(({ entrant }) => entrant),
        judges,
      ),
  });
  const marks = verdicts.map((verdict, at) => ({ ...verdict, file: racers[at].label, author: '' }));
  if (!known) yardstickMarks.set(challenge, marks.slice(racer ? 1 : 0));
  return { standings: rank(challenge, [...marks, ...(known ?? [])]), refusal };
}

export default function PracticeDialog({
  challenge,
  onClose,
}: { challenge: Challenge } & DialogProps): ReactNode {
  const [progress, setProgress] = useState({ done: 0, total: 0 });
  const { value, error } = useLoaded(
    useCallback((signal: AbortSignal) => practise(challenge, signal, setProgress), [challenge]),
  );
  const problem = error
    ? messageOf(error)
    : value?.refusal && `Your entry was not run. ${value.refusal}`;
  return (
    <Dialog wide title="Practice" onClose={onClose}>
      <p>
        {counted(challenge.trials, 'trial')} from the open seed, {challenge.scenario.seed}. Marking
        uses other seeds, so your score there will differ a little.
      </p>
      <Alert>{problem}</Alert>
      {!value && !error && <Running progress={progress} onCancel={onClose} />}
      {value && (
        <Leaderboard
          challenge={challenge}
          standings={value.standings}
          own={value.standings.find(({ file }) => file === OWN)}
          onRace={onClose}
        />
      )}
    </Dialog>
  );
}
