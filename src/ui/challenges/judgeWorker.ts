import { expose } from 'comlink';
import type { Challenge } from '../../challenges/challenge.ts';
import { judge } from '../../challenges/judge.ts';
import type { Candidate, Verdict } from '../../challenges/verdict.ts';

export class JudgeWorker {
  constructor(private readonly challenge: Challenge) {}

  judge(candidate: Candidate): Verdict {
    return judge(this.challenge, candidate);
  }
}

expose(JudgeWorker);
