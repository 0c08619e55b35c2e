// What an entry may not do. Each check throws a `Breach`. This loads the compiler.
import { changesOf, type LabDocument, type Pane, withoutMarks } from '../core/document/document.ts';
import { InputError, quoted, within } from '../core/errors.ts';
import { fullPaths } from '../core/params/params.ts';
import {
  childOf,
  childPath,
  isList,
  isRecord,
  isSame,
  isWithin,
  type Settings,
  valueAt,
} from '../core/params/paths.ts';
import { withCommas } from '../core/text/numbers.ts';
import { TICKS } from '../experiments/design.ts';
import { KNOWLEDGE_BY_LAB } from '../labs/entries.ts';
import { labNamed, labOf } from '../labs/models.ts';
import { compileProgram, programFor } from '../labs/programs.ts';
import type { Program } from '../programs/program.ts';
import { type Challenge, scoredMetrics } from './challenge.ts';
import { checkReplaced, omissionOf, rulesOf } from './entrant.ts';

/** An entry is sound in itself, but breaks the challenge's terms. */
export class Breach extends InputError {}

/**
 * The paths and values at which `actual` differs from `expected`. `given` is the file's own JSON,
 * and `actual` is the same after validation. Only the paths that `given` has are compared.
 */
function differences(
  given: unknown,
  actual: unknown,
  expected: unknown,
  path: string,
): [string, unknown][] {
  if (isSame(actual, expected)) return [];
  const areLists = isList(given) && isList(expected) && given.length === expected.length;
  // A list's entry of another kind has other fields, so the whole entry counts as one change.
  const areAlike =
    isRecord(actual) && isRecord(expected) && (path === '' || actual.kind === expected.kind);
  if (!areLists && !(isRecord(given) && areAlike)) return [[path, actual]];
  return Object.keys(given).flatMap((key) =>
    differences(
      childOf(given, key),
      childOf(actual, key),
      childOf(expected, key),
      childPath(path, key),
    ),
  );
}

export interface Changes {
  readonly allowed: Settings;
  /** In words, one for each thing that the challenge does not allow. */
  readonly breaches: readonly string[];
}

/**
 * How an entry's pane differs from the challenge's. `given` is the parameters as the entry's file
 * has them, so one that the file leaves out is not a change. The entry may set any slider of its
 * own program, which is named `own`.
 */
export function changesIn(
  challenge: Challenge,
  expected: LabDocument,
  pane: Pane,
  given: unknown,
  own: string | undefined,
): Changes {
  const [{ setup, events }] = expected.panes;
  const may = challenge.may.flatMap((path) => fullPaths(labOf(challenge.scenario), path));
  const isMatter = (path: string): boolean => {
    const [group, program] = path.split('.');
    return (
      group !== 'programs' ||
      (program !== own && challenge.scenario.programs?.[program] !== undefined)
    );
  };
  const changed = differences(given, pane.setup.params, setup.params, '').filter(([path]) =>
    isMatter(path),
  );
  const isAllowed = ([path]: [string, unknown]): boolean =>
    may.some((each) => isWithin(path, each));
  const breaches = changed
    .filter((change) => !isAllowed(change))
    .map(([path, value]) =>
      typeof value === 'object'
        ? `changes ${path}`
        : `changes ${path} from ${quoted(valueAt(setup.params, path))} to ${quoted(value)}`,
    );
  const { placements } = pane.setup;
  if (placements.length > 0 && !isSame(placements, setup.placements))
    breaches.push('places things by hand');
  const scheduled = new Set(events.map((event) => JSON.stringify(withoutMarks(event))));
  const edit = changesOf(pane).find((each) => !scheduled.has(JSON.stringify(withoutMarks(each))));
  if (edit) breaches.unshift(`edits the run at step ${withCommas(edit.tick)}`);
  return { allowed: Object.fromEntries(changed.filter(isAllowed)), breaches };
}

const MOST_NAMED = 3;

export function refuseChanges({ may }: Challenge, breaches: readonly string[]): void {
  if (breaches.length === 0) return;
  const more = breaches.length > MOST_NAMED ? `, and ${breaches.length - MOST_NAMED} more` : '';
  const terms =
    may.length > 0
      ? `may set only ${may.join(', ')}, before the run`
      : 'may change nothing but its program';
  throw new Breach(`It ${breaches.slice(0, MOST_NAMED).join(', and ')}${more}. An entry ${terms}.`);
}

export function checkProgram(challenge: Challenge, program: Program): void {
  const { lab } = challenge.scenario;
  if (!challenge.program) {
    throw new Breach(
      `It has a program of its own. An entry may only set ${challenge.may.join(', ')}.`,
    );
  }
  if (program.lab !== lab) {
    throw new Breach(`It is ${programFor(program.lab)}, not ${programFor(lab)}.`);
  }
  const scored = scoredMetrics(challenge).find((name) => program.metrics.includes(name));
  if (scored !== undefined) {
    throw new Breach(`It defines the metric ${quoted(scored)}, which only the lab may measure.`);
  }
  const omission = omissionOf(challenge, program);
  if (omission) throw new Breach(omission);
}

/** If a rule in this scenario knows more than the challenge allows, the words that say so. */
export function excessKnowledge({ knows }: Challenge, document: LabDocument): string | undefined {
  const knowledge = KNOWLEDGE_BY_LAB[document.lab];
  if (!knowledge || knows === undefined) return undefined;
  const order = Object.keys(knowledge.levels);
  const isTooMuch = (level: string): boolean => order.indexOf(level) > order.indexOf(knows);
  for (const rule of rulesOf(document)) {
    const source = document.programs?.[rule];
    const program = source === undefined ? undefined : compileProgram(source);
    const level = program ? knowledge.ofProgram(program) : knowledge.ofBuiltIn(rule);
    if (!isTooMuch(level)) continue;
    const read = [...(program?.reads ?? [])].find((name) =>
      isTooMuch(knowledge.ofProgram({ reads: new Set([name]), changesShared: false })),
    );
    const cause = read ? `reads \`${read}\`` : 'changes top-level data, which all robots share';
    const opening = program ? `It ${cause}, so it knows` : 'It knows';
    return `${opening} ${knowledge.levels[level]}. The challenge allows ${knowledge.levels[knows]}.`;
  }
  return undefined;
}

/** The checks of a challenge itself that need the compiler. Throws an `InputError`. */
export function checkMarkable(challenge: Challenge): void {
  const { scenario, knows, program } = challenge;
  within('challenge', () => {
    checkReplaced(challenge);
    if (knows !== undefined && !KNOWLEDGE_BY_LAB[scenario.lab]) {
      throw new InputError(`knows: rules for ${scenario.lab} all know the same`);
    }
    const own = [TICKS, ...labNamed(scenario.lab).metrics].map(({ name }) => name);
    const defined = program
      ? scoredMetrics(challenge).find((name) => !own.includes(name))
      : undefined;
    if (defined === undefined) return;
    throw new InputError(
      `${quoted(defined)} is a program's metric, which an entry could define for itself; score one of the lab's own`,
    );
  });
}
