// @vitest-environment jsdom
import { describe, expect, it } from 'vitest';
import { robots } from '../../../../src/labs/robots/model/index.ts';
import { colorTiles } from '../../../../src/labs/robots/view/draw/floor.ts';
import { pick, summarise } from '../../../../src/labs/robots/view/inspect.ts';
import { TOOLS } from '../../../../src/labs/robots/view/tools.ts';
import { setOption } from '../../../../src/store/looking.ts';
import { edit } from '../../../../src/store/revisions.ts';
import { posesOf, set, start, withRobot } from '../support.ts';
import { activeSlot } from '../../../../src/store/store.ts';
import { openRobots, shownRuns } from './support.ts';

/** The stage hands a tool its pane's run, which an edit at step 0 replaces. */
function drag(id: string, [x, y]: number[], [toX, toY] = [x, y]) {
  const context = {
    run: shownRuns()[0],
    params: activeSlot().params[0],
    radius: 0.5,
    reach: 0.5,
    edit,
  };
  const stroke = TOOLS.find((tool) => tool.id === id)?.press({ x, y }, context);
  stroke?.move?.({ x: toX, y: toY });
  stroke?.end?.({ x: toX, y: toY });
  return robots.toText(shownRuns()[0].world).split('\n');
}

const ROOM = { width: 5, height: 3, dirt: 0, robots: 0 };

describe('the tools', () => {
  it('draw a piece, move it no further than the wall, cut a hole in it and erase the rest', () => {
    openRobots({ params: ROOM });
    expect(drag('furniture', [2.9, 3], [0, 1.2])).toEqual(['###..', '###..', '.....']);
    expect(drag('move', [0.5, 2.5], [5, 0])).toEqual(['.....', '..###', '..###']);
    setOption('erasing', 'tiles');
    expect(drag('erase', [3.5, 1.5])).toEqual(['.....', '..#.#', '..###']);
    setOption('erasing', 'pieces');
    expect(drag('erase', [3.5, 0.5])).toEqual(['.....', '..#.#', '.....']);
  });

  it('spill dirt all along a quick stroke', () => {
    openRobots({ params: ROOM });
    expect(drag('spill', [0.2, 1.2], [5, 1.2])).toEqual(['.....', '11111', '.....']);
  });

  it.each([
    [3, '36333'],
    [7, '7+777'],
  ])('spill visibly on a floor of dirt %i that nobody has cleaned yet', (dirt, row) => {
    openRobots({ params: { ...ROOM, dirt } });
    expect(drag('spill', [1.5, 1.5])[1]).toBe(row);
    const pixels = new Uint32Array(15);
    colorTiles(pixels, shownRuns()[0].world, false);
    expect(pixels[6]).not.toBe(pixels[5]);
  });

  it('place a robot that faces along the drag', () => {
    openRobots({ params: ROOM });
    drag('robot', [3.5, 1.5], [1, 1.5]);
    expect(posesOf(shownRuns()[0].world)).toEqual([{ x: 3.5, y: 1.5, direction: 270 }]);
  });
});

it('tiles go from black through grey to white, and furniture is red', () => {
  const world = start({ width: 5, height: 1, furniture: [{ x: 4, y: 0, width: 1, height: 1 }] });
  world.dirt.set([3, 2, 1, 0]);
  const pixels = new Uint32Array(5);
  colorTiles(pixels, world, false);
  const [black, dark, light, white, red] = [...pixels].map((pixel) => [
    pixel & 255,
    (pixel >> 8) & 255,
  ]);
  expect(black[1]).toBeLessThan(30);
  expect(dark[1] - black[1]).toBeGreaterThan(50);
  expect(light[1] - dark[1]).toBeGreaterThan(50);
  expect(white).toEqual([255, 255]);
  expect(red[0]).toBeGreaterThan(3 * red[1]);
});

it('a picked robot is followed as it moves, and is gone once it is removed', () => {
  const world = start();
  const subject = pick(world, posesOf(world)[0], 0.1);
  robots.step(world, 5);
  expect(posesOf(world)[0]).toMatchObject({
    ...subject?.locate(world),
    direction: expect.any(Number),
  });
  expect(subject?.facts(world)).toContainEqual({ label: 'Knows', value: 'bumper only' });
  set(world, { robots: 0 });
  expect(subject?.locate(world)).toBeUndefined();
});

it('the summary says how far the cleaning has come', () => {
  const world = withRobot({ width: 4, height: 1, dirt: 1 }, { x: 0.5, y: 0.5, direction: 90 });
  robots.step(world, 1);
  expect(summarise(world)).toMatch(/^1 Standard robot in a room of 4 by 1 .*After 1 step, 25% of/);
});
