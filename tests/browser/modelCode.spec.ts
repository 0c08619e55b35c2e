import { fragmentOf } from '../../src/files/link.ts';
import {
  codeOf,
  editor,
  openCode,
  panel,
  ROOM,
  run,
  status,
  strategy,
  TURN,
  write,
} from './codeSupport.ts';
import { expectStanding, fileFrom, setNumber, sharedLink, standing } from './filesSupport.ts';
import { expectNoViolation } from './support/axe.ts';
import {
  button,
  downloaded,
  expect,
  openFile,
  openLab,
  openScenario,
  pause,
  readout,
  test,
  tickOf,
  waitForTick,
} from './support/index.ts';

const model = (body = '', title = 'Dots') => `export const title = '${title}';
const level = slider(1, 0, 10, 1);
const world = grid({ width: 12, height: 8, wrap: true }, { heat: 0 });
const dots = agents({ energy: 5 });
export function setup() { dots.create(4); }
export function step() {
for (const dot of dots) dot.forward(0.2);
${body}
}
export const metrics = { setting: () => level, dots: () => dots.length };
export const actions = { addOne: () => dots.create(1) };
`;
const TYPO = 'dots[0].enrgy++;';
const title = (page) => page.getByTestId('title');
const seed = (page) => page.getByRole('textbox', { name: 'Seed', exact: true });

async function openDots(page, lab = 'models') {
  await openLab(page, lab);
  await openFile(page, 'dots.js', model());
  await expect(title(page)).toHaveText('Dots');
}

test('New model starts from the template, which runs, and is saved as it is written', async ({
  page,
}) => {
  await openLab(page, 'models');
  await openCode(page);
  await button(panel(page), 'New model').click();
  await expect(title(page)).toHaveText('My model');
  await expect(editor(page)).toBeFocused();
  await expect(status(page)).toHaveText('This code is in use.');
  await waitForTick(page, 3);
  await pause(page);
  const { name, bytes } = await downloaded(page, () => button(page, 'Save as a .js file').click());
  expect([name, bytes.toString()]).toEqual([
    expect.stringMatching(/\.js$/),
    expect.stringContaining('walkers.create(population)'),
  ]);
  await expectNoViolation(page);
  await button(page, 'Tutorial').click();
  await expect(page.getByRole('dialog')).toContainText('A rumour');
});

