// What each model's notes tell the reader to notice and to try, where results.test.ts does not show it.
// @module-tag long
import { expect, test } from 'vitest';
import {
  advance,
  change,
  expectBetween,
  mean,
  metric,
  overSeeds,
  run,
  series,
  sum,
  valuesOf,
} from './support.ts';

/** How well `later` matches `earlier` after a delay. */
function covariance(earlier, later, delay) {
  const [a, b] = [mean(earlier), mean(later)];
  return mean(later.slice(delay).map((value, index) => (value - b) * (earlier[index] - a)));
}

/** The handles of a square of cells. */
const patch = ({ grid }, x, y, side) =>
  Array.from(
    { length: side * side },
    (_, index) => (y + Math.floor(index / side)) * grid.width + x + (index % side),
  );

test('flocking: order needs alignment and little noise, and room needs separation', () => {
  const sky = run('flocking', {}, 600);
  expect(sky.measure().order).toBeGreaterThan(0.6);
  expect(change(sky, { alignment: 0 }, 300).measure().order).toBeLessThan(0.25);
  expect(change(sky, { alignment: 0.3, noise: 0.8 }, 300).measure().order).toBeLessThan(0.25);
  expect(change(sky, { noise: 0.25 }, 600).measure().order).toBeGreaterThan(0.6);
  const room = () => {
    const { handles, x, y } = sky.crowd('birds');
    const birds = [...handles];
    return mean(
      birds.map((a) =>
        Math.min(...birds.map((b) => (a === b ? Infinity : Math.hypot(x[a] - x[b], y[a] - y[b])))),
      ),
    );
  };
  const before = room();
  change(sky, { separation: 0 }, 100);
  expect(room()).toBeLessThan(before / 2);
});

test('segregation: mild wishes divide the town for good, and impossible ones do not', () => {
  const town = run('schelling');
  expect(town.measure().alike).toBeCloseTo(0.5, 1);
  expect(advance(town, 30).measure().alike).toBeCloseTo(0.8, 1);
  expect(change(town, { wanted: 4 }, 40).measure().alike).toBeGreaterThan(0.9);
  expect(change(town, { wanted: 1 }, 20).measure().alike).toBeGreaterThan(0.9);
  const restless = run('schelling', { wanted: 7 }, 30).measure();
  expect(restless.happy).toBeLessThan(0.05);
  expect(restless.alike).toBeCloseTo(0.5, 1);
  expect(run('schelling', { radius: 3, wanted: 18 }, 30).measure().alike).toBeGreaterThan(0.8);
});

test('segregation: one of two who are put in a home moves out, and nobody moves in a full town', () => {
  const homes = (town) => {
    const { handles, x, y } = town.crowd('people');
    return Array.from(handles, (person) => Math.floor(y[person]) * 10 + Math.floor(x[person]));
  };
  const town = run('schelling', { size: 10, wanted: 0 });
  const { x, y } = town.crowd('people');
  town.moveAgent('people', 1, x[0], y[0]);
  expect(new Set(homes(town)).size).toBe(79);
  const taken = new Set(homes(advance(town, 1)));
  expect(taken.size).toBe(80);

  for (let home = 0; home < 100; home++) {
    if (!taken.has(home))
      town.moveAgent('people', town.addAgent('people'), home % 10, Math.floor(home / 10));
  }
  const full = homes(town);
  expect(homes(change(town, { wanted: 8 }, 1))).toEqual(full);
});

test('wolves: peaks follow those of sheep, grass gains, and too much or too little food is fatal', () => {
  const history = series(run('wolves', {}, 100), 600, (model) => model.measure());
  const [sheep, wolves, grass] = ['sheep', 'wolves', 'grass'].map((name) =>
    history.map((now) => now[name]),
  );
  expect(covariance(sheep, wolves, 40)).toBeGreaterThan(0);
  expect(covariance(wolves, sheep, 40)).toBeLessThan(0);
  expect(covariance(sheep, grass, 0)).toBeLessThan(0);
  expect(run('wolves', { startingWolves: 0 }, 200).measure().grass).toBeLessThan(mean(grass) / 2);
  expect(run('wolves', { regrowth: 1 }, 600).measure().wolves).toBe(0);
  const poor = run('wolves', { regrowth: 40 }, 600).measure();
  expect(poor.wolves).toBe(0);
  expect(poor.sheep).toBeGreaterThan(100);
});

