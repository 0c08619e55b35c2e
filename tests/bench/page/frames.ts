import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';

export interface Watched {
  readonly milliseconds: number;
  readonly fps: number;
  /** Milliseconds. */
  readonly longestFrame: number;
  /** The first and the last steps that the counter changed to, and the rate between them. */
  readonly from: number;
  readonly to: number;
  readonly stepsPerSecond: number;
}

/** How the page fares from now until the frame after `job` is done. */
export async function watchFrames(page: Page, job: () => Promise<unknown>): Promise<Watched> {
  const watch = await page.evaluateHandle(() => {
    // The experiment screen has no counter.
    const counter = document.querySelector('[data-testid=tick]');
    const frames = [performance.now()];
    const counts: { time: number; tick: number }[] = [];
    const observer = new MutationObserver(() =>
      counts.push({ time: performance.now(), tick: Number(counter?.textContent) }),
    );
    if (counter) observer.observe(counter, { subtree: true, characterData: true, childList: true });
    const state = { framesLeft: Infinity };
    const result = (async () => {
      while (state.framesLeft-- > 0) {
        await new Promise(requestAnimationFrame);
        frames.push(performance.now());
      }
      observer.disconnect();
      return { frames, counts };
    })();
    return { state, result };
  });
  await job();
  const { frames, counts } = await watch.evaluate(({ state, result }) => {
    state.framesLeft = 1;
    return result;
  });
  const gaps = frames.slice(1).map((time, index) => time - frames[index]);
  const milliseconds = frames[gaps.length] - frames[0];
  const first = counts.at(0) ?? { time: 0, tick: 0 };
  const last = counts.at(-1) ?? first;
  return {
    milliseconds,
    fps: (gaps.length * 1000) / milliseconds,
    longestFrame: Math.max(...gaps),
    from: first.tick,
    to: last.tick,
    stepsPerSecond: ((last.tick - first.tick) * 1000) / (last.time - first.time),
  };
}

/** Milliseconds between moves: long enough for the page to be back at its longest frames. */
const REST = 450;

/** For each of some moves by key: milliseconds from the press to the end of the next frame. */
export async function sliderDelays(slider: Locator, moves: number): Promise<number[]> {
  const { keyboard } = slider.page();
  await slider.focus();
  const delays: number[] = [];
  for (let move = 0; move < moves; move++) {
    const watch = await slider.evaluateHandle((input) => ({
      delay: (async () => {
        const pressed = new Promise<Event>((done) => input.addEventListener('keydown', done));
        await new Promise((moved) => input.addEventListener('input', moved));
        await new Promise(requestAnimationFrame);
        // A message posted during a frame arrives once that frame is painted.
        const { port1, port2 } = new MessageChannel();
        await new Promise((painted) => {
          port1.addEventListener('message', painted);
          port1.start();
          port2.postMessage(0);
        });
        return performance.now() - (await pressed).timeStamp;
      })(),
    }));
    await sleep(REST);
    await keyboard.press(move % 2 === 0 ? 'ArrowRight' : 'ArrowLeft');
    delays.push(await watch.evaluate(({ delay }) => delay));
  }
  return delays;
}
