// A user's `.js` file, as a scenario of its own or as an addition to one. This loads the compiler.
import { checkDocument, type LabDocument, newDocument } from '../../core/document/document.ts';
import { InputError } from '../../core/errors.ts';
import { labNamed, labOf, MODELS } from '../../labs/models.ts';
import { compileProgram, programFor, supportOf } from '../../labs/programs.ts';
import { MAX_DESCRIPTION, MAX_TITLE } from '../format.ts';
import { freeProgramName, withProgramSet, withRuleInUse, withSource } from './putProgram.ts';

function labNameOf(source: string): string {
  return compileProgram(source).lab ?? MODELS;
}

/**
 * A document that has no edits, with the rule in use in every pane. If it already has a program that
 * was named after this file, that one takes the new code.
 */
export function withProgramFile(
  document: LabDocument,
  fileName: string,
  source: string,
): LabDocument {
  const lab = labNameOf(source);
  if (lab !== document.lab)
    throw new InputError(
      `this is ${programFor(lab)}, not ${programFor(document.lab).replace(lab === MODELS ? '' : 'a rule ', '')}`,
    );
  const name = freeProgramName(
    { ...document, programs: {} },
    fileName.replace(/(?<=.)\.[^.]*$/, ''),
  );
  if (lab === MODELS) return withProgramSet(document, { [name]: source });
  const carrying = withSource(document, name, source);
  const panes = [...carrying.panes.keys()].filter(
    (pane) => !supportOf(lab).rulesIn(carrying.panes[pane].setup.params).includes(name),
  );
  return withRuleInUse(carrying, name, { panes });
}

/** A model with its own defaults, or a lab's defaults with the rule in use. */
export function scenarioOfProgram(fileName: string, source: string, seed: number): LabDocument {
  const { title = fileName.replace(/(?<=.)\.[^.]*$/, ''), description = '' } =
    compileProgram(source);
  const words = {
    title: title.slice(0, MAX_TITLE),
    description: description.slice(0, MAX_DESCRIPTION),
  };
  const lab = labNameOf(source);
  const defaults = newDocument(labNamed(lab), seed);
  if (lab === MODELS) {
    const programs = {
      [freeProgramName(defaults, fileName.replace(/(?<=.)\.[^.]*$/, ''))]: source,
    };
    const model = labOf({ lab, programs });
    return checkDocument(model, { ...newDocument(model, seed), ...words });
  }
  return withProgramFile({ ...defaults, ...words }, fileName, source);
}
