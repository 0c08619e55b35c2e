// How often the indices' intervals hold the exact Ishigami values:
//   npx tsx tests/research/coverage.ts SAMPLES NOISE REPEATS
import { argv } from 'node:process';
import { randomGaussian } from '../../src/core/maths/gaussian.ts';
import { createStream } from '../../src/core/maths/random.ts';
import { sobolShares } from '../../src/experiments/sensitivity/indices.ts';
import { samplePoints } from '../../src/experiments/sensitivity/sampling.ts';
import { ishigamiShares } from './ishigami.ts';

export function coverage(samples: number, noise: number, repeats: number) {
  const { first, total } = ishigamiShares(noise);
  const exact = [...first, ...total];
  const covered = exact.map(() => 0);
  let close = 0;
  for (let seed = 1; seed <= repeats; seed++) {
    const [pointOf, stream] = [samplePoints(samples, 3, seed), createStream(seed, 0)];
    const values = Float64Array.from({ length: 6 * samples }, (_, row) => {
      const [a, b, c] = pointOf(row).map((place) => (2 * place - 1) * Math.PI);
      return (
        Math.sin(a) * (1 + 0.1 * c ** 4) + 7 * Math.sin(b) ** 2 + noise * randomGaussian(stream)
      );
    });
    const shares = sobolShares(values, 3, [...Array(samples).keys()]);
    const found = shares ? [...shares.first, ...shares.total] : [];
    for (const [at, { interval }] of found.entries()) {
      if (interval[0] <= exact[at] && exact[at] <= interval[1]) covered[at]++;
    }
    if (found.every(({ value }, at) => Math.abs(value - exact[at]) < 0.02)) close++;
  }
  return {
    each: covered.map((count) => count / repeats),
    overall: covered.reduce((a, b) => a + b) / exact.length / repeats,
    allWithinTwoPoints: close / repeats,
  };
}

if (argv[1].endsWith('coverage.ts')) {
  const [samples = 4096, noise = 0, repeats = 400] = argv.slice(2).map(Number);
  console.log(JSON.stringify(coverage(samples, noise, repeats)));
}
