import type { LabDocument } from '../core/document/document.ts';
import { InputError, quoted, within } from '../core/errors.ts';
import { hashText } from '../core/maths/hash.ts';
import { validate } from '../core/params/validate.ts';
import { teachingOf } from '../files/teaching.ts';
import type { Work } from '../files/work.ts';
import { carried, type Lesson, type Setup, type Step, WRITTEN_LESSON } from './lesson.ts';
import { problemsOf } from './problems.ts';
import { assetsWith, readSetup, setupOf } from './setups.ts';

type ScenarioWork = Extract<Work, { kind: 'scenario' }>;

/** Fills in all that the file leaves out, so that the lesson no longer depends on the world on show. */
function wholeLesson(document: LabDocument, tick: number): Lesson {
  const written = validate(WRITTEN_LESSON, teachingOf(document).lesson, 'lesson');
  const assets = written.steps[0].setup ? written.assets : assetsWith(written, document);
  const spelledOut = (setup: Setup): Setup =>
    setupOf(readSetup(document.lab, { assets }, { seed: document.seed, ...setup }));

  const ids = new Set<string>();
  const steps = written.steps.map(({ id: given, ...step }, index): Step => {
    const id = given ?? String(index + 1);
    if (ids.has(id)) throw new InputError(`lesson.steps.${index}: the id ${quoted(id)} is taken`);
    ids.add(id);
    const setup = step.setup ?? (index === 0 ? setupOf({ document, tick }) : undefined);
    if (!setup) return { id, ...step };
    return { id, ...step, setup: within(`lesson.steps.${index}.setup`, () => spelledOut(setup)) };
  });
  return {
    id: written.id ?? hashText(JSON.stringify(written.steps)),
    title: written.title ?? document.title,
    ...written,
    steps,
    ...(assets && { assets }),
  };
}

/** The work with its lesson checked and made whole. What the lesson still lacks becomes a note. */
export function readLesson(work: ScenarioWork): ScenarioWork {
  const { document, tick } = work.saved;
  // A teacher and their students must all get the same worlds.
  const lesson = wholeLesson(work.seeded ? document : { ...document, seed: 1 }, tick);
  const problems = problemsOf(document.lab, lesson);
  return {
    ...work,
    saved: { ...work.saved, document: { ...document, ...carried(lesson) } },
    notes: [...work.notes, ...problems.slice(0, 3)],
  };
}
