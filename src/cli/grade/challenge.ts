import { challengeOf, metricOf, withSeed } from '../../challenges/challenge.ts';
import { COLUMNS, leaderboardCsv, type Standing } from '../../challenges/leaderboard.ts';
import { type Judges, markClass, NO_ENTRIES, sortOut } from '../../challenges/marking.ts';
import { checkMarkable } from '../../challenges/rules.ts';
import { cautionOf, scoreText, skippedText, tallyText } from '../../challenges/wording.ts';
import type { LabDocument } from '../../core/document/document.ts';
import { InputError } from '../../core/errors.ts';
import { hashText } from '../../core/maths/hash.ts';
import { counted, withUnit } from '../../core/text/words.ts';
import type { Submission } from '../../files/submissions/submission.ts';
import { setupJson } from '../../files/write.ts';
import { columns, print, tell } from '../terminal.ts';
import { writeAtomically } from '../writing.ts';
import type { GradeOptions } from './options.ts';
import { checkOut } from './output.ts';
import { onThreads } from './threads.ts';

function tableText(standings: readonly Standing[]): string {
  const rows = standings.map(({ rank, file, author, status, mean, low, high, message }) => [
    String(rank ?? ''),
    file,
    author,
    status,
    ...[mean, low, high].map(scoreText),
    message,
  ]);
  return columns([COLUMNS, ...rows]);
}

/** No student can tune an entry to it, and yet the same entries always get the same marks. */
function seedOfClass(entries: readonly Submission[]): number {
  const hashes = entries.map(({ text = '' }) => hashText(text)).toSorted();
  return Number.parseInt(hashText(hashes.join()).slice(0, 8), 16);
}

export async function gradeChallenge(
  document: LabDocument,
  submissions: readonly Submission[],
  options: GradeOptions,
): Promise<void> {
  const open = challengeOf(document);
  checkMarkable(open);
  const { entries, skipped } = sortOut(submissions);
  if (entries.length === 0) throw new InputError(NO_ENTRIES);
  const { seed = seedOfClass(entries), jobs, out } = options;
  await checkOut(options, COLUMNS);
  if (setupJson(document).challenge?.scenario) {
    tell('This file was changed after its challenge was set. The trials use "challenge.scenario".');
  }

  const task = withSeed(open, seed);
  const standings = await onThreads(
    { name: 'judgeEntry', task, size: entries.length, jobs },
    (judges: Judges) => markClass(task, entries, judges),
  );
  if (out !== undefined) await writeAtomically(out, leaderboardCsv(standings));
  const score = `${withUnit(metricOf(open))}, ${open.best} is best`;
  tell(
    `${tallyText(standings)} ${score}; ${counted(open.trials, 'trial')} each, from seed ${seed}.`,
  );
  if (skipped.length > 0) tell(skippedText(skipped));
  const caution = cautionOf(open.scenario.lab, open.program);
  if (caution) tell(caution);
  if (seed === open.scenario.seed) {
    tell('These are the open seeds, which students practise on.');
  } else if (options.seed === undefined) {
    tell(
      `The seed comes from the entries. To add a late one on these trials, give --seed ${seed}.`,
    );
  }
  await print(tableText(standings));
}
