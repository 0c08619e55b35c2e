// Fetched land in files, links, the library and the command.
// @module-tag long
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { fromArrayBuffer } from 'geotiff';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { hashState } from '../../src/core/maths/hash.ts';
import { Session } from '../../src/core/run/session.ts';
import { experimentFragment, fragmentOf, readFragment, runFragment } from '../../src/files/link.ts';
import { readWork } from '../../src/files/readWork.ts';
import { setupJson } from '../../src/files/write.ts';
import { openFile, openPlace, openScenario, saveRun, terrain } from '../../src/index.ts';
import { worldOfStep } from '../../src/lessons/setups.ts';
import { fetchHeights } from '../../src/places/heights.ts';
import { landOf } from '../../src/places/land.ts';
import { TILES_CREDIT } from '../../src/places/service.ts';
import { buildCommand } from '../support/command.ts';
import { hills, startTileServer } from '../support/tileServer.ts';

const server = await startTileServer();
const { tiles } = server;
afterAll(server.stop);
beforeEach(() => void server.reset());

const raised = (latitude, longitude) => hills(latitude, longitude) + 1;

async function runOnPlace() {
  const { session } = await openPlace('40.377, -105.522', {
    extent: 4,
    cells: 200,
    tiles: `${tiles}?key=secret`,
  });
  session.seek(20);
  return session;
}

const linkTo = (session) =>
  runFragment({ document: session.document, tick: session.tick, hashes: session.hashes() });

async function follow(link) {
  const { kind, places } = readFragment(link);
  expect(kind).toBe('unfetched');
  const fetched = {};
  for (const [key, { site, belowZero }] of Object.entries(places)) {
    fetched[key] = landOf(await fetchHeights(site, { tiles }), belowZero).asset;
  }
  return readFragment(link, fetched);
}

test('a saved file holds the heights and their credit, but not the address', async () => {
  const session = await runOnPlace();
  const text = saveRun(session);
  server.reset();
  expect(openScenario(text).hashes()).toEqual(session.hashes());
  expect(server.asked).toEqual([]);
  expect(JSON.parse(text).params.elevation.credit).toMatch(/Terrain Tiles/);
  expect(text).not.toMatch(/secret|127\.0/);
  expect(linkTo(openScenario(text))).toBe(linkTo(session));
});

test('exported heights open again at the same place and size', async () => {
  const { world } = (await runOnPlace()).runs[0];
  const bytes = await terrain.files.exports(world)[0].write();
  const { grid } = (await openFile({ name: 'land.tif', bytes })).session.runs[0].world.land;
  expect(grid.ground).toEqual({ width: 20, height: 20 });
  expect(grid.corner.south + 100 * grid.cell.height).toBeCloseTo(40.377, 9);
  expect(grid.corner.west + 100 * grid.cell.width).toBeCloseTo(-105.522, 9);
});

test('every exported grid carries the credit', async () => {
  const { world } = (await runOnPlace()).runs[0];
  const credits = [];
  for (const file of terrain.files.exports(world)) {
    const bytes = await file.write();
    if (file.suffix.endsWith('.tif')) {
      const image = await (await fromArrayBuffer(bytes.slice().buffer)).getImage();
      credits.push((await image.getFileDirectory().loadValue('Copyright')).replace('\0', ''));
    } else {
      const [, notes] = Object.entries(unzipSync(bytes)).find(([name]) => name.endsWith('.xml'));
      credits.push(/"TIFFTAG_COPYRIGHT">([^<]*)/.exec(strFromU8(notes))[1]);
    }
  }
  expect(credits).toEqual(Array(8).fill(TILES_CREDIT));
});

