import { log2 } from '../../core/maths/elementary.ts';
import { createStream, type Stream } from '../../core/maths/random.ts';
import { clamp } from '../../core/text/numbers.ts';
import { Lattice } from '../study/lattice.ts';
import type { Scale } from '../study/ranges.ts';
import {
  byMerit,
  Candidate,
  distinct,
  isClearlyBetter,
  meanOf,
  signalToNoise,
} from './candidates.ts';
import { EvolutionStrategy, usualPopulation } from './strategy.ts';

export type Stage = 'survey' | 'refine' | 'playoff' | 'check';

/** Trials that can run at once: each candidate, `repeats` times, on seeds that no other round uses. */
export interface Round {
  readonly stage: Stage;
  readonly candidates: readonly Candidate[];
  readonly repeats: number;
}

/** The caller adds each trial's cost to its candidate before it asks for the next round. */
type Rounds<Result> = Generator<Round, Result, undefined>;

type Axis = Pick<Scale, 'levels' | 'valueAt'>;

/** Shares of the budget. What is left goes to refining. */
const SURVEY_SHARE = 0.15;
const SHORTLIST_SHARE = 0.06;
const PLAYOFF_SHARE = 0.1;
const CHECK_SHARE = 0.05;

const MOST_SHORTLISTED = 32;
const MOST_STARTS = 500;
const MOST_FINALISTS = 6;
const MOST_REPEATS = 32;
const TARGET_REPEATS = 4;

/** Repeats rise while `signalToNoise` is below the first, and fall while it is above the second. */
const [TOO_NOISY, CLEAR] = [2, 8];

/** In ranges: the cloud's first and greatest deviation, and the one at which it has settled. */
const [FIRST_SPREAD, MOST_SPREAD, SETTLED] = [0.15, 0.4, 1e-4];

/** In steps: the least deviation along a range with steps, so that neighbours are still tried. */
const LEAST_STEPS = 0.35;

/** In ranges: how far past an end still means that end, where the best often lies. */
const RIM = 0.05;

const SEARCH_PURPOSE = 1002;

/** Reflects any position back into 0 to 1, so that CMA-ES's cloud of points needs no bounds. */
function folded(position: number): number {
  const width = 1 + 2 * RIM;
  const along = Math.abs(position + RIM) % (2 * width);
  return clamp(Math.min(along, 2 * width - along) - RIM, 0, 1);
}

export function checkTrials(budget: number): number {
  return clamp(Math.round(budget * CHECK_SHARE), 10, 1000);
}

/**
 * The search for the lowest mean cost. It surveys the ranges, refines the best places with CMA-ES,
 * holds a play-off, and checks the winner on fresh seeds. It uses exactly `budget` trials.
 */
export class Method {
  private readonly stream: Stream;
  /** Trials that are not spent, nor kept for the check. */
  private left: number;
  /** Whether the seed has been seen to matter. */
  private noisy = false;

  constructor(
    private readonly axes: readonly Axis[],
    private readonly budget: number,
    seed: number,
    /** Whether to look for the mean nearest 0, and not the lowest. */
    private readonly aimsAtZero = false,
  ) {
    this.stream = createStream(seed, SEARCH_PURPOSE);
    this.left = budget - checkTrials(budget);
  }

  *rounds(): Rounds<void> {
    const settings = this.axes.reduce((product, { levels }) => product * levels, 1);
    const few = 3 * settings * log2(settings) <= this.left;
    const [winner] = few
      ? yield* this.race('playoff', this.everySetting(settings), this.left, 1)
      : yield* this.playOff(yield* this.findFinalists());
    const repeats = this.left + checkTrials(this.budget);
    yield { stage: 'check', candidates: [this.candidateAt(winner.place)], repeats };
  }

  private candidateAt(position: readonly number[]): Candidate {
    const place = position.map(folded);
    return new Candidate(
      place,
      this.axes.map((axis, at) => axis.valueAt(place[at])),
      this.aimsAtZero,
    );
  }

  private everySetting(count: number): Candidate[] {
    return Array.from({ length: count }, (_, index) => {
      let block = count;
      return this.candidateAt(
        this.axes.map(
          ({ levels }) => ((Math.floor(index / (block /= levels)) % levels) + 0.5) / levels,
        ),
      );
    });
  }

  /** Gives the candidates best first. */
  private *tryOut(
    stage: Stage,
    candidates: readonly Candidate[],
    repeats: number,
  ): Rounds<Candidate[]> {
    this.left -= candidates.length * repeats;
    if (repeats > 0) yield { stage, candidates, repeats };
    this.noisy ||= candidates.some(({ costs }) => new Set(costs).size > 1);
    return candidates.toSorted(byMerit);
  }

  /** Successive halving: the worse half drops out after each round, until `keep` are left. */
  private *race(
    stage: Stage,
    entrants: Candidate[],
    trials: number,
    keep: number,
  ): Rounds<Candidate[]> {
    const end = this.left - trials;
    let field = entrants;
    while (field.length > keep) {
      const share = (this.left - end) / Math.ceil(log2(field.length / keep));
      const repeats = Math.max(Math.floor(share / field.length), Number(field.length <= this.left));
      const ranked = yield* this.tryOut(stage, field, repeats);
      field = ranked.slice(0, Math.max(keep, Math.ceil(field.length / 2)));
    }
    return field;
  }

