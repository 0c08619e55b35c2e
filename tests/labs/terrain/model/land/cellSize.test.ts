import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withChange } from '../../../../../src/core/document/editing.ts';
import { MissingValueError } from '../../../../../src/core/params/missingValue.ts';
import { openFile } from '../../../../../src/files/open.ts';
import { terrain } from '../../../../../src/labs/terrain/model/index.ts';
import { fileOf } from '../../../../elevation/support/read.ts';
import { savedIn, sessionAt } from '../../../../files/support.ts';

const HILL = `9 9\n${Array.from({ length: 81 }, (_, cell) => 1000 + 7 * (cell % 9)).join(' ')}`;
const WILDFIRE = { kind: 'wildfire', row: 4, column: 4 };

function openHill(flows, answers = {}) {
  const currentParams = { terrain: terrain.params.parse({ flows }) };
  return openFile(fileOf(HILL, 'hill.elevation'), { currentParams, answers, freshSeed: 1 });
}

const changed = (session, change, tick = 0) =>
  sessionAt({ document: withChange(session, change).document, tick: 0 }, tick);
const stateOf = (session) => terrain.toJson(session.runs[0].world);

test('land with no cell size runs every flow that needs none, with no question', async () => {
  const flows = [
    ...['water', 'fire', 'lava'].map((kind) => ({ ...WILDFIRE, kind })),
    { kind: 'rain' },
  ];
  const session = sessionAt(savedIn(await openHill(flows)));
  expect(stateOf(session).cellSize).toBeNull();
  const [unknown, known] = [{}, { cellSize: 3 }].map((set) =>
    changed(session, { set }, 10).hashes(),
  );
  expect(unknown).toEqual(known);
});

test('a wildfire that would be kept asks for the cell size, and has no default', async () => {
  const { questions } = await openHill([WILDFIRE]);
  expect(questions.map(({ option, fallback }) => [option, fallback])).toEqual([
    ['cell-size', undefined],
  ]);
  expect((await openHill([{ ...WILDFIRE, row: 200 }])).kind).toBe('scenario');
  await expect(openHill([WILDFIRE], { 'cell-size': 'unknown' })).rejects.toThrow('--cell-size');
});

test('a wildfire that is added later wants the size, and then burns as if the file had given it', async () => {
  const session = sessionAt(savedIn(await openHill([])));
  expect(() => withChange(session, { set: { 'flows.-': WILDFIRE } })).toThrow(MissingValueError);
  const burnt = (cellSize) =>
    changed(session, { set: { 'flows.-': WILDFIRE, cellSize } }, 8).hashes();
  expect(burnt(5)).toEqual(
    sessionAt(savedIn(await openHill([WILDFIRE], { 'cell-size': '5' })), 8).hashes(),
  );
  expect(burnt(5)).not.toEqual(burnt(30));
});

test.each([
  ['land that version 1.0 saved', readFileSync('tests/fixtures/land/imported-1.0.json'), {}],
  ['an SRTM tile with no place', new Uint8Array(2 * 1201 * 1201), { tile: 'unknown', reduce: '8' }],
])('a flood on %s wants the cell size, which was only guessed', async (_, bytes, answers) => {
  const session = sessionAt(
    savedIn(await openFile(fileOf(bytes, 'land'), { answers, freshSeed: 1 })),
  );
  const set = { flows: [{ kind: 'flood', rain: 60 }] };
  expect(() => withChange(session, { set })).toThrow(MissingValueError);
  const { world } = changed(session, { set: { ...set, cellSize: 10 } }, 1).runs[0];
  const cells = stateOf(session)
    .elevation.flat()
    .filter((height) => height !== null).length;
  // A millimetre of rain on cells of 100 m².
  expect(terrain.measure(world).waterIn).toBeCloseTo(cells * 0.1, 6);
});

test('correcting the cell size keeps what was built on the land', async () => {
  const dam = { act: { type: 'raise', cells: [[4, 4]], radius: 1, height: 5 } };
  const built = changed(sessionAt(savedIn(await openHill([]))), dam);
  const corrected = changed(built, { set: { cellSize: { width: 10, height: 20 } } });
  expect(stateOf(corrected)).toEqual({ ...stateOf(built), cellSize: { width: 10, height: 20 } });
  expect(stateOf(corrected).elevation[4][4]).toBe(1033);
});

test("the heights' unit can be corrected either way", async () => {
  const firstHeight = async (taken, heightUnit) => {
    const session = sessionAt(savedIn(await openHill([], { 'height-unit': taken })));
    return stateOf(changed(session, { set: { 'elevation.heightUnit': heightUnit } }))
      .elevation[0][1];
  };
  expect(await firstHeight('metre', 'foot')).toBe(306.9336);
  expect(await firstHeight('foot', 'metre')).toBe(1007);
  await expect(firstHeight('millimetre', 'kilometre')).resolves.toBe(1_007_000);
});
