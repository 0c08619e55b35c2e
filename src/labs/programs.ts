// The compiler, with every lab's names. `models.ts` loads this file on demand.
import { BrokenProgram } from '../core/brokenProgram.ts';
import { InputError, quoted } from '../core/errors.ts';
import type { Lab } from '../core/lab.ts';
import type { Programs } from '../core/document/document.ts';
import { ProgramError } from '../programs/errors.ts';
import type { Host } from '../programs/host.ts';
import { compile } from '../programs/index.ts';
import type { Program } from '../programs/program.ts';
import {
  type BuiltInProgram,
  type NamedProgram,
  namedProgram,
  type ProgramSupport,
} from '../programs/support.ts';
import { withPrograms } from '../programs/withPrograms.ts';
import { comparedLab } from './models/model/compared.ts';
import { MODELS } from './models/model/name.ts';
import { modelLab } from './models/model/lab.ts';
import { TEMPLATE } from './models/model/template.ts';
import { lastName, presentName } from '../programs/versions.ts';
import { robotsPrograms } from './robots/model/programs/index.ts';
import { termitesPrograms } from './termites/model/programs/index.ts';
import { swarmPrograms } from './swarm/model/programs/index.ts';
import { terrainPrograms } from './terrain/model/programs/index.ts';

export { TEMPLATE };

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

/** The names that a lab gives its programs. Models need none. */
export function hostOf(lab: string, steers?: string): Host | undefined {
  const support = SUPPORT[lab];
  return support?.otherHosts?.find((host) => host.steers === steers) ?? support?.host;
}

export function readyMadeOf(lab: string): readonly BuiltInProgram[] {
  return SUPPORT[lab]?.readyMade ?? [];
}

export function builtInsOf(lab: string): readonly BuiltInProgram[] {
  return SUPPORT[lab]?.builtIns ?? [];
}

/** The names that no program may have: the lab's own, and the one that every object has. */
export function takenNames(lab: string): string[] {
  const otherNames = SUPPORT[lab]?.otherNames ?? [];
  return [...builtInsOf(lab).map(({ name }) => name), ...otherNames, 'constructor'];
}

/** A rule for any of the labs, or a whole model. It throws a `ProgramError`. */
export function compileProgram(source: string): Program {
  const hosts = Object.values(SUPPORT).flatMap((support) =>
    support ? [support.host, ...(support.otherHosts ?? [])] : [],
  );
  return kept(compiled, source, () => compile(source, hosts));
}

/** What a program for this lab is called. */
export function programFor(lab = MODELS): string {
  return lab === MODELS ? 'a whole model' : `a rule for ${lab}`;
}

function compileFor(lab: string, name: string, source: string): NamedProgram {
  if (takenNames(lab).includes(name)) {
    throw new InputError(`the program ${quoted(name)} has the name of a built-in rule`);
  }
  try {
    const program = compileProgram(source);
    if ((program.lab ?? MODELS) === lab) return namedProgram(name, program);
    throw new InputError(
      `the program ${quoted(name)} is ${programFor(program.lab)}, not ${programFor(lab)}`,
    );
  } catch (error) {
    throw error instanceof ProgramError
      ? new InputError(`programs.${name}: ${error.message}`, {
          cause: new BrokenProgram(lab, name, source),
        })
      : error;
  }
}

/** The same object for the same programs, so that a session can go on using it. */
export function labWithPrograms(lab: string, programs: Programs): Lab {
  return kept(labs, JSON.stringify([lab, programs]), () => {
    const named = Object.entries(programs).map(([name, source]) => compileFor(lab, name, source));
    if (lab !== MODELS) return withPrograms(supportOf(lab), named);
    const present = named.find(({ name }) => name === presentName(programs));
    const last = present && named.find(({ name }) => name === lastName(present.name));
    if (last && named.length === 2) return comparedLab(present, last);
    if (named.length > 1)
      throw new InputError(`programs: expected one model, found ${named.length}`);
    return modelLab(named.at(0) ?? compileFor(lab, 'model', TEMPLATE));
  });
}
