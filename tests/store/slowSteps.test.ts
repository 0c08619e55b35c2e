import { afterEach, expect, test, vi } from 'vitest';
import { Session } from '../../src/core/run/session.ts';
import '../../src/files/programs/putProgram.ts';
import { readScenario } from '../../src/files/read.ts';
import { labOf } from '../../src/labs/models.ts';
import { openSaved } from '../../src/store/documents.ts';
import { pauseIfSlow } from '../../src/store/slowSteps.ts';
import { activeSlot, useStore } from '../../src/store/store.ts';
import { play } from '../../src/store/transport.ts';

const { document } = readScenario({
  lab: 'robots',
  seed: 1,
  programs: { idle: "export const lab = 'robots'; export function step(robot) { robot.wait(); }" },
  params: { strategy: 'idle' },
});

afterEach(() => vi.restoreAllMocks());

test('a slice sized for quick steps ends after the first step that takes a second', () => {
  const session = new Session(labOf(document), { document, tick: 0 });
  vi.spyOn(performance, 'now').mockImplementation(() => Math.max(0, session.tick - 5000) * 1000);
  expect(session.advance(Infinity, 8)).toBe(false);
  expect(session.tick).toBe(5001);
});

test('slow frames in a row pause the lab once, and a lone one does not', () => {
  openSaved({ document, tick: 0 }, { playing: true });
  const isPlayingAfter = (...frames) => {
    for (const milliseconds of frames) pauseIfSlow(activeSlot().session, milliseconds);
    return activeSlot().playing;
  };
  expect(isPlayingAfter(900, 8, 900, 8)).toBe(true);
  expect(isPlayingAfter(900, 900)).toBe(false);
  expect(useStore.getState().notices.at(-1).text).toContain('holds up the page');
  play();
  expect(isPlayingAfter(900, 900, 900)).toBe(true);
});
