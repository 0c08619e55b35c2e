import { workerData } from 'piscina';
import type { Challenge } from '../../challenges/challenge.ts';
import { judge } from '../../challenges/judge.ts';
import type { Candidate, Verdict } from '../../challenges/verdict.ts';

export default (candidate: Candidate): Verdict => judge(workerData as Challenge, candidate);
