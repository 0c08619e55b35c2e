import type { Page } from '@playwright/test';
import { SMALL_SCENES } from '../scenes.ts';
import { openScenario } from '../support/index.ts';
import { oneOf, random } from './chance.ts';

export const LABS = Object.keys(SMALL_SCENES);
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

/** All but the file pickers and the address of the tiles. */
const CONTROLS = ':is(button, summary, select, textarea, input:not([type=file], [inputmode=url]))';

/**
 * Clicks, slides, chooses or types in one of the controls that match. While a dialog is open it
 * takes one of the dialog's, as a person must.
 */
export async function operate(page: Page, selector: string) {
  const choice = { selector, any: CONTROLS, which: random(), amount: random(), text: oneOf(TYPED) };
  await page.evaluate(({ selector: matching, any, which, amount, text }) => {
    const dialog = document.querySelector('dialog[open]');
    const controls = [
      ...(dialog ?? document).querySelectorAll<HTMLInputElement>(dialog ? any : matching),
    ].filter((each) => !each.matches(':disabled, [readonly]'));
    const control = controls[Math.floor(which * controls.length)];
    if (!control) return;
    const enter = (value) => {
      // React hears only of a value that did not come through its own setter.
      Reflect.set(Object.getPrototypeOf(control), 'value', String(value), control);
      for (const type of ['input', 'change'])
        control.dispatchEvent(new Event(type, { bubbles: true }));
    };
    if (control instanceof HTMLSelectElement) {
      const options = [...control.options].filter(({ disabled }) => !disabled);
      if (options.length > 0) enter(options[Math.floor(amount * options.length)].value);
    } else if (control.type === 'range') {
      // Parameters keep to the low end of their sliders, so that the final replay stays short.
      const reach = control.ariaLabel === 'Timeline' ? amount : amount * 0.6;
      enter(Number(control.min) + reach * (Number(control.max) - Number(control.min)));
    } else if (control.type === 'text' || control.type === 'textarea') {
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

/** Moves, each with how often it is taken. None waits for the page to answer. */
export type Moves = [number, (page: Page) => Promise<unknown>][];

export const anyControlIn = (part: string) => (page: Page) => operate(page, `${part} ${CONTROLS}`);

export const LAB_MOVES: Moves = [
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
  [
    1,
    (page) => {
      const [width, height] = oneOf(SIZES);
      return page.setViewportSize({ width, height });
    },
  ],
];

/** Moves to other work. */
export const LEAVING_MOVES: Moves = [
  [2, (page) => operate(page, 'nav a')],
  [
    1,
    (page) =>
      openScenario(page, random() < 0.2 ? { lab: 'swarm', params: 3 } : SMALL_SCENES[oneOf(LABS)]),
  ],
];

export async function makeMoves(page: Page, moves: Moves, count: number) {
  const bag = moves.flatMap(([weight, move]) => Array.from({ length: weight }, () => move));
  for (let made = 0; made < count; made++) await oneOf(bag)(page);
}
