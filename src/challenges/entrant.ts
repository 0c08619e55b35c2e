// What an entry brings to a challenge, and the scenarios that follow. This loads the compiler.
import { type LabDocument, originOf, type Pane, type Programs } from '../core/document/document.ts';
import { startedWith } from '../core/document/restart.ts';
import { InputError, quoted } from '../core/errors.ts';
import { isList, isRecord, type Settings } from '../core/params/paths.ts';
import { freeProgramName, withProgramSet, withRuleInUse } from '../files/programs/putProgram.ts';
import { OMISSION_BY_LAB } from '../labs/entries.ts';
import { labNamed, labOf } from '../labs/models.ts';
import { compileProgram, supportOf } from '../labs/programs.ts';
import type { Program } from '../programs/program.ts';
import { type Challenge, scoredMetrics } from './challenge.ts';

/** All that is taken from an entry. The rest of each trial comes from the challenge. Plain data. */
export interface Entrant {
  /** A rule without a `source` is a built-in one. `settings` refer to the rule by its `name`. */
  readonly rule?: { readonly name: string; readonly source?: string; readonly sliders?: Settings };
  readonly settings: Settings;
}

function renamed(value: unknown, from: string, to: string): unknown {
  if (isList(value)) return value.map((each) => renamed(each, from, to));
  if (!isRecord(value)) return value === from ? to : value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, renamed(each, from, to)]),
  );
}

/** `carrier` is the challenge's scenario, and holds the entrant's program as `name`. */
function joined(
  challenge: Challenge,
  carrier: LabDocument,
  entrant: Entrant,
  name: string,
): LabDocument {
  const { rule, settings } = entrant;
  const document = rule ? withRuleInUse(carrier, name, { replaced: challenge.replaces }) : carrier;
  const own = [
    ...Object.entries(settings).map(
      ([path, value]) => [path, renamed(value, rule?.name ?? name, name)] as const,
    ),
    ...Object.entries(rule?.sliders ?? {}).map(
      ([slider, value]) => [`programs.${name}.${slider}`, value] as const,
    ),
  ];
  return startedWith(labOf(document), document, Object.fromEntries(own));
}

function withMorePrograms(scenario: LabDocument, programs: Programs): LabDocument {
  if (Object.keys(programs).length === 0) return scenario;
  return withProgramSet(scenario, { ...scenario.programs, ...programs });
}

/** The scenario with the entrant in it. Its program is called `name`, in place of any of that name. */
export function scenarioWith(
  challenge: Challenge,
  entrant: Entrant,
  name = freeProgramName(challenge.scenario, 'entry'),
): LabDocument {
  const { rule } = entrant;
  if (rule?.source === undefined)
    return joined(challenge, challenge.scenario, entrant, rule?.name ?? name);
  return joined(
    challenge,
    withMorePrograms(challenge.scenario, { [name]: rule.source }),
    entrant,
    name,
  );
}

export interface Racer {
  readonly label: string;
  readonly entrant: Entrant;
}

/** In characters: the most that a pane's name may have. */
const MAX_LABEL = 200;

/** A pane for each racer, all on the challenge's first trial. */
export function raceOf(challenge: Challenge, racers: readonly Racer[]): LabDocument {
  const { scenario } = challenge;
  const programs: Record<string, string> = {};
  const names = racers.map(({ label, entrant: { rule } }) => {
    if (rule?.source === undefined) return rule?.name ?? '';
    const name = freeProgramName(
      { ...scenario, programs: { ...scenario.programs, ...programs } },
      label,
    );
    programs[name] = rule.source;
    return name;
  });
  const carrier = withMorePrograms(scenario, programs);
  const panes = racers.map(({ label, entrant }, index) => ({
    ...joined(challenge, carrier, entrant, names[index]).panes[0],
    name: label.slice(0, MAX_LABEL),
  }));
  return { ...carrier, panes };
}

/** The rules that the challenge's scenario uses, built-in ones too. */
export function rulesOf({ lab, panes }: LabDocument): readonly string[] {
  return supportOf(lab).rulesIn(panes[0].setup.params);
}

/** The names of the programs that a pane runs. A whole model is always run. */
export function programsInUse(document: LabDocument, { setup }: Pane): string[] {
  if (labNamed(document.lab).needsProgram) return Object.keys(document.programs ?? {});
  return [...new Set(labOf(document).programs?.inUse(setup.params))];
}

/** If the score would leave this program's agents out, the words that say so. */
export function omissionOf(challenge: Challenge, program: Program): string | undefined {
  const { lab, panes } = challenge.scenario;
  return scoredMetrics(challenge)
    .map((metric) => OMISSION_BY_LAB[lab]?.(program, metric, panes[0].setup.params))
    .find(Boolean);
}

/** What students measure themselves against: the lab's own rules, or else the scenario as it is. */
export function yardsticksOf(challenge: Challenge): Racer[] {
  const { scenario, program, replaces } = challenge;
  const asGiven = { label: 'As given', entrant: { settings: {} } };
  if (!program) return [asGiven];
  const support = supportOf(scenario.lab);
  const origin = originOf(scenario, scenario.panes[0].setup.params);
  const original =
    scenario.programs?.[replaces ?? ''] ??
    support.builtIns.find(({ name }) => name === replaces)?.source;
  const steers = original ? compileProgram(original).choices.steers : support.host.steers;
  const builtIns = support.builtIns.flatMap(({ name, label, source }): Racer | [] => {
    // Bots are compared only with bots, and rules for insects only with rules for insects.
    if (compileProgram(source).choices.steers !== steers) return [];
    // A built-in rule that a parameter chooses, such as a strategy, runs as it is. Any other runs
    // as a program, so that it joins the scenario just as an entry would.
    const isChoice = Object.values(support.use(name, origin, replaces)).includes(name);
    if (!isChoice && omissionOf(challenge, compileProgram(source))) return [];
    return { label, entrant: { rule: isChoice ? { name } : { name, source }, settings: {} } };
  });
  return scenario.programs ? [asGiven, ...builtIns] : builtIns;
}

/** Throws an `InputError` if an entry's program would have no place in the scenario. */
export function checkReplaced({ scenario, program, replaces }: Challenge): void {
  if (!program || replaces === undefined) return;
  const rules = rulesOf(scenario);
  if (rules.includes(replaces)) return;
  throw new InputError(`replaces: expected one of ${rules.join(', ')}, found ${quoted(replaces)}`);
}