test('Life: the gun is wrecked, a maze fills the board, and a painted row blinks', () => {
  const gun = run('life', { start: 'glider gun' }, 900);
  const [now, later] = series(gun, 2, metric('alive'), 30);
  expect(later - now).not.toBe(5);
  expect(run('life', { fewest: 1, most: 5, density: 0.03 }, 300).measure().alive).toBeGreaterThan(
    0.45 * 120 ** 2,
  );
  const board = run('life', { start: 'nothing' });
  board.setField('board', 'alive', [121, 122, 123], true);
  const living = () =>
    valuesOf(board, 'board', 'alive').flatMap((alive, cell) => (alive ? [cell] : []));
  expect(series(board, 2, living)).toEqual([
    [2, 122, 242],
    [121, 122, 123],
  ]);
});

test('epidemic: local contacts flatten the peak, and vaccination or quick recovery stops it', () => {
  const course = (mixing) => {
    const model = run('epidemic', { mixing });
    const peak = Math.max(...series(model, 150, metric('infected'), 5));
    return { peak, ...advance(model, Infinity).measure() };
  };
  const [mixed, local] = [course(1), course(0)];
  expectBetween(mixed.recovered / 3000, 0.92, 0.96);
  expect(local.peak).toBeLessThan(mixed.peak / 2);
  expect(local.susceptible).toBeGreaterThan(2 * mixed.susceptible);
  const cases = (parameters) =>
    mean(overSeeds(4, (seed) => run('epidemic', parameters, Infinity, seed).measure().recovered));
  expect(cases({ mixing: 1, vaccinated: 0.75 })).toBeLessThan(75);
  expect(cases({ transmission: 0.04 })).toBeLessThan(75);
});

test('ants: the nearest pile goes first, lasting scent speeds the work, and new food is found', () => {
  const taken = (model) =>
    3 * run('ants').measure()['near pile'] - sum(Object.values(model.measure()));
  const colony = run('ants', {}, 800);
  const left = colony.measure();
  expect(left['near pile']).toBeLessThan(left['middle pile']);
  expect(left['middle pile']).toBeLessThan(left['far pile']);
  expect(taken(run('ants', { smell: false }, 800))).toBeLessThan(0.6 * taken(colony));
  expect(taken(run('ants', { evaporation: 0.3 }, 800))).toBeLessThan(0.6 * taken(colony));

  const picnic = patch(colony, 58, 62, 6);
  colony.setField('ground', 'food', picnic, 5);
  const food = valuesOf(advance(colony, 800), 'ground', 'food');
  expect(sum(picnic.map((cell) => food[cell]))).toBeLessThan(90);
});

test('slime mould: the mesh coarsens, widens with reach, breaks with spread, and needs turning', () => {
  /** The veins that a row of the dish crosses, on average. */
  const veins = (model) => {
    const lit = valuesOf(model, 'dish', 'trail').map((trail) => trail > 1.5);
    return lit.filter((on, cell) => on && !lit[cell - 1]).length / model.grid.height;
  };
  const mould = run('slime', {}, 40);
  const young = veins(mould);
  const older = veins(advance(mould, 80));
  expect(older).toBeLessThan(young);
  expect(veins(run('slime', { reach: 20 }, 120))).toBeLessThan(0.8 * older);
  expect(run('slime', { spread: 90 }, 120).measure().gathering).toBeGreaterThan(
    1.5 * mould.measure().gathering,
  );

  const food = patch(mould, 98, 98, 5);
  mould.setField('dish', 'food', food, 1);
  const { handles, x, y } = advance(mould, 60).crowd('specks');
  const visitors = handles.filter((speck) => Math.hypot(x[speck] - 100, y[speck] - 100) < 6).length;
  expect(visitors).toBeGreaterThan((2 * handles.length * Math.PI * 6 ** 2) / 200 ** 2);
  mould.setField('dish', 'food', food, 0);
  expect(change(mould, { turn: 0 }, 80).measure().gathering).toBeLessThan(1.5);
});

