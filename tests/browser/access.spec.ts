import type { Locator, Page } from '@playwright/test';
import { encode } from 'fast-png';
import { standing } from './filesSupport.ts';
import { SMALL_SCENES } from './scenes.ts';
import { expectNoViolation } from './support/axe.ts';
import {
  button,
  downloaded,
  expect,
  openFile,
  openLab,
  test,
  tickOf,
  waitForTick,
} from './support/index.ts';

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme, contextOptions: { reducedMotion: 'reduce' } });

    for (const lab of Object.keys(SMALL_SCENES)) {
      test(`axe finds nothing in the ${lab} lab, its tools, its panes or its page`, async ({
        page,
      }) => {
        await openLab(page, lab);
        await expectNoViolation(page);
        await button(page, 'Fork').click();
        await page.getByRole('application').first().press('Enter');
        await page.keyboard.press('3');
        await button(page, 'Describe the world').click();
        await expectNoViolation(page);
        await button(page, 'How it works').click();
        await expect(page.getByRole('complementary').getByRole('heading').nth(2)).toBeVisible();
        await expectNoViolation(page);
      });
    }

    test("axe finds nothing in a reader's questions, a refusal or the 3D view", async ({
      page,
    }) => {
      await openLab(page, 'terrain');
      const data = Uint8Array.from({ length: 600 }, (_, at) => at % 200);
      await openFile(page, 'grey.png', encode({ width: 30, height: 20, channels: 1, data }));
      const dialog = page.getByRole('dialog');
      await dialog.getByRole('textbox').first().fill('low');
      await button(page, 'Continue').click();
      await expect(dialog.getByRole('alert')).toBeVisible();
      await expectNoViolation(page);
      await dialog.getByRole('textbox').first().fill('0');
      await button(page, 'Continue').click();
      await expect(dialog).toBeHidden();

      await openFile(
        page,
        'bare.asc',
        'ncols 2\nnrows 2\nxllcorner 10\nyllcorner 40\ncellsize 0.5\n1 2\n3 4',
      );
      await expect(dialog.getByRole('radio').first()).toBeVisible();
      await expectNoViolation(page);
      await button(page, 'Cancel').click();

      await page.getByLabel('3D view', { exact: true }).click();
      await page.getByRole('application', { name: 'Land in 3D' }).press('Enter');
      await expectNoViolation(page);
    });

    test('axe finds nothing in the settings, or in an embedded lab', async ({ page }) => {
      await openLab(page, 'termites');
      await page.keyboard.press('?');
      await page.getByRole('checkbox', { name: /Large type/ }).check();
      await expectNoViolation(page);
      await page.goto('./?embed=predators#/termites');
      await expect(page.getByRole('slider', { name: 'Predators' })).toBeVisible();
      await expectNoViolation(page);
    });
  });
}

test('under reduced motion a lab waits to be played', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openLab(page, 'swarm');
  expect((await standing(page)).tick).toBe(0);
  await expect(button(page, 'Play')).toBeVisible();
});

test('a summary is given on request, and steps are not announced', async ({ page }) => {
  await openLab(page, 'termites');
  await waitForTick(page, 20);
  const spoken = page.locator('[aria-live], [role="status"], [role="alert"]');
  expect((await spoken.allInnerTexts()).join('')).toBe('');
  await page.keyboard.press('d');
  await expect(
    page.getByRole('status').filter({ hasText: /Step [\d,]+, playing\..*termites/i }),
  ).toBeVisible();
});

async function tabTo(page: Page, target: Locator) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 200; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${target.toString()}`);
}

test('open, edit, compare and export, by keyboard alone', async ({ page }) => {
  const { keyboard } = page;
  await openLab(page, 'swarm');
  const choosing = page.waitForEvent('filechooser');
  await tabTo(page, button(page, 'Open'));
  await keyboard.press('Enter');
  const chooser = await choosing;
  const buffer = Buffer.from(JSON.stringify(SMALL_SCENES.termites));
  await chooser.setFiles({ name: 'colony.json', mimeType: 'application/json', buffer });
  await expect(page.getByTestId('title')).toHaveText('Small colony');
  await waitForTick(page, 10);
  await keyboard.press('k');
  const opened = await standing(page);
  await keyboard.press('.');
  await keyboard.press('.');
  await keyboard.press(',');
  await expect.poll(() => tickOf(page)).toBe(opened.tick + 1);
  const stepped = await standing(page);

  await keyboard.press('2');
  await tabTo(page, page.getByRole('application'));
  await keyboard.press('ArrowUp');
  await keyboard.down('Shift');
  for (let presses = 0; presses < 5; presses++) await keyboard.press('ArrowRight');
  await keyboard.up('Shift');
  await expect.poll(() => standing(page)).not.toEqual(stepped);
  await keyboard.press('Control+z');
  await expect.poll(() => standing(page)).toEqual(stepped);

  await tabTo(page, button(page, 'Fork'));
  await keyboard.press('Enter');
  await tabTo(page, page.getByRole('slider', { name: 'Predators' }));
  await keyboard.press('End');
  await expect(page.getByTestId('pane').nth(1)).toContainText(/Predators \d+/);
  await keyboard.press(' ');
  await waitForTick(page, stepped.tick + 20);
  await keyboard.press(' ');

  await tabTo(page, button(page, 'Export'));
  await keyboard.press('Enter');
  await tabTo(page, button(page, 'Save CSV'));
  const table = await downloaded(page, () => keyboard.press('Enter'));
  expect(table.bytes.toString()).toMatch(/Predators \d+/);
  await keyboard.press('Escape');
  await expect(button(page, 'Export')).toBeFocused();
});
