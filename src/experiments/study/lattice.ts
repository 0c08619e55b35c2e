import { randomFraction, type Stream } from '../../core/maths/random.ts';

/**
 * How much evenness in several dimensions at once counts against evenness in fewer. Many dimensions
 * cannot all be even together, so they share the second figure.
 */
const [MOST_WEIGHT, SHARED_WEIGHT] = [12, 72];

/** Points visited while one dimension's stride is chosen. It limits the time that large lattices take. */
const EFFORT = 500_000;
const FEWEST_TRIED = 8;

const GOLDEN_SECTION = (Math.sqrt(5) - 1) / 2;

function commonFactor(a: number, b: number): number {
  return b === 0 ? a : commonFactor(b, a % b);
}

/** Strides that visit all `size` places before they repeat, spread over all that there are. */
function stridesToTry(size: number): number[] {
  const strides = new Set<number>();
  const most = Math.max(FEWEST_TRIED, EFFORT / size);
  for (let turn = 1; turn <= 3 * size && strides.size < most; turn++) {
    const stride = Math.floor(((turn * GOLDEN_SECTION) % 1) * size);
    if (commonFactor(size, stride) === 1) strides.add(Math.min(stride, size - stride));
  }
  return [...strides];
}

/**
 * Chooses each dimension's stride in turn, as the one with the least worst-case error of
 * integration beside those before it: the "component by component" construction.
 */
function chooseStrides(size: number, dimensions: number): number[] {
  const weight = Math.min(MOST_WEIGHT, SHARED_WEIGHT / dimensions);
  const factors = Float64Array.from({ length: size }, (_, place) => {
    const x = place / size;
    return 1 + weight * (x * x - x + 1 / 6);
  });
  const products = new Float64Array(size).fill(1);
  const tried = stridesToTry(size);
  const chosen: number[] = [];
  while (chosen.length < dimensions) {
    const unused = tried.filter((stride) => !chosen.includes(stride));
    let [best, least] = [0, Infinity];
    for (const stride of unused.length > 0 ? unused : tried) {
      let error = 0;
      for (let index = 0, place = 0; index < size; index++, place = (place + stride) % size) {
        error += products[index] * factors[place];
      }
      // Of strides that are equal but for rounding, the first is kept.
      if (error < least * (1 - 1e-12)) [best, least] = [stride, error];
    }
    products.forEach(
      (product, index) => (products[index] = product * factors[(index * best) % size]),
    );
    chosen.push(best);
  }
  return chosen;
}

const known = new Map<string, number[]>();

function stridesOf(size: number, dimensions: number): number[] {
  const key = `${size} ${dimensions}`;
  const strides = known.get(key) ?? chooseStrides(size, dimensions);
  if (known.size > 16) known.clear();
  known.set(key, strides);
  return strides;
}

/**
 * A randomly shifted rank-1 lattice: `size` points in the unit cube, spread far more evenly than
 * random ones. Each point alone is uniformly random, so a mean over them has no bias.
 */
export class Lattice {
  private readonly shifts: readonly number[];
  private strides: readonly number[] | undefined;

  constructor(
    private readonly size: number,
    dimensions: number,
    stream: Stream,
  ) {
    this.shifts = Array.from({ length: dimensions }, () => randomFraction(stream));
  }

  /** Each coordinate is in [0, 1). */
  point(index: number): number[] {
    const { size, shifts } = this;
    this.strides ??= stridesOf(size, shifts.length);
    return this.strides.map((stride, at) => (((index * stride) % size) / size + shifts[at]) % 1);
  }
}
