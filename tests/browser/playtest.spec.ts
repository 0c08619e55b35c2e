import type { Page } from '@playwright/test';
import { expectNoViolation } from './support/axe.ts';
import {
  button,
  downloaded,
  expect,
  openScenario,
  openUnderTest,
  pause,
  test,
  tickOf,
} from './support/index.ts';

/** A beetle stands still to the player's east, and one long flower lies across the north. */
function level(player: object = {}) {
  return {
    params: {
      width: 800,
      height: 600,
      background: '#103020',
      elements: [
        { kind: 'player', speed: 2, lives: 1, start: [100, 300], ...player },
        { kind: 'beetle', speed: 0, start: [500, 300] },
        {
          kind: 'flower',
          color: '#ff00ff',
          points: [
            [0, 420],
            [800, 420],
            [800, 440],
            [0, 440],
          ],
        },
      ],
    },
  };
}

function expectPhase(page: Page, phase: string) {
  return expect(page.getByRole('region', { name: 'Playtest' })).toHaveAttribute(
    'data-phase',
    phase,
  );
}

function heading(page: Page, name: string) {
  return page.getByRole('heading', { name, exact: true });
}

async function startPlaying(page: Page, scenario = level()) {
  await openUnderTest(page, 'swarm', scenario);
  await page.keyboard.press('t');
  await expectPhase(page, 'steering');
}

async function holdUntil(page: Page, key: string, ending: string) {
  await page.keyboard.down(key);
  await expect(heading(page, ending)).toBeVisible();
  await page.keyboard.up(key);
}

function hashOf(page: Page) {
  return page.getByTestId('hash').innerText();
}

test('a lost game goes on from before the sting, replays unchanged, and has the same hash from its link', async ({
  page,
  context,
}) => {
  await startPlaying(page);
  await holdUntil(page, 'd', 'Out of lives');
  // On the rest of the page, D describes the world.
  await expect(page.getByText(/A field of 800/)).toHaveCount(0);
  await expect(page.getByRole('img', { name: '0 lives' })).toBeVisible();
  await expect(page.getByTestId('hash')).toBeVisible();
  const stungAt = await tickOf(page);

  await page.keyboard.down('ArrowUp');
  await button(page, 'Back to before the sting').click();
  await holdUntil(page, 'ArrowUp', 'Level won!');
  await expect(page.getByTestId('score')).toHaveText('1 / 1');
  // From y = 300 to the flower at 420, less the radius of 8, is 56 steps of 2.
  await expect.poll(() => tickOf(page)).toBe(stungAt - 150 + 56);
  const hash = await hashOf(page);

  await page.keyboard.down('ArrowDown');
  await button(page, 'Replay').click();
  await holdUntil(page, 'ArrowDown', 'Level won!');
  await expect(page.getByTestId('hash')).toHaveText(hash);

  const game = page.getByRole('region', { name: 'Playtest' });
  await game.getByRole('button', { name: 'Export' }).click();
  const video = await downloaded(page, async () => {
    await page
      .getByRole('textbox', { name: 'Seconds' })
      .or(page.getByRole('spinbutton', { name: 'Seconds' }))
      .fill('1');
    await button(page, 'Save MP4').click();
  });
  expect(video.bytes.toString('latin1', 4, 8)).toBe('ftyp');
  await page.keyboard.press('Escape');

  await game.getByRole('button', { name: 'Share' }).click();
  const box = page.getByRole('dialog').getByRole('textbox').first();
  await expect(box).toHaveValue(/^http/);
  const other = await context.newPage();
  await other.goto(await box.inputValue());
  await expect(other.getByTestId('hash')).toHaveText(hash);
  await other.keyboard.press('t');
  await expect(heading(other, 'Level won!')).toBeVisible();
  await expect(other.getByTestId('hash')).toHaveText(hash);
});

