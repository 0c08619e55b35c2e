// What the lesson editor does, as functions from one lesson to the next.
import type { LabDocument } from '../core/document/document.ts';
import type { SavedRun } from '../core/run/session.ts';
import { assetsInUse } from '../files/write.ts';
import { labOf } from '../labs/models.ts';
import type { Lesson, Step } from './lesson.ts';
import { assetsWith, readSetup, setupIndex, setupOf } from './setups.ts';

export function blankStep(id: string): Step {
  return { id, title: '', text: '' };
}

export function withStep(lesson: Lesson, index: number, changes: Partial<Step>): Lesson {
  return { ...lesson, steps: lesson.steps.with(index, { ...lesson.steps[index], ...changes }) };
}

export function withSetup(lesson: Lesson, index: number, world: SavedRun): Lesson {
  const assets = assetsWith(lesson, world.document);
  return withStep({ ...lesson, assets }, index, { setup: setupOf(world) });
}

/** The first step must have a set-up, so one that has none takes the one that it used before. */
function withSteps(lesson: Lesson, steps: Step[]): Lesson {
  const was = lesson.steps.indexOf(steps[0]);
  const setup = steps[0].setup ?? lesson.steps[setupIndex(lesson, was)].setup;
  return withStep({ ...lesson, steps }, 0, { setup });
}

export function withStepAdded(lesson: Lesson, index: number, step: Step): Lesson {
  return withSteps(lesson, lesson.steps.toSpliced(index, 0, step));
}

/** If the next step has no set-up of its own, it inherits that of the removed step. */
export function withoutStep(lesson: Lesson, index: number): Lesson {
  const { setup } = lesson.steps[index];
  const next = lesson.steps.at(index + 1);
  const kept = next && setup && !next.setup ? withStep(lesson, index + 1, { setup }) : lesson;
  return withSteps(kept, kept.steps.toSpliced(index, 1));
}

export function withStepMoved(lesson: Lesson, from: number, to: number): Lesson {
  const { steps } = lesson;
  return withSteps(lesson, steps.toSpliced(from, 1).toSpliced(to, 0, steps[from]));
}

/** Drops imported data that no step uses any more. */
export function withoutUnusedAssets({ lab }: LabDocument, lesson: Lesson): Lesson {
  if (!lesson.assets) return lesson;
  const used = lesson.steps.flatMap(({ setup }) => {
    const document = setup && readSetup(lab, lesson, setup).document;
    return document ? assetsInUse(labOf(document), document) : [];
  });
  const all = Object.entries(lesson.assets);
  const kept = all.filter(([key]) => used.includes(key));
  if (kept.length === all.length) return lesson;
  return { ...lesson, assets: kept.length > 0 ? Object.fromEntries(kept) : undefined };
}
