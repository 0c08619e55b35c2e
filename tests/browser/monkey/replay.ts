import type { Page } from '@playwright/test';
import { Session } from '../../../src/core/run/session.ts';
import { readScenario } from '../../../src/files/scenario.ts';
import { labOf } from '../../../src/labs/models.ts';
import '../../support/compiler.ts';
import { standing } from '../filesSupport.ts';
import { button, downloaded, expect } from '../support/index.ts';

/** Milliseconds that a wait may take. Only a page that hangs comes near it. */
export const PATIENCE = 30_000;

/**
 * Leaves whatever covers the lab, pauses it, and says whether there was nothing to do. It acts
 * within one task of the page, so a run cannot end between finding Pause and pressing it.
 */
function isAtRest(page: Page, lab: string) {
  return page.evaluate((name) => {
    const named = (label: string) =>
      [...document.querySelectorAll('button')].find(
        (each) => (each.ariaLabel ?? each.textContent) === label,
      );
    const next =
      document.querySelector<HTMLElement>('dialog[open] .dialog-head button') ??
      named('Dismiss') ??
      named('Stop presenting') ??
      document.querySelector<HTMLElement>(`nav a[href="#/${name}"]:not([aria-current])`) ??
      document.querySelector<HTMLElement>('.playtest-bar > button:last-child') ??
      named('Pause');
    next?.click();
    return !next && document.querySelector('[data-testid=hash]') !== null;
  }, lab);
}

export async function bringToRest(page: Page, lab: string) {
  await expect.poll(() => isAtRest(page, lab), { timeout: PATIENCE, intervals: [50] }).toBe(true);
}

/** The lab's saved run, and where the page says that it stands. */
async function saveAtRest(page: Page, lab: string) {
  let found;
  // What the last moves began, such as a dialog or a fetch, may land at any time. Then it starts over.
  await expect(async () => {
    await bringToRest(page, lab);
    const before = await standing(page);
    await button(page, 'Save').click({ timeout: 5000 });
    await button(page, 'Save the run').waitFor({ timeout: 5000 });
    const { bytes } = await downloaded(page, () => button(page, 'Save the run').click());
    await bringToRest(page, lab);
    expect(await standing(page)).toEqual(before);
    found = { ...before, text: bytes.toString() };
  }).toPass({ timeout: 2 * PATIENCE });
  return found;
}

/** Saves the lab's run, and plays it again from step 0 in Node. */
export async function expectReplay(page: Page, lab: string) {
  const { text, hash, tick } = await saveAtRest(page, lab);
  const saved = readScenario(JSON.parse(text));
  const { document } = saved;
  const replay = new Session(labOf(document), { document, tick: 0 });
  replay.seek(saved.tick);
  expect([replay.tick, replay.hashes()]).toEqual([
    tick,
    new Session(labOf(document), saved).hashes(),
  ]);
  expect(replay.hashes()).toContain(hash);
}
