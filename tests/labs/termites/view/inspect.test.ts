import { expect, it } from 'vitest';
import { termites } from '../../../../src/labs/termites/model/index.ts';
import { HeadingLog } from '../../../../src/labs/termites/view/draw/headings.ts';
import { pick, pointerText } from '../../../../src/labs/termites/view/inspect.ts';
import { TOOLS } from '../../../../src/labs/termites/view/tools.ts';
import { act, bare, make, plain } from '../support.ts';

it('follows the same termite while those before it are eaten, until it is eaten too', () => {
  const world = make({ termites: 100, predators: 30 });
  const { x, y } = plain(world).termites[99];
  const subject = pick(world, { x: x + 0.5, y: y + 0.5 }, 0);
  expect(subject?.title).toBe('Termite 100');
  let [last, outlived] = [{ x: x + 0.5, y: y + 0.5 }, 0];
  for (termites.step(world, 1); world.tick < 5000; termites.step(world, 1)) {
    const point = subject?.locate(world);
    if (!point) break;
    expect(Math.abs(point.x - last.x) + Math.abs(point.y - last.y)).toBe(1);
    [last, outlived] = [point, world.eaten];
  }
  expect(outlived).toBeGreaterThan(5);
  expect(subject?.locate(world)).toBeUndefined();
});

it('picks the patch where no agent is near, and nothing outside the grid', () => {
  const world = bare(6, 4);
  act(world, { type: 'paint', x: 4, y: 1 });
  const subject = pick(world, { x: 4.2, y: 1.9 }, 0.1);
  act(world, { type: 'drop', kind: 'termites', x: 4, y: 1, count: 3 });
  expect(subject?.facts(world)).toEqual([
    { label: 'Chips', value: '1' },
    { label: 'Termites', value: '3' },
    { label: 'Predators', value: '0' },
  ]);
  expect(pointerText(world, { x: 4.2, y: 1.9 })).toBe('4, 1: 1 chip');
  expect(pick(world, { x: -1, y: 1 }, 0.1)).toBeUndefined();
});

it('faces each termite the way that it last moved', () => {
  const world = make();
  const headings = new HeadingLog('termites');
  const before = plain(world).termites;
  headings.see(world);
  termites.step(world, 1);
  headings.see(world);
  plain(world).termites.forEach(({ x, y }, index) => {
    const move = [x - before[index].x, y - before[index].y].join();
    expect(['1,0', '0,1', '-1,0', '0,-1'][headings.of(world, index)]).toBe(move);
  });
});

it('paints a whole line however fast the pointer moves, up to the far edge', () => {
  const world = bare(6, 2);
  const run = { world, revision: 0, watchers: new Set<never>() };
  function edit(change) {
    act(world, change.act);
    return true;
  }
  TOOLS[0].press({ x: 1.5, y: 1.5 }, { run, radius: 0.5, reach: 1, edit })?.move?.({ x: 6, y: 2 });
  expect(termites.toText(world)).toBe('......\n.11111');
});
