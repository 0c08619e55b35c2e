// How a lecturer's choices become a challenge.
import { challengeOf, fixedScenarioOf, termsOf } from '../../challenges/challenge.ts';
import { checkMarkable } from '../../challenges/rules.ts';
import { type ChallengeJson, DEFAULT_CHALLENGE_TRIALS } from '../../challenges/schema.ts';
import type { LabDocument } from '../../core/document/document.ts';
import { restartedPane } from '../../core/document/restart.ts';
import { defaultMetric, TICKS, usualSteps } from '../../experiments/design.ts';
import { withoutUnusedPrograms } from '../../files/programs/unused.ts';
import { type Teaching, teachingOf, withoutTeaching } from '../../files/teaching.ts';
import { shownPane } from '../../kit/panes.ts';
import { labNamed, labOf } from '../../labs/models.ts';
import { type LabSlot, tickOf } from '../../store/store.ts';

/** Enough for the built-in robots in an ordinary room. */
const STEPS_TO_GOAL = 10_000;

/** The pane on show, from its start. Programs that it does not use stay behind: one may be the answer. */
export function scenarioOnShow(slot: LabSlot): LabDocument {
  const document = withoutTeaching(slot.document);
  const lab = labOf(document);
  const { setup, events } = restartedPane(
    lab,
    document,
    document.panes[shownPane(slot)],
    tickOf(slot),
  );
  return withoutUnusedPrograms({
    ...document,
    speed: slot.speed,
    panes: [{ setup, events, edits: [] }],
  });
}

/** The terms of the document's challenge, or else a first suggestion. */
export function startingTerms(document: LabDocument, scenario: LabDocument): ChallengeJson {
  if (teachingOf(document).challenge) {
    const { author: _author, scenario: _scenario, ...terms } = termsOf(document);
    return terms;
  }
  const lab = labOf(scenario);
  const own = labNamed(scenario.lab).needsProgram ? lab : labNamed(scenario.lab);
  const suggested = defaultMetric(lab, scenario.panes[0].setup.params);
  const isOffered = suggested === TICKS.name || own.metrics.some(({ name }) => name === suggested);
  return {
    metric: isOffered ? suggested : own.metrics[0].name,
    best: 'low',
    trials: DEFAULT_CHALLENGE_TRIALS,
    steps: lab.outcome ? STEPS_TO_GOAL : usualSteps(lab, [scenario.panes[0].setup.params]),
  };
}

/** The scenario with this challenge, or an `InputError`. */
export function withTerms(scenario: LabDocument, terms: ChallengeJson): LabDocument & Teaching {
  const given = Object.entries(terms).filter(([, value]) => value !== undefined);
  const challenge = { ...Object.fromEntries(given), scenario: fixedScenarioOf(scenario, 0) };
  const document = { ...scenario, challenge };
  checkMarkable(challengeOf(document));
  return document;
}
