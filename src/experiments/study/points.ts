import type { Lab, Params } from '../../core/lab.ts';
import { samplePoints, trialsInSample } from '../sensitivity/sampling.ts';
import { type Scale, scaleOf } from './ranges.ts';
import type { Study } from './study.ts';

/** One trial of a study. */
export interface Point {
  /** One for each range. */
  readonly values: readonly number[];
  /** Which of the experiment's seeds it has, counted from 0. */
  readonly trial: number;
}

/** The points that a search has chosen, by row. */
export type Proposals = Map<number, Point>;

/** A study's trials. Those of a search are known only once it has proposed them. */
export class StudyPoints {
  readonly scales: readonly Scale[];
  readonly count: number;
  readonly proposals: Proposals = new Map();
  private readonly placeOf: ((row: number) => number[]) | undefined;

  constructor(study: Study, lab: Lab, params: Params, seed: number) {
    const { length } = study.ranges;
    this.scales = study.ranges.map((range) => scaleOf(lab, params, range));
    this.count = study.kind === 'search' ? study.budget : study.samples * trialsInSample(length);
    if (study.kind === 'sensitivity') this.placeOf = samplePoints(study.samples, length, seed);
  }

  at(row: number): Point {
    const values = this.placeOf?.(row).map((place, at) => this.scales[at].valueAt(place));
    const point = values ? { values, trial: row } : this.proposals.get(row);
    if (!point) throw new Error(`The search has not come to row ${row}`);
    return point;
  }

  /** What a worker must be told before it can run these rows. */
  proposalsFor(rows: Uint32Array): Proposals | undefined {
    return this.placeOf ? undefined : new Map(Array.from(rows, (row) => [row, this.at(row)]));
  }

  /** In a worker: takes the proposals for its next batch. */
  receive(proposals: Proposals | undefined): void {
    this.proposals.clear();
    for (const [row, point] of proposals ?? []) this.proposals.set(row, point);
  }
}