test('a level saved at full speed plays at its pace, and its win leads to the next level', async ({
  page,
}) => {
  await openUnderTest(page, 'swarm', level());
  const title = 'Level 1: Clover';
  await openScenario(page, { lab: 'swarm', title, speed: 'max', ...level({ start: [400, 50] }) });
  await expect(page.getByTestId('title')).toHaveText(title);
  await page.keyboard.press('t');
  await expectPhase(page, 'steering');
  await expect(page.getByText('100 steps/s')).toBeVisible();
  await page.keyboard.press('Space');
  // The player is at the foot of the field, so the card is not.
  const field = (await page.getByRole('application', { name: 'Game' }).boundingBox())!;
  const card = (await button(page, 'Go on').boundingBox())!;
  expect(card.y).toBeLessThan(field.y + field.height / 2);
  await page.keyboard.press('Space');
  await holdUntil(page, 'ArrowDown', 'Level won!');

  await button(page, 'Next level').click();
  await expect(page.getByTestId('title')).toHaveText('Level 2: Two hives');
  await expectPhase(page, 'steering');
  await expect(page.getByText('60 steps/s')).toBeVisible();
});

test('sliders stay live, the window pauses it, and one key goes back to editing', async ({
  page,
}) => {
  await startPlaying(page, level({ speed: 0 }));
  const speed = page.getByRole('slider', { name: 'Speed', exact: true });
  await speed.click();
  const value = await speed.inputValue();
  await expectPhase(page, 'steering');
  await holdUntil(page, 'ArrowUp', 'Level won!');
  await expect(speed).toHaveValue(value);

  await page.keyboard.press('r');
  await expectPhase(page, 'steering');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(heading(page, 'Paused')).toBeVisible();
  await page.keyboard.press('Space');
  await expectPhase(page, 'steering');
  await pause(page);
  await button(page, 'Play').click();
  await expectPhase(page, 'steering');
  await page.keyboard.press('t');
  await expect(page.getByRole('application', { name: 'World' })).toBeVisible();
  await expect(button(page, 'Play')).toBeVisible();
});

test('a mouse, a finger and a gamepad each steer, also while presenting', async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    const pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    Object.assign(window, { pad });
    navigator.getGamepads = () => [pad as unknown as Gamepad];
  });
  await startPlaying(page);
  await page.keyboard.press('p');
  await expect(button(page, 'Stop presenting')).toBeVisible();
  const field = (await page.getByRole('application', { name: 'Game' }).boundingBox())!;
  const [x, y] = [field.x + field.width / 2, field.y + field.height / 2];
  await page.mouse.move(x, field.y + 20);
  await page.mouse.down();
  await expect(heading(page, 'Level won!')).toBeVisible();
  await page.mouse.up();

  await button(page, 'Retry').click();
  await expectPhase(page, 'steering');
  const chromium = await context.newCDPSession(page);
  await chromium.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x, y: y - 99 }],
  });
  await chromium.send('Input.dispatchTouchEvent', {
    type: 'touchMove',
    touchPoints: [{ x: x + 60, y: y - 99 }],
  });
  await expect(heading(page, 'Out of lives')).toBeVisible();
  await chromium.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });

  await page.evaluate('pad.buttons[3].pressed = true; pad.axes = [0, -1]');
  await expect(heading(page, 'Level won!')).toBeVisible();
});

test('a player is added in the panel, placed on the canvas and inspected', async ({ page }) => {
  await openUnderTest(page, 'swarm', {
    params: { elements: [{ kind: 'bee', speed: 0, start: [5, 5] }] },
  });
  await pause(page);
  await expect(button(page, 'Playtest')).toHaveCount(0);
  await button(page, 'Add player').click();
  await expect(button(page, 'Add player')).toHaveCount(0);
  await expect(page.getByRole('group', { name: 'Legend' })).toContainText('1 player');
  const world = page.getByRole('application', { name: 'World' });
  const { width, height } = (await world.boundingBox())!;
  const position = { x: width / 2 + 80, y: height / 2 + 60 };
  await button(page, 'Place the player').click();
  await world.click({ position });
  await button(page, 'Restart').click();
  await button(page, 'Pan and inspect').click();
  await world.click({ position });
  await expect(page.getByText('Safe for', { exact: true })).toBeVisible();
  await button(page, 'Playtest').click();
  await expectPhase(page, 'steering');
  await page.getByRole('link', { name: 'Termites' }).click();
  await expect(page.getByRole('slider', { name: 'Predators' })).toBeVisible();
  await page.getByRole('link', { name: 'Swarm' }).click();
  await expect(button(page, 'Playtest')).toBeVisible();
  await expect(button(page, 'Play')).toBeVisible();
});

