// A user's `.js` file, as a scenario of its own or as an addition to one. This loads the compiler.
import { type LabDocument, newDocument } from '../../core/document/document.ts';
import { InputError } from '../../core/errors.ts';
import { labNamed, MODELS } from '../../labs/models.ts';
import { compileProgram, programFor, supportOf } from '../../labs/programs.ts';
import { stemOf } from '../names.ts';
import { newModel, withModel, wordsOf } from './putModel.ts';
import { freeProgramName, withRuleInUse, withSource } from './putProgram.ts';

function labNameOf(source: string): string {
  return compileProgram(source).lab ?? MODELS;
}

/**
 * A document that has no edits, with the rule in use in every pane. If it already has a program that
 * was named after this file, that one takes the new code. A model takes the place of the model.
 */
export function withProgramFile(
  document: LabDocument,
  fileName: string,
  source: string,
): LabDocument {
  const lab = labNameOf(source);
  if (lab !== document.lab) {
    const bothRules = lab !== MODELS && document.lab !== MODELS;
    throw new InputError(
      `this is ${programFor(lab)}, not ${bothRules ? `for ${document.lab}` : programFor(document.lab)}`,
    );
  }
  const name = freeProgramName({ lab }, stemOf(fileName));
  if (lab === MODELS) return withModel(document, name, source);
  const carrying = withSource(document, name, source);
  const panes = [...carrying.panes.keys()].filter(
    (pane) => !supportOf(lab).rulesIn(carrying.panes[pane].setup.params).includes(name),
  );
  return withRuleInUse(carrying, name, { panes });
}

/** A model with its own defaults, or a lab's defaults with the rule in use. */
export function scenarioOfProgram(fileName: string, source: string, seed: number): LabDocument {
  const lab = labNameOf(source);
  if (lab === MODELS) return newModel(stemOf(fileName), source, seed);
  const defaults = { ...newDocument(labNamed(lab), seed), ...wordsOf(source, stemOf(fileName)) };
  return withProgramFile(defaults, fileName, source);
}
