import {
  checkPanes,
  type LabDocument,
  type Pane,
  withoutMarks,
} from '../core/document/document.ts';
import { quoted, within } from '../core/errors.ts';
import { hashText } from '../core/maths/hash.ts';
import type { Lab } from '../core/lab.ts';
import { applySettings } from '../core/params/params.ts';
import { type Settings, valueAt } from '../core/params/paths.ts';
import { startedWith, withStartingSettings } from '../core/document/restart.ts';
import { labOf } from '../labs/models.ts';
import type { Experiment, NamedCase } from './design.ts';

/** Odd, so that no two trials share a seed; large, so that nearby sweep seeds share none either. */
const SEED_STRIDE = 0x9e3779b9;

/**
 * An experiment's trials in order: by named case, then by each varied parameter, then by trial.
 * A trial's place in that order is its `row`. Everything here counts from 0 and is made on demand.
 */
export class Plan {
  readonly lab: Lab;
  /** How many levels each factor has: the named cases, if any, and then each varied parameter. */
  readonly sizes: readonly number[];
  readonly caseCount: number;
  readonly rowCount: number;
  /** Every path that a named case sets or an axis varies. */
  readonly paths: readonly string[];

  constructor(readonly experiment: Experiment) {
    const { document, cases, vary, trials } = experiment;
    this.lab = labOf(document);
    this.sizes = [cases.length || [], vary.map(({ values }) => values.length)].flat();
    this.caseCount = this.sizes.reduce((product, size) => product * size, 1);
    this.rowCount = this.caseCount * trials;
    const casePaths = new Set(cases.flatMap(({ set }) => Object.keys(set)));
    this.paths = [...casePaths, ...vary.map(({ path }) => path)];
  }

  /**
   * A hash of everything that decides the results. The title and the metric on show are left out.
   */
  hash(): string {
    const { document, cases, vary, trials, steps } = this.experiment;
    const panes = document.panes.map(({ setup, events }) => [
      setup.params,
      setup.placements,
      events.map(withoutMarks),
    ]);
    const named = cases.map(({ name, set, pane }) => [name, set, pane ?? 0]);
    const axes = vary.map(({ path, values }) => [path, values]);
    const parts = [document.lab, document.seed, panes, named, axes, trials, steps ?? null];
    return hashText(JSON.stringify(document.programs ? [...parts, document.programs] : parts));
  }

  caseOf(row: number): number {
    return Math.floor(row / this.experiment.trials);
  }

  trialOf(row: number): number {
    return row % this.experiment.trials;
  }

  /**
   * Each trial has the same seed in every case, so cases can be compared in pairs. Trial 0 has the
   * scenario's seed.
   */
  seedOf(row: number): number {
    return (this.experiment.document.seed + Math.imul(this.trialOf(row), SEED_STRIDE)) >>> 0;
  }

  /** The level that a case has of each factor. */
  levelsOf(caseIndex: number): number[] {
    let block = this.caseCount;
    return this.sizes.map((size) => Math.floor(caseIndex / (block /= size)) % size);
  }

  /** One combination: a named case, if there are any, and one value of each varied parameter. */
  caseAt(caseIndex: number): { named: NamedCase | undefined; settings: Settings } {
    const { cases, vary } = this.experiment;
    const levels = this.levelsOf(caseIndex);
    const named = cases.length > 0 ? cases[levels.shift() ?? 0] : undefined;
    const varied = vary.map(({ path, values }, axis) => [path, values[levels[axis]]] as const);
    return { named, settings: { ...named?.set, ...Object.fromEntries(varied) } };
  }

  /** A case's value at each of `paths`. */
  valuesOf(caseIndex: number): unknown[] {
    const { named, settings } = this.caseAt(caseIndex);
    const valueOf = (path: string): unknown =>
      Object.hasOwn(settings, path) ? settings[path] : valueAt(params(), path);
    const params = (): unknown =>
      applySettings(this.lab, this.basePane(named).setup.params, named?.set ?? {});
    return this.paths.map(valueOf);
  }

  /** What a case's trials start from, or an `InputError` that names the case. */
  paneOf(caseIndex: number): Pane {
    const { lab, experiment } = this;
    const { named, settings } = this.caseAt(caseIndex);
    const { setup, events, edits } = this.basePane(named);
    const given = experiment.vary.map(({ path }) => `${quoted(path)} = ${quoted(settings[path])}`);
    if (named) given.unshift(`case ${quoted(named.name)}`);
    return within(`with ${given.join(', ') || 'these parameters'}`, () => {
      const base = { setup, events, edits };
      if (events.length > 0)
        return startedWith(lab, { ...experiment.document, panes: [base] }, settings).panes[0];
      const pane = withStartingSettings(lab, base, settings);
      checkPanes(lab, experiment.document, [pane.setup.params]);
      return pane;
    });
  }

  /** The scenario whose run is exactly that trial. */
  documentOf(row: number): LabDocument {
    const panes = [this.paneOf(this.caseOf(row))];
    return { ...this.experiment.document, seed: this.seedOf(row), panes };
  }

  private basePane(named: NamedCase | undefined): Pane {
    return this.experiment.document.panes[named?.pane ?? 0];
  }
}
