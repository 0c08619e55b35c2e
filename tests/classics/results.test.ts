// Results from theory and from the literature, reproduced by the library's own files.
import { beforeAll, describe, expect, test } from 'vitest';
import {
  advance,
  batches,
  expectMean,
  mean,
  metric,
  overSeeds,
  run,
  series,
  sum,
  valuesOf,
} from './support.ts';

describe('forest fire', { tags: 'long' }, () => {
  const crossings = (runs, parameters) =>
    overSeeds(runs, (seed) => run('forest-fire', parameters, Infinity, seed).measure().crossed);

  // At this size the chance rises by about 0.01 for each 0.001 of density.
  test.each([
    [0.593, false],
    [0.407, true],
  ])('crosses a square half of the time at density %d, with diagonals %s', (density, diagonals) => {
    expectMean(crossings(600, { density, diagonals, size: 40 }), 0.5, 0.09);
  });

  test('has a sharper threshold in a larger forest', () => {
    const rise = (size, runs) =>
      mean(crossings(runs, { density: 0.623, size })) -
      mean(crossings(runs, { density: 0.563, size }));
    expect(rise(20, 200)).toBeLessThan(0.6);
    expect(rise(100, 30)).toBeGreaterThan(0.7);
  });
});

describe('the Ising magnet', { tags: 'long' }, () => {
  const history = (size, temperature, steps, name) =>
    series(run('ising', { size, temperature, start: 'all up' }, 300), steps, metric(name));

  test.each([1.5, 2])('has Onsager’s magnetisation at temperature %d', (temperature) => {
    const exact = (1 - Math.sinh(2 / temperature) ** -4) ** (1 / 8);
    expectMean(batches(history(32, temperature, 2000, 'magnetisation'), 20).map(mean), exact, 0.01);
  });

  // Binder's cumulant falls from 2/3 to 0 with heat. At the transition it is 0.6107 for any size.
  test('has its transition at 2.269', () => {
    const cumulants = (temperature, steps) =>
      batches(history(16, temperature, steps, 'magnetisation'), 15).map(
        (batch) => 1 - mean(batch.map((m) => m ** 4)) / (3 * mean(batch.map((m) => m ** 2)) ** 2),
      );
    expectMean(cumulants(2.269, 45_000), 0.6107, 0.02);
    expect(mean(cumulants(2.15, 9000))).toBeGreaterThan(0.6107 + 0.02);
    expect(mean(cumulants(2.39, 9000))).toBeLessThan(0.6107 - 0.02);
  });
});

test.each([
  [0.15, 0],
  [0.075, 0],
  [0.2, 0.4],
])(
  'a mixed epidemic has Kermack and McKendrick’s final size, at transmission %d with %d vaccinated',
  { tags: 'long' },
  (transmission, vaccinated) => {
    const [population, firstCases, recovery] = [2000, 40, 0.05];
    const susceptible = (population - firstCases) * (1 - vaccinated);
    let cases = population;
    for (let round = 0; round < 200; round++)
      cases =
        firstCases +
        susceptible * (1 - Math.exp((-(transmission / recovery) * cases) / population));

    // Twice the rates give the same final size in half the steps.
    const parameters = {
      population,
      firstCases,
      vaccinated,
      mixing: 1,
      transmission: 2 * transmission,
      recovery: 2 * recovery,
    };
    const sizes = overSeeds(
      16,
      (seed) => run('epidemic', parameters, Infinity, seed).measure().recovered,
    );
    expectMean(sizes, cases, 0.05 * population);
  },
);

describe('Life', () => {
  // On a much smaller board the gliders wrap round and collide.
  test('the R-pentomino settles at generation 1103, with 116 cells', { tags: 'long' }, () => {
    const life = run('life', { start: 'R-pentomino', size: 600 }, 1101);
    const [before, ...settled] = series(life, 10, metric('alive'));
    expect(before).not.toBe(116);
    expect(settled).toEqual(Array(9).fill(116));
  });

  test('Gosper’s gun has 36 cells, and adds a glider of 5 every 30 generations', () => {
    const life = run('life', { start: 'glider gun' });
    expect(life.measure().alive).toBe(36);
    expect(series(life, 4, metric('alive'), 30)).toEqual([41, 46, 51, 56]);
  });
});

