import { csvParse } from 'd3-dsv';
import { decode } from 'fast-png';
import { COLONY, expectStanding, fileFrom, setNumber, standing, startOn } from './filesSupport.ts';
import { expectNoViolation } from './support/axe.ts';
import { button, downloaded, expect, test } from './support/index.ts';

const PAIR = {
  ...COLONY,
  panes: [{ name: '=1+1' }, { name: '<b>Few</b>', params: { termites: 5 } }],
};

test('the view is a PNG of every pane, at up to four times the size', async ({ page }) => {
  await startOn(page, PAIR);
  await button(page, 'Export').click();
  async function pngAt(scale: string) {
    await page.getByRole('radio', { name: scale }).check();
    return decode((await downloaded(page, () => button(page, 'Save PNG').click())).bytes);
  }
  const [small, large] = [await pngAt('1×'), await pngAt('4×')];
  expect([large.width, large.height]).toEqual([4 * small.width, 4 * small.height]);

  // Chips and termites in the middle of each half; an empty pane would have one colour.
  const { width, height, channels, data } = small;
  for (const place of [0.25, 0.75]) {
    const [x, y] = (width > height ? [place * width, height / 2] : [width / 2, place * height]).map(
      Math.round,
    );
    const reds = Array.from(
      { length: 100 * 100 },
      (_, at) => data[((y - 50 + Math.floor(at / 100)) * width + x - 50 + (at % 100)) * channels],
    );
    expect(new Set(reds).size).toBeGreaterThan(6);
  }
});

test('the chart is a table and a figure, in which names stay text', async ({ page }) => {
  // Slowly, since only the first 1,024 steps each have a row.
  await startOn(page, { ...PAIR, speed: 20 });
  const { tick } = await standing(page);
  const rows = csvParse(String((await fileFrom(page, 'Export', 'Save CSV')).bytes));
  expect(rows).toHaveLength(2 * (tick + 1));
  expect(rows[0]).toMatchObject({ pane: '"=1+1"', tick: '0', alive: '50' });
  expect(rows.at(-1)).toMatchObject({ pane: '<b>Few</b>', tick: String(tick), alive: '5' });

  const svg = String((await fileFrom(page, 'Export', 'Figure as SVG')).bytes);
  expect(svg).toContain('&lt;b&gt;Few');
  expect(decode((await fileFrom(page, 'Export', 'Figure as PNG')).bytes).width).toBeGreaterThan(
    1000,
  );
});

test('the video plays, and making or cancelling it leaves the run as it was', async ({
  page,
  context,
}) => {
  await startOn(page, COLONY);
  const before = await standing(page);
  const chart = await fileFrom(page, 'Export', 'Save CSV');
  await button(page, 'Export').click();
  await setNumber(page, 'To step', 1e9);
  await button(page, 'Save MP4').click();
  await expect(page.getByRole('progressbar', { name: 'Making the video' })).not.toHaveAttribute(
    'value',
    '0',
  );
  await button(page, 'Cancel').click();

  await setNumber(page, 'To step', 3000);
  await setNumber(page, 'Seconds', 1);
  const video = await downloaded(page, () => button(page, 'Save MP4').click());
  await page.keyboard.press('Escape');
  await expectStanding(page, before);
  expect((await fileFrom(page, 'Export', 'Save CSV')).bytes).toEqual(chart.bytes);

  const player = await context.newPage();
  const played = await player.evaluate(async (base64) => {
    const element = Object.assign(document.createElement('video'), {
      muted: true,
      src: `data:video/mp4;base64,${base64}`,
    });
    const picture = () => {
      const canvas = document.createElement('canvas');
      canvas.getContext('2d')!.drawImage(element, 0, 0, canvas.width, canvas.height);
      return canvas.toDataURL();
    };
    await element.play();
    const first = picture();
    await new Promise((ended) => element.addEventListener('ended', ended));
    return { duration: element.duration, moved: picture() !== first };
  }, video.bytes.toString('base64'));
  expect(played).toEqual({ duration: expect.closeTo(1, 1), moved: true });
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`every file dialog works by keyboard on a phone, and passes axe (${colorScheme})`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 390, height: 844 });
    await startOn(page, COLONY);
    const dialog = page.getByRole('dialog');
    for (const [name, content] of Object.entries({
      Gallery: 'panes',
      Save: 'Save the run',
      Share: 'Copy link',
      Export: 'Save MP4',
      'Recent work': 'Clear all',
    })) {
      await button(page, name).press('Enter');
      await expect(dialog).toContainText(content);
      await expectNoViolation(page);
      expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
      await page.keyboard.press('Escape');
      await expect(button(page, name)).toBeFocused();
    }
  });
}

test('Export offers the lab’s own formats, named for the pane and the step', async ({ page }) => {
  await startOn(page, PAIR);
  const { tick } = await standing(page);
  await page.getByTestId('pane').getByRole('button', { name: '<b>Few</b>' }).click();
  const files = [];
  for (const dialog of ['Export', 'Save']) {
    await button(page, dialog).click();
    const offer = page.locator('.offer', { hasText: 'Other formats' });
    files.push(await downloaded(page, () => offer.getByRole('button').click()));
    await page.keyboard.press('Escape');
  }
  expect(files[0].name).toBe(`my-colony-pane-2-step-${tick}-parameters.txt`);
  expect(String(files[0].bytes)).toMatch(/\b5\b/);
  expect(files[1]).toMatchObject({ name: files[0].name, bytes: files[0].bytes });
});

test('a refusal is in view, however far the dialog scrolls', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 500 });
  await startOn(page, COLONY);
  await button(page, 'Export').click();
  await setNumber(page, 'Seconds', 999);
  await button(page, 'Save MP4').click();
  await expect(page.getByRole('alert').filter({ hasText: '300 seconds' })).toBeInViewport();
});

test('what a format will change is said before it is saved', async ({ page }) => {
  const flower = {
    kind: 'flower',
    points: [
      [900, 100],
      [980, 100],
      [940, 180],
    ],
  };
  await startOn(page, { lab: 'swarm', title: 'Wide', params: { width: 1000, elements: [flower] } });
  await button(page, 'Export').click();
  const offer = page.locator('.offer', { hasText: 'Other formats' });
  await expect(offer).toContainText('The flower at');
  await expect(offer.getByRole('button')).toHaveAccessibleDescription(/The flower at/);
});
