import type { LabDocument } from '../core/document/document.ts';
import { childOf } from '../core/params/paths.ts';
import type { SavedRun } from '../core/run/session.ts';
import type { Experiment } from '../experiments/design.ts';
import { readScenario } from './read.ts';

/** What a file, a link or the browser's store can hold. */
export type Work =
  | {
      readonly kind: 'scenario';
      readonly saved: SavedRun;
      /** Whether the seed is the file's own. */
      readonly seeded: boolean;
      /** What the user should hear of, such as a flow that did not fit. */
      readonly notes: readonly string[];
    }
  | { readonly kind: 'experiment'; readonly experiment: Experiment };

/** A scenario at step 0, from an input that has no seed of its own. */
export function unseededWork(document: LabDocument, notes: readonly string[] = []): Work {
  return { kind: 'scenario', saved: { document, tick: 0 }, seeded: false, notes };
}

export function holdsExperiment(json: unknown): boolean {
  return childOf(json, 'experiment') !== undefined;
}

/** Whether it has a part that only `readWork` checks. */
export function holdsMore(json: unknown): boolean {
  return ['experiment', 'lesson', 'challenge'].some((key) => childOf(json, key) !== undefined);
}

export type WorkReader = (json: unknown, freshSeed?: number, storedTick?: number) => Work;

export const readScenarioWork: WorkReader = (json, freshSeed, storedTick) => {
  const { seeded, ...saved } = readScenario(json, freshSeed, storedTick);
  return { kind: 'scenario', saved, seeded, notes: [] };
};

export function documentOf(work: Work): LabDocument {
  return (work.kind === 'scenario' ? work.saved : work.experiment).document;
}
