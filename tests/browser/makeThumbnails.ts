// Paints the gallery's thumbnails from a running lab (`npm start`, or the address in EMLAB_URL):
// `npx tsx tests/browser/makeThumbnails.ts [NAME]...`. A name's start, such as `models-`, will do.
import { readdirSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { chromium, type Page } from '@playwright/test';
import { decode } from 'fast-png';
import { originOf } from '../../src/core/document/document.ts';
import { Session } from '../../src/core/run/session.ts';
import { libraryScene } from '../../src/files/programs/libraryScene.ts';
import { readScenario, runText } from '../../src/files/scenario.ts';
import { labOf } from '../../src/labs/models.ts';
import { GALLERY } from '../files/support.ts';
import '../support/compiler.ts';
import { fileFrom } from './filesSupport.ts';
import { launchOptions } from './support/chromium.ts';
import { button, expect, openFile, openScenario } from './support/index.ts';

const SIZE = { width: 480, height: 300 };
/** A scene is shown as it is after this long at its own speed, or well on the way to its goal. */
const SECONDS = 20;
const WAY_TO_GOAL = 0.7;
/** Bytes of state below which a world has so little in it that none may be cropped away. */
const SMALL_WORLD = 4000;

/** Steps for the scenes that are at their best at another time. */
const STEPS = {
  'models-flocking': 90,
  'models-epidemic': 120,
  'models-ants': 250,
  'models-fireflies': 120,
  'models-life': 60,
  'models-ising': 100,
  'models-sugarscape': 40,
  'models-wolves': 60,
  'models-slime': 200,
  'swarm-level-1-clover': 140,
  'swarm-level-2-two-hives': 250,
  'swarm-level-3-palace-garden': 300,
  'swarm-level-4-long-grass': 140,
  'swarm-level-5-dusk': 200,
  'swarm-level-6-queens-night': 250,
  'terrain-flash-flood': 280,
  'terrain-dam-break': 560,
  'terrain-levee': 640,
  'challenge-best-bot': 140,
  'terrain-fuel': 420,
  'terrain-wind': 450,
};

const LIBRARY = readdirSync('scenarios/models').map((file) => {
  const name = file.replace(/\.js$/, '');
  return {
    name: `models-${name}`,
    json: libraryScene(name, readFileSync(`scenarios/models/${file}`, 'utf8')),
  };
});

/** The scene as a run file that stands at a telling step. */
function sceneFile(json: object, steps?: number) {
  const saved = readScenario(json);
  const lab = labOf(saved.document);
  const session = new Session(lab, saved);
  session.seek(steps ?? Math.round(SECONDS * (saved.document.speed ?? lab.normalSpeed)));
  const goals = session.runs.filter((run) => run.outcome).map(({ world }) => world.tick);
  if (goals.length > 0) session.seek(Math.round(WAY_TO_GOAL * Math.min(...goals)));
  return runText(session.capture());
}

async function scenePicture(page: Page, json: { title: string }, name: string) {
  await openFile(page, 'scene.json', sceneFile(json, STEPS[name]));
  await expect(page.getByTestId('title')).toHaveText(json.title);
  await expect(page.getByTestId('hash')).toBeVisible();
  return (await fileFrom(page, 'Export', 'Save PNG')).bytes;
}

async function experimentPicture(page: Page, json: { title: string }) {
  await openScenario(page, json);
  await expect(page.getByRole('heading', { name: json.title })).toBeVisible();
  await page.getByRole('button', { name: /^Run \d/ }).click();
  await page.getByText(/^All [\d,]+ trials are done/).waitFor({ timeout: 300_000 });
  const picture = await page.getByTestId('figure').first().screenshot();
  await button(page, 'Experiments').click();
  return picture;
}

/** `fill` crops to the thumbnail's shape; `trim` closes in on whatever is not background. */
type Framing = 'whole' | 'fill' | 'trim';

function framingOf(json: { lab: string; experiment?: object; panes?: object }): Framing {
  if (json.experiment ?? json.panes) return 'whole';
  if (json.lab === 'models') return 'fill';
  const { document } = readScenario(json);
  const bytes = labOf(document).state.bytes(originOf(document, document.panes[0].setup.params));
  return bytes < SMALL_WORLD ? 'trim' : 'fill';
}

/** The part of a picture that differs from its corner, with a margin, and the corner's colour. */
function subjectOf(png: Buffer) {
  const { width, height, channels, data } = decode(png);
  const colorAt = (x: number, y: number) =>
    data
      .subarray((y * width + x) * channels)
      .subarray(0, 3)
      .join();
  const ground = colorAt(8, 8);
  const box = { left: width, top: height, right: 0, bottom: 0 };
  for (let y = 8; y < height - 8; y += 3) {
    for (let x = 8; x < width - 8; x += 3) {
      if (colorAt(x, y) === ground) continue;
      [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
      [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
    }
  }
  const [across, down] = [box.right - box.left, box.bottom - box.top];
  if (across > 0.95 * width && down > 0.95 * height) return undefined;
  const scale = Math.min(1.2, (0.85 * SIZE.width) / across, (0.85 * SIZE.height) / down);
  return { x: box.left + across / 2, y: box.top + down / 2, scale, ground: `rgb(${ground})` };
}

async function shrink(page: Page, png: Buffer, framing: Framing) {
  const { width, height } = decode(png);
  const [fit, fill] = [SIZE.width / width, SIZE.height / height].toSorted((a, b) => a - b);
  const scale = framing === 'fill' && fill < 1.7 * fit ? fill : fit;
  const frame = (framing === 'trim' && subjectOf(png)) || {
    x: width / 2,
    y: height / 2,
    scale,
    ground: '',
  };
  const url = await page.evaluate(
    async ({ data, size, x, y, scale, ground }) => {
      const bytes = Uint8Array.from(atob(data), (char) => char.charCodeAt(0));
      const canvas = Object.assign(document.createElement('canvas'), size);
      const context = canvas.getContext('2d')!;
      context.fillStyle = ground || getComputedStyle(document.body).backgroundColor;
      context.fillRect(0, 0, size.width, size.height);
      context.imageSmoothingQuality = 'high';
      context.setTransform(scale, 0, 0, scale, size.width / 2, size.height / 2);
      context.drawImage(await createImageBitmap(new Blob([bytes])), -x, -y);
      return canvas.toDataURL('image/webp', 0.7);
    },
    { data: png.toString('base64'), size: SIZE, ...frame },
  );
  return Buffer.from(url.split(',')[1], 'base64');
}

const wanted = process.argv.slice(2);
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({
    colorScheme: 'dark',
    reducedMotion: 'reduce',
  });
  await page.goto(process.env.EMLAB_URL ?? 'http://127.0.0.1:5173/');
  for (const { name, json: whole } of [...GALLERY, ...LIBRARY]) {
    const { lesson: _lesson, challenge: _challenge, ...json } = whole;
    if (wanted.length > 0 && !wanted.some((start) => name.startsWith(start))) continue;
    // A narrow figure has larger lines and type for its size.
    await page.setViewportSize({ width: json.experiment ? 620 : 1200, height: 820 });
    const picture = await (json.experiment ? experimentPicture : scenePicture)(page, json, name);
    await writeFile(`public/thumbnails/${name}.webp`, await shrink(page, picture, framingOf(json)));
    console.log(name);
  }
} finally {
  await browser.close();
}
