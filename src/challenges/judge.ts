// What a worker does with one entry, in the page and in the command alike. This loads the compiler.
import { messageOf } from '../core/errors.ts';
import '../labs/all.ts';
import type { Challenge } from './challenge.ts';
import { scenarioWith } from './entrant.ts';
import { readEntry, signatureOf } from './entry.ts';
import { Breach, excessKnowledge } from './rules.ts';
import { runTrials, type Scores } from './trials.ts';
import { type Candidate, sentence, type Verdict } from './verdict.ts';

function unfinishedMessage({ trials }: Challenge, { unfinished, reason }: Scores): string {
  return unfinished > 0
    ? sentence(`${unfinished} of ${trials} trials did not finish: ${reason}`)
    : '';
}

/** It never throws: whatever goes wrong is this entry's verdict, and no other's. */
export function judge(challenge: Challenge, candidate: Candidate): Verdict {
  const isFile = typeof candidate === 'string';
  let signature = '';
  try {
    if (isFile) signature = signatureOf(candidate);
    const entrant = isFile ? readEntry(challenge, candidate) : candidate;
    const document = scenarioWith(challenge, entrant);
    const scores = runTrials(challenge, document);
    const remarks = [unfinishedMessage(challenge, scores), excessKnowledge(challenge, document)];
    const status = scores.unfinished > 0 ? 'unfinished' : 'ok';
    return { status, message: remarks.filter(Boolean).join(' '), signature, scores, entrant };
  } catch (error) {
    const status = error instanceof Breach ? 'refused' : 'error';
    return { status, message: sentence(messageOf(error)), signature };
  }
}
