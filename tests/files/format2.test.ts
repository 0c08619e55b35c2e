import { readdirSync, readFileSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import { csvParse } from 'd3-dsv';
import { afterAll, describe, expect, test } from 'vitest';
import { challengeOf, withSeed } from '../../src/challenges/challenge.ts';
import { leaderboardCsv } from '../../src/challenges/leaderboard.ts';
import { Plan } from '../../src/experiments/plan.ts';
import { Results } from '../../src/experiments/results.ts';
import { startSearch } from '../../src/experiments/search/search.ts';
import { SeriesRunner } from '../../src/experiments/series.ts';
import { readFragment } from '../../src/files/link.ts';
import { experimentJson, setupJson } from '../../src/files/write.ts';
import { Marker, markLessons, marksCsv } from '../../src/lessons/marking.ts';
import { fetchHeights } from '../../src/places/heights.ts';
import { landOf } from '../../src/places/land.ts';
import { marked } from '../challenges/support.ts';
import { csvOf, seriesCsvOf } from '../experiments/support.ts';
import { startTileServer } from '../support/tileServer.ts';
import { EXPECTED, fixture, FOLDER } from './format2.ts';
import { storedWork, testRun } from './frozenRuns.ts';
import { parseStore } from './frozenStore.ts';
import { open, savedIn, sessionAt } from './support.ts';

const FILES = readdirSync(FOLDER).toSorted();
const starting = (start: string) => FILES.filter((name) => name.startsWith(start));
const RUNS = Object.keys(EXPECTED);
const EXPERIMENTS = starting('experiment-');

const server = await startTileServer();
server.fault = (_, response) => response.end(readFileSync(new URL('tile.png', FOLDER)));
afterAll(server.stop);

async function workIn(name: string) {
  if (!name.endsWith('.txt')) return open(fixture(name), name);
  const link = fixture(name).trim();
  const work = readFragment(link);
  if (work?.kind !== 'unfetched') return work;
  const fetched = {};
  for (const [key, { site, belowZero }] of Object.entries(work.places)) {
    fetched[key] = landOf(await fetchHeights(site, { tiles: server.tiles }), belowZero).asset;
  }
  return readFragment(link, fetched);
}

/** The JSON in a fixture, got at without the lab's own readers. */
function writtenIn(name: string) {
  const text = fixture(name).trim();
  if (name.endsWith('.json')) return JSON.parse(text);
  if (name.endsWith('.html')) return JSON.parse(/id="work">(.*)<\/script>/s.exec(text)[1]);
  const payload = text.split('run=')[1].slice(0, -8);
  return JSON.parse(inflateRawSync(Buffer.from(payload, 'base64url')).toString());
}

/** A later version may add columns. */
function expectTable(csv: string, name: string) {
  const rowsOf = (text: string) => [...csvParse(text.replace('\ufeff', ''))];
  expect(rowsOf(csv)).toMatchObject(rowsOf(fixture(name)));
}

test('every fixture is tested', () => {
  const tables = ['leaderboard.csv', 'marks.csv', 'series.csv', ...starting('trials-')];
  const others = ['browser-store.json', 'expected.json', 'tile.png', ...starting('entry-')];
  expect(FILES).toEqual([...RUNS, ...EXPERIMENTS, ...tables, ...others].toSorted());
});

async function expectWhole(name: string) {
  // States and heights are held by their hashes.
  const { format: _format, run: _run, assets: _assets, places: _, ...written } = writtenIn(name);
  delete written.lesson?.assets;
  const work = await workIn(name);
  expect(
    work.kind === 'experiment' ? experimentJson(work.experiment) : setupJson(work.saved.document),
  ).toMatchObject(written);
}

for (const name of RUNS) {
  // Fort Collins has 270,000 cells to fetch.
  describe(name, { tags: name.includes('fort-collins') ? ['long'] : [] }, () => {
    test('opens whole', () => expectWhole(name));
    testRun(name, workIn, EXPECTED[name]);
  });
}

describe("the browser's store", () => {
  const { databases } = parseStore(fixture('browser-store.json'));
  const { entries } = databases.find(({ store }) => store === 'work');
  const records = Object.values(entries).filter(({ id }) => id);
  const storedAs = (name: string) =>
    storedWork(entries, records.find(({ title }) => title === writtenIn(name).title).id);

  test.each(['models-names.json', 'robots-names.json', 'swarm-game.json'])(
    'has the state of %s',
    (name) => {
      const saved = savedIn(storedAs(name));
      expect(saved.checkpoints).toHaveLength(EXPECTED[name].hashes.length);
      expect(sessionAt(saved).hashes()).toEqual(EXPECTED[name].hashes);
    },
  );

  test('has the lesson, the challenge and the experiment of their files', async () => {
    const [lesson, challenge] = ['lesson.json', 'challenge.json'].map(
      (name) => savedIn(storedAs(name)).document,
    );
    expect(setupJson(lesson).lesson.steps).toMatchObject(writtenIn('lesson.json').lesson.steps);
    expect(setupJson(challenge).challenge).toMatchObject(writtenIn('challenge.json').challenge);
    expect(storedAs('experiment-series.json')).toEqual(await workIn('experiment-series.json'));
  });
});

test.each(EXPERIMENTS)('%s opens whole, and gives the same trials', async (name) => {
  await expectWhole(name);
  const plan = new Plan((await workIn(name)).experiment);
  const [results, runner, search] = [new Results(plan), new SeriesRunner(plan), startSearch(plan)];
  for (let row = 0; row < plan.rowCount; row++) {
    const batch = runner.run([row]);
    results.add([row], batch);
    search?.add(batch.records, 0);
  }
  const [, kind] = name.split(/[-.]/);
  expectTable(csvOf(results), `trials-${kind}.csv`);
  if (kind === 'series') expectTable(seriesCsvOf(results), 'series.csv');
});

test.each(starting('lesson'))('%s gives its hand-ins the same marks', async (name) => {
  const { document } = savedIn(await workIn(name));
  const marker = new Marker(document);
  const handIns = starting('hand-in-').map((path) => ({ path, author: '', text: fixture(path) }));
  const markers = { count: 1, judge: (each) => marker.row(each), onProgress() {} };
  expectTable(marksCsv(await markLessons(document, handIns, markers)), 'marks.csv');
});

test.each(starting('challenge'))('%s gives its entries the same ranks', async (name) => {
  const challenge = withSeed(challengeOf(savedIn(await workIn(name)).document), 99);
  const entries = Object.fromEntries(starting('entry-').map((path) => [path, fixture(path)]));
  expectTable(leaderboardCsv(await marked(entries, challenge)), 'leaderboard.csv');
});
