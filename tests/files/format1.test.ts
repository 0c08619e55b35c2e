import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { changesOf } from '../../src/core/document/document.ts';
import { hashText } from '../../src/core/maths/hash.ts';
import { Plan } from '../../src/experiments/plan.ts';
import { readFragment } from '../../src/files/link.ts';
import { readWork } from '../../src/files/readWork.ts';
import { readStoredWork } from '../../src/files/record.ts';
import { runText } from '../../src/files/scenario.ts';
import { EXPECTED, fixture, FOLDER, parseStore } from './format1.ts';
import { open, openSaved, savedIn, sessionAt } from './support.ts';

const SCENARIOS = Object.keys(EXPECTED.scenarios);
const EXPERIMENTS = ['experiment.json', 'experiment-link.txt'];

function storedWork() {
  const { entries } = parseStore(fixture('browser-store.json'));
  const record = entries['record:format-1'];
  return readStoredWork(
    {
      record,
      file: entries[`file:${record.id}`],
      checkpoints: entries[`snapshot:${record.id}`],
      assets: Object.fromEntries(record.assets.map((key) => [key, entries[`asset:${key}`]])),
    },
    readWork,
  );
}

async function workIn(name: string) {
  if (name === 'browser-store.json') return storedWork();
  return name.endsWith('.txt') ? readFragment(fixture(name).trim()) : open(fixture(name), name);
}

/** Of the metrics that there were then, since a later version may have more. */
function chartHashes({ lab, runs }, metrics: string[]) {
  const columns = metrics.map((metric) => 1 + lab.metrics.findIndex(({ name }) => name === metric));
  return runs.map((run) => {
    const rows = run.capture().history.map((row) => [0, ...columns].map((column) => row[column]));
    return hashText(JSON.stringify(rows));
  });
}

/** Format 1 held a pane's events and edits in one list. */
function asFormat1(document) {
  return {
    ...document,
    panes: document.panes.map((pane) => ({ ...pane, edits: changesOf(pane) })),
  };
}

test('every fixture is tested', () => {
  expect(readdirSync(FOLDER).toSorted()).toEqual(
    [...SCENARIOS, ...EXPERIMENTS, 'expected.json'].toSorted(),
  );
});

describe.each(SCENARIOS)('%s', (name) => {
  const { document, assets, tick, hashes, chart, start, later } = EXPECTED.scenarios[name];

  test('opens whole, at its step and with its hashes', async () => {
    const saved = savedIn(await workIn(name));
    expect(asFormat1(saved.document)).toMatchObject(document);
    expect(Object.keys(saved.document.assets)).toEqual(assets);
    // Whatever was saved with a chart was saved with a state, and must not fall back on a replay.
    expect(saved.checkpoints?.length).toBe(chart?.hashes.length);
    expect(saved.hashes).toEqual(name.endsWith('.txt') ? hashes : undefined);

    const session = sessionAt(saved);
    expect([saved.tick, session.hashes()]).toEqual([tick, hashes]);
    expect(chart && chartHashes(session, chart.metrics)).toEqual(chart?.hashes);
  });

  test('replays from step 0 to the same hashes', async () => {
    const session = sessionAt({ document: savedIn(await workIn(name)).document, tick: 0 });
    expect(session.hashes()).toEqual(start);
    session.seek(tick);
    expect(session.hashes()).toEqual(hashes);
  });

  test('steps on as it did, and can be saved again', async () => {
    const session = sessionAt(savedIn(await workIn(name)), later.tick);
    expect(session.hashes()).toEqual(later.hashes);
    expect(sessionAt(await openSaved(runText(session.capture()))).hashes()).toEqual(later.hashes);
  });
});

test.each(EXPERIMENTS)('%s opens whole, and gives the same trials', async (name) => {
  const work = await workIn(name);
  if (work?.kind !== 'experiment') throw new Error(`Expected an experiment, found ${work?.kind}`);
  const document = asFormat1(work.experiment.document);
  expect({ ...work.experiment, document }).toMatchObject(EXPECTED.experiment.design);

  const plan = new Plan(work.experiment);
  const trials = Array.from({ length: plan.rowCount }, (_, row) => {
    const session = sessionAt({ document: plan.documentOf(row), tick: 0 }, work.experiment.steps);
    return { seed: plan.seedOf(row), ticks: session.tick, hash: session.hashes()[0] };
  });
  expect(trials).toEqual(EXPECTED.experiment.trials);
});