test('virus: hubs keep it alive, and protecting them ends it', () => {
  const survivals = (parameters) =>
    sum(overSeeds(8, (seed) => Number(!run('virus', parameters, 600, seed).stopped)));
  expect(survivals({ transmission: 0.008 })).toBeGreaterThanOrEqual(6);
  expect(survivals({ transmission: 0.008, hubs: false })).toBe(0);
  expect(survivals({ protection: 0.05 })).toBeGreaterThanOrEqual(6);
  expect(survivals({ protection: 0.05, protect: 'best linked' })).toBe(0);
  const links = (hubs) => run('virus', { hubs }).links('computers').ends.length;
  expect(links(false)).toBe(links(true));
});

test('virus: an added computer joins the network, and removing hubs starves the virus', () => {
  const network = run('virus', {}, 200);
  const linksOf = (computer) =>
    network.links('computers').ends.filter((end) => end === computer).length / 2;
  const added = network.addAgent('computers');
  const before = advance(network, 1).measure().infected;
  expect(linksOf(added)).toBe(2);
  const hubs = [...network.crowd('computers').handles].sort((a, b) => linksOf(b) - linksOf(a));
  network.removeAgents('computers', hubs.slice(0, 10));
  expect(advance(network, 200).measure().infected).toBeLessThan(before / 4);
});

test('forest fire: a tenth more trees, and nearly all burn', () => {
  expect(run('forest-fire', { density: 0.55 }, Infinity).measure().burnt).toBeLessThan(0.12);
  expect(run('forest-fire', { density: 0.65 }, Infinity).measure().burnt).toBeGreaterThan(0.9);
});

test('traffic: jams go backwards and need dawdling, and a higher limit does not help', () => {
  const road = run('traffic', {}, 200);
  const stopped = valuesOf(road, 'diagram', 'speed').map((speed) => speed === 0);
  const shifted = (cells) =>
    stopped.filter((here, cell) => here && stopped[cell + 10 * 200 + cells]).length;
  expect(shifted(-6)).toBeGreaterThan(1.5 * shifted(6));

  expect(change(run('traffic', { density: 0.15 }, 100), { dawdling: 0 }, 200).measure()).toEqual({
    flow: 0.75,
    stopped: 0,
  });
  const flow = (parameters) => mean(series(run('traffic', parameters, 100), 400, metric('flow')));
  expect(flow({ density: 0.12 })).toBeGreaterThan(Math.max(flow({ density: 0.09 }), flow({})));
  expectBetween(flow({ limit: 9 }) / flow({}), 0.95, 1.05);
});

test('fireflies: they recover from a fright only if nudged, and short sight keeps order local', () => {
  const night = run('fireflies', {}, 1200);
  expect(night.measure().synchrony).toBeGreaterThan(0.9);
  night.act(0);
  expect(night.measure().synchrony).toBeLessThan(0.1);
  expect(advance(night, 1500).measure().synchrony).toBeGreaterThan(0.9);
  night.act(0);
  expect(change(night, { nudge: 0 }, 600).measure().synchrony).toBeLessThan(0.1);
  expect(run('fireflies', { sight: 3 }, 1200).measure().synchrony).toBeLessThan(0.5);
});

test('Sugarscape: wealth grows unequal, and without newcomers the frugal survive', () => {
  const land = run('sugarscape');
  expectBetween(land.measure().gini, 0.2, 0.26);
  expectBetween(advance(land, 200).measure().gini, 0.42, 0.55);
  const wealth = Array.from(land.crowd('foragers').handles, (forager) =>
    land.field('foragers', 'wealth').get(forager),
  );
  expect(wealth.filter((own) => own < mean(wealth)).length).toBeGreaterThan(wealth.length / 2);

  const closed = run('sugarscape', { generations: false }, 200);
  const { foragers, appetite } = closed.measure();
  expectBetween(foragers, 100, 200);
  expect(appetite).toBeLessThan(2.2);
  expect(change(closed, { growth: 0.25 }, 500).measure().foragers).toBeLessThan(foragers);
});

