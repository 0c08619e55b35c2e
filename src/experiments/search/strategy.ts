import { exp, log } from '../../core/maths/exponential.ts';
import { randomGaussian } from '../../core/maths/gaussian.ts';
import type { Stream } from '../../core/maths/random.ts';
import { meanOf } from './candidates.ts';

type Vector = readonly number[];

/** One member of a generation. */
export interface Offspring {
  readonly position: Vector;
  /** Its standard normal draw, and that draw stretched to the shape of the cloud. */
  readonly draw: Vector;
  readonly move: Vector;
}

function dot(a: Vector, b: Vector): number {
  return a.reduce((sum, value, at) => sum + value * b[at], 0);
}

/** Cholesky's lower triangle L, with L Lᵀ = `matrix`. Each row stops at the diagonal. */
function triangleOf(matrix: readonly Vector[]): Vector[] {
  const rows: Vector[] = [];
  for (const [i, entries] of matrix.entries()) {
    const row: number[] = [];
    for (let j = 0; j < i; j++) row.push((entries[j] - dot(row, rows[j])) / rows[j][j]);
    // Rounding can take a very thin cloud's width below zero.
    row.push(Math.sqrt(Math.max(entries[i] - dot(row, row), entries[i] * 1e-14)));
    rows.push(row);
  }
  return rows;
}

export function usualPopulation(dimensions: number): number {
  return 4 + Math.floor(3 * log(dimensions));
}

/**
 * CMA-ES, with Hansen's usual constants: a Gaussian cloud that moves toward the better half of each
 * generation, and learns its size and shape from the moves that paid. It uses only ranks, and
 * averages over many points, so one lucky trial cannot lead it astray.
 */
export class EvolutionStrategy {
  mean: Vector;
  private size: number;
  private readonly covariance: number[][];
  /** Fading sums of the mean's moves, which set the cloud's size and its shape. */
  private sizePath: Vector;
  private shapePath: Vector;
  private readonly weights: Vector;

  /** The cloud's deviation along each axis stays between `least` and `most`. */
  constructor(
    start: Vector,
    size: number,
    private readonly population: number,
    private readonly least: Vector,
    private readonly most: number,
  ) {
    this.mean = start;
    this.size = size;
    this.covariance = start.map((_, i) => start.map((__, j) => Number(i === j)));
    this.sizePath = this.shapePath = start.map(() => 0);
    const weights = Array.from({ length: population >> 1 }, (_, rank) =>
      log((population + 1) / 2 / (rank + 1)),
    );
    const sum = weights.reduce((a, b) => a + b);
    this.weights = weights.map((weight) => weight / sum);
    this.keepDeviations();
  }

  deviations(): number[] {
    return this.covariance.map((row, at) => this.size * Math.sqrt(row[at]));
  }

  generation(stream: Stream): Offspring[] {
    const triangle = triangleOf(this.covariance);
    return Array.from({ length: this.population }, () => {
      const draw = this.mean.map(() => randomGaussian(stream));
      const move = triangle.map((row) => dot(row, draw));
      return { position: this.mean.map((x, at) => x + this.size * move[at]), draw, move };
    });
  }

  /**
   * Learns from a generation, ranked best first. Pass `mayShrink` as false if the ranking is mostly
   * noise, since the points of a smaller cloud would be even harder to tell apart.
   */
  learn(ranked: readonly Offspring[], mayShrink: boolean): void {
    const before = this.deviations();
    const { weights, covariance } = this;
    const n = this.mean.length;
    const parents = 1 / dot(weights, weights);
    const sizeRate = (parents + 2) / (n + parents + 5);
    const pathRate = (4 + parents / n) / (n + 4 + (2 * parents) / n);
    const fromPath = 2 / ((n + 1.3) * (n + 1.3) + parents);
    const fromRanks = Math.min(
      1 - fromPath,
      (2 * (parents - 1.75 + 1 / parents)) / ((n + 2) * (n + 2) + parents),
    );
    const damping = 1 + sizeRate + 2 * Math.max(0, Math.sqrt((parents - 1) / (n + 1)) - 1);
    const usualLength = Math.sqrt(n) * (1 - 1 / (4 * n) + 1 / (21 * n * n));

    const average = (of: (offspring: Offspring) => number): number =>
      weights.reduce((sum, weight, rank) => sum + weight * of(ranked[rank]), 0);
    const extended = (path: Vector, rate: number, by: Vector): Vector =>
      path.map((x, at) => (1 - rate) * x + Math.sqrt(rate * (2 - rate) * parents) * by[at]);
    const meanMove = this.mean.map((_, at) => average(({ move }) => move[at]));
    const meanDraw = this.mean.map((_, at) => average(({ draw }) => draw[at]));

    this.mean = this.mean.map((x, at) => x + this.size * meanMove[at]);
    this.sizePath = extended(this.sizePath, sizeRate, meanDraw);
    const stride = Math.sqrt(dot(this.sizePath, this.sizePath)) / usualLength;
    // While the size is catching up with a long slope, the shape must not grow as well.
    const steady = stride < 1.4 + 2 / (n + 1);
    const path = extended(this.shapePath, pathRate, steady ? meanMove : meanMove.map(() => 0));
    this.shapePath = path;
    for (const [i, row] of covariance.entries()) {
      for (let j = 0; j < n; j++) {
        row[j] =
          (1 - fromPath - fromRanks) * row[j] +
          fromPath * path[i] * path[j] +
          fromRanks * average(({ move }) => move[i] * move[j]);
      }
    }
    this.size *= exp(Math.min(1, (sizeRate / damping) * (stride - 1)));
    const shrinkage = meanOf(this.deviations().map((now, at) => log(before[at] / now)));
    if (!mayShrink && shrinkage > 0) this.size *= exp(shrinkage);
    this.keepDeviations();
  }

  private keepDeviations(): void {
    const { covariance, least, most } = this;
    const stretch = this.deviations().map(
      (deviation, at) => Math.max(least[at], Math.min(most, deviation)) / deviation,
    );
    for (const [i, row] of covariance.entries()) {
      row.forEach((entry, j) => (row[j] = entry * stretch[i] * stretch[j]));
    }
  }
}
