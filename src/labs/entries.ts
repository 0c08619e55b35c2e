// What a challenge must know of each lab's rules, to hold entries to the same task.
import type { Params } from '../core/lab.ts';
import { childOf, isList } from '../core/params/paths.ts';
import type { Program } from '../programs/program.ts';
import { KNOWLEDGE } from './robots/model/handle.ts';
import { knowledgeOf } from './robots/model/programs/index.ts';
import { BUILT_IN } from './robots/model/rules/index.ts';

/** In some labs, rules differ in how much of the world they know. */
export interface Knowledge {
  /** What each level knows, in words, from the least to the most. */
  readonly levels: Readonly<Record<string, string>>;
  ofBuiltIn(name: string): string;
  ofProgram(program: Pick<Program, 'reads' | 'changesShared'>): string;
}

export const KNOWLEDGE_BY_LAB: Readonly<Record<string, Knowledge | undefined>> = {
  robots: { levels: KNOWLEDGE, ofBuiltIn: (name) => BUILT_IN[name].knows, ofProgram: knowledgeOf },
};

/** The labs whose rules may write to any cell, and so can make any score. */
export const SETS_ANY_CELL: readonly string[] = ['terrain'];

/** If a metric would leave a program's agents out, and so score it for nothing, the words that say so. */
type Omission = (program: Program, metric: string, params: Params) => string | undefined;

export const OMISSION_BY_LAB: Readonly<Record<string, Omission | undefined>> = {
  swarm({ reads }, metric, { elements }) {
    const hasQueen = isList(elements) && elements.some((each) => childOf(each, 'kind') === 'swarm');
    if (metric !== 'spread' || !hasQueen || reads.has('insect.queen')) return undefined;
    return 'It never reads `queen`, so its insects would not count in the spread.';
  },
};
