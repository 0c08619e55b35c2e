import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { fileFrom, setNumber, sharedLink } from './filesSupport.ts';
import {
  button,
  downloaded,
  expect,
  openFile,
  openLab,
  openUnderTest,
  readout,
  test,
  tickOf,
  waitForTick,
} from './support/index.ts';
import { holdLongTimers } from './support/time.ts';

// Every run waits at step 0.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

const worlds = (page: Page) => page.getByRole('application', { name: /^World/ });
const timeline = (page: Page) => page.getByRole('slider', { name: 'Timeline' });
const inspector = (page: Page) => page.getByRole('region', { name: 'Inspector' });

/** A digest of what each pane's scene shows, without the overlay. */
function scenes(page: Page) {
  return worlds(page).evaluateAll(async (panes) => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const digests = panes.map(async (pane) => {
      const bytes = new TextEncoder().encode(pane.querySelector('canvas')?.toDataURL());
      return new Uint32Array(await crypto.subtle.digest('SHA-1', bytes)).join();
    });
    return Promise.all(digests);
  });
}

async function stepTo(page: Page, tick: number) {
  for (let now = await tickOf(page); now < tick; now++) await page.keyboard.press('.');
  await waitForTick(page, tick);
}

async function middleOf(page: Page, pane = 0) {
  const { x, y, width, height } = (await worlds(page).nth(pane).boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}

async function openScene(page: Page, lab: string, scene: string, title: string) {
  await openLab(page, lab);
  await openFile(page, `scenarios/${lab}-${scene}.json`);
  await expect(page.getByTestId('title')).toHaveText(title);
}

test('a finished race has its trails after a video, a seek, a reload, a file and a link', async ({
  page,
  browser,
}) => {
  const panes = ['lanes', 'nearest'].map((strategy) => ({ params: { strategy } }));
  await openUnderTest(page, 'robots', { speed: 60, params: { width: 8, height: 6 }, panes });
  await button(page, 'Play').click();
  await expect(page.getByText(/^Done in/)).toHaveCount(2);
  await expect(button(page, 'Play')).toBeVisible();
  const watched = await scenes(page);
  const expectTrails = (on = page) => expect.poll(() => scenes(on)).toEqual(watched);

  await page.getByLabel('Trails', { exact: true }).click();
  expect((await scenes(page)).filter((scene) => watched.includes(scene))).toEqual([]);
  await page.getByLabel('Trails', { exact: true }).click();
  await expectTrails();

  await fileFrom(page, 'Export', 'Save MP4');
  expect(await scenes(page)).toEqual(watched);

  await timeline(page).press('Home');
  await timeline(page).press('End');
  await expectTrails();

  const [link, file] = [await sharedLink(page), await fileFrom(page, 'Save', 'Save the run')];
  await page.reload();
  await expectTrails();

  const other = await browser.newPage();
  await other.goto(link);
  await expectTrails(other);
  await openUnderTest(other, 'robots', {});
  await openFile(other, file.name, file.bytes);
  await expectTrails(other);
  await other.close();
});

test('a saved swarm opens with the trails that it had', async ({ page }) => {
  await openUnderTest(page, 'swarm', { params: { elements: [{ kind: 'bee', count: 5 }] } });
  await page.getByLabel('Trails', { exact: true }).click();
  await stepTo(page, 30);
  const watched = await scenes(page);
  const file = await fileFrom(page, 'Save', 'Save the run');
  await button(page, 'Restart').click();
  await openFile(page, file.name, file.bytes);
  await waitForTick(page, 30);
  await expect.poll(() => scenes(page)).toEqual(watched);
});

test('a video of steps that were never played leaves the chart to be drawn in full', async ({
  page,
}) => {
  const params = { width: 30, height: 30, chips: 200, termites: 20 };
  const events = [{ tick: 700, set: { predators: 1 } }];
  await openUnderTest(page, 'termites', { params, events });
  await expect(page.getByTestId('event-marks')).toHaveAttribute('d', /^M/);
  await expect(page.getByTestId('edit-marks')).toHaveAttribute('d', '');
  await button(page, 'Export').click();
  await setNumber(page, 'To step', 700);
  await setNumber(page, 'Seconds', 1);
  await downloaded(page, () => button(page, 'Save MP4').click());
  await page.keyboard.press('Escape');
  expect(await tickOf(page)).toBe(0);
  await timeline(page).press('End');
  await waitForTick(page, 700);
  const lines = String((await fileFrom(page, 'Export', 'Save CSV')).bytes)
    .trim()
    .split('\n');
  expect(lines).toHaveLength(1 + 701);
});

test.describe('following', () => {
  const beetle = { kind: 'beetle', color: '#ff0000', speed: 5, turnProbability: 0 };

  async function followBeetle(page: Page) {
    const elements = [{ ...beetle, start: [400, 400] }];
    await openUnderTest(page, 'swarm', { params: { elements } });
    await worlds(page).press('Enter');
    await button(page, 'Follow').click();
  }

  test('a video keeps the followed agent in its middle', async ({ page, context }) => {
    await followBeetle(page);
    await button(page, 'Export').click();
    await setNumber(page, 'To step', 20);
    await setNumber(page, 'Seconds', 1);
    const video = await downloaded(page, () => button(page, 'Save MP4').click());
    const player = await context.newPage();
    const middles = await player.evaluate(async (base64) => {
      const element = document.createElement('video');
      element.src = `data:video/mp4;base64,${base64}`;
      const colors = [];
      for (const time of [0.01, 0.5, 0.99]) {
        element.currentTime = time;
        await new Promise((done) => element.addEventListener('seeked', done));
        const { videoWidth: width, videoHeight: height } = element;
        const canvas = new OffscreenCanvas(width, height).getContext('2d')!;
        canvas.drawImage(element, 0, 0);
        // The caption takes the lowest 48 pixels.
        const { data } = canvas.getImageData(width / 2 - 10, (height - 48) / 2 - 10, 20, 20);
        colors.push(data.some((red, at) => at % 4 === 0 && red > 200 && data[at + 1] < 80));
      }
      return colors;
    }, video.bytes.toString('base64'));
    expect(middles).toEqual([true, true, true]);
  });

  test('Esc leaves the camera where it had come to, and the focus on the world', async ({
    page,
  }) => {
    await followBeetle(page);
    await stepTo(page, 20);
    const followed = await scenes(page);
    await button(page, 'Follow').press('Escape');
    await expect(inspector(page)).toBeHidden();
    await expect(worlds(page)).toBeFocused();
    expect(await scenes(page)).toEqual(followed);
  });

  test('the inspector reads out a termite, and stays with it until it is eaten', async ({
    page,
  }) => {
    const params = { width: 5, height: 5, chips: 0, termites: 1, hatchProbability: 0 };
    await openUnderTest(page, 'termites', { params });
    const [x, y] = await middleOf(page);
    const { height } = (await worlds(page).boundingBox())!;
    for (let patch = 0; !(await button(page, 'Follow').isVisible()) && patch < 25; patch++) {
      const [column, row] = [(patch % 5) - 2, Math.floor(patch / 5) - 2];
      await page.mouse.click(x + (column * height) / 5.2, y + (row * height) / 5.2);
    }
    const said = page.locator('[aria-live]', { hasText: /^Termite \d+\./ });
    await expect(said).toContainText(/Patch: \d, \d\. Carrying: nothing\./);
    await button(page, 'Follow').click();
    await stepTo(page, 3);
    await setNumber(page, 'Predators', 8);
    await button(page, 'Follow').focus();

    let lastPatch = '';
    for (let tick = 4; await button(page, 'Follow').isVisible(); tick++) {
      lastPatch = await inspector(page).getByRole('definition').first().innerText();
      await stepTo(page, tick);
    }
    await expect(inspector(page)).toContainText(/eaten/i);
    await expect(said).toContainText(/eaten/i);
    await expect(worlds(page)).toBeFocused();
    // The camera began over the middle patch.
    expect(lastPatch).not.toBe('2, 2');
    await page.mouse.move(x, y);
    await expect(page.locator('.pointer-text')).toContainText(`${lastPatch}:`);
  });
});

test.describe('a queen whose drag is cut short flies on', () => {
  const swarm = { kind: 'swarm', drone: { speed: 0 }, start: [200, 200] };
  const INTERRUPTIONS: Record<string, (page: Page) => Promise<unknown>> = {
    async 'by another lab'(page) {
      await page.getByRole('link', { name: 'Termites' }).press('Enter');
      await expect(page.getByTestId('metric-piles')).toBeVisible();
      await page.getByRole('link', { name: 'Swarm' }).press('Enter');
    },
    async 'by a file'(page) {
      await openFile(page, 'scenarios/swarm-two-bees.json');
      await expect(page.getByTestId('title')).not.toHaveText('Under test');
      await page.keyboard.press('Control+z');
    },
    async 'by Undo'(page) {
      await page.keyboard.press('Control+z');
      await page.keyboard.press('Control+y');
    },
    'by Esc': (page) => page.keyboard.press('Escape'),
    'by a reload': (page) => page.reload(),
  };
  for (const [how, interrupt] of Object.entries(INTERRUPTIONS)) {
    test(how, async ({ page }) => {
      await openUnderTest(page, 'swarm', { params: { elements: [swarm] } });
      await button(page, 'Drag a queen').click();
      await stepTo(page, 1);
      await page.mouse.move(...(await middleOf(page)));
      await page.mouse.down();
      // Her drones stand still, 200 to the west and the south of the middle.
      const held = expect.closeTo(200 * Math.SQRT2, -1);
      await expect.poll(() => readout(page, 'spread')).toEqual(held);
      await interrupt(page);
      await expect(page.getByTestId('title')).toHaveText('Under test');
      await expect.poll(() => readout(page, 'spread')).toEqual(held);
      const before = await readout(page, 'spread');
      await stepTo(page, 6);
      expect(await readout(page, 'spread')).not.toBe(before);
    });
  }
});

test('breaching the dam leaves the open valley alone, and twins share a brush', async ({
  page,
}) => {
  await openScene(page, 'terrain', 'dam', 'With and without a dam');
  await button(page, 'Lower the ground').click();
  const changedByDigging = async (pane: number) => {
    const before = await scenes(page);
    await page.mouse.click(...(await middleOf(page, pane)));
    return (await scenes(page)).map((scene, index) => scene !== before[index]);
  };
  expect(await changedByDigging(1)).toEqual([false, true]);

  await openUnderTest(page, 'terrain', { panes: [{ name: 'One' }, { name: 'Other' }] });
  expect(await changedByDigging(1)).toEqual([true, true]);
});

test('the 3D view names the pane that it shows', async ({ page }) => {
  await openScene(page, 'terrain', 'dam', 'With and without a dam');
  await page.getByLabel('3D view', { exact: true }).click();
  await expect(page.getByRole('figure')).toContainText('Open valley');
  await page.getByTestId('pane').getByRole('button', { name: 'Dammed' }).click();
  await expect(page.getByRole('figure')).toContainText('Dammed');
});

test('a picture made on a phone has the panes’ names, at their full width', async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.written = [];
    const { prototype } = CanvasRenderingContext2D;
    prototype.fillText = new Proxy(Reflect.get(prototype, 'fillText'), {
      apply(fillText, context, values) {
        const [text, x, , room = Infinity] = values;
        const { width } = context.measureText(text);
        const right = context.getTransform().transformPoint({ x: x + width }).x;
        if (width <= room && right <= context.canvas.width) globalThis.written.push(text);
        return Reflect.apply(fillText, context, values);
      },
    });
  });
  await page.setViewportSize({ width: 390, height: 720 });
  const names = ['One', 'Two', 'A rather long name for a pane', 'Four', 'Five', 'Six'];
  await openUnderTest(page, 'robots', { panes: names.map((name) => ({ name })) });
  await fileFrom(page, 'Export', 'Save PNG');
  expect(await page.evaluate(() => globalThis.written)).toEqual(expect.arrayContaining(names));
});

