import type { LabDocument, Programs } from '../core/document/document.ts';
import { InputError, quoted } from '../core/errors.ts';
import type { Lab } from '../core/lab.ts';
import { models } from './models/model/index.ts';
import { robots } from './robots/model/index.ts';
import { swarm } from './swarm/model/index.ts';
import { termites } from './termites/model/index.ts';
import { terrain } from './terrain/model/index.ts';

export { MODELS } from './models/model/index.ts';

/** Every lab's model, in the order of the page's tabs. Its view is registered in `views.ts`. */
export const LABS: readonly Lab[] = [swarm, termites, robots, terrain, models];

export function labNamed(name: string): Lab {
  const lab = LABS.find((each) => each.name === name.toLowerCase());
  if (lab) return lab;
  const names = LABS.map((each) => each.name).join(', ');
  throw new InputError(`there is no lab ${quoted(name)}; the labs are ${names}`);
}

interface Compiler {
  labWithPrograms(lab: string, programs: Programs): Lab;
}

/** It is large, and most documents have no programs, so it is loaded on demand. */
let compiler: Compiler | undefined;

class CompilerNeeded extends Error {}

export function provideCompiler(loaded: Compiler): void {
  compiler = loaded;
}

/** A document's lab: the built-in rules, and the document's own programs beside them. */
export function labOf({ lab, programs = {} }: Pick<LabDocument, 'lab' | 'programs'>): Lab {
  const builtIn = labNamed(lab);
  if (Object.keys(programs).length === 0 && !builtIn.needsProgram) return builtIn;
  if (!compiler) throw new CompilerNeeded('Call this inside withCompiler');
  return compiler.labWithPrograms(builtIn.name, programs);
}

/** Runs `work`. If that turns out to need the compiler, loads it and runs `work` again. */
export async function withCompiler<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof CompilerNeeded)) throw error;
    provideCompiler(await import('./programs.ts'));
    return work();
  }
}
