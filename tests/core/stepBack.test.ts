import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { change, counter, paneWith, sessionWith, stepsTakenBy, totals } from './counterLab.ts';

// A step takes exactly a millisecond, and nothing else takes any time.
beforeEach(() => void vi.spyOn(performance, 'now').mockImplementation(() => counter.stepsTaken));
afterEach(() => vi.restoreAllMocks());

/** Its checkpoints, of 8 bytes each, end up some 200 steps apart. */
function longRun(budget = 800) {
  const session = sessionWith(paneWith({}, [{ tick: 9000, set: { rate: 2 } }]));
  session.setBudget(budget);
  session.advance(20_000);
  return session;
}

const totalAt = (tick) => tick + Math.max(0, tick - 9000);

function longestStepBack(session, count) {
  const replays = Array.from({ length: count }, () => {
    const target = session.tick - 1;
    const replayed = stepsTakenBy(() => session.seek(target));
    expect(totals(session)).toEqual([totalAt(target)]);
    return replayed;
  });
  return Math.max(...replays);
}

test('no step backward replays a whole gap, however long the key is held', () => {
  const session = longRun();
  expect(longestStepBack(session, 1000)).toBeLessThanOrEqual(35);
  session.seek(9500);
  expect(longestStepBack(session, 1000)).toBeLessThanOrEqual(35);
});

test('nor after a seek that lands on a checkpoint, or just past one', () => {
  for (const past of [0, 1, 2, 5, 20, 40]) {
    const session = longRun();
    const landing = session.runs[0].checkpoints.latestUpTo(5000).tick + past;
    while (!session.seek(landing, 0));
    expect(longestStepBack(session, 100)).toBeLessThanOrEqual(35);
  }
});

test('an edit in the past is not undone by a replay that began before it', () => {
  const session = longRun();
  session.seek(5000);
  for (let back = 0; back < 150; back++) {
    session.seek(session.tick - 1);
    const at = session.tick;
    change(session, { act: { type: 'nudge', amount: 0.5 } });
    session.seek(at + 3);
    session.seek(at + 1);
    expect(totals(session)).toEqual([at + 1.5]);
    session.seek(at - 1);
    expect(totals(session)).toEqual([at - 1]);
  }
});

test('a budget with room for few checkpoints keeps them spread over the run', () => {
  const session = longRun(80);
  session.seek(15_000);
  expect(stepsTakenBy(() => session.seek(10_000))).toBeLessThan(5000);
});

test('a budget too small for the closest checkpoints spaces them out, and still spares the gaps', () => {
  const session = longRun(600);
  session.seek(15_000);
  expect(longestStepBack(session, 1000)).toBeLessThanOrEqual(35);
});