test('in an embed the wheel and one finger scroll the page; Ctrl and two fingers zoom', async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({ hasTouch: true });
  await page.route('**/course.html', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: '<iframe src="./?embed#/termites" width="900" height="600"></iframe><div style="height: 3000px"></div>',
    }),
  );
  await page.goto(`${baseURL}course.html`);
  const frame = page.frameLocator('iframe');
  const picture = () =>
    frame
      .locator('canvas')
      .first()
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const scrolled = () => page.evaluate(() => scrollY);
  const touch = await page.context().newCDPSession(page);
  async function swipe(...fingers: [x: number, y: number, dx: number, dy: number][]) {
    for (let move = 0; move <= 10; move++) {
      await touch.send('Input.dispatchTouchEvent', {
        type: move === 0 ? 'touchStart' : 'touchMove',
        touchPoints: fingers.map(([x, y, dx, dy]) => ({ x: x + move * dx, y: y + move * dy })),
      });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await expect(frame.getByTestId('tick')).toBeVisible();
  await page.mouse.move(450, 300);

  const fitted = await picture();
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect.poll(picture).not.toBe(fitted);
  const zoomed = await picture();
  await swipe([400, 300, -4, -8], [500, 300, 4, -8]);
  await expect.poll(picture).not.toBe(zoomed);
  expect(await scrolled()).toBe(0);

  const pinched = await picture();
  await holdLongTimers(frame.locator('body'));
  await page.mouse.wheel(0, 60);
  await expect(frame.getByText('Hold Ctrl')).toBeVisible();
  await expect.poll(scrolled).toBe(60);
  await swipe([450, 350, 0, -10]);
  await expect.poll(scrolled).toBeGreaterThan(100);
  expect(await picture()).toBe(pinched);
  await page.close();
});

