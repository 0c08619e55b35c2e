import type { LabDocument, Programs } from '../core/document/document.ts';
import { InputError, quoted } from '../core/errors.ts';
import type { Lab } from '../core/lab.ts';
import { loaded } from './loaded.ts';

export { MODELS } from './models/model/name.ts';

/** Code that is loaded on demand is needed now. */
class CodeNeeded extends Error {
  readonly load: () => Promise<unknown>;

  constructor(file: string, load: () => Promise<unknown>) {
    super(`Call this inside withCompiler, or import ${file} first`);
    this.load = load;
  }
}

export function labNamed(name: string): Lab {
  const lab = loaded.labs.get(name.toLowerCase());
  if (lab) return lab;
  if (!loaded.complete) throw new CodeNeeded('labs/all.ts', () => import('./all.ts'));
  const names = [...loaded.labs.keys()].join(', ');
  throw new InputError(`there is no lab ${quoted(name)}; the labs are ${names}`);
}

interface Compiler {
  labWithPrograms(lab: string, programs: Programs): Lab;
}

/** It is large, and most documents have no programs, so it is loaded on demand. */
let compiler: Compiler | undefined;

export function provideCompiler(provided: Compiler): void {
  compiler = provided;
}

/** A document's lab: the built-in rules, and the document's own programs beside them. */
export function labOf({ lab, programs = {} }: Pick<LabDocument, 'lab' | 'programs'>): Lab {
  const builtIn = labNamed(lab);
  if (Object.keys(programs).length === 0 && !builtIn.needsProgram) return builtIn;
  if (!compiler)
    throw new CodeNeeded('the compiler', () => import('./programs.ts').then(provideCompiler));
  return compiler.labWithPrograms(builtIn.name, programs);
}

/** Runs `work`. If that turns out to need the compiler or another lab, loads that and runs `work` again. */
export async function withCompiler<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof CodeNeeded)) throw error;
    await error.load();
    return withCompiler(work);
  }
}
