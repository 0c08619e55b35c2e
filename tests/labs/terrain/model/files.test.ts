// @module-tag long
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashWorld } from '../../../../src/core/state/worlds.ts';
import { groundCellSize } from '../../../../src/elevation/grid.ts';
import { readGrid } from '../../../../src/elevation/readGrid.ts';
import { adopt } from '../../../../src/labs/terrain/model/files.ts';
import { terrain } from '../../../../src/labs/terrain/model/index.ts';
import { fileOf, rowsOf } from '../../../elevation/support/read.ts';
import { double, geoKeys, makeTiff } from '../../../elevation/support/tiff.ts';
import { GALLERY, runOf } from '../../../files/support.ts';
import { effort } from '../../../support/effort.ts';
import { stepped, worldOf } from '../support.ts';

const LABELS = ['GeoTIFF', 'ESRI ASCII grid'];

function exported(world, group, label) {
  return terrain.files
    .exports(world)
    .find((each) => each.group === group && each.label === label)
    .write();
}

async function worldFrom(bytes, flows, answers = {}) {
  const { grid, questions } = await readGrid(fileOf(bytes), answers);
  expect(questions).toBeUndefined();
  const { params, assets } = adopt(grid, 'land', terrain.params.parse({ flows }));
  return { origin: { params, seed: 1, assets }, grid };
}

/** Exports a world's land before its first step, and runs the same flows on both. */
async function expectSameRun(world, label, steps = 25) {
  const { origin } = await worldFrom(await exported(world, 'Heights', label), world.params.flows);
  terrain.check(origin);
  const again = terrain.create({ ...origin, seed: world.seed });
  expect(again.land.heights).toEqual(world.land.heights);
  const [first, second] = [world, again].map((each) => stepped(each, steps));
  expect(terrain.measure(second)).toEqual(terrain.measure(first));
  expect(hashWorld(terrain, second)).toBe(hashWorld(terrain, first));
  return terrain.measure(first);
}

const flowsAt = (row, column) => [
  { kind: 'wildfire', row, column, spreadRate: 15 },
  { kind: 'rain' },
  { kind: 'water', row: 1, column: 1, amount: 0.01 },
];

const heights = fc.oneof(
  fc.integer({ min: -50, max: 300 }),
  fc.double({ min: 1, max: 300, noNaN: true }),
);
const grids = fc.integer({ min: 5, max: 12 }).chain((columns) =>
  fc
    .array(
      fc.array(fc.option(heights, { freq: 15, nil: NaN }), {
        minLength: columns,
        maxLength: columns,
      }),
      { minLength: 5, maxLength: 12 },
    )
    .map((rows) =>
      rows.map((line, row) =>
        line.map((height, column) => (row === column ? height || 7 : height)),
      ),
    ),
);
const share = fc.double({ min: 0.3, max: 1, noNaN: true });
/** GeoTIFF keys, and a cell size and a place that suit them. */
const MAPS = [
  [{ 1024: 1, 3072: 32613 }, 30, 6e5, 5e6],
  [{ 1024: 1, 3072: 2231, 4099: 9003 }, 100, 3e6, 1.5e6],
  [{ 1024: 1, 3072: 3857 }, 40, 1e6, 9e6],
  [{ 1024: 1, 3072: 3395 }, 40, 1e6, -9e6],
  [{ 1024: 1, 3072: 3413, 4099: 9002 }, 50, 1e6, -3e6],
  [{ 1024: 2, 2048: 4326 }, 0.001, -120, 70],
  [{ 1024: 2, 2048: 4807, 2054: 9105 }, 0.001, 3, 55],
  [{ 3076: 9002, 4099: 9001 }, 25, 1000, 5000],
];

