import { capitalised } from '../core/text/words.ts';
import type { Entrant } from './entrant.ts';
import type { Scores } from './trials.ts';

/** A file's text, or an entrant that the terms do not bind, such as a built-in rule. */
export type Candidate = string | Entrant;

export interface Verdict {
  readonly status: 'ok' | 'unfinished' | 'error' | 'refused';
  readonly message: string;
  readonly signature: string;
  /** Both are there if it ran all its trials. */
  readonly scores?: Scores;
  readonly entrant?: Entrant;
}

export function sentence(text: string): string {
  return capitalised(/[.?!]$/.test(text) ? text : `${text}.`);
}