test('sandpile: it tunes itself from either side, and grows a square on a bed of two', () => {
  const pile = (startingGrains, steps) =>
    run('sandpile', { size: 61, drop: 'anywhere', rate: 100, startingGrains }, steps);
  const [low, high] = [pile(0, 120), pile(3, 120)];
  expectBetween(low.measure().height, 2.05, 2.15);
  expectBetween(high.measure().height, 2.05, 2.15);
  const avalanches = series(change(low, { rate: 1 }, 0), 2000, metric('avalanche'));
  expect(avalanches.filter((size) => size === 0).length).toBeGreaterThan(1000);
  expect(Math.max(...avalanches)).toBeGreaterThan(2000);

  const changed = valuesOf(run('sandpile', { startingGrains: 2 }, 50), 'table', 'grains').flatMap(
    (grains, cell) => (grains === 2 ? [] : [[(cell % 121) - 60, Math.floor(cell / 121) - 60]]),
  );
  const reach = (dx, dy) => Math.max(...changed.map(([x, y]) => x * dx + y * dy));
  // A disc reaches 1.41 times as far in x + y as in x, and a square twice.
  expect(reach(1, 1) / reach(1, 0)).toBeGreaterThan(1.9);
});

test('aggregation: less sticky particles make a denser cluster', () => {
  const mass = (stickiness) =>
    mean(
      overSeeds(
        2,
        (seed) => run('aggregation', { stickiness, size: 100 }, Infinity, seed).measure().stuck,
      ),
    );
  expectBetween(mass(0.05) / mass(1), 2, 3);
});

test('Ising: heat destroys the magnet, and a cold one resists a weak field', () => {
  const start = { start: 'all up', size: 80 };
  expectBetween(
    run('ising', { ...start, temperature: 3 }, 150).measure().magnetisation,
    -0.15,
    0.15,
  );
  const cold = run('ising', { ...start, temperature: 1.5, field: -0.1 }, 300);
  expect(cold.measure().magnetisation).toBeGreaterThan(0.9);
  expect(change(cold, { field: -0.6 }, 150).measure().magnetisation).toBeLessThan(-0.9);
});

test('Turing: supply turns stripes into spots, and a pattern fades and comes back with the ratio', () => {
  const brightShare = (model) => {
    const skin = valuesOf(model, 'skin', 'activator');
    const middle = (Math.min(...skin) + Math.max(...skin)) / 2;
    return mean(skin.map((value) => Number(value > middle)));
  };
  const skin = run('turing', { size: 40 }, 250);
  expectBetween(brightShare(skin), 0.45, 0.55);
  expect(brightShare(change(skin, { supply: -0.15 }, 250))).toBeLessThan(0.4);
  expect(brightShare(change(skin, { supply: 0.15 }, 250))).toBeGreaterThan(0.6);
  expect(change(skin, { supply: 0, ratio: 5 }, 300).measure().contrast).toBeLessThan(0.01);
  expect(change(skin, { ratio: 20 }, 400).measure().contrast).toBeGreaterThan(0.3);
});

test('Turing: a slower reaction makes wider stripes', () => {
  const width = (rate) => run('turing', { size: 60, rate }, 2.4 / rate).measure().stripeWidth;
  expectBetween(width(0.004) / width(0.015), 1.6, 2.4);
});

test('cooperation: one cheat makes a symmetric pattern, and temptation decides who wins', () => {
  const cheats = valuesOf(run('cooperation', {}, 80), 'board', 'cheats');
  expect(new Set(cheats).size).toBe(2);
  expect(cheats.toReversed()).toEqual(cheats);
  expect(cheats.map((_, cell) => cheats[(cell % 99) * 99 + Math.floor(cell / 99)])).toEqual(cheats);
  const share = (temptation) =>
    run('cooperation', { start: 'one in ten', temptation }, 60).measure().cooperators;
  expect(share(1.7)).toBeGreaterThan(0.6);
  expect(share(2.1)).toBeLessThan(0.1);
});
