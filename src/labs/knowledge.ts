// In some labs, rules differ in how much of the world they know. A challenge can limit that.
import type { Program } from '../programs/program.ts';
import { KNOWLEDGE } from './robots/model/handle.ts';
import { knowledgeOf } from './robots/model/programs/index.ts';
import { BUILT_IN } from './robots/model/rules/index.ts';

export interface Knowledge {
  /** What each level knows, in words, from the least to the most. */
  readonly levels: Readonly<Record<string, string>>;
  ofBuiltIn(name: string): string;
  ofProgram(program: Pick<Program, 'reads' | 'changesShared'>): string;
}

export const KNOWLEDGE_BY_LAB: Readonly<Record<string, Knowledge | undefined>> = {
  robots: { levels: KNOWLEDGE, ofBuiltIn: (name) => BUILT_IN[name].knows, ofProgram: knowledgeOf },
};