test.each(LABELS)(
  'imported land that is exported as %s opens again with the same run',
  async (label) => {
    const property = fc.asyncProperty(
      grids,
      fc.constantFrom(...MAPS),
      fc.tuple(share, share, share),
      fc.constantFrom(0, 0, 0.2),
      fc.constantFrom({}, {}, { reduce: '2' }),
      fc.constantFrom({}, {}, { cellSize: 7.3 }, { cellSize: { width: 11, height: 17 } }),
      async (rows, [keys, size, x, y], [wide, tall, far], skew, answers, correction) => {
        const [across, down] = [size * wide, size * tall];
        const matrix = [
          across,
          skew * down,
          0,
          x * far,
          skew * across,
          -down,
          0,
          y * far,
          0,
          0,
          0,
          0,
          0,
          0,
          0,
          1,
        ];
        const tiff = makeTiff(rows, {
          type: 'Float64',
          tags: { 34264: double(...matrix), 34735: geoKeys(keys) },
        });
        const { origin } = await worldFrom(tiff, flowsAt(2, 2), answers);
        await expectSameRun(
          terrain.create({ ...origin, params: { ...origin.params, ...correction } }),
          label,
        );
      },
    );
    await fc.assert(property, effort(100, 3));
  },
);

test.each(LABELS.flatMap((label) => ['island', 'canyon'].map((generator) => [generator, label])))(
  'the %s, as %s, burns as it did',
  async (generator, label) => {
    const world = worldOf({
      elevation: { generator, rows: 40, columns: 50 },
      flows: flowsAt(20, 25),
    });
    const { burntCells } = await expectSameRun(world, label, 400);
    expect(burntCells).toBeGreaterThan(100);
    expect(burntCells).toBeLessThanOrEqual(
      world.land.heights.filter((height) => height >= world.land.seaLevel).length,
    );
  },
);

test.each(LABELS)(
  'land that was stored in degrees, or whose size was assumed, burns as it did after %s',
  async (label) => {
    const { json } = GALLERY.find(({ name }) => name === 'terrain-jacksboro');
    const listed = Array.from({ length: 9 }, (_, row) =>
      Array.from({ length: 9 }, (_, column) => row * column),
    );
    for (const params of [
      { ...json.params, flows: flowsAt(150, 200) },
      { elevation: listed, flows: flowsAt(4, 4) },
    ]) {
      const { burntCells } = await expectSameRun(
        runOf({ ...json, params }, 0).runs[0].world,
        label,
      );
      expect(burntCells).toBeGreaterThan(20);
    }
  },
);

test.each(LABELS)('land of unknown size is still that after %s', async (label) => {
  const { origin } = await worldFrom('2 2\n1 2\n3 4.5', []);
  const { grid } = await worldFrom(await exported(terrain.create(origin), 'Heights', label), []);
  expect([rowsOf(grid), groundCellSize(grid)]).toEqual([
    [
      [1, 2],
      [3, 4.5],
    ],
    undefined,
  ]);
});

test.each(LABELS)('land whose heights were in feet is not converted twice by %s', async (label) => {
  const zip = new Uint8Array(
    readFileSync(new URL('../../../fixtures/land/feet-with-prj.zip', import.meta.url)),
  );
  const { origin } = await worldFrom(zip, flowsAt(1, 1), { 'height-unit': 'us-foot' });
  await expectSameRun(terrain.create(origin), label);
});

test.each(LABELS)(
  '%s holds each flow and the total depth of water, as they stood, with the holes',
  async (label) => {
    const flows = [
      { kind: 'water', row: 0, column: 0, amount: 2 },
      { kind: 'water', row: 0, column: 0, amount: 0.5 },
      { kind: 'fire', row: 0, column: 2 },
    ];
    const world = stepped(worldOf({ elevation: [[-9999, null, -9990]], flows }), 1);
    const files = ['Heights', 'Total water depth', 'Water 2', 'Fire'].map((group) =>
      exported(world, group, label),
    );
    stepped(world, 1);
    const grids = await Promise.all(
      files.map(async (bytes) => (await readGrid(fileOf(await bytes))).grid),
    );
    expect(grids.map((grid) => [...grid.heights])).toEqual([
      [-9999, NaN, -9990],
      [2.5, NaN, 0],
      [0.5, NaN, 0],
      [0, NaN, 1],
    ]);
  },
);
