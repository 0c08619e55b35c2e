// What holds for a frozen run of any format.
import { expect, test } from 'vitest';
import { hashText } from '../../src/core/maths/hash.ts';
import { readWork } from '../../src/files/readWork.ts';
import { readStoredWork } from '../../src/files/record.ts';
import { runText } from '../../src/files/scenario.ts';
import { openSaved, savedIn, sessionAt } from './support.ts';

/** One piece of work among the entries of the browser's store. */
export function storedWork(entries, id: string) {
  const record = entries[`record:${id}`];
  return readStoredWork(
    {
      record,
      file: entries[`file:${id}`],
      checkpoints: entries[`snapshot:${id}`],
      assets: Object.fromEntries(record.assets.map((key) => [key, entries[`asset:${key}`]])),
    },
    readWork,
  );
}

/** Of the metrics that there were then, since a later version may have more. */
export function chartHashes({ lab, runs }, metrics: string[]) {
  const columns = metrics.map((metric) => 1 + lab.metrics.findIndex(({ name }) => name === metric));
  return runs.map((run) => {
    const rows = run.capture().history.map((row) => [0, ...columns].map((column) => row[column]));
    return hashText(JSON.stringify(rows));
  });
}

export function testRun(name: string, workIn, { assets, tick, hashes, chart, start, later }) {
  test('opens at its step, with its hashes and its chart', async () => {
    const saved = savedIn(await workIn(name));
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
}