test('a .js model opens from another lab, and new code keeps the seed and the sliders until Undo', async ({
  page,
}) => {
  await openDots(page, 'robots');
  await expect(page).toHaveURL(/#\/models$/);
  await setNumber(page, 'Level', 7);
  const before = await seed(page).inputValue();
  await run(
    page,
    model("if (tick === 1) log('at', tick);", 'Dots II').replace('create(4)', 'create(9)'),
  );
  await expect(title(page)).toHaveText('Dots II');
  await expect.poll(() => readout(page, 'dots')).toBe(9);
  expect([await readout(page, 'setting'), await seed(page).inputValue()]).toEqual([7, before]);
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('at 1');
  await button(page, 'Undo').click();
  await expect.poll(() => codeOf(page)).toBe(model());

  // The same title is a change of code, and another is new work.
  await openFile(page, 'dots.js', model().replace('create(4)', 'create(6)'));
  await expect.poll(() => readout(page, 'dots')).toBe(6);
  expect(await readout(page, 'setting')).toBe(7);
  await openFile(page, 'other.js', model('', 'Other'));
  await expect(title(page)).toHaveText('Other');
  await expect.poll(() => readout(page, 'setting')).toBe(1);
});

test('a mistake, a grid that is too large and a fault are each shown at their line', async ({
  page,
}) => {
  await openDots(page);
  await run(page, model(TYPO));
  await expect(status(page)).toContainText(/Line 8: .*Did you mean `energy`/);
  await run(page, model().replace('width: 12', 'width: 5000'));
  await expect(status(page)).toContainText(/Line 3: .*2,048.*the run is as it was/);
  await run(page, model('dots[tick].energy++;'));
  await expect(status(page)).toContainText(/Line 8: .*after step 4/);
  expect(await tickOf(page)).toBe(4);
  await run(page, `${model()}export const colors = { dots: (dot) => ['red'][dot.id] };`);
  await expect(status(page)).toContainText(/Line 12: .*The default is drawn instead/);
});

test("completion offers a model's own fields, the members of each thing, and the exports", async ({
  page,
}) => {
  await openDots(page);
  const options = page.locator('.cm-completionLabel');
  for (const [typed, offered, other] of [
    ['dot.', 'energy', 'diffuse'],
    ['dot.cell.', 'heat', 'energy'],
    ['world.', 'diffuse', 'heat'],
    ['dots.', 'create', 'forward'],
    ['export const a', 'actions', 'agents'],
  ]) {
    await write(page, model());
    await page.keyboard.type(typed);
    await expect(options.getByText(offered, { exact: true })).toBeAttached();
    await expect(options.getByText(other, { exact: true })).toHaveCount(0);
    await page.keyboard.press('Escape');
  }
});

test('a run with a press and a slider comes back from a reload, a link and a file', async ({
  page,
}) => {
  await openDots(page);
  await waitForTick(page, 3);
  await pause(page);
  await button(page, 'Add one').click();
  await setNumber(page, 'Level', 3);
  await expect.poll(() => readout(page, 'dots')).toBe(5);
  const expected = await standing(page);
  const link = await sharedLink(page);
  const { bytes } = await fileFrom(page, 'Save', 'Save the run');
  await page.reload();
  await expectStanding(page, expected);
  for (const open of [() => openFile(page, 'run.json', bytes), () => page.goto(link)]) {
    await openFile(page, 'other.js', model('', 'Other'));
    await expect(title(page)).toHaveText('Other');
    await open();
    await expectStanding(page, expected);
  }
});

test('new code says when a placement no longer fits it', async ({ page }) => {
  await openDots(page);
  const placements = [{ type: 'press', action: 'addOne' }];
  await openScenario(page, {
    lab: 'models',
    title: 'Five',
    programs: { dots: model() },
    placements,
  });
  await expect.poll(() => readout(page, 'dots')).toBe(5);
  await run(page, model().replace('addOne', 'grow'));
  await expect(page.getByText('no longer fits the code')).toBeVisible();
  await expect.poll(() => readout(page, 'dots')).toBe(4);
});

test.describe('a program that does not compile opens in the editor', () => {
  test('from a .js file, in Models', async ({ page }) => {
    await openLab(page, 'robots');
    await openFile(page, 'dots.js', model(TYPO));
    await expect(status(page)).toContainText('Line 8');
    await run(page, model());
    await expect(title(page)).toHaveText('Dots');
  });

  test("from a link, and once it is mended the link's parameters are there", async ({ page }) => {
    const file = { lab: 'models', title: 'Dots', seed: 12, params: { level: 6 } };
    await page.goto(`./${fragmentOf('models', { ...file, programs: { model: model(TYPO) } })}`);
    await expect(status(page)).toContainText(/Line 8: .*enrgy/);
    expect(await codeOf(page)).toBe(model(TYPO));
    await run(page, model());
    await expect(title(page)).toHaveText('Dots');
    await expect.poll(() => readout(page, 'setting')).toBe(6);
    await expect(seed(page)).toHaveValue('12');
    await expect(status(page)).toHaveText('This code is in use.');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  test('from a scenario of another lab, one program after another', async ({ page }) => {
    await openLab(page, 'swarm');
    const programs = {
      one: strategy('robot.wiat();', '', 'One'),
      two: strategy('robot.halt();', '', 'Two'),
    };
    await openScenario(page, {
      lab: 'robots',
      title: 'Mended',
      programs,
      params: { ...ROOM.params, strategy: 'two' },
    });
    await expect(status(page)).toContainText('wiat');
    await run(page, strategy(TURN, '', 'One'));
    await expect(status(page)).toContainText('halt');
    await run(page, strategy(TURN, '', 'Two'));
    await expect(title(page)).toHaveText('Mended');
    await expect(status(page)).toHaveText('This code is in use.');
  });
});
