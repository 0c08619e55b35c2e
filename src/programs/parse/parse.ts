import { type Comment, parse, type Program, type Token } from 'acorn';
import { strToU8 } from 'fflate';
import { Mistake } from '../errors.ts';
import { MAX_SOURCE_BYTES } from '../limits.ts';
import { explainSyntax } from './syntaxErrors.ts';

export interface Parsed {
  readonly tree: Program;
  readonly comments: readonly Comment[];
}

export function parseSource(source: string): Parsed {
  if (source.length > MAX_SOURCE_BYTES || strToU8(source).length > MAX_SOURCE_BYTES) {
    throw new Mistake({ start: 0, end: 0 }, 'A program can be up to 256 kB long.');
  }
  const comments: Comment[] = [];
  const tokens: Token[] = [];
  try {
    const options = { onComment: comments, onToken: tokens };
    return {
      tree: parse(source, { ecmaVersion: 2023, sourceType: 'module', ...options }),
      comments,
    };
  } catch (error) {
    if (!(error instanceof SyntaxError && 'pos' in error)) throw error;
    throw explainSyntax(source, error.message, Number(error.pos), tokens);
  }
}
