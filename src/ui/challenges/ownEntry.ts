// The student's entry: what the document on show brings to its challenge.
import type { Challenge } from '../../challenges/challenge.ts';
import {
  type Entrant,
  raceOf,
  type Racer,
  rulesOf,
  scenarioWith,
} from '../../challenges/entrant.ts';
import { admit, type Draft, draftIn, ownPrograms } from '../../challenges/entry.ts';
import { Breach, excessKnowledge } from '../../challenges/rules.ts';
import type { LabDocument } from '../../core/document/document.ts';
import { restartedPane } from '../../core/document/restart.ts';
import { InputError } from '../../core/errors.ts';
import { freeProgramName, withProgramSet } from '../../files/programs/putProgram.ts';
import { withTitle } from '../../files/programs/title.ts';
import { setupText } from '../../files/scenario.ts';
import { teachingOf } from '../../files/teaching.ts';
import { labOf } from '../../labs/models.ts';
import { supportOf } from '../../labs/programs.ts';
import { showCode } from '../../store/code.ts';
import { openSaved } from '../../store/documents.ts';
import { moveTo, withUndoPoint } from '../../store/revisions.ts';
import { activeSlot, type LabSlot, tickOf } from '../../store/store.ts';
import { endStroke } from '../../store/strokes.ts';
import { currentSheets, runSheet } from '../code/actions.ts';
import { hasChanges, type Sheet } from '../code/sheets.ts';

/** The pane that the side panel is set to, or else the first with a program of the student's. */
export function draftOnShow(challenge: Challenge, slot: LabSlot = activeSlot()): Draft {
  const { document, target } = slot;
  const panes = document.panes.map((pane) =>
    restartedPane(labOf(document), document, pane, tickOf(slot)),
  );
  const own = panes.filter((pane) => ownPrograms(challenge, document, pane).length > 0);
  const chosen = panes[target ?? 0];
  return draftIn(challenge, document, own.includes(chosen) ? chosen : (own.at(0) ?? chosen));
}

/** Code that was typed but not yet run is run first, since that is what the student takes for their entry. */
export function latestDraft(challenge: Challenge): Draft {
  const name = draftOnShow(challenge).entrant.rule?.name ?? challenge.replaces;
  const typed = (): Sheet | undefined =>
    currentSheets().find(
      (sheet) => sheet.kind === 'program' && sheet.key === name && hasChanges(sheet),
    );
  const sheet = typed();
  if (sheet) runSheet(sheet);
  if (typed())
    throw new InputError('your code has a mistake, which the editor shows. Mend it first');
  return draftOnShow(challenge);
}

/** The text of the file to hand in. It throws a `Breach` rather than write one that would be refused. */
export function entryText(challenge: Challenge, author: string): string {
  const entrant = admit(challenge, latestDraft(challenge));
  const terms = teachingOf(activeSlot().document).challenge;
  const entry = {
    ...scenarioWith(challenge, entrant, entrant.rule?.name),
    challenge: { ...terms, author },
  };
  return setupText(entry);
}

/** Restarts on the challenge's scenario with this entrant, as one Undo. Other programs are kept. */
function restartWith(challenge: Challenge, entrant: Entrant): void {
  endStroke();
  const slot = activeSlot();
  const { scenario, program } = challenge;
  const carrier = program
    ? withProgramSet(scenario, { ...slot.document.programs, ...scenario.programs })
    : scenario;
  const next = scenarioWith({ ...challenge, scenario: carrier }, entrant, entrant.rule?.name);
  const document: LabDocument = { ...next, ...teachingOf(slot.document) };
  moveTo(withUndoPoint(slot), { document, tick: 0 });
}

function entrantOnShow(challenge: Challenge): Entrant {
  try {
    return draftOnShow(challenge).entrant;
  } catch (error) {
    if (error instanceof Breach) return { settings: {} };
    throw error;
  }
}

/** Undoes whatever the challenge does not allow, and keeps the rest. */
export function putBack(challenge: Challenge): void {
  restartWith(challenge, entrantOnShow(challenge));
}

/**
 * The code that a new entry starts from: the rule that it replaces, or the first built-in rule if
 * that one needs more knowledge than the challenge allows.
 */
function starterOf(challenge: Challenge): string {
  const { scenario, replaces = rulesOf(scenario)[0] } = challenge;
  const { builtIns } = supportOf(scenario.lab);
  const own =
    scenario.programs?.[replaces] ?? builtIns.find(({ name }) => name === replaces)?.source;
  return own === undefined || excessKnowledge(challenge, scenario) ? builtIns[0].source : own;
}

/** Opens the student's program in the editor, and first starts one if there is none. */
export function writeEntry(challenge: Challenge): void {
  const { rule, settings } = entrantOnShow(challenge);
  const name = rule?.name ?? freeProgramName(activeSlot().document, 'My entry');
  if (!rule) {
    restartWith(challenge, {
      rule: { name, source: withTitle(starterOf(challenge), 'My entry') },
      settings,
    });
  }
  showCode(name, 'text');
}

/** Opens as new work, so that Undo and Recent work still have what was there. */
export function race(challenge: Challenge, racers: readonly Racer[]): void {
  const document = { ...raceOf(challenge, racers), ...teachingOf(activeSlot().document) };
  openSaved({ document, tick: 0 });
}
