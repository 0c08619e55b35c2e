// The compiler, with every lab's names. `models.ts` loads this file on demand.
import { InputError, quoted } from '../core/errors.ts';
import type { Lab } from '../core/lab.ts';
import type { Programs } from '../core/document/document.ts';
import { ProgramError } from '../programs/errors.ts';
import { compile } from '../programs/index.ts';
import type { Program } from '../programs/program.ts';
import { type NamedProgram, namedProgram, type ProgramSupport } from '../programs/support.ts';
import { withPrograms } from '../programs/withPrograms.ts';
import { robotsPrograms } from './robots/model/programs/index.ts';
import { termitesPrograms } from './termites/model/programs/index.ts';
import { swarmPrograms } from './swarm/model/programs/index.ts';
import { terrainPrograms } from './terrain/model/programs/index.ts';

/** By lab. */
const SUPPORT: Readonly<Record<string, ProgramSupport | undefined>> = {
  termites: termitesPrograms,
  robots: robotsPrograms,
  swarm: swarmPrograms,
  terrain: terrainPrograms,
};

/** Compiled programs, and labs made from them, that are kept at hand. */
const MOST_KEPT = 32;

/** What `make` gave for this key before, if that is still kept. The least recently used go first. */
function kept<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.delete(key);
  cache.set(key, value);
  for (const old of cache.keys()) if (cache.size > MOST_KEPT) cache.delete(old);
  return value;
}

const compiled = new Map<string, Program>();
const labs = new Map<string, Lab>();

export function supportOf(lab: string): ProgramSupport {
  const support = SUPPORT[lab];
  if (!support) throw new InputError(`the ${lab} lab takes no programs`);
  return support;
}

/** The names that no program may have: the lab's own, and the one that every object has. */
export function takenNames(lab: string): string[] {
  const { builtIns, otherNames = [] } = supportOf(lab);
  return [...builtIns.map(({ name }) => name), ...otherNames, 'constructor'];
}

/** A rule for any of the labs, or a whole model. It throws a `ProgramError`. */
export function compileProgram(source: string): Program {
  const hosts = Object.values(SUPPORT).flatMap((support) => support?.host ?? []);
  return kept(compiled, source, () => compile(source, hosts));
}

function compileRule(lab: string, name: string, source: string): NamedProgram {
  if (takenNames(lab).includes(name)) {
    throw new InputError(`the program ${quoted(name)} has the name of a built-in rule`);
  }
  try {
    const program = compileProgram(source);
    if (program.lab === lab) return namedProgram(name, program);
    const kind = program.lab ? `a rule for ${program.lab}` : 'a whole model';
    throw new InputError(`the program ${quoted(name)} is ${kind}, not a rule for ${lab}`);
  } catch (error) {
    throw error instanceof ProgramError
      ? new InputError(`programs.${name}: ${error.message}`)
      : error;
  }
}

/** The same object for the same programs, so that a session can go on using it. */
export function labWithPrograms(lab: string, programs: Programs): Lab {
  return kept(labs, JSON.stringify([lab, programs]), () => {
    const rules = Object.entries(programs).map(([name, source]) => compileRule(lab, name, source));
    return withPrograms(supportOf(lab), rules);
  });
}
