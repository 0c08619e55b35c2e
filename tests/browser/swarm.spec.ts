import type { Page } from '@playwright/test';
import {
  button,
  expect,
  openFile,
  openLab,
  openScenario,
  pause,
  readout,
  sample,
  test,
  tickOf,
  waitForTick,
} from './support/index.ts';

const SIDE = 800;

async function openField(page: Page, elements: object[]) {
  await openLab(page, 'swarm');
  await openScenario(page, { lab: 'swarm', title: 'Test field', seed: 1, params: { elements } });
  await expect(page.getByTestId('title')).toHaveText('Test field');
}

/** Where a point of the fitted world is on the screen. */
async function onScreen(page: Page, x: number, y: number): Promise<[number, number]> {
  const box = (await page.getByRole('application', { name: 'World' }).boundingBox())!;
  const scale = (Math.min(box.width, box.height) - 12) / SIDE;
  return [
    box.x + box.width / 2 + (x - SIDE / 2) * scale,
    box.y + box.height / 2 - (y - SIDE / 2) * scale,
  ];
}

async function colorAt(page: Page, x: number, y: number) {
  const place = await onScreen(page, x, y);
  const canvas = page.getByRole('application', { name: 'World' }).locator('canvas').first();
  return canvas.evaluate((element: HTMLCanvasElement, [left, top]) => {
    const box = element.getBoundingClientRect();
    const { data } = element.getContext('2d')!.getImageData(left - box.x, top - box.y, 1, 1);
    return data.slice(0, 3).join();
  }, place);
}

async function drag(page: Page, [from, ...rest]: [number, number][]) {
  await page.mouse.move(...(await onScreen(page, ...from)));
  await page.mouse.down();
  for (const point of rest)
    await page.mouse.move(...(await onScreen(page, ...point)), { steps: 3 });
}

test('the turn rate slider scatters a running swarm without a restart', async ({ page }) => {
  await openField(page, [{ kind: 'swarm', drones: 300 }]);
  await expect.poll(() => readout(page, 'spread'), { timeout: 30_000 }).toBeLessThan(100);
  const before = await tickOf(page);
  await page.getByRole('slider', { name: 'Drone turn rate' }).press('Home');
  expect(await tickOf(page)).toBeGreaterThanOrEqual(before);
  await expect.poll(() => readout(page, 'spread'), { timeout: 30_000 }).toBeGreaterThan(200);
});

test('a dragged queen stays in hand while the run goes on, and one undo takes it back', async ({
  page,
}) => {
  await openField(page, [{ kind: 'swarm', drone: { speed: 0 }, start: [200, 200] }]);
  await pause(page);
  await expect(page.getByTestId('hash')).toHaveText(/^[0-9a-f]{16}$/);
  const before = await page.getByTestId('hash').innerText();
  await button(page, 'Drag a queen').click();
  await drag(page, [
    [200, 200],
    [500, 500],
  ]);
  await button(page, 'Play').press('Enter');
  const spreadIsOfTheDrag = async () => Math.abs((await readout(page, 'spread')) - 424) < 3;
  await expect.poll(spreadIsOfTheDrag).toBe(true);
  await waitForTick(page, (await tickOf(page)) + 150);
  expect(await spreadIsOfTheDrag()).toBe(true);
  await page.mouse.up();
  await expect.poll(spreadIsOfTheDrag).toBe(false);
  await pause(page);
  await button(page, 'Undo').click();
  await expect(page.getByTestId('hash')).toHaveText(before);
});

test('placed insects stay through Restart, and can be inspected', async ({ page }) => {
  await openField(page, []);
  await pause(page);
  await button(page, 'Place insects').click();
  await page.mouse.click(...(await onScreen(page, 300, 400)));
  await button(page, 'Restart').click();
  await expect.poll(() => readout(page, 'insects')).toBe(20);
  await button(page, 'Pan and inspect').click();
  await page.mouse.click(...(await onScreen(page, 300, 400)));
  await expect(page.getByRole('region', { name: 'Inspector' })).toContainText('Bee 1');
});

test('a flower is drawn, and a corner dragged', async ({ page }) => {
  await openField(page, []);
  await button(page, 'Draw a flower').click();
  await drag(page, [
    [200, 200],
    [400, 200],
    [400, 400],
    [200, 400],
  ]);
  await page.mouse.up();
  await expect.poll(() => colorAt(page, 300, 300)).toBe('0,96,160');
  expect(await colorAt(page, 450, 450)).toBe('185,240,185');
  await button(page, 'Reshape a flower').click();
  await drag(page, [
    [400, 400],
    [600, 600],
  ]);
  await page.mouse.up();
  await expect.poll(() => colorAt(page, 450, 450)).toBe('0,96,160');
});

for (const [way, count] of [
  ['shapes', 1],
  ['stamps', 5000],
] as const) {
  test(`as ${way}, elements lie in file order and straddle the edges`, async ({ page }) => {
    const beetle = (color: string, x: number) => ({
      kind: 'beetle',
      color,
      speed: 0,
      start: [x, 400],
    });
    await openField(page, [
      { kind: 'bee', count, speed: 0, start: [600, 600] },
      beetle('#ff0000', 100),
      {
        kind: 'flower',
        color: '#ffffff',
        points: [
          [-50, 350],
          [250, 350],
          [250, 450],
          [-50, 450],
        ],
      },
      beetle('#0000ff', 200),
      beetle('#ffff00', 0),
    ]);
    await expect.poll(() => colorAt(page, 200, 400)).toBe('0,0,255');
    const colors = await Promise.all([100, 775, 3, 797, 500].map((x) => colorAt(page, x, 400)));
    expect(colors).toEqual(['255,255,255', '255,255,255', '255,255,0', '255,255,0', '185,240,185']);
  });
}

test("a student's text file opens and runs", async ({ page }) => {
  const path = sample('swarm/student-config.txt');
  await openLab(page, 'swarm');
  await openFile(page, path);
  await expect.poll(() => readout(page, 'insects')).toBe(8);
  await waitForTick(page, 50);
});

test("at step 0, every drag of a selected drone's speed changes its own swarm", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openField(page, [
    { kind: 'swarm', start: [200, 200] },
    { kind: 'swarm', start: [600, 600] },
  ]);
  await page.mouse.click(...(await onScreen(page, 600, 600)));
  const slider = page.getByRole('slider', { name: 'Drone speed' });
  const speed = page.getByRole('textbox', { name: 'Drone speed' });
  await expect(slider).toBeInViewport();
  for (const share of [0.6, 1]) {
    const { x, y, width, height } = (await slider.boundingBox())!;
    await page.mouse.move(x + width * 0.3, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width * share, y + height / 2, { steps: 4 });
    await page.mouse.up();
    await expect(page.getByRole('region', { name: 'Inspector' })).toContainText('Swarm 2');
  }
  await expect(speed).toHaveValue('10');
  expect(await tickOf(page)).toBe(0);
  await button(page, 'Swarm 1 100 drones').click();
  await expect(speed).toHaveValue('2');
});

test("a flower's boxes show the whole of each number", async ({ page }) => {
  const points = [
    [1240.9, -1240.9],
    [0, 0],
    [10, 10],
  ];
  await openField(page, [{ kind: 'flower', points }]);
  for (const name of ['Corner 1 x', 'Corner 1 y']) {
    const box = page.getByRole('textbox', { name });
    expect(await box.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
    await expect(box).toBeInViewport({ ratio: 1 });
  }
});
