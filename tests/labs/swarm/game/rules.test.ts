import { expect, test } from 'vitest';
import { Plan } from '../../../../src/experiments/plan.ts';
import { experimentOn } from '../../../../src/experiments/fromScenario.ts';
import { columnOf, FINISHED_AT, TICKS_AT, TrialRunner } from '../../../../src/experiments/trial.ts';
import { textExport } from '../../../../src/labs/swarm/model/files.ts';
import { swarm } from '../../../../src/labs/swarm/model/index.ts';
import { after, set, worldWith } from '../support.ts';
import { played, sessionOf, square, stillBee } from './support.ts';

const EAST = { tick: 0, act: { type: 'steer', heading: 90 } };
const player = (more) => ({ kind: 'player', speed: 2, radius: 5, start: [100, 100], ...more });
const game = (elements, steps, events = []) => played({ params: { elements }, events }, steps);

test('without a bot or steering, the player stays in the middle', () => {
  const { world } = game([{ kind: 'player' }, square(50, 50)], 500);
  expect(swarm.toJson(world).player).toMatchObject({ x: 400, y: 400, lives: 3, collected: [] });
});

test('the game is won in the step that touches the last flower', () => {
  const elements = [player(), square(150, 100), square(300, 100)];
  expect(game(elements, 17, [EAST]).measure()).toMatchObject({ score: 0, flowersLeft: 2 });
  expect(game(elements, 18, [EAST]).measure()).toMatchObject({ score: 1, flowersLeft: 1, won: 0 });
  const run = game(elements, 1000, [EAST]);
  expect([run.tick, run.outcome.verdict]).toEqual([93, 'won']);
  expect(run.measure()).toMatchObject({ score: 2, flowersLeft: 0, won: 1, survival: 93 });
});

test('each sting is followed by a moment of safety, and the last loses the game', () => {
  const run = game([player({ safety: 40, headStart: 10 }), stillBee(100, 100)], 1000);
  expect(run.world.game.stings).toEqual([11, 52, 93].map((tick) => ({ tick, x: 100, y: 100 })));
  expect([run.tick, run.outcome.verdict]).toEqual([93, 'lost']);
});

test('nothing stings in the step that wins', () => {
  const run = game([player({ lives: 1 }), stillBee(100, 100), square(100, 100)], 5);
  expect(run.measure()).toMatchObject({ won: 1, stings: 0 });
});

test('a queen who is held stings only where she is', () => {
  const hold = { type: 'moveQueen', swarm: 2, x: 150, y: 100, hold: 50 };
  const queen = { kind: 'swarm', drones: 0, start: [100, 100], queen: { speed: 100 } };
  const run = game([player({ headStart: 1 }), queen], 40, [{ tick: 1, act: hold }]);
  expect(run.measure().stings).toBe(0);
});

test('edits keep what is collected, and more lives set a lost game going again', () => {
  const world = worldWith([
    player({ lives: 1 }),
    square(500, 500),
    square(100, 100),
    stillBee(100, 100),
  ]);
  expect(after(10, world).tick).toBe(1);
  set(world, { 'elements.0.lives': 2, 'elements.2.color': '#000000', 'elements.-': square(9, 9) });
  expect(swarm.measure(after(10, world))).toMatchObject({
    score: 1,
    flowersLeft: 2,
    stings: 1,
    survival: 11,
  });
  set(world, { 'elements.0': null });
  expect(swarm.measure(world)).toMatchObject({ score: 0, flowersLeft: 3, stings: 0 });
});

test('a player changes no path of an insect that takes no notice', () => {
  const insects = [{ kind: 'swarm' }, { kind: 'beetle', count: 5 }, { kind: 'bee' }];
  const [alone, joined] = [insects, [...insects, player({ lives: 99 })]].map(
    (elements) => swarm.toJson(after(300, worldWith(elements))).agents,
  );
  expect(joined).toEqual(alone);
});

test('a second player is refused', () => {
  expect(() => worldWith([player(), player()])).toThrow('only one player');
});

test('the text file leaves the player out, and Save says so', () => {
  const text = textExport(worldWith([player(), { kind: 'bee' }]).params);
  expect(text.caveat).toBe('The player will be left out. To keep everything, save the setup.');
  expect(text.write()).toBe(textExport(worldWith([{ kind: 'bee' }]).params).write());
});

test("a sweep has the game's columns only if one of its trials can have a player", () => {
  const columnsOf = (json, vary = []) => {
    const experiment = experimentOn(sessionOf(json).document, 0);
    return new Plan({ ...experiment, vary }).metrics.map(({ name }) => name).join();
  };
  const usual = 'spread,alignment,insects';
  const all = `${usual},score,flowersLeft,stings,won,survival`;
  expect(columnsOf({})).toBe(usual);
  expect(columnsOf({ events: [{ tick: 5, set: { 'elements.-': player() } }] })).toBe(all);
  expect(columnsOf({}, [{ path: 'elements', values: [[], [player()]] }])).toBe(all);
});

test('a lost game is a finished trial, and only games get more than the usual steps', () => {
  const experimentWith = (elements) =>
    experimentOn(sessionOf({ params: { elements } }).document, 0);
  expect(experimentWith([{ kind: 'bee' }]).steps).toBe(1000);
  const plan = new Plan(experimentWith([player({ safety: 700 }), stillBee(100, 100)]));
  const { records } = new TrialRunner(plan).run([0]);
  const columns = [TICKS_AT, FINISHED_AT, columnOf(plan, 'won'), columnOf(plan, 'survival')];
  expect(columns.map((at) => records[at])).toEqual([1403, 1, 0, 1403]);
});