test('the bots measure a level, and take it on to a sweep and a search', async ({ page }) => {
  await openUnderTest(page, 'swarm', level({ start: [400, 300] }));
  await button(page, 'How hard is it?').click();
  await expect(page.getByText('Played 150 of 150 games.')).toBeVisible();
  // Nothing is in the way, and Wilson's interval for 50 of 50 starts at 92.9%.
  await expect(page.getByRole('row', { name: /^Novice/ })).toContainText('100% (93% to 100%)');
  await button(page, 'Sweep the slider').click();
  await expect(page.getByText('All 360 trials are done.')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole('img', { name: /how hard is it/ })).toContainText('Beetle 2, speed');

  await button(page, 'Experiments').click();
  await button(page, 'How hard is it?').click();
  await button(page, 'Search for that win rate').click();
  await expect(
    page.getByRole('heading', { name: 'Under test: middling bot wins 50%' }),
  ).toBeVisible();
});

test('the map counts the stings, and Cancel stops games that would take hours', async ({
  page,
}) => {
  await openUnderTest(page, 'swarm', level({ speed: 0, start: [500, 300] }));
  await button(page, 'How hard is it?').click();
  await expect(page.getByRole('img', { name: 'Map of 50 stings' })).toBeVisible();
  await expect(page.getByRole('row', { name: /^Expert/ })).toContainText('0% (0% to 7%)');
  await expectNoViolation(page);

  await page.keyboard.press('Escape');
  const elements = [
    { kind: 'player', lives: 1_000_000 },
    { kind: 'bee', count: 100_000 },
  ];
  await openUnderTest(page, 'swarm', { params: { elements } });
  await expect(page.getByRole('group', { name: 'Legend' })).toContainText('100,000 bees');
  await button(page, 'How hard is it?').click();
  await button(page, 'Cancel').click();
  await expect(page.getByText(/^Played \d+ of 150 games/)).toBeVisible();
  await expect
    .poll(() => page.workers().filter((each) => /trialWorker/.test(each.url())))
    .toEqual([]);
});

test('the game, its end and the bots’ findings pass axe in both themes at three sizes', async ({
  page,
}) => {
  const sizes = [
    [1440, 900],
    [820, 1100],
    [375, 700],
  ];
  async function checkEachLook() {
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      for (const colorScheme of ['light', 'dark'] as const) {
        await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
        await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
        await expectNoViolation(page);
      }
    }
  }
  await startPlaying(page);
  await expectNoViolation(page);
  await holdUntil(page, 'ArrowRight', 'Out of lives');
  await checkEachLook();
  await button(page, 'How hard is it?').first().click();
  await expect(page.getByText('Played 150 of 150 games.')).toBeVisible();
  await checkEachLook();
});

test('the inspector says when a picked bot has yet to be added', async ({ page }) => {
  const events = [{ tick: 1, set: { 'elements.-': { kind: 'player', speed: 0, bot: 'expert' } } }];
  await openUnderTest(page, 'swarm', { params: { elements: [] }, events });
  await expect(button(page, 'Playtest')).toBeVisible();
  await pause(page);
  await page.getByRole('application', { name: 'World' }).click();
  await page.keyboard.press('b');
  await expect(page.getByText('It has not been added yet.', { exact: true })).toBeVisible();
});

test('Space resumes a game that was left, whichever button was pressed last', async ({ page }) => {
  await startPlaying(page, level({ speed: 0 }));
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('t');
  await button(page, 'Fork').click();
  await page.keyboard.press('t');
  await expectPhase(page, 'paused');
  await page.keyboard.press('Space');
  await expectPhase(page, 'steering');
});

test('a behaviour is added by keyboard, and its insects catch a player that stands still', async ({
  page,
}) => {
  await openUnderTest(page, 'swarm', {
    params: { width: 200, height: 200, elements: [{ kind: 'player', lives: 1, headStart: 100 }] },
  });
  await button(page, 'Insects that notice').press('Enter');
  await expect(button(page, 'Chase')).toBeVisible();
  await expectNoViolation(page);
  await button(page, 'Chase').press('Enter');
  await expect(button(page, 'Insects that notice')).toBeFocused();
  await expect(page.getByRole('slider', { name: 'Sight' })).toBeVisible();
  await page.keyboard.press('t');
  await expect(heading(page, 'Out of lives')).toBeVisible();
});
