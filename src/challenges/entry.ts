// Reads an entry, and holds it to the terms of the challenge. This loads the compiler.
import { BrokenProgram } from '../core/brokenProgram.ts';
import type { LabDocument, Pane } from '../core/document/document.ts';
import { InputError, messageOf, quoted } from '../core/errors.ts';
import { childOf, isRecord } from '../core/params/paths.ts';
import { parseJson } from '../core/text/parseJson.ts';
import { freeProgramName } from '../files/programs/putProgram.ts';
import { readScenario } from '../files/read.ts';
import { readInAnyCase } from '../files/respell.ts';
import { compileProgram } from '../labs/programs.ts';
import { TakenMetric } from '../programs/errors.ts';
import type { Challenge } from './challenge.ts';
import { type Entrant, programsInUse, rulesOf, scenarioWith } from './entrant.ts';
import { Breach, changesIn, checkProgram, excessKnowledge, refuseChanges } from './rules.ts';
import { MAX_AUTHOR } from './schema.ts';

/** No program starts with a brace, but a scenario may have a title line above its own. */
function isScenario(text: string): boolean {
  if (text.trimStart().startsWith('{')) return true;
  return /"lab"\s*:/.test(text) && !/^[ \t]*export\b/m.test(text);
}

const AUTHOR_IN_PROGRAM = [
  /\bexport\s+const\s+author\s*=\s*(['"`])(?<name>(?:\\.|(?!\1)[^\\\n])*)\1/m,
  /^[ \t]*(?:\/\/|\/?\*+)[ \t]*(?:@author|author[ \t]*:)(?<name>.*?)(?:\*\/.*)?$/im,
];

function authorOfProgram(source: unknown): string | undefined {
  if (typeof source !== 'string') return undefined;
  const found = AUTHOR_IN_PROGRAM.map((form) => form.exec(source)?.groups?.name).find(Boolean);
  return found?.replace(/\\(['"`\\])/g, '$1');
}

/** The name that an entry is signed with, or nothing. It need not be a sound entry. */
export function signatureOf(text: string): string {
  let name: unknown;
  try {
    const json = isScenario(text) ? parseJson(text) : { programs: { text } };
    const programs = childOf(json, 'programs');
    name =
      childOf(childOf(json, 'challenge'), 'author') ??
      childOf(json, 'author') ??
      Object.values(isRecord(programs) ? programs : {})
        .map(authorOfProgram)
        .find(Boolean);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return typeof name === 'string' ? name.trim().normalize().slice(0, MAX_AUTHOR) : '';
}

/** Editors and course sites change line ends. */
function isSameCode(a: string, b: string | undefined): boolean {
  return a.replace(/\r\n?/g, '\n') === b?.replace(/\r\n?/g, '\n');
}

/** The programs that a pane uses and that did not come with the challenge. */
export function ownPrograms({ scenario }: Challenge, document: LabDocument, pane: Pane): string[] {
  return programsInUse(document, pane).filter(
    (name) => !isSameCode(document.programs?.[name] ?? '', scenario.programs?.[name]),
  );
}

/** An entry as it was handed in, before its changes are held to the challenge's terms. */
export interface Draft {
  readonly entrant: Entrant;
  readonly breaches: readonly string[];
}

/** What one pane of a document brings to the challenge. `given` is as in `changesIn`. */
export function draftIn(
  challenge: Challenge,
  document: LabDocument,
  pane: Pane,
  given: unknown = pane.setup.params,
): Draft {
  const [name, ...others] = ownPrograms(challenge, document, pane);
  if (others.length > 0) {
    throw new Breach(`It uses ${others.length + 1} programs of its own. An entry has one.`);
  }
  const source = document.programs?.[name];
  let rule: Entrant['rule'];
  if (source !== undefined) {
    checkProgram(challenge, compileProgram(source));
    const sliders = childOf(pane.setup.params.programs, name);
    rule = { name, source, ...(isRecord(sliders) && { sliders }) };
    const isTheirs = challenge.scenario.programs?.[name] !== undefined;
    if (isTheirs && rulesOf(scenarioWith(challenge, { rule, settings: {} })).includes(name)) {
      throw new Breach(`It changes the program ${quoted(name)}, which belongs to the challenge.`);
    }
  }
  const expected = scenarioWith(challenge, { rule, settings: {} }, rule?.name);
  const { allowed, breaches } = changesIn(challenge, expected, pane, given, rule?.name);
  return { entrant: { rule, settings: allowed }, breaches };
}

/** A saved state proves nothing, and the entry's own copy of the challenge counts for nothing. */
const UNREAD = ['run', 'challenge', 'lesson', 'experiment', 'author'];

function readFile({ scenario }: Challenge, text: string): { json: unknown; document: LabDocument } {
  return readInAnyCase(parseJson(text), (whole) => {
    if (!isRecord(whole)) throw new InputError('expected a scenario');
    const kept = Object.entries(whole).filter(([key]) => !UNREAD.includes(key));
    // An entry that only sets parameters need not repeat the challenge's programs.
    const programs = whole.lab === scenario.lab ? scenario.programs : undefined;
    const json = { programs, ...Object.fromEntries(kept) };
    return { json, document: readScenario(json).document };
  });
}

function readScenarioEntry(challenge: Challenge, text: string): Draft {
  const { json, document } = readFile(challenge, text);
  if (document.lab !== challenge.scenario.lab) {
    throw new Breach(
      `It is for ${document.lab}, and the challenge is for ${challenge.scenario.lab}.`,
    );
  }
  const { panes } = document;
  const own = [...panes.keys()].filter(
    (at) => ownPrograms(challenge, document, panes[at]).length > 0,
  );
  if (panes.length > 1 && own.length !== 1) {
    throw new Breach(`It has ${panes.length} panes, and any could be the entry. Hand in one.`);
  }
  const [index = 0] = own;
  const layers = [json, childOf(childOf(json, 'panes'), String(index))].map((each) =>
    childOf(each, 'params'),
  );
  const given = Object.fromEntries(
    layers.flatMap((each) => Object.entries(isRecord(each) ? each : {})),
  );
  return draftIn(challenge, document, panes[index], given);
}

function readProgramEntry(challenge: Challenge, source: string): Draft {
  checkProgram(challenge, compileProgram(source));
  const name = freeProgramName(challenge.scenario, 'entry');
  return { entrant: { rule: { name, source }, settings: {} }, breaches: [] };
}

/** The draft's entrant, if it keeps to the challenge's terms. Otherwise it throws a `Breach`. */
export function admit(challenge: Challenge, { entrant, breaches }: Draft): Entrant {
  if (challenge.program && !entrant.rule && Object.keys(entrant.settings).length === 0) {
    throw new Breach('It uses no program of its own.');
  }
  refuseChanges(challenge, breaches);
  const excess = excessKnowledge(challenge, scenarioWith(challenge, entrant));
  if (excess) throw new Breach(excess);
  return entrant;
}

/** The compiler stops such a program before the challenge's own checks see it. */
function redefinesMetric(error: unknown): boolean {
  const cause = error instanceof InputError ? error.cause : undefined;
  if (!(cause instanceof BrokenProgram)) return cause instanceof TakenMetric;
  // A scenario's error carries only the program's source.
  try {
    compileProgram(cause.source);
    return false;
  } catch (inProgram) {
    return redefinesMetric(inProgram);
  }
}

/** Throws a `Breach`, or another `InputError` if the file cannot be read or compiled. */
export function readEntry(challenge: Challenge, text: string): Entrant {
  if (text.trim() === '') throw new InputError('the file is empty');
  if (text.startsWith('{\\rtf')) throw new InputError('it is rich text; save it as plain text');
  try {
    return admit(
      challenge,
      (isScenario(text) ? readScenarioEntry : readProgramEntry)(challenge, text),
    );
  } catch (error) {
    throw redefinesMetric(error) ? new Breach(messageOf(error)) : error;
  }
}
