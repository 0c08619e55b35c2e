// This loads the whole compiler. `host.ts`, `program.ts` and `errors.ts` can be had without it.
export { compile } from './compile.ts';
export { type Culprit, ProgramError, ProgramFault } from './errors.ts';
export * from './host.ts';
export * from './program.ts';
export { declarations, MODEL_EXPORTS, vocabulary, type Word } from './vocabulary.ts';
