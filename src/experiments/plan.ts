import {
  checkPanes,
  type LabDocument,
  type Pane,
  withoutMarks,
} from '../core/document/document.ts';
import { quoted, within } from '../core/errors.ts';
import { hashText } from '../core/maths/hash.ts';
import type { Lab, Metric } from '../core/lab.ts';
import { applySettings } from '../core/params/params.ts';
import { type Settings, valueAt } from '../core/params/paths.ts';
import { startedWith, withStartingSettings } from '../core/document/restart.ts';
import '../labs/all.ts';
import { withMetricsFor } from '../core/document/optionalMetrics.ts';
import { labOf } from '../labs/models.ts';
import { formatCondition } from './condition.ts';
import { type Experiment, type NamedCase, TICKS } from './design.ts';
import { StudyPoints } from './study/points.ts';
import { dataOf, DISTANCE } from './study/study.ts';
import { describeMeasure, parseMeasure, type WindowMeasure } from './windows.ts';

/** Odd, so that no two trials share a seed; large, so that nearby sweep seeds share none either. */
const SEED_STRIDE = 0x9e3779b9;

export function trialSeed(firstSeed: number, trial: number): number {
  return (firstSeed + Math.imul(trial, SEED_STRIDE)) >>> 0;
}

/**
 * An experiment's trials in order: by named case, by row of the design, by each varied parameter,
 * and then by trial. A trial's place in that order is its `row`. Everything here counts from 0 and is made on demand.
 */
export class Plan {
  readonly lab: Lab;
  /** How many levels each factor has: the named cases and the design, if any, and each varied parameter. */
  readonly sizes: readonly number[];
  readonly caseCount: number;
  readonly rowCount: number;
  /** Every path that a named case or the design sets, or an axis varies. */
  readonly paths: readonly string[];
  /** Whether it times a model's own `stop`. A trial that only runs its steps is then unfinished. */
  readonly waitsForStop: boolean;
  readonly windows: readonly WindowMeasure[];
  /** What is recorded of each trial: the lab's metrics, and then the `windows`. */
  readonly metrics: readonly Metric[];
  /** The cases, if the experiment is a study. */
  readonly points: StudyPoints | undefined;

  constructor(readonly experiment: Experiment) {
    const { document, cases, design, vary, trials, measures = [], metric, study } = experiment;
    const values = [
      ...cases.flatMap(({ set }) => Object.values(set)),
      ...(design?.rows.flat() ?? []),
      ...vary.flatMap((axis) => axis.values),
    ];
    this.lab = withMetricsFor(labOf(document), document.panes, values);
    const { params } = document.panes[0].setup;
    this.points = study && new StudyPoints(study, this.lab, params, document.seed);
    this.sizes = [
      cases.length || [],
      design?.rows.length ?? this.points?.count ?? [],
      vary.map(({ values }) => values.length),
    ].flat();
    this.caseCount = this.sizes.reduce((product, size) => product * size, 1);
    this.rowCount = this.caseCount * trials;
    const casePaths = new Set(cases.flatMap(({ set }) => Object.keys(set)));
    this.paths = [...casePaths, ...(design?.paths ?? []), ...this.rangedAndVaried()];
    const stopsItself = !this.lab.outcome && this.lab.programs?.canFinish === true;
    this.waitsForStop = stopsItself && metric === TICKS.name && !experiment.until;
    const named = [...new Set([...measures, metric])].flatMap((name) => {
      const measure = parseMeasure(name);
      return measure ? { name, measure } : [];
    });
    this.windows = named.map(({ measure }) => measure);
    const described = named.map(({ name, measure }) => describeMeasure(this.lab, name, measure));
    this.metrics = [...this.lab.metrics, ...described, ...(dataOf(study) ? [DISTANCE] : [])];
  }

