import type { Page } from '@playwright/test';
import { createStream, randomFraction } from '../../src/core/maths/random.ts';
import { Session } from '../../src/core/run/session.ts';
import { readScenario } from '../../src/files/scenario.ts';
import { labOf } from '../../src/labs/models.ts';
import '../support/compiler.ts';
import { fileFrom, standing } from './filesSupport.ts';
import { SMALL_SCENES } from './scenes.ts';
import { expect, openLab, openScenario, pause, test } from './support/index.ts';

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 2000);

const stream = createStream(SEED, 0);
const random = () => randomFraction(stream);
const oneOf = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];

const LABS = Object.keys(SMALL_SCENES);
const KEYS = [
  'k',
  '.',
  ',',
  'b',
  '+',
  '-',
  'f',
  '1',
  '2',
  '3',
  '4',
  '5',
  '6',
  'd',
  'Escape',
  'Control+z',
  'Control+z',
  'Control+y',
];
const TYPED = ['0', '1', '3', '0,5', '17', '-1', '1e99', 'many', ''];
const SIZES = [
  [1440, 900],
  [1024, 768],
  [390, 844],
  [700, 400],
];

/** Clicks, slides, chooses or types in one of the controls that match. */
async function operate(page: Page, selector: string) {
  const choice = { selector, which: random(), amount: random(), text: oneOf(TYPED) };
  await page.evaluate(({ selector: matching, which, amount, text }) => {
    const controls = document.querySelectorAll<HTMLInputElement>(matching);
    const control = controls[Math.floor(which * controls.length)];
    if (!control) return;
    const enter = (value) => {
      // React hears only of a value that did not come through its own setter.
      Reflect.set(Object.getPrototypeOf(control), 'value', String(value), control);
      for (const type of ['input', 'change'])
        control.dispatchEvent(new Event(type, { bubbles: true }));
    };
    if (control instanceof HTMLSelectElement) {
      enter(control.options[Math.floor(amount * control.length)].value);
    } else if (control.type === 'range') {
      // Parameters keep to the low end of their sliders, so that the final replay stays short.
      const reach = control.ariaLabel === 'Timeline' ? amount : amount * 0.6;
      enter(Number(control.min) + reach * (Number(control.max) - Number(control.min)));
    } else if (control.type === 'text') {
      control.focus();
      enter(text);
      control.blur();
    } else {
      control.click();
    }
  }, choice);
}

async function stroke(page: Page) {
  const panes = await page
    .locator('.pane-canvas')
    .evaluateAll((all) => all.map((pane) => pane.getBoundingClientRect().toJSON()));
  const box = oneOf(panes);
  if (!box) return;
  const somewhere = () =>
    page.mouse.move(box.x + random() * box.width, box.y + random() * box.height);
  await somewhere();
  await page.mouse.down();
  if (random() < 0.7) await somewhere();
  if (random() < 0.3) await somewhere();
  if (random() < 0.05) await page.keyboard.press(oneOf(KEYS));
  await page.mouse.up();
  if (random() < 0.1) await page.mouse.wheel(0, 600 * (random() - 0.7));
}

/** Each with how often it is taken. */
const MOVES: [number, (page: Page) => Promise<unknown>][] = [
  [22, (page) => operate(page, '.side-panel [type=range]')],
  [6, (page) => operate(page, '.side-panel [type=text]')],
  [
    12,
    (page) =>
      operate(
        page,
        '.side-panel .section :is(button:not([aria-haspopup]), [type=radio], [type=checkbox]:not(.switch))',
      ),
  ],
  [3, (page) => operate(page, '.side-panel .switch')],
  [6, (page) => operate(page, '.workspace select')],
  [3, (page) => operate(page, '.pane-chooser button')],
  [5, (page) => operate(page, '.pane-head button')],
  [6, (page) => operate(page, '.timeline [type=range]')],
  [6, (page) => operate(page, '.transport :is(button, [type=range])')],
  [6, (page) => operate(page, ':is(.toolbar, .stage-footer, .inspector) :is(button, input)')],
  [12, stroke],
  [10, (page) => page.keyboard.press(oneOf(KEYS))],
  [2, (page) => operate(page, 'nav a')],
  [
    1,
    (page) =>
      openScenario(page, random() < 0.2 ? { lab: 'swarm', params: 3 } : SMALL_SCENES[oneOf(LABS)]),
  ],
  [
    1,
    (page) => {
      const [width, height] = oneOf(SIZES);
      return page.setViewportSize({ width, height });
    },
  ],
];

test(`after ${ACTIONS} random actions, every lab's saved run replays to its hash`, async ({
  page,
}) => {
  test.setTimeout(60_000 + ACTIONS * 400);
  await openLab(page, 'swarm');
  for (const scene of Object.values(SMALL_SCENES)) {
    await openScenario(page, scene);
    await expect(page.getByTestId('title')).toHaveText(scene.title);
  }
  const bag = MOVES.flatMap(([weight, move]) => Array.from({ length: weight }, () => move));
  for (let action = 0; action < ACTIONS; action++) await oneOf(bag)(page);

  await page.setViewportSize({ width: 1440, height: 900 });
  // Playtest's countdown would set a paused run going again.
  await operate(page, '.playtest-bar > button:last-child');
  for (const lab of LABS) {
    const link = page.locator(`nav a[href="#/${lab}"]`);
    await link.click();
    await expect(link).toHaveAttribute('aria-current', 'page');
    await pause(page);
    const { hash, tick } = await standing(page);
    const { bytes } = await fileFrom(page, 'Save', 'Save the run');
    const saved = readScenario(JSON.parse(bytes.toString()));
    const replay = new Session(labOf(saved.document), { document: saved.document, tick: 0 });
    replay.seek(saved.tick);
    expect([replay.tick, replay.hashes()]).toEqual([
      tick,
      new Session(labOf(saved.document), saved).hashes(),
    ]);
    expect(replay.hashes()).toContain(hash);
  }
});
