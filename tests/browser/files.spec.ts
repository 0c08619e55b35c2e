import { encode } from 'fast-png';
import {
  COLONY,
  expectStanding,
  fileFrom,
  roughHeights,
  setNumber,
  sharedLink,
  standing,
  startOn,
} from './filesSupport.ts';
import { readFragment, runFragment } from '../../src/files/link.ts';
import {
  button,
  downloaded,
  expect,
  openFile,
  openLab,
  openScenario,
  pause,
  test,
} from './support/index.ts';

test('a saved run opens at its step with its edits, and its setup at step 0', async ({ page }) => {
  await startOn(page, COLONY);
  await setNumber(page, 'Termites', 80);
  await button(page, 'Step').click();
  const before = await standing(page);
  const run = await fileFrom(page, 'Save', 'Save the run');
  const setup = await fileFrom(page, 'Save', 'Save the setup');
  expect([run.name, setup.name]).toEqual([`my-colony-step-${before.tick}.json`, 'my-colony.json']);
  expect(JSON.parse(String(setup.bytes))).toMatchObject({ seed: 11, params: { termites: 80 } });
  expect(String(setup.bytes)).not.toMatch(/"edits"|"run"/);

  await button(page, 'New seed').click();
  await openFile(page, run.path);
  await expectStanding(page, before);
  await button(page, 'Back').click();
  await button(page, 'Back').click();
  await expect(page.getByRole('textbox', { name: 'Termites', exact: true })).toHaveValue('50');
});

test('a bad file names its fault and leaves the run as it was', async ({ page }) => {
  await startOn(page, COLONY);
  const before = await standing(page);
  const run = String((await fileFrom(page, 'Save', 'Save the run')).bytes);
  for (const [content, message] of [
    [run.slice(0, -200), /bad.json: line \d+: the file ends too soon/],
    [run.replace('"seed": 11', '"seed": 12'), /bad.json: this run was edited/],
    [run.replace('"format": 2', '"format": 3'), /bad.json: .*newer version/],
    ['{"lab":"termites","params":{"chips":1e9}}', /params.chips: .*limit of 100,000,000/],
  ] as const) {
    await openFile(page, 'bad.json', content);
    await expect(page.getByText(message)).toBeVisible();
    expect(await standing(page)).toEqual(before);
  }
});

test('a file dropped anywhere opens in its own lab, with its title as text', async ({ page }) => {
  await openLab(page, 'termites');
  const title = '<img src=x onerror=alert(1)>';
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'dropped'));
      return transfer;
    },
    JSON.stringify({ lab: 'robots', title }),
  );
  await page.getByTestId('tick').dispatchEvent('dragenter', { dataTransfer });
  await expect(page.getByText('Drop the file to open it')).toBeVisible();
  await page.getByTestId('tick').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByTestId('title')).toHaveText(title);
  await expect(page).toHaveURL(/#\/robots$/);
});

test("a reader's questions are asked, and a faulty answer can be mended", async ({ page }) => {
  await openLab(page, 'termites');
  const data = Uint8Array.from({ length: 400 }, (_, at) => at % 200);
  await openFile(page, 'ridge.png', encode({ width: 20, height: 20, channels: 1, data }));
  const dialog = page.getByRole('dialog', { name: 'Open ridge.png' });
  const box = dialog.getByRole('textbox').first();
  const suggestion = await box.inputValue();
  // Key by key: in Firefox `fill` sets the value from a script, which React does not notice.
  await box.selectText();
  await box.pressSequentially('tall');
  await box.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('tall');
  await box.selectText();
  await box.pressSequentially(suggestion);
  await box.press('Enter');
  await expect(page.getByTestId('title')).toHaveText('ridge');
});

test('a link opens paused on its step, in a new tab or pasted into an open one', async ({
  page,
  context,
}) => {
  await startOn(page, COLONY);
  await setNumber(page, 'Termites', 80);
  await button(page, 'Step').click();
  const before = await standing(page);
  const link = await sharedLink(page);

  await openScenario(page, { lab: 'robots', title: 'Elsewhere' });
  await expect(page.getByTestId('title')).toHaveText('Elsewhere');
  await page.goto(link);
  await expectStanding(page, before);

  await button(page, 'New seed').click();
  const other = await context.newPage();
  await other.goto(link);
  await expectStanding(other, before);
  await expect(other.getByText(/replay differs/)).toHaveCount(0);

  await button(other, 'Step').click();
  const later = await standing(other);
  await other.reload();
  await expectStanding(other, later);
});

