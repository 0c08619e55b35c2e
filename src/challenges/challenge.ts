import { type LabDocument, originOf } from '../core/document/document.ts';
import { restartedDocument } from '../core/document/restart.ts';
import { InputError, quoted, within } from '../core/errors.ts';
import type { Metric } from '../core/lab.ts';
import { fieldAt } from '../core/params/params.ts';
import { validate } from '../core/params/validate.ts';
import { checkMeasures } from '../experiments/check.ts';
import { parseCondition } from '../experiments/condition.ts';
import { type Experiment, TICKS, usualSteps } from '../experiments/design.ts';
import { metricNamed } from '../experiments/labels.ts';
import { Plan } from '../experiments/plan.ts';
import { fixedPart, type FixedScenario } from '../files/fixedScenario.ts';
import { FORMAT } from '../files/format.ts';
import { readScenario } from '../files/read.ts';
import { type Teaching, teachingOf, withoutTeaching } from '../files/teaching.ts';
import type { Work } from '../files/work.ts';
import { setupJson } from '../files/write.ts';
import { SETS_ANY_CELL } from '../labs/entries.ts';
import { labNamed, labOf } from '../labs/models.ts';
import { CHALLENGE, type ChallengeJson, DEFAULT_CHALLENGE_TRIALS } from './schema.ts';

/** The step limit where a trial has a goal and the challenge gives none. */
const STEPS_TO_GOAL = 100_000;

/** The unit of `work`: what one step may do outside a challenge, about a second's worth. */
export const BILLION = 1e9;
const LEAST_WORK = 2;
/** The default work for each byte of the world in each step, so that a larger task gets more. */
const WORK_A_BYTE = 100;

/** A checked challenge, with its defaults filled in. Plain data. */
export interface Challenge extends Pick<
  ChallengeJson,
  'metric' | 'best' | 'until' | 'knows' | 'replaces'
> {
  /** One pane, with no edits. Its seed is that of the first trial. */
  readonly scenario: LabDocument;
  readonly trials: number;
  readonly steps: number;
  readonly goal: boolean;
  readonly may: readonly string[];
  readonly program: boolean;
  readonly work: number;
}

/** The challenge's trials, run on `document`. */
export function experimentOf(challenge: Challenge, document = challenge.scenario): Experiment {
  const { trials, steps, metric, until } = challenge;
  const condition = until !== undefined && { until: within('until', () => parseCondition(until)) };
  return { document, cases: [], vary: [], trials, steps, metric, ...condition };
}

export function metricOf(challenge: Challenge): Metric {
  return metricNamed(new Plan(experimentOf(challenge)), challenge.metric);
}

/** The names of the metrics that decide a score. */
export function scoredMetrics(challenge: Challenge): string[] {
  const { windows, experiment } = new Plan(experimentOf(challenge));
  const measured = windows.length > 0 ? windows[0].metric : challenge.metric;
  return [measured, experiment.until?.metric ?? []].flat();
}

export function withSeed(challenge: Challenge, seed: number): Challenge {
  return { ...challenge, scenario: { ...challenge.scenario, seed } };
}

/** What a challenge keeps of a document: what Restart at `tick` would give. */
export function fixedScenarioOf(document: LabDocument, tick: number): FixedScenario {
  if (document.panes.length > 1) {
    throw new InputError(`a challenge has one pane, but this has ${document.panes.length}`);
  }
  const [{ setup, events }] = restartedDocument(labOf(document), document, tick).panes;
  return fixedPart(setupJson({ ...document, panes: [{ setup, events, edits: [] }] }));
}

function scenarioIn(document: LabDocument, fixed: FixedScenario): LabDocument {
  const { title, description, speed } = document;
  const { assets } = setupJson(withoutTeaching(document));
  const json = { ...fixed, format: FORMAT, lab: document.lab, title, description, assets };
  return { ...within('scenario', () => readScenario(json)).document, speed };
}

function checkTerms(challenge: Challenge): void {
  const { scenario, may, program, metric, until } = challenge;
  const plan = new Plan(experimentOf(challenge));
  checkMeasures(plan);
  if (
    metric === TICKS.name &&
    !plan.lab.outcome &&
    !plan.lab.programs?.canFinish &&
    until === undefined
  ) {
    throw new InputError('metric: with no goal, all trials take the same ticks; add "until"');
  }
  const absent = may.find((path) => !fieldAt(plan.lab, scenario.panes[0].setup.params, path));
  if (absent !== undefined) throw new InputError(`may: there is no parameter ${quoted(absent)}`);
  if (program && labNamed(scenario.lab).needsProgram) {
    throw new InputError('program: a model measures itself, so an entry cannot bring its own');
  }
  if (!program && may.length === 0) {
    const reason = SETS_ANY_CELL.includes(scenario.lab)
      ? '. A rule could set any cell, and so make any score; "program": true takes rules on trust'
      : '';
    throw new InputError(
      `may: an entry has no program here, so it needs a parameter to set${reason}`,
    );
  }
}

export function termsOf(document: LabDocument & Teaching): ChallengeJson {
  return validate(CHALLENGE, teachingOf(document).challenge, 'challenge');
}

/** Whether an entry brings a program. One that could write its own score has to be asked for. */
export function takesProgram(lab: string, { program }: Pick<ChallengeJson, 'program'>): boolean {
  return program ?? !(labNamed(lab).needsProgram || SETS_ANY_CELL.includes(lab));
}

/** The challenge that a document carries, or an `InputError`. It may need the compiler. */
export function challengeOf(document: LabDocument & Teaching): Challenge {
  const { scenario: fixed, author: _author, ...terms } = termsOf(document);
  return within('challenge', () => {
    const scenario = scenarioIn(document, fixed ?? fixedScenarioOf(document, 0));
    const lab = labOf(scenario);
    const hasGoal = terms.until !== undefined || (lab.outcome && terms.goal !== false);
    const steps =
      terms.steps ?? (hasGoal ? STEPS_TO_GOAL : usualSteps(lab, [scenario.panes[0].setup.params]));
    const bytes = lab.state.bytes(originOf(scenario, scenario.panes[0].setup.params));
    const program = takesProgram(lab.name, terms);
    const work = Math.max(LEAST_WORK, Math.ceil((bytes * steps * WORK_A_BYTE) / BILLION));
    const challenge: Challenge = {
      trials: DEFAULT_CHALLENGE_TRIALS,
      goal: true,
      may: [],
      program,
      // If entries bring no program, only the lecturer's programs run, and they need no limit.
      work: program ? work : Infinity,
      ...terms,
      scenario,
      steps,
    };
    checkTerms(challenge);
    return challenge;
  });
}

/** The challenge as a student first meets it, whatever entry, race or seed is on show. */
export function challengeAtStart(shown: LabDocument & Teaching): LabDocument & Teaching {
  const { author: _author, ...challenge } = termsOf(shown);
  return { ...challengeOf(shown).scenario, challenge };
}

/** Checks any challenge in work that has just been read, and gives it its own copy of the scenario. */
export function withChallengeChecked(work: Work): Work {
  if (work.kind !== 'scenario' || !teachingOf(work.saved.document).challenge) return work;
  const { saved, seeded } = work;
  // Everyone practises on the same seeds, even if the file names none.
  const read = { ...saved.document, seed: seeded ? saved.document.seed : 1 };
  const terms = termsOf(read);
  const scenario = terms.scenario ?? within('challenge', () => fixedScenarioOf(read, saved.tick));
  const document = { ...read, challenge: { ...terms, scenario } };
  challengeOf(document);
  return { ...work, seeded: true, saved: { ...saved, document } };
}
