import type { Page } from '@playwright/test';
import { expect, openLab, openScenario, test } from './support/index.ts';

const SIDE = 200;
const LONE = [
  ...[20, 50, 80, 110, 140, 170].map((x) => ({ kind: 'bee', start: [x, 100] })),
  { kind: 'beetle', start: [100, 50] },
];

test.use({ deviceScaleFactor: 2 });

/** Each lone insect's area in world pixels, and the direction of its sharpest end. */
async function measureInsects(page: Page, crowd: number) {
  const title = `A crowd of ${crowd}`;
  const elements = [...LONE, { kind: 'bee', count: crowd, start: [100, 170] }].map((each) => ({
    ...each,
    speed: 0,
    color: '#ffffff',
  }));
  const params = { width: SIDE, height: SIDE, background: '#000000', elements };
  await openScenario(page, { lab: 'swarm', title, seed: 1, params });
  await expect(page.getByTestId('title')).toHaveText(title);
  const canvas = page.getByRole('application', { name: 'World' }).locator('canvas').first();
  return canvas.evaluate(
    async (element: HTMLCanvasElement, { side, lone }) => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      const scale = (Math.min(element.width, element.height) - 12 * devicePixelRatio) / side;
      const size = Math.round(20 * scale);
      return lone.map(({ start }) => {
        const left = element.width / 2 + (start[0] - 10 - side / 2) * scale;
        const top = element.height / 2 - (start[1] + 10 - side / 2) * scale;
        const { data } = element.getContext('2d')!.getImageData(left, top, size, size);
        const sum = (value) =>
          Array.from(
            { length: size * size },
            (_, at) => (data[at * 4] / 255) * value(at % size, Math.floor(at / size)),
          ).reduce((a, b) => a + b);
        const ink = sum(() => 1);
        const [midX, midY] = [sum((x) => x) / ink, sum((_, y) => y) / ink];
        const far = (x, y) => (x - midX) ** 2 + (y - midY) ** 2;
        const pull = [sum((x, y) => (y - midY) * far(x, y)), sum((x, y) => (x - midX) * far(x, y))];
        return { area: ink / scale ** 2, heading: Math.atan2(pull[0], pull[1]) };
      });
    },
    { side: SIDE, lone: LONE },
  );
}

test('stamped insects have their true areas, and point as their shapes do', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openLab(page, 'swarm');
  const shapes = await measureInsects(page, 1);
  const stamps = await measureInsects(page, 5000);
  expect(stamps).not.toEqual(shapes);
  expect(Math.abs(stamps.pop()!.area - 36 * Math.PI)).toBeLessThan(1);
  stamps.forEach(({ area, heading }, bee) => {
    expect(Math.abs(area - 25)).toBeLessThan(1);
    expect(Math.abs(Math.sin((heading - shapes[bee].heading) / 2))).toBeLessThan(0.05);
  });
});
