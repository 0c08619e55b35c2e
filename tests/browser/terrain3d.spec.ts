import { decode } from 'fast-png';
import { setNumber } from './filesSupport.ts';
import {
  button,
  downloaded,
  expect,
  openLab,
  openScenario,
  pause,
  test,
  waitForTick,
} from './support/index.ts';

const toggle = (page) => page.getByLabel('3D view', { exact: true });
const land = (page) => page.getByRole('application', { name: 'Land in 3D' });
const draws = (page) => page.evaluate(() => globalThis.draws);

/** Without the bars at the top and the bottom, which change by themselves. */
async function picture(page) {
  const { x, y, width, height } = await land(page).boundingBox();
  const clip = { x: x + width / 4, y: y + height / 4, width: width / 2, height: height / 2 };
  return page.screenshot({ clip });
}

async function openVolcano(page) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(() => {
    globalThis.draws = 0;
    const { prototype } = WebGL2RenderingContext;
    prototype.clear = new Proxy(Reflect.get(prototype, 'clear'), {
      apply(clear, context, values) {
        globalThis.draws++;
        return Reflect.apply(clear, context, values);
      },
    });
  });
  await openLab(page, 'terrain');
  const elevation = { generator: 'volcano', rows: 60, columns: 80 };
  await openScenario(page, {
    lab: 'terrain',
    title: 'Cone',
    seed: 1,
    params: { elevation, flows: [] },
  });
  await expect(page.getByTestId('title')).toHaveText('Cone');
  await pause(page);
  await toggle(page).click();
}

async function openIn3D(page) {
  await openVolcano(page);
  await expect.poll(() => draws(page)).toBeGreaterThan(0);
  const { x, y, width, height } = await land(page).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function expectToChangePicture(page, act) {
  const before = await picture(page);
  await act();
  await expect.poll(async () => (await picture(page)).equals(before)).toBe(false);
}

async function fieryPixels(page) {
  return fieryIn(decode(await picture(page)));
}

function fieryIn({ data, channels }) {
  return data.filter((red, at) => at % channels === 0 && red > 200 && data[at + 2] < red / 3)
    .length;
}

test('a click in 3D places a source, whose lava glows there', async ({ page }) => {
  const middle = await openIn3D(page);
  expect(await fieryPixels(page)).toBe(0);
  await page.getByLabel('New source').selectOption('lava');
  await page.mouse.click(middle.x, middle.y);
  await button(page, 'Play').click();
  await waitForTick(page, 20);
  await pause(page);
  expect(await fieryPixels(page)).toBeGreaterThan(200);
  await button(page, 'Undo').click();
  await expect.poll(() => fieryPixels(page)).toBe(0);
});

test('a double click in 3D places one source, though the hand slips', async ({ page }) => {
  const { x, y } = await openIn3D(page);
  await page.getByLabel('New source').selectOption('lava');
  // The presses carry their own times, 100 ms apart, however long they take to arrive.
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [press, [slip, clickCount]] of [
    [0, 1],
    [0, 2],
    [15, 1],
  ].entries()) {
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      const timestamp = start + press / 10;
      await input.send('Input.dispatchMouseEvent', {
        type,
        x: x + slip,
        y,
        button: 'left',
        clickCount,
        timestamp,
      });
    }
  }
  await expect(page.getByRole('button', { name: /^Remove Lava/ })).toHaveCount(1);
  await page.mouse.click(x + 60, y);
  await expect(page.getByRole('button', { name: /^Remove Lava/ })).toHaveCount(2);
});

