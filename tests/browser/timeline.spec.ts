import { expectStanding, setNumber, standing, startOn } from './filesSupport.ts';
import { SMALL_SCENES, worldBox } from './scenes.ts';
import {
  button,
  downloaded,
  expect,
  openLab,
  openScenario,
  pause,
  play,
  test,
  tickOf,
  waitForTick,
} from './support/index.ts';

test('a run is scrubbed, stepped back and played on to the same hash', async ({ page }) => {
  await startOn(page, SMALL_SCENES.termites);
  await setNumber(page, 'Predators', 6);
  await expect(page.getByTestId('edit-marks')).toHaveAttribute('d', /^M/);
  await play(page);
  await waitForTick(page, (await tickOf(page)) + 50);
  await pause(page);
  const end = await standing(page);

  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await timeline.fill('3');
  await button(page, 'Back').click();
  await expect(page.getByTestId('tick')).toHaveText('2');
  await expect(page.getByRole('textbox', { name: 'Predators' })).not.toHaveValue('6');
  await timeline.fill(String(end.tick - 1));
  await button(page, 'Step').click();
  await expectStanding(page, end);
});

test('speed, zoom and a visit to another lab never change a run', async ({ page }) => {
  await startOn(page, SMALL_SCENES.swarm);
  await play(page);
  await waitForTick(page, 150);
  await pause(page);
  const watched = await standing(page);

  await button(page, 'Restart').click();
  await page.getByRole('slider', { name: 'Steps a second' }).press('End');
  const { x, y } = await worldBox(page);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -400);
  await play(page);
  await waitForTick(page, watched.tick);
  await pause(page);
  await page.getByRole('slider', { name: 'Timeline' }).fill(String(watched.tick));
  await page.getByRole('link', { name: 'Robots' }).click();
  await expect(page.getByTestId('pane')).toHaveCount(4);
  await page.goBack();
  await expectStanding(page, watched);
});

test('a long seek shows its progress, and can be cancelled', async ({ page }) => {
  await openLab(page, 'termites');
  await openScenario(page, {
    ...SMALL_SCENES.termites,
    edits: [{ tick: 2e9, set: { predators: 1 } }],
  });
  await expect(page.getByTestId('title')).toHaveText('Small colony');
  await page.getByRole('slider', { name: 'Timeline' }).press('End');
  await expect(
    page.getByRole('progressbar', { name: /Replaying to step 2,000,000,000/ }),
  ).toBeVisible();
  await waitForTick(page, 10_000);
  await button(page, 'Cancel').click();
  const { tick } = await standing(page);
  await button(page, 'Step').click();
  await expect(page.getByTestId('tick')).toHaveText(String(tick + 1));
});

test('a view that fails leaves the other labs working, and offers to save the run', async ({
  page,
  expectedErrors,
}) => {
  // Firefox tells the test no more of a logged error than its class.
  expectedErrors.push(/out of ink/, /^Error \(/);
  await startOn(page, SMALL_SCENES.robots);
  const { tick } = await standing(page);
  await page.evaluate(() => {
    const canvas = document.querySelector<HTMLCanvasElement>('.pane canvas');
    canvas.getContext('2d').getTransform = () => {
      throw new Error('out of ink');
    };
  });
  await button(page, 'Step').click();
  await expect(page.getByRole('alert')).toContainText('This view has failed');
  const file = await downloaded(page, () => button(page, 'Save the run').click());
  await page.getByRole('link', { name: 'Termites' }).click();
  await waitForTick(page, 5);
  await page.locator('input[type="file"]').setInputFiles(file.path);
  await expect(page.getByTestId('title')).toHaveText('Small room');
  await expect(page.getByTestId('tick')).toHaveText(String(tick + 1));
});
