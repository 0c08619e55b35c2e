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

/** The trials that the browser's store holds, each as its part's key and its row. */
export function storedTrials(page: Page) {
  return page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('emergence-lab-trials'));
    const store = database.transaction('trials').objectStore('trials');
    const range = IDBKeyRange.bound('trials:', 'trials;');
    const [keys, parts] = await Promise.all([
      done(store.getAllKeys(range)),
      done(store.getAll(range)),
    ]);
    database.close();
    return parts.flatMap((batches, part) =>
      batches.flatMap(({ rows }) => Array.from(rows, (row) => JSON.stringify([keys[part], row]))),
    );
  });
}

/** Waits until the store holds at least this many trials, besides any `earlier` ones. */
export async function untilStored(page: Page, count: number, earlier: string[] = []) {
  const fresh = async () => (await storedTrials(page)).filter((each) => !earlier.includes(each));
  await expect.poll(async () => (await fresh()).length).toBeGreaterThanOrEqual(count);
}

/**
 * Only the next three batches reach a worker, so the run cannot finish. That lasts until a reload,
 * or until the function that this returns is called.
 */
export async function holdLaterBatches(page: Page) {
  const release = await page.evaluateHandle(() => {
    let batches = 0;
    const post = Object.getOwnPropertyDescriptor(MessagePort.prototype, 'postMessage')?.value;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      if (message?.path?.[0] !== 'run' || ++batches <= 3) post.call(this, message, ...rest);
    };
    return () => void (MessagePort.prototype.postMessage = post);
  });
  return () => release.evaluate((restore) => restore());
}
