import { Download } from 'lucide-react';
import { type ReactNode, useCallback, useLayoutEffect } from 'react';
import { type Challenge, withSeed } from '../../challenges/challenge.ts';
import { leaderboardCsv } from '../../challenges/leaderboard.ts';
import { sentence } from '../../challenges/verdict.ts';
import { skippedText, tallyText } from '../../challenges/wording.ts';
import { SEED } from '../../core/params/fields.ts';
import { validate } from '../../core/params/validate.ts';
import { readNumber } from '../../core/text/numbers.ts';
import { counted } from '../../core/text/words.ts';
import { Alert } from '../../kit/Alert.tsx';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { TextBox } from '../../kit/NumberBox.tsx';
import { useJob } from '../../kit/useJob.tsx';
import { download } from '../files/download.ts';
import {
  cancelMarking,
  setMarkingSeed,
  startMarking,
  turnTo,
  useClassMarking,
} from './classMarking.ts';
import { SubmissionDrop } from './Drop.tsx';
import type { DroppedFile } from './dropped.ts';
import { Leaderboard } from './Leaderboard.tsx';
import { Running } from './Running.tsx';

export interface MarkingProps {
  readonly challenge: Challenge;
  /** A drop on the page, to mark at once. */
  readonly files?: Promise<readonly DroppedFile[]>;
}

export default function MarkingDialog({
  challenge,
  files,
  onClose,
}: MarkingProps & DialogProps): ReactNode {
  const { seed, handedIn, progress, standings, problem } = useClassMarking();
  const job = useJob();
  useLayoutEffect(() => {
    turnTo(challenge);
    if (files) void startMarking(challenge, files);
  }, [challenge, files]);
  const mark = useCallback(
    (dropped: DroppedFile[]) => void startMarking(challenge, Promise.resolve(dropped)),
    [challenge],
  );
  const setSeed = (text: string): void =>
    job.start(() =>
      setMarkingSeed(challenge, validate(SEED, readNumber(text, { integer: true }), 'Seed')),
    );

  return (
    <Dialog wide title="Mark a class" onClose={onClose}>
      <div className="button-row">
        <label className="row">
          Your seed
          <TextBox
            className="number-box marking-seed"
            inputMode="numeric"
            value={String(seed)}
            onCommit={setSeed}
          />
        </label>
        <span className="hint">
          {seed === challenge.scenario.seed
            ? 'This is the open seed, which students practise on.'
            : `Every entry gets the same ${counted(challenge.trials, 'trial')} from it. Note it down to mark again.`}
        </span>
      </div>
      {job.problem}
      <SubmissionDrop onFiles={mark} />
      {problem && <Alert>{sentence(problem)}</Alert>}
      {progress && <Running progress={progress} onCancel={cancelMarking} />}
      <div role="status">
        {standings && <p>{tallyText(standings)}</p>}
        {standings && handedIn?.skipped.length ? (
          <p className="hint entry-message">{skippedText(handedIn.skipped)}</p>
        ) : null}
      </div>
      {handedIn && !standings && !progress && (
        <div className="button-row">
          <Button onClick={() => void startMarking(challenge)}>Mark the same files again</Button>
        </div>
      )}
      {standings && (
        <Leaderboard challenge={withSeed(challenge, seed)} standings={standings} onRace={onClose}>
          <Button
            variant="primary"
            icon={Download}
            onClick={() =>
              download(leaderboardCsv(standings), challenge.scenario.title, `-seed-${seed}.csv`)
            }
          >
            Save CSV
          </Button>
        </Leaderboard>
      )}
    </Dialog>
  );
}
