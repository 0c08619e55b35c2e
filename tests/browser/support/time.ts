// Where the page goes by its clock, these make the outcome the same on a machine of any speed.
import type { Locator, Page } from '@playwright/test';

/** The page's clock stands still during `act`, so work that is given a time to run is finished. */
export async function withClockStopped(page: Page, act: () => Promise<unknown>) {
  await page.evaluate(() => {
    const stopped = performance.now();
    performance.now = () => stopped;
  });
  await act();
  await page.evaluate(() => Reflect.deleteProperty(performance, 'now'));
}

/** From now on, work that holds up the page for over 20 ms seems to take 300 ms more. */
export function exaggerateDelays(page: Page) {
  return page.evaluate(() => {
    const real = performance.now.bind(performance);
    let [last, added] = [real(), 0];
    performance.now = () => {
      const now = real();
      if (now - last > 20) added += 300;
      last = now;
      return now + added;
    };
  });
}

/** In the frame of `element`, timers of a second or more never fire, so a passing hint stays. */
export function holdLongTimers(element: Locator) {
  return element.evaluate(() => {
    window.setTimeout = new Proxy(setTimeout, {
      apply: (start, _, values) => (values[1] >= 1000 ? 0 : Reflect.apply(start, window, values)),
    });
  });
}
