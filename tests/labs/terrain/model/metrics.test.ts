import { expect, it } from 'vitest';
import { terrain } from '../../../../src/labs/terrain/model/index.ts';
import { set, stepped, worldOf } from '../support.ts';

const FLAT = Array.from({ length: 21 }, () => Array.from({ length: 21 }, () => 10));
const MIDDLE = { row: 10, column: 10 };
const WILDFIRE = { kind: 'wildfire', ...MIDDLE };

function litAfter(steps, flows, elevation = FLAT) {
  const world = stepped(worldOf({ elevation, flows }), steps);
  set(world, { 'flows.-': WILDFIRE });
  return world;
}

it.each([
  ['lava', 'Wildfire cannot burn: its source is on lava.'],
  ['water', 'Wildfire cannot burn: its source is under water.'],
])('says why a wildfire on %s does not burn, at once and later', (kind, words) => {
  const world = litAfter(20, [{ kind, ...MIDDLE }]);
  expect(terrain.notice(world)).toBe(words);
  expect(terrain.notice(stepped(world, 5))).toBe(words);
  expect(terrain.measure(world).burningCells).toBe(0);
});

it('says that a wildfire is in the sea', () => {
  const world = litAfter(0, [], { generator: 'island', rows: 200, columns: 200 });
  expect(terrain.notice(world)).toBe('Wildfire cannot burn: its source is in the sea.');
});

it("says that a wildfire is on another's scar, and nothing of the one that burns", () => {
  expect(terrain.notice(litAfter(10, [WILDFIRE]))).toBe(
    'Wildfire 2 is out: the ground at its source has already burnt.',
  );
});

it('says nothing while a front burns, though its source is ash', () => {
  const world = litAfter(0, []);
  expect(terrain.notice(world)).toBeUndefined();
  stepped(world, 50);
  expect(world.flows[0].layer.values[world.land.cellAt(MIDDLE)]).toBe(0);
  expect(terrain.notice(world)).toBeUndefined();
});

it('says that sources on the border cannot spread, and only counts them past two', () => {
  const flows = ['water', 'fire', 'lava'].map((kind) => ({ kind, row: 0, column: 5 }));
  const world = stepped(worldOf({ elevation: FLAT, flows }), 10);
  expect(terrain.measure(world)).toMatchObject({ wetCells: 1, burningCells: 1, lavaCells: 0 });
  expect(terrain.notice(world)).toBe(
    'Water cannot spread: its source is on the border of the map. ' +
      'Fire cannot spread: its source is on the border of the map. 1 more source cannot spread.',
  );
});
