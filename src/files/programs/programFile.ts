// A user's `.js` file, as a scenario of its own or as an addition to one. This loads the compiler.
import { type LabDocument, newDocument } from '../../core/document/document.ts';
import { InputError } from '../../core/errors.ts';
import { labNamed } from '../../labs/models.ts';
import { compileProgram, supportOf } from '../../labs/programs.ts';
import { MAX_DESCRIPTION, MAX_TITLE } from '../format.ts';
import { freeProgramName, withRuleInUse, withSource } from './putProgram.ts';

function labNameOf(source: string): string {
  const { lab } = compileProgram(source);
  if (lab) return lab;
  throw new InputError(
    "this is a whole model, which can be checked but not run. A rule names its lab, as in: export const lab = 'robots';",
  );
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
    throw new InputError(`this is a rule for ${lab}, not for ${document.lab}`);
  const name = freeProgramName(
    { ...document, programs: {} },
    fileName.replace(/(?<=.)\.[^.]*$/, ''),
  );
  const carrying = withSource(document, name, source);
  const panes = [...carrying.panes.keys()].filter(
    (pane) => !supportOf(lab).rulesIn(carrying.panes[pane].setup.params).includes(name),
  );
  return withRuleInUse(carrying, name, { panes });
}

/** Its lab's defaults, with the rule in use. */
export function scenarioOfProgram(fileName: string, source: string, seed: number): LabDocument {
  const { title = fileName.replace(/(?<=.)\.[^.]*$/, ''), description = '' } =
    compileProgram(source);
  const words = {
    title: title.slice(0, MAX_TITLE),
    description: description.slice(0, MAX_DESCRIPTION),
  };
  const defaults = newDocument(labNamed(labNameOf(source)), seed);
  return withProgramFile({ ...defaults, ...words }, fileName, source);
}
