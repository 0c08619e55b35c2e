import { Ray, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { adopt } from '../../../../../src/labs/terrain/model/files.ts';
import { terrain } from '../../../../../src/labs/terrain/model/index.ts';
import { Block } from '../../../../../src/labs/terrain/view/three/block.ts';
import { exaggerationFor } from '../../../../../src/labs/terrain/view/three/exaggeration.ts';
import { Lattice } from '../../../../../src/labs/terrain/view/three/lattice.ts';
import { Surface } from '../../../../../src/labs/terrain/view/three/surface.ts';

function worldOn(rows, columns, heightAt, { flows = [], cell } = {}) {
  const heights = Float64Array.from({ length: rows * columns }, (_, at) =>
    heightAt(Math.floor(at / columns), at % columns),
  );
  const { params, assets } = adopt({ rows, columns, heights, cell }, 'land', { flows });
  return terrain.create({ params: terrain.params.parse(params), assets, seed: 1 });
}

const bowl = (row, column) => ((row - 30) ** 2 + (column - 40) ** 2) / 10;
const texturesOf = ({ color, relief, shape }) => [color, relief, shape];

/** Stands in for the graphics card: it takes a texture whole once, and then only the ranges that are marked. */
function upload(texture, held) {
  const { data } = texture.image;
  held ??= data.slice();
  for (const { start, count } of texture.updateRanges)
    held.set(data.subarray(start, start + count), start);
  texture.clearUpdateRanges();
  texture.onUpdate();
  return held;
}

describe('the surface', () => {
  const flows = [
    { kind: 'water', row: 30, column: 40, amount: 10 },
    { kind: 'lava', row: 10, column: 12 },
  ];

  test('sent piece by piece is the same as one made afresh, after a rewind too', () => {
    const world = worldOn(60, 80, bowl, { flows });
    const start = worldOn(60, 80, bowl, { flows });
    const surface = new Surface(world.land.grid, 2000);
    let held = [];
    for (const shown of [world, world, world, start]) {
      terrain.step(world, 30);
      surface.update(shown);
      const before = held;
      held = texturesOf(surface).map((texture, index) => upload(texture, before[index]));
      const fresh = new Surface(world.land.grid, 2000);
      fresh.update(shown);
      expect(held).toEqual(texturesOf(fresh).map(({ image }) => image.data));
    }
  });

  test('sends a few texels for a small flow, and none when nothing changed', () => {
    const world = worldOn(60, 80, bowl, { flows: flows.slice(0, 1) });
    const surface = new Surface(world.land.grid, 2000);
    surface.update(world);
    for (const texture of texturesOf(surface)) upload(texture);
    terrain.step(world, 1);
    expect(surface.update(world)).toBe(true);
    for (const { updateRanges, image } of texturesOf(surface)) {
      const sent = updateRanges.reduce((sum, { count }) => sum + count, 0);
      expect(sent).toBeGreaterThan(0);
      expect(sent).toBeLessThan(image.data.length / 20);
    }
    expect(surface.update(world)).toBe(false);
  });
});

test.each([
  [300, 300, 1],
  [2048, 2048, 6],
  [3, 100_000, 49],
])('a grid of %i × %i is drawn at one cell in %i', (rows, columns, stride) => {
  expect(new Lattice({ rows, columns }, 150_000).stride).toBe(stride);
});

describe('the block', () => {
  function blockOf(world, exaggeration) {
    const block = new Block(world.land.grid, 2000);
    block.exaggerate(exaggeration);
    return block;
  }

  test('has the true proportions of the land, times the exaggeration', () => {
    const world = worldOn(10, 10, (row) => 100 * row, { cell: { width: 100, height: 200 } });
    const { max } = blockOf(world, 2).bounds();
    expect([2 * max.x, max.y, 2 * max.z].map((side) => Math.round(side * 2000))).toEqual([
      1000, 1800, 2000,
    ]);
  });

  test('picks the cell that a ray meets first, and nothing in a hole or the sky', () => {
    const world = worldOn(60, 80, (row, column) =>
      row === 5 && column === 5 ? NaN : bowl(row, column),
    );
    const block = blockOf(world, 3);
    const pick = (eye, target) =>
      block.pick(world, new Ray(eye, target.clone().sub(eye).normalize()));
    const eye = new Vector3(0.3, 2, 1.2);
    for (const place of [
      { row: 30, column: 40 },
      { row: 2, column: 77 },
      { row: 50, column: 9 },
    ]) {
      expect(pick(eye, block.pointAt(world, place))).toEqual(place);
    }
    const hole = block.pointAt(world, { row: 5, column: 5 });
    expect(pick(hole.clone().setY(2), hole.setY(0))).toBeUndefined();
    expect(pick(new Vector3(0, 2, 0), new Vector3(0, 3, 0))).toBeUndefined();
  });
});

test.each([
  [0, 10],
  [65, 6],
  [900, 1],
  [65535, 0.02],
])('a relief of %i m over 3 km starts at %f times', (relief, initial) => {
  const world = worldOn(2, 100, (_, column) => (column / 99) * relief);
  const option = exaggerationFor(world.land.grid);
  expect(option.initial).toBe(initial);
  expect(option.min).toBeLessThan(initial);
  expect(option.max).toBeGreaterThan(initial);
});
