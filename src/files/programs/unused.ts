// A program that a scenario carries but never runs may be the teacher's answer. This loads the compiler.
import { type LabDocument, paramsOver } from '../../core/document/document.ts';
import { InputError } from '../../core/errors.ts';
import { labNamed, labOf } from '../../labs/models.ts';
import { presentName, runsLast } from '../../programs/versions.ts';
import { withModel } from './putModel.ts';
import { withProgramSet } from './putProgram.ts';

/** The names of the programs that no pane runs at any step. A model is always run, but not its last version. */
export function unusedPrograms(document: LabDocument): string[] {
  if (!document.programs) return [];
  if (labNamed(document.lab).needsProgram) {
    const isCompared = document.panes.some(({ setup }) => runsLast(setup.params));
    const model = presentName(document.programs);
    return isCompared ? [] : Object.keys(document.programs).filter((name) => name !== model);
  }
  const lab = labOf(document);
  const params = document.panes.flatMap((pane) => paramsOver(lab, pane));
  const used = new Set(params.flatMap((each) => lab.programs?.inUse(each) ?? []));
  return Object.keys(document.programs).filter((name) => !used.has(name));
}

const countOfSettings = ({ panes }: LabDocument): number =>
  panes.flatMap(({ edits }) => edits).filter((edit) => 'set' in edit).length;

/** Any slider wakes a model that has stopped, so the run may depend on one that the model lacks. */
function withOnlyModel(document: LabDocument, name: string, source: string): LabDocument {
  const next = withModel(document, name, source);
  if (labOf(next).programs?.canFinish && countOfSettings(next) < countOfSettings(document))
    throw new InputError(
      'this run moves a slider that only the last version has; restart it first',
    );
  return next;
}

export function withoutUnusedPrograms(document: LabDocument): LabDocument {
  const unused = unusedPrograms(document);
  if (unused.length === 0) return document;
  const kept = Object.entries(document.programs ?? {}).filter(([name]) => !unused.includes(name));
  if (labNamed(document.lab).needsProgram) return withOnlyModel(document, ...kept[0]);
  return withProgramSet(document, Object.fromEntries(kept));
}
