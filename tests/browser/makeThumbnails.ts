// Paints the gallery's thumbnails from a running lab (`npm start`, or the address in EMLAB_URL):
// `npx tsx tests/browser/makeThumbnails.ts [NAME]...`
import { writeFile } from 'node:fs/promises';
import { chromium, type Page } from '@playwright/test';
import { Session } from '../../src/core/session.ts';
import { readScenario, runText } from '../../src/files/scenario.ts';
import { labNamed } from '../../src/labs/models.ts';
import { GALLERY } from '../files/support.ts';
import { fileFrom } from './filesSupport.ts';
import { launchOptions } from './support/chromium.ts';
import { button, expect, openFile, openScenario } from './support/index.ts';

const SIZE = { width: 480, height: 300 };
/** A scene is shown as it is after this long at its own speed, or well on the way to its goal. */
const SECONDS = 20;
const WAY_TO_GOAL = 0.7;

/** The scene as a run file that stands at a telling step. */
function sceneFile(json: object) {
  const saved = readScenario(json);
  const lab = labNamed(saved.document.lab);
  const session = new Session(lab, saved);
  session.seek(Math.round(SECONDS * (saved.document.speed ?? lab.normalSpeed)));
  const goals = session.runs.filter((run) => run.outcome).map(({ world }) => world.tick);
  if (goals.length > 0) session.seek(Math.round(WAY_TO_GOAL * Math.min(...goals)));
  return runText(session.capture());
}

async function scenePicture(page: Page, json: { title: string }) {
  await openFile(page, 'scene.json', sceneFile(json));
  await expect(page.getByTestId('title')).toHaveText(json.title);
  await expect(page.getByTestId('hash')).toBeVisible();
  return (await fileFrom(page, 'Export', 'Save PNG')).bytes;
}

async function experimentPicture(page: Page, json: { title: string }) {
  await openScenario(page, json);
  await expect(page.getByRole('heading', { name: json.title })).toBeVisible();
  await page.getByRole('button', { name: /^Run \d/ }).click();
  await page.getByText(/^All [\d,]+ trials are done/).waitFor({ timeout: 300_000 });
  const picture = await page.getByTestId('figure').screenshot();
  await button(page, 'Experiments').click();
  return picture;
}

/** A lone world fills the thumbnail; panes and figures are shown whole. */
async function shrink(page: Page, png: Buffer, whole: boolean) {
  const base64 = await page.evaluate(
    async ({ data, width, height, whole }) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(data), (char) => char.charCodeAt(0))]),
      );
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const context = canvas.getContext('2d')!;
      const [small, large] = [width / image.width, height / image.height].toSorted((a, b) => a - b);
      const scale = whole || large > 1.7 * small ? small : large;
      const [across, down] = [image.width * scale, image.height * scale];
      context.fillStyle = getComputedStyle(document.body).backgroundColor;
      context.fillRect(0, 0, width, height);
      context.imageSmoothingQuality = 'high';
      context.drawImage(image, (width - across) / 2, (height - down) / 2, across, down);
      return canvas.toDataURL('image/webp', 0.7).split(',')[1];
    },
    { data: png.toString('base64'), ...SIZE, whole },
  );
  return Buffer.from(base64, 'base64');
}

const wanted = process.argv.slice(2);
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({
    viewport: { width: 1200, height: 820 },
    colorScheme: 'dark',
    reducedMotion: 'reduce',
  });
  await page.goto(process.env.EMLAB_URL ?? 'http://127.0.0.1:5173/');
  for (const { name, json } of GALLERY) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    const picture = await (json.experiment ? experimentPicture : scenePicture)(page, json);
    const whole = Boolean(json.experiment ?? json.panes);
    await writeFile(`public/thumbnails/${name}.webp`, await shrink(page, picture, whole));
    console.log(name);
  }
} finally {
  await browser.close();
}
