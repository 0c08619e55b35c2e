import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { changesOf } from '../../src/core/document/document.ts';
import { Plan } from '../../src/experiments/plan.ts';
import { readFragment } from '../../src/files/link.ts';
import { EXPECTED, fixture, FOLDER } from './format1.ts';
import { storedWork, testRun } from './frozenRuns.ts';
import { parseStore } from './frozenStore.ts';
import { open, savedIn, sessionAt } from './support.ts';

const SCENARIOS = Object.keys(EXPECTED.scenarios);
const EXPERIMENTS = ['experiment.json', 'experiment-link.txt'];

async function workIn(name: string) {
  if (name === 'browser-store.json')
    return storedWork(parseStore(fixture(name)).entries, 'format-1');
  return name.endsWith('.txt') ? readFragment(fixture(name).trim()) : open(fixture(name), name);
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
  test('opens whole', async () => {
    const { document } = savedIn(await workIn(name));
    expect(asFormat1(document)).toMatchObject(EXPECTED.scenarios[name].document);
  });

  testRun(name, workIn, EXPECTED.scenarios[name]);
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
