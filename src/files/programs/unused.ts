// A program that a scenario carries but never runs may be the teacher's answer. This loads the compiler.
import { changesOf, type LabDocument, paramsAfter } from '../../core/document/document.ts';
import { labNamed, labOf } from '../../labs/models.ts';
import { withProgramSet } from './putProgram.ts';

/** The names of the programs that no pane runs at any step. A whole model is always run. */
export function unusedPrograms(document: LabDocument): string[] {
  if (!document.programs || labNamed(document.lab).needsProgram) return [];
  const lab = labOf(document);
  const used = new Set<string>();
  for (const pane of document.panes) {
    let { params } = pane.setup;
    for (const change of [{ set: {} }, ...changesOf(pane)]) {
      params = paramsAfter(lab, params, [change]);
      for (const name of lab.programs?.inUse(params) ?? []) used.add(name);
    }
  }
  return Object.keys(document.programs).filter((name) => !used.has(name));
}

export function withoutUnusedPrograms(document: LabDocument): LabDocument {
  const unused = unusedPrograms(document);
  if (unused.length === 0) return document;
  const kept = Object.entries(document.programs ?? {}).filter(([name]) => !unused.includes(name));
  return withProgramSet(document, Object.fromEntries(kept));
}
