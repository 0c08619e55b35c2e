// Random moves seldom get far into a feature. An errand goes there, with random input, and checks
// that it worked. The monkey is then let loose where the errand ends.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { FAULTY, soundEntry, zipOf } from '../../challenges/classes.ts';
import { editor, panel, run, status } from '../codeSupport.ts';
import { setNumber } from '../filesSupport.ts';
import { SMALL_SCENES } from '../scenes.ts';
import { expect as usualExpect, button, downloaded, openScenario } from '../support/index.ts';
import { below, oneOf, random } from './chance.ts';
import type { TileServer } from './enclosure.ts';
import { anyControlIn, type Moves, operate } from './moves.ts';
import { bringToRest, PATIENCE } from './replay.ts';

const expect = usualExpect.configure({ timeout: PATIENCE });

export interface Errand {
  readonly name: string;
  readonly scene: { readonly lab: string };
  perform(page: Page, server: TileServer): Promise<void>;
  /** What the monkey does afterwards, among its usual moves. */
  readonly moves: Moves;
}

export async function openScene(page: Page, scene: { lab: string }, title: string) {
  await openScenario(page, { ...scene, title });
  await expect(page).toHaveTitle(`${title} · Emergence Lab`);
  await bringToRest(page, scene.lab);
}

const SCRAPS = ['}', '(', "'", '/*', '.', '0', '-', '1e999', 'null', '\n', 'é🐒'];
const LINES = [
  'const extra = slider(1, 0, 5);',
  "const pace = choice('slow', 'fast');",
  'export const metrics = { steps: () => tick };',
  'export const fields = { seen: [] };',
  'log(tick);',
  "if (tick > 5) stop('enough');",
  'if (tick > 3) log([1][tick]);',
  'while (tick === 2) {}',
];

/** Puts the cursor on a random line, types, and sometimes runs the result. */
function edit(typing: (page: Page) => Promise<unknown>) {
  return async (page: Page) => {
    const [which, runs] = [random(), random() < 0.6];
    const hasCursor = await page.evaluate((share) => {
      const content = document.querySelector<HTMLElement>('.cm-content');
      content?.focus();
      if (document.activeElement !== content) return false;
      const line = content.children[Math.floor(share * content.children.length)];
      getSelection().collapse(line, line.childNodes.length);
      return true;
    }, which);
    if (!hasCursor) return;
    await typing(page);
    if (runs) await page.keyboard.press('ControlOrMeta+Enter');
    // Otherwise the keys that follow would all go into the code.
    await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  };
}

const CODE_MOVES: Moves = [
  [30, edit((page) => page.keyboard.insertText(`\n${oneOf(LINES)}`))],
  [8, edit((page) => page.keyboard.insertText(oneOf(SCRAPS)))],
  [8, edit((page) => page.keyboard.press(oneOf(['Backspace', 'Delete', 'ControlOrMeta+Shift+k'])))],
  [16, edit((page) => page.keyboard.press('ControlOrMeta+z'))],
  [25, anyControlIn(':is(.code-buttons, .code-status)')],
  [10, (page) => operate(page, '.code-head select')],
  [3, anyControlIn('.code-head')],
];

/** Each lab's program: what comes before `step`, and what it does with `amount`. */
const PROGRAMS = {
  swarm: ["export const lab = 'swarm';", 'it', 'it.heading += amount;'],
  termites: ["export const lab = 'termites';", 'it', 'if (chance(amount / 100)) it.move();'],
  robots: ["export const lab = 'robots';", 'it', 'if (it.bumped) it.direction += amount;'],
  terrain: ["export const lab = 'terrain';", 'it', 'it.amount *= amount / 100;'],
  models: [
    'const world = grid({ width: 9, height: 9 }, { heat: 0 });',
    '',
    'pick(world.cells).heat += amount;',
  ],
};

function coding(lab: keyof typeof PROGRAMS): Errand {
  const [head, agent, body] = PROGRAMS[lab];
  return {
    name: `writes and breaks code in the ${lab} lab`,
    scene: SMALL_SCENES[lab],
    async perform(page) {
      const amount = 1 + below(99);
      const source = (fourthLine: string) =>
        `${head}\nconst amount = slider(${amount}, 0, 100);\nexport function step(${agent}) {\n${fourthLine}\n${body}\n}\n`;
      await button(page, 'Code').click();
      if (lab !== 'models') await button(page, 'Make my own').click();
      await expect(editor(page)).toHaveAttribute('contenteditable', 'true');

      await run(page, source(oneOf(['let = ;', 'nothing();', 'tick = 1;'])));
      await expect(status(page)).toContainText('Line 4');
      await run(page, source(`if (tick === 3) log([1][${amount}]);`));
      await expect(status(page)).toContainText(`Line 4: This list has no position ${amount}.`);
      await run(page, source(`if (tick === 2) log('mended', ${amount});`));
      await expect(panel(page)).toContainText(`mended ${amount}`);
      await expect(status(page)).toHaveText('This code is in use.');
    },
    moves: CODE_MOVES,
  };
}

const ARROWS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];