test('a cut link and a replay that differs each say so', async ({ page }) => {
  await startOn(page, COLONY);
  const before = await standing(page);
  const link = await sharedLink(page);
  await page.goto(link.slice(0, -9));
  await expect(page.getByText(/link cannot be opened: it was cut short/)).toBeVisible();
  expect(await standing(page)).toEqual(before);

  const work = readFragment(link);
  if (work?.kind !== 'scenario') throw new Error('The link holds no run');
  await page.goto(`./${runFragment({ ...work.saved, hashes: ['0123456789abcdef'] })}`);
  await expect(page.getByText(/replay differs/)).toBeVisible();
});

test('imported terrain is too large for a link, and travels in the file instead', async ({
  page,
}) => {
  await openLab(page, 'termites');
  await openFile(page, 'rough.csv', roughHeights(200));
  await expect(page.getByTestId('title')).toHaveText('rough');
  await pause(page);
  const before = await standing(page);
  await button(page, 'Share').click();
  await expect(page.getByText('This is too large for a link.')).toBeVisible();
  const file = await downloaded(page, () => button(page, 'Save the file').click());
  expect(Object.keys(JSON.parse(String(file.bytes)).assets)).toHaveLength(1);
  await page.reload();
  await expectStanding(page, before);
});

test('the snippet embeds the run with the chosen sliders, and stores nothing', async ({
  page,
  browser,
}) => {
  await startOn(page, COLONY);
  const { tick } = await standing(page);
  await button(page, 'Share').click();
  await page.getByRole('checkbox', { name: 'Predators', exact: true }).check();
  const snippet = await page.getByRole('textbox', { name: 'The snippet' }).inputValue();

  const visitor = await browser.newPage();
  await visitor.goto(/src="(.*?)"/.exec(snippet)![1]);
  await expect(visitor.getByTestId('tick')).toContainText(String(tick));
  await expect(visitor.getByRole('slider', { name: 'Predators' })).toBeVisible();
  await expect(visitor.getByRole('slider', { name: 'Termites' })).toHaveCount(0);
  expect(await visitor.evaluate(() => indexedDB.databases())).toEqual([]);
  await visitor.close();
});

test('the gallery shows a thumbnail for everything, and opens a scene', async ({ page }) => {
  await openLab(page, 'termites');
  await button(page, 'Gallery').click();
  const gallery = page.getByRole('dialog', { name: 'Gallery' });
  for (const shelf of ['Swarm', 'Termites', 'Terrain', 'Models', 'Experiments', 'Robots']) {
    await gallery.getByRole('radio', { name: shelf }).check();
    await expect(gallery.getByRole('listitem').nth(3)).toBeVisible();
    for (const image of await gallery.locator('img').all()) {
      await image.scrollIntoViewIfNeeded();
      await expect(image).toHaveJSProperty('naturalWidth', 480);
    }
  }
  const card = gallery.getByRole('listitem').last().getByRole('button');
  const title = await card.innerText();
  await card.press('Enter');
  await expect(page.getByTestId('title')).toHaveText(title);
  await expect(page).toHaveURL(/#\/robots$/);
});

test('an experiment is saved, shared and autosaved like a scenario', async ({ page, context }) => {
  const experiment = { vary: { robots: [1, 2] }, trials: 3 };
  const heading = { name: 'Two counts' };
  await openLab(page, 'robots');
  await openScenario(page, { lab: 'robots', title: heading.name, experiment });
  await expect(page.getByRole('heading', heading)).toBeVisible();
  const file = await fileFrom(page, 'Save', 'Save the experiment');
  expect(JSON.parse(String(file.bytes)).experiment).toMatchObject(experiment);

  const other = await context.newPage();
  await other.goto(await sharedLink(page));
  await expect(other.getByRole('heading', heading)).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', heading)).toBeVisible();
});
