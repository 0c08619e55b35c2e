import type { Page } from '@playwright/test';
import { button, downloaded, expect, openLab, openScenario } from './support/index.ts';

export const results = (page: Page) => page.getByRole('region', { name: 'Results' });
export const figure = (page: Page) => page.getByTestId('figure').getByRole('img');
export const save = (page: Page, name: string) =>
  downloaded(page, () => button(page, name).click());
export const saveText = async (page: Page, name: string) =>
  (await save(page, name)).bytes.toString();

export async function openPresets(page: Page) {
  await openLab(page, 'robots');
  await button(page, 'Experiments').click();
}

export async function untilDone(page: Page) {
  await expect(results(page).getByRole('status')).toHaveText(/All .* are done/, {
    timeout: 60_000,
  });
}

export async function type(page: Page, name: string, text: string) {
  await page.getByRole('textbox', { name, exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

export async function runFile(page: Page, scenario: object) {
  await openLab(page, 'robots');
  await openScenario(page, scenario);
  await results(page).waitFor();
  const done = page.getByText(/All .* are done|^Running$/);
  if (!(await done.isVisible())) await page.getByRole('button', { name: /^Run \d/ }).click();
  await untilDone(page);
}

/** The parts of trials that the browser's store holds. */
export function storedParts(page: Page) {
  return page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('emergence-lab-trials'));
    const keys = await done(database.transaction('trials').objectStore('trials').getAllKeys());
    database.close();
    return keys.filter((key) => typeof key === 'string' && key.startsWith('trials:')).length;
  });
}

/** Until the next reload, only the first three batches reach a worker, so the run cannot finish. */
export function holdLaterBatches(page: Page) {
  return page.evaluate(() => {
    let batches = 0;
    const post = Object.getOwnPropertyDescriptor(MessagePort.prototype, 'postMessage')?.value;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      if (message?.path?.[0] !== 'run' || ++batches <= 3) post.call(this, message, ...rest);
    };
  });
}
