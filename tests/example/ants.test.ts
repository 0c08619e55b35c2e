import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LABS } from '../../src/labs/all.ts';
import { loaded } from '../../src/labs/loaded.ts';
import { ants } from './ants/model/index.ts';

// In this file it is the only lab, so the suites that every lab must pass run on it alone.
LABS.splice(0, LABS.length, ants);
loaded.labs.set(ants.name, ants);
await import('../labs/contract.test.ts');
await import('../labs/replay.test.ts');

test('the ant ends up building its highway, 2 cells along each axis in 104 steps', () => {
  const world = ants.create({ params: ants.params.parse({ size: 200 }), seed: 1, assets: {} });
  ants.step(world, 11_000);
  const before = { ...world, ...ants.measure(world) };
  ants.step(world, 104);
  expect([Math.abs(world.x - before.x), Math.abs(world.y - before.y)]).toEqual([2, 2]);
  expect(ants.measure(world).black - before.black).toBe(12);
});

test('its model and view together take under 250 lines', () => {
  const texts = ['model/index.ts', 'view/index.tsx'].map((name) =>
    readFileSync(new URL(`ants/${name}`, import.meta.url), 'utf8'),
  );
  expect(texts.join('').split('\n').length).toBeLessThan(250);
});
