import type { LabDocument } from '../core/document/document.ts';

/**
 * What a teacher has added to a scenario, as the file's JSON. It never affects a run. It travels with
 * the document unread, so that only work which has it loads the code that understands it.
 */
export interface Teaching {
  readonly lesson?: Readonly<Record<string, unknown>>;
  readonly challenge?: Readonly<Record<string, unknown>>;
}

export function teachingOf(holder: Teaching | (Teaching & LabDocument)): Teaching {
  const { lesson, challenge } = holder;
  return { ...(lesson && { lesson }), ...(challenge && { challenge }) };
}

/** The scenario alone. */
export function withoutTeaching(document: LabDocument & Teaching): LabDocument {
  const { lesson: _lesson, challenge: _challenge, ...scenario } = document;
  return scenario;
}
