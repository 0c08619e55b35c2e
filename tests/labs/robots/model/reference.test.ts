import { describe, expect, it } from 'vitest';
import { meanSteps } from '../support.ts';

describe("MIT's acceptance ranges for the mean", () => {
  it.each([
    ['standard', 1, 1, 5, 5, 1, 142, 173],
    ['standard', 1, 1, 10, 10, 0.75, 183, 198],
    ['standard', 1, 1, 10, 10, 0.9, 298, 327],
    ['standard', 5, 1, 20, 20, 0.95, 289, 303],
    ['standard', 1, 0.2, 5, 20, 0.9, 1095, 1228],
    ['standard', 3, 0.5, 10, 10, 0.9, 155, 180],
    ['faulty', 1, 1, 5, 5, 1, 125, 275],
    ['faulty', 1, 1, 10, 10, 0.75, 210, 260],
    ['faulty', 1, 1, 10, 10, 0.9, 360, 415],
  ])(
    '%s × %i at speed %d in %i × %i to %d takes %i to %i steps',
    (strategy, robots, speed, width, height, coverage, least, most) => {
      const mean = meanSteps({ strategy, robots, speed, width, height, coverage, dirt: 1 }, 1000);
      expect(mean).toBeGreaterThanOrEqual(least);
      expect(mean).toBeLessThanOrEqual(most);
    },
  );
});

describe('the means of an independent, literal implementation', () => {
  // Their standard errors are under 0.4%, and those of 2,000 trials here are smaller.
  it.each([
    [1, 20, 20, 2065, 2490],
    [2, 20, 20, 1033, 1248],
    [5, 20, 20, 413, 499],
    [10, 20, 20, 206, 249],
    [2, 10, 30, 799, 994],
    [2, 20, 15, 786, 950],
    [2, 25, 12, 792, 968],
    [2, 50, 6, 841, 1178],
  ])('%i robots in %i × %i take %i and %i steps', (robots, width, height, standard, faulty) => {
    for (const [strategy, literal] of Object.entries({ standard, faulty })) {
      const mean = meanSteps({ strategy, robots, width, height }, 2000);
      expect(Math.abs(mean / literal - 1), strategy).toBeLessThan(0.012);
    }
  });
});