  /**
   * A hash of everything that decides the results. The title and the metric on show are left out.
   */
  hash(): string {
    const { document, cases, design, vary, trials, steps, until, every } = this.experiment;
    const panes = document.panes.map(({ setup, events }) => [
      this.lab.files.hashedParams?.(setup.params, [events, cases, vary, design]) ?? setup.params,
      setup.placements,
      events.map(withoutMarks),
    ]);
    const named = cases.map(({ name, set, pane }) => [name, set, pane ?? 0]);
    const axes = vary.map(({ path, values }) => [path, values]);
    const parts = [document.lab, document.seed, panes, named, axes, trials, steps ?? null];
    const measures = this.metrics.slice(this.lab.metrics.length).map(({ name }) => name);
    // What an experiment does not use adds nothing, so that its hash is the same in every version.
    const optional = [
      document.programs,
      design && { design: [design.paths, design.rows, design.seeds ?? null] },
      until && { until: formatCondition(until) },
      this.waitsForStop && { until: 'stop' },
      every && { every },
      measures.length > 0 && { measures },
      this.studyPart(),
    ];
    return hashText(JSON.stringify([...parts, ...optional.filter(Boolean)]));
  }

  caseOf(row: number): number {
    return Math.floor(row / this.experiment.trials);
  }

  trialOf(row: number): number {
    return row % this.experiment.trials;
  }

  /**
   * Each trial has the same seed in every case, so cases can be compared in pairs. Trial 0 has the
   * scenario's seed, unless the design gives seeds.
   */
  seedOf(row: number): number {
    const { document, design } = this.experiment;
    if (this.points) return trialSeed(document.seed, this.points.at(row).trial);
    const first = design?.seeds?.[this.designRowOf(this.caseOf(row))] ?? document.seed;
    return trialSeed(first, this.trialOf(row));
  }

  /** Which row of the design a case has, if the experiment has a design. */
  designRowOf(caseIndex: number): number {
    return this.levelsOf(caseIndex)[this.experiment.cases.length > 0 ? 1 : 0];
  }

  /** The level that a case has of each factor. */
  levelsOf(caseIndex: number): number[] {
    let block = this.caseCount;
    return this.sizes.map((size) => Math.floor(caseIndex / (block /= size)) % size);
  }

  /** One combination: a named case and a row of the design, if any, and a value of each varied parameter. */
  caseAt(caseIndex: number): { named: NamedCase | undefined; settings: Settings } {
    const { cases, design, vary } = this.experiment;
    const ranged = this.points
      ?.at(caseIndex)
      .values.map((value, at) => [this.paths[at], value] as const);
    if (ranged) return { named: undefined, settings: Object.fromEntries(ranged) };
    const levels = this.levelsOf(caseIndex);
    const named = cases.length > 0 ? cases[levels.shift() ?? 0] : undefined;
    const listed = design?.rows[levels.shift() ?? 0];
    const designed = design?.paths.map((path, at) => [path, listed?.[at]] as const) ?? [];
    const varied = vary.map(({ path, values }, axis) => [path, values[levels[axis]]] as const);
    return { named, settings: { ...named?.set, ...Object.fromEntries([...designed, ...varied]) } };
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
    const paths = [...(experiment.design?.paths ?? []), ...this.rangedAndVaried()];
    const given = paths.map((path) => `${quoted(path)} = ${quoted(settings[path])}`);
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

  private rangedAndVaried(): string[] {
    const { study, vary } = this.experiment;
    return [...(study?.ranges ?? []), ...vary].map(({ path }) => path);
  }

  /** What a study adds to the hash. The metric decides a search's trials, unless it fits data. */
  private studyPart(): object | undefined {
    const { study, metric } = this.experiment;
    const ranges = study?.ranges.map(({ path, low, high, step }) => [
      path,
      low,
      high,
      step ?? null,
    ]);
    if (study?.kind !== 'search') return study && { ranges, samples: study.samples };
    const { goal, budget, target, data } = study;
    return { ranges, goal, budget, target, of: data ? [data.ticks, data.values] : metric };
  }

  private basePane(named: NamedCase | undefined): Pane {
    return this.experiment.document.panes[named?.pane ?? 0];
  }
}