test('a picture and a video hold the 3D view, as the land stands at each step', async ({
  page,
  context,
}) => {
  const middle = await openIn3D(page);
  await page.getByLabel('New source').selectOption('lava');
  await page.mouse.click(middle.x, middle.y);
  await button(page, 'Play').click();
  await waitForTick(page, 20);
  await pause(page);
  const onScreen = await picture(page);
  await button(page, 'Export').click();
  const png = decode((await downloaded(page, () => button(page, 'Save PNG').click())).bytes);
  const rowLength = png.width * png.channels;
  const rightHalf = png.data.map((value, at) => (at % rowLength > 0.55 * rowLength ? value : 0));
  expect((await land(page).boundingBox()).height * 2).toBeCloseTo(png.height, -1);
  expect(fieryIn({ ...png, data: rightHalf })).toBeGreaterThan(800);

  await setNumber(page, 'To step', 12);
  const video = await downloaded(page, () => button(page, 'Save MP4').click());
  await page.keyboard.press('Escape');
  await expect.poll(async () => (await picture(page)).equals(onScreen)).toBe(true);
  const player = await context.newPage();
  await player.setContent(
    `<video muted style="width: 1000px" src="data:video/mp4;base64,${video.bytes.toString('base64')}">`,
  );
  async function fieryAt(seconds) {
    await player.locator('video').evaluate((element, time) => {
      element.currentTime = time;
      return new Promise((done) => element.addEventListener('seeked', done));
    }, seconds);
    const clip = { x: 550, y: 0, width: 450, height: 600 };
    return fieryIn(decode(await player.screenshot({ clip })));
  }
  expect(await fieryAt(1.99)).toBeGreaterThan((await fieryAt(0.01)) + 100);
});

test('mouse, touch, keys and the slider move the view and leave the run alone', async ({
  page,
}) => {
  const { x, y } = await openIn3D(page);
  const hash = await page.getByTestId('hash').innerText();
  const drag = (options) => async () => {
    await page.mouse.move(x, y);
    await page.mouse.down(options);
    await page.mouse.move(x + 40, y + 10);
    await page.mouse.up(options);
  };
  const devTools = await page.context().newCDPSession(page);
  const touch = (fingers) => async () => {
    const at = (spread) =>
      [
        { x: x + spread, y },
        { x: x - spread, y },
      ].slice(0, fingers);
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(20) });
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(50) });
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  const slide = () => page.getByRole('slider', { name: 'Exaggeration' }).press('End');
  for (const act of [
    drag(),
    drag({ button: 'right' }),
    () => page.mouse.wheel(0, 300),
    touch(1),
    touch(2),
    slide,
  ]) {
    await expectToChangePicture(page, act);
  }

  await land(page).press('Shift');
  await expectToChangePicture(page, () => page.keyboard.press('0'));
  const opening = await picture(page);
  for (const key of ['ArrowLeft', 'Shift+ArrowUp', '+']) {
    await expectToChangePicture(page, () => page.keyboard.press(key));
  }
  await page.keyboard.press('0');
  await expect.poll(async () => (await picture(page)).equals(opening)).toBe(true);
  await expect(page.getByTestId('hash')).toHaveText(hash);
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('hash')).not.toHaveText(hash);
});

test('it is not drawn again while steps change nothing', async ({ page }) => {
  await openIn3D(page);
  await picture(page);
  const before = await draws(page);
  await button(page, 'Play').click();
  await waitForTick(page, 10);
  expect(await draws(page)).toBe(before);
});

test('after a lost context it says so, shows the map, and can be opened again', async ({
  page,
}) => {
  await openIn3D(page);
  await land(page)
    .locator('canvas')
    .evaluate((canvas) =>
      canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
    );
  await expect(page.getByText('lost its WebGL context')).toBeVisible();
  await expect(land(page)).toBeHidden();
  await expect(page.getByRole('application', { name: 'World' })).toBeVisible();
  const before = await draws(page);
  await toggle(page).click();
  await expect.poll(() => draws(page)).toBeGreaterThan(before);
});

test('without WebGL it says so and shows the map', async ({ page }) => {
  await page.addInitScript(() => {
    const { prototype } = HTMLCanvasElement;
    prototype.getContext = new Proxy(Reflect.get(prototype, 'getContext'), {
      apply: (getContext, canvas, values) =>
        values[0] === '2d' ? Reflect.apply(getContext, canvas, values) : null,
    });
  });
  await openVolcano(page);
  await expect(page.getByText('needs WebGL 2')).toBeVisible();
  await expect(land(page)).toBeHidden();
  await expect(page.getByRole('application', { name: 'World' })).toBeVisible();
});
