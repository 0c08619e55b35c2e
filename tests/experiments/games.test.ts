import { expect, test } from 'vitest';
import { summariseGames } from '../../src/experiments/games.ts';
import { Tally, wilson } from '../../src/experiments/statistics.ts';
import { isBinary } from '../../src/experiments/trial.ts';
import { METRICS } from '../../src/labs/swarm/model/metrics.ts';

// From R: prop.test(x, n, correct = FALSE)$conf.int
test.each([
  [0, 50, 0, 0.0713475991],
  [1, 3, 0.0614919447, 0.792340399],
  [37, 50, 0.604468427, 0.841284725],
  [200, 200, 0.981154674, 1],
])('%i wins in %i games have the interval that R gives', (wins, games, low, high) => {
  const interval = {
    mean: wins / games,
    low: expect.closeTo(low, 7),
    high: expect.closeTo(high, 7),
  };
  expect(wilson(wins, games)).toEqual(interval);
  const sweep = new Tally('won', isBinary({ metrics: METRICS }, 'won'));
  for (let game = 0; game < games; game++) sweep.add(Number(game < wins), true);
  expect(sweep.summary()).toMatchObject(interval);
});

test('a game that the step limit ended is not won, and its time counts', () => {
  const games = ['won', 'lost', undefined].map((verdict, row) => ({
    row,
    verdict,
    steps: 100 * (row + 1),
    setbacks: [],
  }));
  expect(summariseGames(games)).toMatchObject({
    played: 3,
    undecided: 1,
    winRate: { mean: 1 / 3 },
    steps: { mean: 200 },
  });
});