test('the chart’s lines have the colours of the picture’s legend', async ({ page }) => {
  await openUnderTest(page, 'termites', {});
  const colorOf = (within: string, label: string) =>
    page
      .locator(`${within} .legend-item`, { hasText: new RegExp(`^${label}$`) })
      .locator('.swatch')
      .evaluate((swatch) => getComputedStyle(swatch).backgroundColor);
  expect(await colorOf('.chart-head', 'Carrying')).toBe(await colorOf('.legend', 'Carrying'));
  expect(await colorOf('.chart-head', 'Termites alive')).toBe(await colorOf('.legend', 'Termite'));
});

for (const lab of ['swarm', 'termites', 'robots', 'terrain']) {
  test(`the ${lab} lab is drawn again after a crash of the graphics process`, async ({
    playwright,
    launchOptions,
    baseURL,
  }) => {
    // Canvases must be on the graphics process to be lost with it.
    const args = [...launchOptions.args!, '--use-angle=swiftshader', '--ignore-gpu-blocklist'];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    const page = await browser.newPage({ baseURL, deviceScaleFactor: 2 });
    await openUnderTest(page, lab, {});
    await stepTo(page, 5);
    if (lab === 'terrain') {
      await page.getByLabel('Contours').click();
      await page.getByLabel('3D view', { exact: true }).click();
      await page.locator('.three-canvas canvas').waitFor();
    }
    const drawn = [page.locator('.worlds'), page.locator('.chart')];
    const pictures = async () => {
      const all = [];
      for (const part of drawn) all.push(decode(await part.screenshot()).data);
      return all;
    };
    const before = await pictures();
    const lost = page.evaluate(
      () => new Promise((done) => addEventListener('contextlost', () => done(true), true)),
    );
    await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
    await lost;
    // The new process may smooth edges otherwise, so count the values that are far from the old.
    const worstShare = async () =>
      Math.max(
        ...(await pictures()).map(
          (data, part) =>
            data.filter((value, at) => Math.abs(value - before[part][at]) > 40).length /
            data.length,
        ),
      );
    await expect.poll(worstShare).toBeLessThan(0.001);
    await browser.close();
  });
}
