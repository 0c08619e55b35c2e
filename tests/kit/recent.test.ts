import { expect, test } from 'vitest';
import { newDocument } from '../../src/core/document/document.ts';
import type { World } from '../../src/core/lab.ts';
import { Session } from '../../src/core/run/session.ts';
import { hashWorld } from '../../src/core/state/worlds.ts';
import { RecentSteps } from '../../src/kit/recent.ts';
import { labNamed } from '../../src/labs/models.ts';
import { RUNNING_LABS } from '../support/labs.ts';

const STEPS = 10;
const { signal } = new AbortController();

function start(lab) {
  return new Session(lab, { document: newDocument(lab, 3), tick: 0 });
}

/** Notes each step's hash, by step. */
function watch({ lab, runs: [run] }: Session) {
  const recent = new RecentSteps(run, {
    steps: STEPS,
    newLog: () => new Map<number, string>(),
    record: (log, world: World) => void log.set(world.tick, hashWorld(lab, world)),
  });
  recent.see(run.world);
  run.watchers.add(recent);
  return recent;
}

function lastSteps(log: Map<number, string>, tick: number) {
  return Array.from({ length: STEPS + 1 }, (_, age) => log.get(tick - age));
}

test.each(RUNNING_LABS)(
  'an opened $name run gets the last steps of one that was watched',
  async (lab) => {
    const played = start(lab);
    const watched = watch(played);
    for (let tick = 1; tick <= 25; tick++) played.advance(tick);
    expect(watched.whole).toBe(true);
    expect(lastSteps(watched.log, 25)).not.toContain(undefined);

    const opened = new Session(lab, played.capture());
    const recent = watch(opened);
    const [{ world, revision }] = opened.runs;
    expect(recent.whole).toBe(false);
    await recent.catchUp(signal);
    expect(lastSteps(recent.log, 25)).toEqual(lastSteps(watched.log, 25));
    expect(opened.runs[0].world).toBe(world);
    expect(opened.runs[0].revision).toBe(revision);
    expect(opened.capture()).toEqual(played.capture());
  },
);

test('a run that finishes in the middle of an advance gets its last steps', async () => {
  const session = start(labNamed('robots'));
  const recent = watch(session);
  session.runs[0].stepTo(1e9);
  expect(recent.whole).toBe(false);
  await recent.catchUp(signal);
  expect(lastSteps(recent.log, session.tick)).not.toContain(undefined);
  expect(recent.log.get(session.tick)).toBe(session.hashes()[0]);
});

test('a replay is dropped when the run moves on meanwhile', async () => {
  const session = start(labNamed('robots'));
  session.advance(50);
  const recent = watch(session);
  const replay = recent.catchUp(signal);
  session.advance(51);
  await replay;
  expect([...recent.log.keys()]).toEqual([50, 51]);
});
