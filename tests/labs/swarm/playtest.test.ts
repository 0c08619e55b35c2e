import { expect, test } from 'vitest';
import { paceOf } from '../../../src/core/document/games.ts';
import { toScreen } from '../../../src/kit/viewport.ts';
import { densityOf } from '../../../src/labs/swarm/view/difficulty/density.ts';
import { layersOf } from '../../../src/labs/swarm/view/draw/looks.ts';
import { frame } from '../../../src/labs/swarm/view/playtest/camera.ts';
import { played, sessionOf, square, stillBee } from './game/support.ts';

const FIELD = { width: 2000, height: 1200 };
const CANVAS = { width: 800, height: 600 };

test('a camera that follows the player into a corner shows what lies across both edges', () => {
  const { tiles, player } = frame(FIELD, { x: 10, y: 1190 }, CANVAS, 1, true);
  expect(player).toEqual({ x: expect.closeTo(400, -0.1), y: expect.closeTo(300, -0.1) });
  expect(tiles).toHaveLength(4);
  // This is 30 to the west of the player and 40 to its north, and north is up.
  const images = tiles.map((tile) => toScreen(tile, { x: 1980, y: 30 }));
  const { scaleX } = tiles[0];
  expect(images).toContainEqual({
    x: expect.closeTo(player.x - 30 * scaleX),
    y: expect.closeTo(player.y - 40 * scaleX),
  });
});

test.each([
  ['fits', { width: 1000, height: 500 }, true, 160],
  ['may not follow', { width: 4000, height: 2000 }, false, 40],
])('a camera that %s shows the whole field once', (_, field, follows, playerX) => {
  const { tiles, player } = frame(field, { x: 200, y: 0 }, CANVAS, 1, follows);
  expect(tiles).toHaveLength(1);
  expect(toScreen(tiles[0], { x: field.width, y: field.height })).toEqual({ x: 800, y: 100 });
  expect(player).toEqual({ x: playerX, y: 500 });
});

test('the map of stings is in proportion to their number, and spreads across the edges', () => {
  const places = [
    { x: 0, y: 0 },
    { x: 1, y: 1 },
    { x: 1000, y: 600 },
  ];
  const { columns, rows, shares } = densityOf(FIELD, places);
  expect([shares[0], shares[(rows / 2) * columns + columns / 2]]).toEqual([1, 0.5]);
  expect(shares.at(-1)).toBeCloseTo(shares[columns + 1]);
  expect(shares.at(-1)).toBeGreaterThan(0.5);
});

test.each([
  [undefined, 100],
  [60, 60],
  [5000, 100],
  ['max', 100],
])('a level saved at the speed %s is played at %i steps a second', (speed, pace) => {
  const { lab, document } = sessionOf({ speed, params: { elements: [{ kind: 'player' }] } });
  expect(paceOf(lab, document)).toBe(pace);
});

test('a flower that is added last covers the insects, except in a game', () => {
  const layersWith = (...more) => {
    const { world } = played({ params: { elements: [stillBee(9, 9), square(9, 9), ...more] } }, 0);
    return layersOf(world, false).map(({ flower }) => (flower ? 'flower' : 'insects'));
  };
  expect(layersWith()).toEqual(['insects', 'flower']);
  expect(layersWith({ kind: 'player' })).toEqual(['flower', 'insects']);
});
