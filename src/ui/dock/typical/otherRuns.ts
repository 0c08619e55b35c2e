import type { LabDocument } from '../../../core/document/document.ts';
import { type BandPoint, bandOf, thinned } from '../../../experiments/bands.ts';
import { TICKS } from '../../../experiments/design.ts';
import { Plan } from '../../../experiments/plan.ts';
import { Results } from '../../../experiments/results.ts';

export const SEEDS = 40;

/** The seeds do not follow from the run's own, so that one band serves every restart. */
const FIRST_SEED = 0x5eed5eed;

/** About as many samples as the chart itself has. */
const SAMPLES = 512;
const SHORTEST = 256;

/** How far the other runs go: well past the timeline's end, so that they seldom need to start again. */
export function horizonFor(end: number): number {
  let steps = SHORTEST;
  while (steps < 1.5 * end) steps *= 2;
  return steps;
}

/** The same for two documents that differ only in their seeds and their labels. */
export function keyOf({ lab, programs, panes }: LabDocument): string {
  return JSON.stringify([
    lab,
    programs,
    panes.map(({ setup, events, edits }) => [setup, events, edits]),
  ]);
}

/**
 * Empty results for running the document's panes, with their events and edits, from other seeds.
 */
export function otherRuns(document: LabDocument, steps: number): Results {
  return new Results(
    new Plan({
      document: { ...document, seed: FIRST_SEED },
      cases: document.panes.map((_, pane) => ({ name: String(pane), set: {}, pane })),
      vary: [],
      trials: SEEDS,
      steps,
      every: Math.ceil(steps / SAMPLES),
      metric: TICKS.name,
    }),
  );
}

export function bandIn(results: Results, pane: number, metric: string): BandPoint[] {
  const { steps = 0, every = 1 } = results.plan.experiment;
  return bandOf(results.courses(pane, metric), thinned(steps / every, SAMPLES), every);
}
