import type { LabDocument } from '../core/document/document.ts';
import { restartedDocument } from '../core/document/restart.ts';
import type { Lab, Metrics } from '../core/lab.ts';
import { Run } from '../core/run/run.ts';
import type { SavedRun } from '../core/run/session.ts';
import { withCommas } from '../core/text/numbers.ts';
import { labOf } from '../labs/models.ts';
import { withWorkLimit } from '../programs/runtime/meter.ts';
import type { Condition, Goal } from './lesson.ts';

/** Milliseconds of stepping between chances for the page to answer. */
const SLICE = 12;

/** What one check may take. It is counted, not timed, so that every machine gives the same mark. */
export interface Allowance {
  /** The size of the world, added up over every step of every pane. */
  readonly bytes: number;
  /** For each program, in the units of a challenge's `work`. */
  readonly work: number;
}

const ALLOWANCE: Allowance = { bytes: 1e11, work: 6e10 };
/** What a step counts for beyond its world, since even an empty one takes time. */
const BYTES_A_STEP = 10_000;

export interface Verdict {
  readonly met: boolean;
  /** The run that was judged, at the step where it was decided. */
  readonly run: SavedRun;
  /** Such as "met at step 212: Clean 80.25 %". */
  readonly summary: string;
}

export function holds({ metric, is, value }: Condition, metrics: Metrics): boolean {
  return is === '>=' ? metrics[metric] >= value : metrics[metric] <= value;
}

export function holdsAll({ conditions }: Goal, metrics: Metrics): boolean {
  return conditions.every((condition) => holds(condition, metrics));
}

/** With more digits than a readout, so that a near miss does not look like the target. */
function amount(lab: Lab, name: string, value: number): string {
  const unit = lab.metrics.find((metric) => metric.name === name)?.unit;
  if (!Number.isFinite(value)) return 'has no value';
  return [withCommas(Number(value.toPrecision(6))), unit ?? []].flat().join(' ');
}

function labelOf(lab: Lab, name: string): string {
  return lab.metrics.find((metric) => metric.name === name)?.label ?? name;
}

/** "Clean at least 80 %". */
export function conditionText(lab: Lab, { metric, is, value }: Condition): string {
  const bound = is === '>=' ? 'at least' : 'at most';
  return `${labelOf(lab, metric)} ${bound} ${amount(lab, metric, value)}`;
}

export function deadlineText({ when, tick }: Goal): string {
  return `${when} step ${withCommas(tick)}`;
}

/** "Clean at least 80 % and Robots at most 3, by step 400". */
export function goalText(lab: Lab, goal: Goal): string {
  const conditions = goal.conditions.map((condition) => conditionText(lab, condition));
  return `${conditions.join(' and ')}, ${deadlineText(goal)}`;
}

function verdictOn(goal: Goal, document: LabDocument, run: Run): Verdict {
  const { lab, tick, outcome } = run;
  const metrics = run.measure();
  // A run that broke down, gave up or stopped itself has not lasted until the goal's step.
  const isCutShort = goal.when === 'at' && tick < goal.tick && !lab.outcome?.(run.world)?.reached;
  const met = !isCutShort && holdsAll(goal, metrics);
  const values = [...new Set(goal.conditions.map(({ metric }) => metric))].map(
    (name) => `${labelOf(lab, name)} ${amount(lab, name, metrics[name])}`,
  );
  const ending = !met && outcome && tick < goal.tick ? `; the run ended: ${outcome.message}` : '';
  const summary = `${met ? 'met' : 'not met'} at step ${withCommas(tick)}: ${values.join(', ')}${ending}`;
  return { met, run: { document, tick }, summary };
}

function givenUp(document: LabDocument, { tick }: Run): Verdict {
  const summary = `not checked past step ${withCommas(tick)}: the run is too long for a world of this size`;
  return { met: false, run: { document, tick }, summary };
}

function bytesOf({ lab, seed, assets, world: { params } }: Run): number {
  return BYTES_A_STEP + lab.state.bytes({ params, seed, assets });
}

/** Runs the document again from step 0. The goal is met if any one pane meets it. */
export async function checkGoal(
  goal: Goal,
  saved: SavedRun,
  signal?: AbortSignal,
  allowance = ALLOWANCE,
): Promise<Verdict> {
  const lab = labOf(saved.document);
  const document = goal.fromStart
    ? restartedDocument(lab, saved.document, saved.tick)
    : saved.document;
  const verdicts: Verdict[] = [];
  let pauseAt = performance.now() + SLICE;
  for (const pane of document.panes) {
    const run = withWorkLimit(allowance.work, () => new Run(lab, document, pane));
    const isMetEarly = (): boolean => goal.when === 'by' && holdsAll(goal, run.measure());
    const isOpen = (): boolean => run.tick < goal.tick && !run.outcome && !isMetEarly();
    let left = allowance.bytes / document.panes.length;
    for (let bytes = bytesOf(run); isOpen() && (left -= bytes) >= 0;) {
      const { params } = run.world;
      // An event may start another program.
      withWorkLimit(allowance.work, () => run.stepTo(run.tick + 1));
      if (run.world.params !== params) bytes = bytesOf(run);
      if (performance.now() < pauseAt) continue;
      await new Promise((resolve) => setTimeout(resolve));
      signal?.throwIfAborted();
      pauseAt = performance.now() + SLICE;
    }
    const verdict = left < 0 ? givenUp(document, run) : verdictOn(goal, document, run);
    if (verdict.met) return verdict;
    verdicts.push(verdict);
  }
  return verdicts[0];
}
