// From what a class handed in to its leaderboard. The page and the command differ only in their workers.
import { rollup } from 'd3-array';
import { quoted } from '../core/errors.ts';
import { schedule } from '../experiments/schedule.ts';
import type { Submission } from '../files/submissions/submission.ts';
import type { Challenge } from './challenge.ts';
import { type Marked, rank, type Standing } from './leaderboard.ts';
import { type Candidate, sentence, type Verdict } from './verdict.ts';

/** Workers that each mark one thing at a time: an entry, or a lesson's hand-in. */
export interface Judges<Given = Candidate, Result = Verdict> {
  readonly count: number;
  judge(candidate: Given, worker: number): Promise<Result>;
  onProgress(done: number, total: number): void;
}

/** A worker takes one entry at a time, so a slow one leaves the others to the other workers. */
export async function judgeAll<Given, Result>(
  candidates: readonly Given[],
  judges: Judges<Given, Result>,
): Promise<Result[]> {
  const verdicts: Result[] = [];
  let done = 0;
  judges.onProgress(0, candidates.length);
  await schedule({
    length: candidates.length,
    workers: judges.count,
    rowAt: (position) => position,
    run: async ([row], worker) => ({
      count: 1,
      verdict: await judges.judge(candidates[row], worker),
    }),
    receive(position, { verdict }) {
      verdicts[position] = verdict;
      judges.onProgress(++done, candidates.length);
    },
  });
  return verdicts;
}

export const NO_ENTRIES = 'found no entries: expected .js or .json files, or a zip of them';

const isEntry = ({ text, problem }: Submission): boolean => (text ?? problem) !== undefined;
const studentOf = ({ author, studentId }: Submission): string => `${author} ${studentId}`;

/**
 * The files that get a row, and the paths of the rest, such as reports. A student who is known to
 * have handed in only other files gets a row too, so that nobody is overlooked.
 */
export function sortOut(submissions: readonly Submission[]): {
  entries: Submission[];
  skipped: string[];
} {
  const listed = new Set(submissions.filter(isEntry).map(studentOf));
  const entries: Submission[] = [];
  const skipped: string[] = [];
  for (const submission of submissions) {
    if (isEntry(submission)) entries.push(submission);
    else if (submission.author === '' || listed.has(studentOf(submission)))
      skipped.push(submission.path);
    else {
      listed.add(studentOf(submission));
      entries.push({ ...submission, problem: 'this student handed in no program or scenario' });
    }
  }
  return { entries, skipped };
}

function wordsOf(name: string): string[] {
  return (
    name
      .toLowerCase()
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Whether a signature spells the site's name, which Canvas runs together as `lovelaceada`. */
function spells(signature: string, siteName: string): boolean {
  const [words, whole] = [wordsOf(signature), wordsOf(siteName).join('')];
  return words.join('').length === whole.length && words.every((word) => whole.includes(word));
}

/** A student can sign any name, so the course site's comes first. */
function markOf({ path, author }: Submission, { signature, ...verdict }: Verdict): Marked {
  if (author === '' || signature === '')
    return { ...verdict, file: path, author: author || signature };
  if (spells(signature, author)) {
    return { ...verdict, file: path, author: author.includes(' ') ? author : signature };
  }
  const message = `${verdict.message} It is signed ${quoted(signature)}.`.trim();
  return { ...verdict, file: path, author, message };
}

function verdictWithoutRunning({ problem, replacedBy }: Submission): Verdict | undefined {
  if (replacedBy !== undefined) {
    return {
      status: 'refused',
      message: `A later upload replaces it: ${replacedBy}`,
      signature: '',
    };
  }
  return problem === undefined
    ? undefined
    : { status: 'error', message: sentence(problem), signature: '' };
}

/**
 * If a student has several entries and none replaces another, all are ranked, with a note on each.
 */
function withRepeatsNoted(entries: readonly Submission[], marks: readonly Marked[]): Marked[] {
  const owners = marks.map(({ author, scores }, index) => {
    if (!scores || author === '') return undefined;
    return entries[index].author === '' ? author : studentOf(entries[index]);
  });
  const counts = rollup(
    owners.filter(Boolean),
    ({ length }) => length,
    (owner) => owner,
  );
  return marks.map((mark, index) => {
    const count = counts.get(owners[index]) ?? 1;
    const note = `It is one of ${count} entries by this author.`;
    return count > 1 ? { ...mark, message: `${mark.message} ${note}`.trim() } : mark;
  });
}

/** `entries` are from `sortOut`. */
export async function markClass(
  challenge: Challenge,
  entries: readonly Submission[],
  judges: Judges,
): Promise<Standing[]> {
  const toRun = entries.filter((entry) => !verdictWithoutRunning(entry));
  const verdicts = await judgeAll(
    toRun.map(({ text = '' }) => text),
    judges,
  );
  let next = 0;
  const marks = entries.map((entry) =>
    markOf(entry, verdictWithoutRunning(entry) ?? verdicts[next++]),
  );
  return rank(challenge, withRepeatsNoted(entries, marks));
}