describe('a link', () => {
  test('is short, and replays to the same hash', async () => {
    const session = await runOnPlace();
    const link = linkTo(session);
    expect(link.length).toBeLessThan(800);
    const { saved } = await follow(link);
    const replay = new Session(terrain, saved);
    replay.seek(saved.tick);
    expect([saved.hashes, replay.hashes()]).toEqual([session.hashes(), session.hashes()]);
  });

  test('opens on changed heights under their own hash, with none to compare', async () => {
    const session = await runOnPlace();
    server.ground = raised;
    const { saved } = await follow(linkTo(session));
    const [[key, asset]] = Object.entries(saved.document.assets);
    expect([saved.tick, saved.hashes, hashState(asset)]).toEqual([20, undefined, key]);
    const heightIn = ({ runs }) => runs[0].world.land.heights[0];
    expect(heightIn(new Session(terrain, saved))).toBeCloseTo(heightIn(session) + 1, 6);
  });

  test.each([hills, raised])('holds a lesson, a challenge or an experiment', async (ground) => {
    const json = setupJson((await runOnPlace()).document);
    const lesson = readWork({ ...json, lesson: { steps: [{ title: 'Look', text: 'Look.' }] } });
    const challenge = readWork({
      ...json,
      challenge: { metric: 'floodedCells', best: 'high', steps: 5, trials: 2, program: true },
    });
    const { experiment } = readWork({
      ...json,
      experiment: { vary: { 'flows.1.amount': [1, 2] } },
    });
    server.ground = ground;
    const { document } = (await follow(runFragment(lesson.saved))).saved;
    const keys = Object.keys(document.assets);
    expect(keys[0] in json.assets).toBe(ground === hills);
    expect(Object.keys(worldOfStep('terrain', document.lesson, 0).document.assets)).toEqual(keys);
    expect(Object.keys((await follow(runFragment(challenge.saved))).saved.document.assets)).toEqual(
      keys,
    );
    expect(
      Object.keys((await follow(experimentFragment(experiment))).experiment.document.assets),
    ).toEqual(keys);
  });

  test.each([{ extent: 5000 }, { cells: 1e6 }, { tiles: 'elsewhere' }])(
    'may not ask for %o',
    (odd) => {
      const site = { latitude: 1, longitude: 1, extent: 1, cells: 10, ...odd };
      const places = { '0123456789abcdef': { site, belowZero: 'land' } };
      expect(() => readFragment(fragmentOf('terrain', { lab: 'terrain', places }))).toThrow(
        /places\.0123/,
      );
    },
  );
});

describe('emlab', () => {
  let emlab, folder;
  beforeAll(async () => void ({ emlab, folder } = await buildCommand()));

  test('runs Disaster on Fort Collins, and saves a file that needs no server', async () => {
    const words = ['--lab', 'terrain', '--place', 'Fort Collins', '--tiles', tiles];
    const { status, stderr } = await emlab('run', ...words, '--steps', '2', '--save', 'town.json');
    expect([status, stderr]).toEqual([
      0,
      expect.stringContaining(`Fetching from ${server.host}. Heights: Terrain`),
    ]);
    server.reset();
    const again = JSON.parse(
      (await emlab('run', 'town.json', '--steps', '0', '--format', 'json')).stdout,
    );
    expect(again.params.flows).toMatchObject([
      { kind: 'fire', row: 200, column: 400, amount: 1 },
      { kind: 'water', row: 300, column: 20, amount: 10 },
    ]);
    expect(server.asked).toEqual([]);
  });

  test('fetches once for a whole sweep', async () => {
    const words = ['--place', '-33.96,18.41', '--extent', '2km', '--cells', '40', '--tiles', tiles];
    const sweep = ['--vary', 'flows.1.amount=1,2', '--trials', '2', '--steps', '3', '--jobs', '2'];
    expect(await emlab('sweep', ...words, ...sweep, '--out', 'trials.csv')).toMatchObject({
      status: 0,
    });
    expect(readFileSync(join(folder, 'trials.csv'), 'utf8').trim().split('\n')).toHaveLength(5);
    expect(new Set(server.asked.map(({ x, y }) => `${x}/${y}`)).size).toBe(server.asked.length);
  });

  test('says when a link’s heights have changed', async () => {
    const link = linkTo(await runOnPlace());
    const run = () => emlab('run', link, '--tiles', tiles, '--steps', '0');
    expect(await run()).toMatchObject({
      status: 0,
      stderr: expect.not.stringMatching(/changed|differs/),
    });
    server.ground = raised;
    expect(await run()).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/heights have changed/),
    });
  });

  test.each([
    [['--place', '1,1', '--lab', 'swarm'], /--place is for --lab terrain/],
    [['--place', 'Fort', 'Collins'], /Put a place with spaces in quotes/],
    [
      ['--place', '1,1', '--extent', '900'],
      /--extent: expected kilometres from 0.5 to the limit of 200/,
    ],
    [['--lab', 'terrain', '--extent', '5'], /--extent would have no effect without --place/],
  ])('refuses %j before it fetches', async (words, message) => {
    const refusal = { status: 2, stderr: expect.stringMatching(message) };
    expect(await emlab('run', ...words, '--tiles', tiles)).toMatchObject(refusal);
    expect(server.asked).toEqual([]);
  });
});
