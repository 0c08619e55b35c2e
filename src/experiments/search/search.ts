import type { Plan } from '../plan.ts';
import type { Results } from '../results.ts';
import type { Interval } from '../sensitivity/indices.ts';
import { criticalT, Moments } from '../statistics.ts';
import type { StudyPoints } from '../study/points.ts';
import type { SearchStudy } from '../study/study.ts';
import { type Reading, readerOf, studiedMetric } from '../study/values.ts';
import { type Candidate, varianceOf } from './candidates.ts';
import { Method, type Round, type Stage } from './method.ts';

/** A trial that the search has taken in. */
export interface Step extends Reading {
  readonly stage: Stage;
}

/** The most promising setting after some trials. Its mean may look too good by luck. */
export interface Leader {
  /** The trials run when it took the lead. */
  readonly after: number;
  /** One of its trials. */
  readonly row: number;
  readonly values: readonly number[];
  readonly mean: number;
  readonly trials: number;
}

/** The setting that won, as measured on seeds that had no part in choosing it. */
export interface Winner {
  readonly values: readonly number[];
  /** The first of the fresh trials, which go on to the last row. */
  readonly row: number;
  readonly trials: number;
  /** Over the trials that gave a value. NaN if too few did. */
  readonly mean: number;
  readonly interval: Interval;
  readonly unfinished: number;
  readonly withoutValue: number;
}

/** Engines may differ in the last digits of Student's t. */
const T_DIGITS = 7;

/** How many standard errors are held against a setting when the leader is chosen. */
const CAUTION = 3;

/** The weight of each new candidate in the estimate of the noise. */
const NOISE_RATE = 0.1;

/**
 * A search as its trials come in, in row order. It proposes each round's trials to its plan once it
 * has all of the round before, so the number of threads changes nothing.
 */
export class Search {
  readonly steps: Step[] = [];
  readonly leaders: Leader[] = [];
  /** Only once every trial is in. */
  winner: Winner | undefined;

  private readonly read: ReturnType<typeof readerOf>;
  private readonly rounds: Generator<Round, void>;
  /** 1 or −1: a value times this is its cost. */
  private readonly sign: number;
  private round: Round | undefined;
  private roundStart = 0;
  private seedsUsed = 0;
  /** The variance between seeds of the latest candidates. */
  private noise = 0;
  private leadersLoss = Infinity;

  constructor(
    readonly plan: Plan,
    readonly study: SearchStudy,
    private readonly points: StudyPoints,
  ) {
    this.read = readerOf(plan, studiedMetric(plan).name);
    this.sign = study.goal === 'maximize' ? -1 : 1;
    this.rounds = new Method(
      points.scales,
      study.budget,
      plan.experiment.document.seed,
      study.target !== undefined,
    ).rounds();
    this.propose();
  }

  /** The rows below this can be run. */
  get proposed(): number {
    return this.points.proposals.size;
  }

  get stage(): Stage {
    return this.round?.stage ?? 'check';
  }

  /** Takes the next row's record, which starts at `records[at]`. */
  add(records: Float64Array, at: number): void {
    const { round, steps } = this;
    if (!round) return;
    const reading = this.read(records, at);
    const candidate =
      round.candidates[Math.floor((steps.length - this.roundStart) / round.repeats)];
    candidate.costs.push(this.sign * (reading.value - (this.study.target ?? 0)));
    steps.push({ ...reading, stage: round.stage });
    const isLastRepeat = (steps.length - this.roundStart) % round.repeats === 0;
    if (isLastRepeat && round.stage !== 'check') this.consider(candidate, round.repeats);
    if (steps.length < this.proposed) return;
    if (round.stage === 'check') this.winner = this.winnerOf(round.candidates[0]);
    this.propose();
  }

  private propose(): void {
    this.round = this.rounds.next().value ?? undefined;
    if (!this.round) return;
    const { candidates, repeats } = this.round;
    this.roundStart = this.proposed;
    for (const { values } of candidates) {
      for (let repeat = 0; repeat < repeats; repeat++) {
        this.points.proposals.set(this.proposed, { values, trial: this.seedsUsed + repeat });
      }
      // Candidates usually share seeds, so that luck cancels when they are compared. With a target,
      // shared luck would shift them all the same way, so each gets its own seeds.
      if (this.study.target !== undefined) this.seedsUsed += repeats;
    }
    this.seedsUsed += repeats;
  }

  /** Gives the lead to a candidate whose trials of this round have just come in, if it has earned it. */
  private consider({ values, mean, loss, costs, failures }: Candidate, repeats: number): void {
    if (failures > 0) return;
    const { length } = costs;
    if (length > 1)
      this.noise += ((varianceOf(costs) * length) / (length - 1) - this.noise) * NOISE_RATE;
    const cautious = (cost: number, trials: number): number =>
      cost + CAUTION * Math.sqrt(this.noise / trials);
    const leader = this.leaders.at(-1);
    const isOther = leader?.values !== values;
    if (leader && isOther && cautious(loss, length) >= cautious(this.leadersLoss, leader.trials))
      return;
    this.leadersLoss = loss;
    const after = this.steps.length;
    this.leaders.push({
      after,
      row: after - repeats,
      values,
      mean: this.sign * mean + (this.study.target ?? 0),
      trials: length,
    });
  }

  private winnerOf({ values }: Candidate): Winner {
    const fresh = this.steps.slice(this.roundStart);
    const { binary } = studiedMetric(this.plan);
    const moments = new Moments(binary);
    for (const { value } of fresh) if (!Number.isNaN(value)) moments.add(value);
    const { n, mean, deviation, low, high } = moments.estimate();
    const [trials, unfinished] = [fresh.length, fresh.filter((step) => step.unfinished).length];
    const margin =
      n > 1 ? (Number(criticalT(n - 1).toPrecision(T_DIGITS)) * deviation) / Math.sqrt(n) : NaN;
    const interval: Interval = binary ? [low, high] : [mean - margin, mean + margin];
    return {
      values,
      row: this.roundStart,
      trials,
      mean,
      interval,
      unfinished,
      withoutValue: trials - n,
    };
  }
}

/** A search at its start, if the plan is one. */
export function startSearch(plan: Plan): Search | undefined {
  const { points, experiment } = plan;
  points?.proposals.clear();
  return points && experiment.study?.kind === 'search'
    ? new Search(plan, experiment.study, points)
    : undefined;
}

const searches = new WeakMap<Results, Search>();

/** The search as far as these results take it, if they are a search's. */
export function searchIn(results: Results): Search | undefined {
  const known = searches.get(results);
  const search = known?.plan === results.plan ? known : startSearch(results.plan);
  if (!search) return undefined;
  searches.set(results, search);
  for (let record; (record = results.recordOf(search.steps.length));) search.add(record, 0);
  return search;
}