/** The player moves only when steered, and any arrow leads to the one flower that it has to reach. */
const playing: Errand = {
  name: 'plays the game',
  scene: {
    lab: 'swarm',
    seed: 5,
    params: {
      width: 300,
      height: 300,
      elements: [
        { kind: 'player', speed: 3, lives: 3, start: [150, 150] },
        { kind: 'beetle', speed: 0, start: [110, 110] },
        { kind: 'bee', speed: 0, start: [190, 190] },
        {
          kind: 'flower',
          // A square frame round the player, 20 px thick.
          points: [
            [20, 20],
            [280, 20],
            [280, 280],
            [20, 280],
            [20, 40],
            [40, 40],
            [40, 260],
            [260, 260],
            [260, 40],
            [20, 40],
          ],
        },
      ],
    },
  },
  async perform(page) {
    const key = oneOf(ARROWS);
    await button(page, 'Playtest').click();
    await expect(page.locator('.playtest')).toHaveAttribute('data-phase', 'steering');
    await page.keyboard.down(key);
    await expect(page.getByRole('heading', { name: 'Level won!' })).toBeVisible();
    await page.keyboard.up(key);
    await expect(page.getByTestId('score')).toHaveText('1 / 1');
    await button(page, 'Retry').click();
  },
  moves: [
    [50, (page) => page.keyboard.press(oneOf(ARROWS), { delay: 100 * random() })],
    [20, (page) => page.keyboard.press(oneOf(['r', 'r', 'b', 'Space', 't']))],
    [25, anyControlIn('.playtest-field')],
    [5, (page) => operate(page, '.side-panel [aria-haspopup]')],
  ],
};

const studying: Errand = {
  name: 'does a lesson and marks it',
  scene: {
    lab: 'robots',
    seed: 3,
    params: { width: 10, height: 10 },
    lesson: {
      steps: [
        { title: 'Guess', question: { prompt: 'How long?', type: 'number', prediction: true } },
        {
          title: 'Hurry',
          controls: ['robots'],
          lock: true,
          goal: {
            conditions: [{ metric: 'robotCount', is: '>=', value: 3 }],
            when: 'by',
            tick: 50,
          },
          question: { prompt: 'Why?' },
        },
        { title: 'Elsewhere', setup: { params: { robots: 7 } } },
      ],
    },
  },
  async perform(page) {
    const [guess, robots] = [String(1000 + below(9000)), 3 + below(5)];
    const lesson = page.getByRole('complementary', { name: 'Lesson' });
    await lesson.getByRole('textbox', { name: 'How long?' }).fill(guess);
    await button(page, 'Fix it and go on').click();
    await lesson.getByRole('textbox', { name: 'Why?' }).fill(oneOf(SCRAPS) + guess);
    await lesson.getByRole('textbox', { name: 'Robots' }).fill(String(robots));
    await page.keyboard.press('Enter');
    await button(page, 'Check this run').click();
    await expect(page.getByTestId('verdict')).toHaveText(/^Met at step/);

    await button(page, 'Hand in').click();
    await page.getByLabel('Your name').fill('Monkey');
    const { path } = await downloaded(page, () => button(page, 'Save my answers').click());
    await button(page, 'Close').click();
    await lesson.getByText('More, and for teachers').click();
    await button(page, 'Mark hand-ins').click();
    await page.getByTestId('class-files').setInputFiles({
      name: 'monkey.json',
      mimeType: 'application/json',
      buffer: readFileSync(path),
    });
    await expect(page.getByRole('row', { name: /Monkey/ })).toContainText(
      new RegExp(`ok.*${guess}.*met at step`),
    );
    await button(page, 'Close').click();
  },
  moves: [[150, anyControlIn('.lesson')]],
};

const grading: Errand = {
  name: 'grades a class',
  scene: {
    lab: 'robots',
    seed: 5,
    params: { width: 10, height: 10, robots: 2, dirt: 1 },
    challenge: {
      metric: 'ticks',
      best: 'low',
      trials: 3,
      steps: 3000,
      knows: 'memory',
      work: 0.05,
    },
  },
  async perform(page) {
    const [name, text, verdict] = oneOf(FAULTY);
    const zip = zipOf({
      'a/robot.js': soundEntry(1),
      'b/robot.js': soundEntry(2),
      [`c/${name}`]: text,
    });
    await button(page, 'Mark a class').click();
    await setNumber(page, 'Your seed', below(1e6));
    await page
      .getByTestId('class-files')
      .setInputFiles({ name: 'class.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) });
    await expect(page.getByRole('dialog').getByRole('status')).toContainText(
      `3 entries: 2 ok, 1 ${verdict}`,
    );
  },
  moves: [
    [40, anyControlIn('.side-panel :is(.challenge-buttons, .challenge-warning)')],
    [30, (page) => oneOf(CODE_MOVES)[1](page)],
  ],
};

const travelling: Errand = {
  name: 'loads a place',
  scene: SMALL_SCENES.terrain,
  async perform(page, server) {
    const [north, east] = [1 + below(60), 1 + below(170)];
    const search = page.getByLabel('Town or coordinates');
    server.reset();
    await button(page, 'Choose a real place…').click();
    await search.fill(`${north}, ${east}`);
    await search.press('Enter');
    await expect(page.getByText(`fetched from ${server.host}`)).toBeVisible();
    await page.getByRole('radio', { name: 'Coarse' }).check();
    await button(page, 'Fetch and flood').click();
    await expect(page.getByTestId('title')).toHaveText(`${north}.0000° N, ${east}.0000° E`);
    expect(server.asked).not.toEqual([]);

    // The monkey goes on in the dialog, where one tile in eight is now damaged.
    server.fault = ({ x, y }, response) => (x + y) % 8 === 0 && response.end('oops');
    await button(page, 'Choose a real place…').click();
    await search.fill(`${-north}, ${east}`);
    await search.press('Enter');
    await page.getByRole('radio', { name: 'Coarse' }).check();
  },
  moves: [],
};

export const ERRANDS = [
  ...Object.keys(PROGRAMS).map(coding),
  playing,
  studying,
  grading,
  travelling,
];