describe('traffic', () => {
  test.each([0.1, 0.3, 0.6])(
    'without dawdling, flows at min(5ρ, 1 − ρ) at density %d',
    (density) => {
      expect(run('traffic', { density, dawdling: 0 }, 200).measure().flow).toBeCloseTo(
        Math.min(5 * density, 1 - density),
        12,
      );
    },
  );

  test.each([0.2, 0.5])(
    'at a limit of 1, has the exact flow at density %d',
    { tags: 'long' },
    (density) => {
      const exact = (1 - Math.sqrt(1 - 4 * 0.5 * density * (1 - density))) / 2;
      const flows = series(
        run('traffic', { density, dawdling: 0.5, limit: 1 }, 300),
        1000,
        metric('flow'),
      );
      expectMean(batches(flows, 10).map(mean), exact, 0.01);
    },
  );
});

describe('the sandpile', { tags: 'long' }, () => {
  const size = 41;
  let piles;
  beforeAll(() => {
    piles = series(
      run('sandpile', { size, drop: 'anywhere', rate: 100, startingGrains: 3 }, 50),
      1000,
      (pile) => ({ grains: valuesOf(pile, 'table', 'grains'), ...pile.measure() }),
    );
  });

  test('has a mean height of 17/8 away from the edges, and Majumdar and Dhar’s share of bare cells', () => {
    const inner = (index) =>
      [index % size, Math.floor(index / size)].every((place) => Math.abs(place - 20) <= 4);
    const middles = piles.map(({ grains }) => grains.filter((_, index) => inner(index)));
    expectMean(batches(middles.map(mean), 20).map(mean), 17 / 8, 0.02);
    const bare = middles.map((middle) => mean(middle.map((grains) => Number(grains === 0))));
    expectMean(batches(bare, 20).map(mean), 2 / Math.PI ** 2 - 4 / Math.PI ** 3, 0.005);
  });

  test('topples as often as Dhar’s formula says', () => {
    const angles = Array.from(
      { length: (size + 1) / 2 },
      (_, k) => ((2 * k + 1) * Math.PI) / (2 * size + 2),
    );
    const terms = angles.flatMap((a) =>
      angles.map(
        (b) => 1 / (Math.tan(a) * Math.tan(b)) ** 2 / (Math.sin(a) ** 2 + Math.sin(b) ** 2),
      ),
    );
    const exact = sum(terms) / (size * (size + 1)) ** 2;
    expectMean(
      batches(
        piles.map(({ avalanche }) => avalanche / 100),
        20,
      ).map(mean),
      exact,
      0.03 * exact,
    );
  });
});

test('aggregation grows a fractal of dimension 1.71', { tags: 'long' }, () => {
  const size = 200;
  const dimensions = overSeeds(10, (seed) => {
    const model = run('aggregation', { size, population: 4 }, 0, seed);
    while (model.measure().stuck < 2000 && !model.stopped) advance(model, 50);
    const order = valuesOf(model, 'dish', 'order');
    const gyration = (mass) => {
      const cells = order.flatMap((place, index) => (place > 0 && place <= mass ? [index] : []));
      const spread = (values) => mean(values.map((value) => value ** 2)) - mean(values) ** 2;
      return Math.sqrt(
        spread(cells.map((cell) => cell % size)) +
          spread(cells.map((cell) => Math.floor(cell / size))),
      );
    };
    const { stuck } = model.measure();
    return Math.log(stuck / 100) / Math.log(gyration(stuck) / gyration(100));
  });
  expectMean(dimensions, 1.71, 0.13);
});