  /**
   * The favourite comes from far more trials than a play-off has. So it loses only if the best of
   * the others clearly beats it on fresh seeds.
   */
  private *playOff([favourite, ...others]: Candidate[]): Rounds<Candidate[]> {
    if (others.length === 0) return [favourite];
    const [best] = yield* this.race('playoff', others, this.left >> 1, 1);
    const challenger = this.candidateAt(best.place);
    yield* this.tryOut('playoff', [favourite, challenger], this.left >> 1);
    return [isClearlyBetter(challenger, favourite) ? challenger : favourite];
  }

  /** Gives the places to refine, best first. */
  private *survey(): Rounds<Candidate[]> {
    // A single win or loss says nothing of how near the mean is to a half.
    const repeats = this.aimsAtZero ? TARGET_REPEATS : 1;
    const size = Math.round((this.budget * SURVEY_SHARE) / repeats);
    const lattice = new Lattice(size, this.axes.length, this.stream);
    const spread = Array.from({ length: size }, (_, at) => this.candidateAt(lattice.point(at)));
    const ranked = yield* this.tryOut('survey', distinct(spread), repeats);
    const trials = Math.round(this.budget * SHORTLIST_SHARE);
    const shortlist = ranked.slice(0, clamp(trials >> 2, 2, MOST_SHORTLISTED));
    let best = yield* this.tryOut('survey', shortlist, 1);
    if (this.noisy) best = yield* this.race('survey', best, trials - shortlist.length, 2);
    return distinct([...best, ...ranked.slice(0, MOST_STARTS)]);
  }

  /** Gives the favourite first: the centre of the best cloud. */
  private *findFinalists(): Rounds<Candidate[]> {
    const starts = yield* this.survey();
    const playoff = Math.max(3 * MOST_FINALISTS, this.noisy ? this.budget * PLAYOFF_SHARE : 0);
    const usual = usualPopulation(this.axes.length);
    const population = clamp(Math.floor(this.budget / 60), usual, 2 * usual);
    const clouds: Candidate[][] = [];
    const visited: Candidate[] = [];
    while (this.left - playoff >= 2 * population) {
      const isNew = ({ place }: Candidate): boolean =>
        visited.every((seen) => seen.place.some((x, at) => Math.abs(x - place[at]) > FIRST_SPREAD));
      // Once every place has been refined, they are all tried again.
      const start = starts.find(isNew) ?? starts[visited.length % starts.length];
      const found = yield* this.refine(start, population, playoff);
      visited.push(start, found[0]);
      clouds.push(found);
    }
    clouds.sort(([a], [b]) => byMerit(a, b));
    const favourite = clouds.at(0)?.[0] ?? starts[0];
    const others = [...clouds.flat().toSorted(byMerit), starts[0]];
    const best = distinct([favourite, ...others]).slice(0, MOST_FINALISTS);
    // They were chosen for their good results, which may be luck, so they start afresh.
    return best.map(({ place }) => this.candidateAt(place));
  }

  /**
   * Runs one cloud until it settles or only `reserve` trials are left. It gives its finalists, centre first, each
   * with the costs to expect of it.
   */
  private *refine(start: Candidate, population: number, reserve: number): Rounds<Candidate[]> {
    const least = this.axes.map(({ levels }) => Math.max(LEAST_STEPS / levels, SETTLED / 100));
    const cloud = new EvolutionStrategy(start.place, FIRST_SPREAD, population, least, MOST_SPREAD);
    const centres: (readonly number[])[] = [];
    const allowance = this.left - reserve;
    let [best, latest, repeats, stale] = [start, start, 2, 0];
    while (this.left - reserve >= population * (this.noisy ? 2 : 1)) {
      const affordable = Math.floor((this.left - reserve) / population);
      const most = clamp(Math.floor(allowance / population / 10), 2, MOST_REPEATS);
      repeats = this.noisy ? clamp(repeats, 2, Math.min(most, affordable)) : 1;
      const offspring = cloud.generation(this.stream);
      const candidates = offspring.map(({ position }) => this.candidateAt(position));
      const ranked = yield* this.tryOut('refine', candidates, repeats);
      const ratio = repeats > 1 ? signalToNoise(candidates) : Infinity;
      cloud.learn(
        ranked.map((each) => offspring[candidates.indexOf(each)]),
        ratio >= TOO_NOISY,
      );
      for (let count = 0; count < repeats; count++) centres.push(cloud.mean.map(folded));
      latest = ranked[population >> 2];
      stale++;
      if (byMerit(ranked[0], best) < 0) [best, stale] = [ranked[0], 0];
      repeats += ratio < TOO_NOISY ? Math.ceil(repeats / 2) : -Number(ratio > CLEAR);
      const settled = cloud.deviations().every((x, at) => x <= Math.max(SETTLED, 1.5 * least[at]));
      if ((settled && stale >= 3) || stale >= 10 + 2 * this.axes.length + (this.noisy ? 10 : 0))
        break;
    }
    // Noise makes the centre wander, and the mean of its later places is nearer the truth.
    const later = centres.slice(centres.length >> 1);
    const middle = start.place.map((_, at) => meanOf(later.map((centre) => centre[at])));
    const centred = (this.noisy ? [middle, cloud.mean] : [cloud.mean]).map((position) => {
      const candidate = this.candidateAt(position);
      candidate.costs.push(...latest.costs);
      return candidate;
    });
    return [...centred, best];
  }
}
