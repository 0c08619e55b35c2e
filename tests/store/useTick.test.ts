// @vitest-environment jsdom
import { renderHook } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { onFrame, useFrames } from '../../src/store/frames.ts';
import { activeSlot } from '../../src/store/store.ts';
import { pause, play, seekTo, setSpeed } from '../../src/store/transport.ts';
import { useTick } from '../../src/store/useTick.ts';
import { openFresh } from './support.ts';

let now = 0;
let waiting: FrameRequestCallback | undefined;

function runFrames(count: number, interval: number) {
  for (let frame = 0; frame < count; frame++) {
    const callback = waiting;
    waiting = undefined;
    now += interval;
    callback?.(now);
  }
}

beforeEach(() => {
  waiting = undefined;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.stubGlobal('requestAnimationFrame', (callback: FrameRequestCallback) => {
    waiting = callback;
    return 1;
  });
  openFresh({ lab: 'termites', seed: 1 });
  renderHook(useTick);
  setSpeed(100);
  play();
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test.each([30, 60, 144])('a screen of %i Hz takes the same steps in the same time', (hertz) => {
  runFrames(hertz * 3, 1000 / hertz);
  runFrames(1, 5);
  expect(activeSlot().session.tick).toBe(300);
  expect(useFrames.getState().rate).toBeCloseTo(100, -1);
});

test('a paused lab asks for no frames', () => {
  runFrames(5, 16);
  pause();
  runFrames(1, 16);
  expect(waiting).toBeUndefined();
});

test('time spent hidden is not made up', () => {
  runFrames(1, 60_000);
  expect(activeSlot().session.tick).toBe(25);
});

test('a run that reaches its goal pauses', () => {
  openFresh({ lab: 'robots', params: { width: 2, height: 2, dirt: 1 } });
  setSpeed(10_000);
  play();
  runFrames(20, 16);
  expect([activeSlot().session.ended, activeSlot().playing]).toEqual([true, false]);
});

test('full speed steps between frames, and stops when frames do', async () => {
  const { session } = activeSlot();
  const advance = vi.spyOn(session, 'advance').mockImplementation(() => (now += 10) < 0);
  setSpeed(Infinity);
  runFrames(1, 16);
  expect(advance).not.toHaveBeenCalled();
  const untilBursts = (count) =>
    vi.waitFor(() => expect(advance).toHaveBeenCalledTimes(count), { timeout: 100_000 });
  await untilBursts(25);
  await new Promise((done) => setTimeout(done, 20));
  expect(advance).toHaveBeenCalledTimes(25);

  runFrames(1, 16);
  await untilBursts(50);
});

test.each([
  [1, 20],
  [10, 60],
  [40, 80],
])('at full speed, a picture of %i ms is followed by %i ms of steps', (cost, gap) => {
  const began = [];
  const stop = onFrame(() => {
    began.push(now);
    now += cost;
  });
  setSpeed(Infinity);
  runFrames(100, 1);
  stop();
  pause();
  expect(began[1] - began[0]).toBeCloseTo(cost + gap, -0.5);
});

test('a seek takes one slice in each frame, the first included', () => {
  const seek = vi.spyOn(activeSlot().session, 'seek').mockReturnValue(false);
  seekTo(1000);
  runFrames(3, 16);
  expect(seek).toHaveBeenCalledTimes(3);
});