test(
  'fireflies that all see each other end in step, as Mirollo and Strogatz proved',
  { tags: 'long' },
  () => {
    for (const model of overSeeds(8, (seed) =>
      run('fireflies', { population: 100, sight: 60 }, 1500, seed),
    ))
      expect(model.measure().synchrony).toBeGreaterThan(0.98);
  },
);

test.each([true, false])(
  'a virus dies out below its network’s threshold 1 / λ, and lasts well above it, with hubs %s',
  { tags: 'long' },
  (hubs) => {
    for (const seed of [1, 2, 3]) {
      const { ends } = run('virus', { hubs }, 0, seed).links('computers');
      // Power iteration on the matrix of links plus the identity, which keeps it from swinging.
      let [vector, largest] = [Array(300).fill(1), 0];
      for (let round = 0; round < 300; round++) {
        const next = [...vector];
        for (let end = 0; end < ends.length; end += 2) next[ends[end]] += vector[ends[end + 1]];
        largest = Math.max(...next);
        vector = next.map((value) => value / largest);
      }
      const recovery = 0.1;
      const infected = (factor) =>
        run(
          'virus',
          { hubs, recovery, transmission: (factor * recovery) / (largest - 1) },
          1000,
          seed,
        ).measure().infected;
      expect(infected(0.9)).toBe(0);
      expect(infected(4)).toBeGreaterThan(30);
    }
  },
);

// About the plain state the reaction's matrix is [[1, −1], [3, −2]], times the rate.
describe('Turing patterns', { tags: 'long' }, () => {
  // That is for continuous time. Rounds of this length lower it by about 0.5.
  test('need a ratio above (1 + √3)² = 7.46', () => {
    const contrast = (ratio) =>
      run('turing', { ratio, size: 40, rate: 0.03 }, 600).measure().contrast;
    expect(contrast(6.5)).toBeLessThan(0.01);
    expect(contrast(8.5)).toBeGreaterThan(0.1);
  });

  test.each([12, 20, 60])(
    'a ripple of wavelength %d changes as the linear theory says',
    (wavelength) => {
      const [size, ratio, rate, rounds] = [60, 20, 0.004, 6];
      // Giving an eighth to each neighbour is diffusion with a coefficient of 3/8.
      const damping = ((3 / 8) * ((2 * Math.PI) / wavelength) ** 2) / rate;
      const [a, d] = [1 - damping / ratio, -2 - damping];
      let [activator, inhibitor] = [0.02, 0];
      const [steps, slices] = [100, 10_000];
      const dt = (steps * rounds * rate) / slices;
      for (let slice = 0; slice < slices; slice++)
        [activator, inhibitor] = [
          activator + dt * (a * activator - inhibitor),
          inhibitor + dt * (3 * activator + d * inhibitor),
        ];

      const skin = run('turing', { size, ratio, rate });
      const wave = Array.from({ length: size * size }, (_, cell) =>
        Math.cos((2 * Math.PI * cell) / wavelength),
      );
      wave.forEach((height, cell) => skin.setField('skin', 'activator', [cell], 0.02 * height));
      const after = valuesOf(advance(skin, steps), 'skin', 'activator');
      // The model's own noise adds about 0.0003, and its grid and rounds a few per cent.
      expect(
        Math.abs(2 * mean(wave.map((height, cell) => height * after[cell])) - activator),
      ).toBeLessThan(0.001 + 0.05 * Math.abs(activator));
    },
  );
});

test('cooperators hold Nowak and May’s share of 12 ln 2 − 8', { tags: 'long' }, () => {
  const share = (size, seed) =>
    mean(
      series(
        run('cooperation', { size, start: 'one in ten' }, 60, seed),
        60,
        metric('cooperators'),
      ),
    );
  // Edges shelter cooperators. Their effect halves when the size doubles, so this cancels it.
  expectMean(
    overSeeds(5, (seed) => 2 * share(199, seed) - share(99, seed)),
    12 * Math.LN2 - 8,
    0.02,
  );
});
