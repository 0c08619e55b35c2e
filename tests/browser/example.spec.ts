import { resolve } from 'node:path';
import { build, preview } from 'vite';
import { button, expect, pause, readout, test, waitForTick } from './support/index.ts';

const ROOT = resolve(import.meta.dirname, '../..');
const ANTS = '../../tests/example/ants';

/** Makes the only two changes to `src` that a new lab needs. */
const registerAnts = {
  name: 'register-ants',
  enforce: 'pre',
  transform(code, id) {
    if (id.endsWith('/src/labs/all.ts')) {
      return `import { ants } from '${ANTS}/model/index.ts';\n${code.replace('= [', '= [ants, ')}`;
    }
    if (id.endsWith('/src/labs/views.ts')) {
      const model = `async () => (await import('${ANTS}/model/index.ts')).ants`;
      const view = `() => import('${ANTS}/view/index.tsx')`;
      return code.replace(
        '= [',
        `= [{ name: 'ants', title: 'Ants', model: ${model}, view: ${view} },`,
      );
    }
    return null;
  },
};

test('the example lab works in the page once it is registered', async ({ page }, testInfo) => {
  const config = { root: ROOT, logLevel: 'error', build: { outDir: testInfo.outputPath('site') } };
  await build({ ...config, plugins: [registerAnts] });
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  try {
    await page.goto(`${server.resolvedUrls.local[0]}#/ants`);
    await expect(page.getByTestId('title')).toHaveText('Ants');
    await waitForTick(page, 1000);
    await pause(page);
    await expect(page.getByRole('slider', { name: 'Mistakes' })).toBeVisible();
    await expect(page.getByTestId('hash')).toBeVisible();
    const black = await readout(page, 'black');

    // The share of the grid's pixels that are black is that of its cells, less any under the ant.
    const painted = await page.locator('.pane-canvas canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const pixels = [...new Uint32Array(data.buffer)].filter((pixel) => pixel !== 0);
      return pixels.filter((pixel) => pixel === 0xff30221c).length / pixels.length;
    });
    expect(Math.abs(painted * 100 * 100 - black)).toBeLessThan(black / 10);

    await button(page, 'Describe the world').click();
    await expect(page.getByText(`Black cells: ${black}.`)).toBeVisible();
    await button(page, 'How it works').click();
    await expect(page.getByRole('complementary', { name: 'How it works' })).toContainText(
      'turns the wrong way',
    );
  } finally {
    await server.close();
  }
});
