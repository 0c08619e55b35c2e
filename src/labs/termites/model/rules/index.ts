import type { TermiteRule } from '../handle.ts';
import { spread } from './spread.ts';
import { stack } from './stack.ts';

/** The first is the default. */
export const BUILT_IN: readonly TermiteRule[] = [stack, spread];
