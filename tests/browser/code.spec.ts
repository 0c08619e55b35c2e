import { gzipSync } from 'node:zlib';
import { LABS } from '../../src/labs/all.ts';
import {
  chosen,
  codeOf,
  editor,
  list,
  openCode,
  panel,
  racers,
  ROOM,
  run,
  startOwn,
  status,
  strategy,
  TURN,
  write,
} from './codeSupport.ts';
import { results, runFile, saveText, untilDone, untilStored } from './experimentsSupport.ts';
import { expectStanding, fileFrom, setNumber, sharedLink, standing } from './filesSupport.ts';
import { expectNoViolation } from './support/axe.ts';
import { test } from './support/host.ts';
import {
  button,
  downloaded,
  expect,
  openFile,
  openLab,
  openScenario,
  openUnderTest,
  pause,
  play,
  readout,
  tickOf,
  waitForTick,
} from './support/index.ts';
import { exaggerateDelays } from './support/time.ts';

const SLIDERS = `
const turn = slider(100, 0, 180);
const eager = toggle(true);
const side = choice('left', 'right');
export const fields = { bumps: 0 };
export const metrics = { setting: () => turn + (eager ? 10 : 0) + (side === 'right' ? 0.5 : 0) };`;
const COUNTING = 'if (robot.bumped) { robot.bumps++; robot.direction += turn; }';
const WITH_SLIDERS = {
  ...ROOM,
  programs: { turner: strategy(COUNTING, SLIDERS) },
  params: { ...ROOM.params, strategy: 'turner' },
};
const BROKEN = strategy('if (robot.bumpd) robot.direction += 1;');

const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const inspector = (page) => page.getByRole('region', { name: 'Inspector' });

test.describe('the editor', () => {
  test('and the compiler stay out of the first lab, which is under 300 kB', async ({ page }) => {
    const scripts: Promise<Buffer>[] = [];
    page.on('response', (response) => {
      if (response.url().endsWith('.js')) scripts.push(response.body());
    });
    await page.goto('./');
    await waitForTick(page, 10);
    await expect(page.locator('.uplot')).toBeVisible();
    const loaded = await Promise.all(scripts);
    expect(loaded.filter((script) => /cm-scroller|ProgramFault/.test(script.toString()))).toEqual(
      [],
    );
    const bytes = loaded.reduce((sum, script) => sum + gzipSync(script).length, 0);
    expect(bytes).toBeLessThanOrEqual(300_000);
  });

  test("needs one allowance of the page's policy, and has its styles under it", async ({
    page,
  }) => {
    await startOwn(page);
    const policy = await page
      .locator('meta[http-equiv="Content-Security-Policy"]')
      .getAttribute('content');
    expect(policy?.match(/'unsafe-[a-z-]+'/g)).toEqual(["'unsafe-eval'"]);
    expect(policy).toMatch(/script-src [^;]*'unsafe-eval'/);
    await expect(page.locator('.cm-scroller')).toHaveCSS('display', 'flex');
  });

  for (const { name } of LABS.filter(({ needsProgram }) => !needsProgram)) {
    test(`shows every built-in rule of the ${name} lab, and runs a copy of each`, async ({
      page,
    }) => {
      await openLab(page, name);
      await openCode(page);
      const labels = await list(page)
        .locator('optgroup[label="Built in"] option')
        .allTextContents();
      expect(labels.length).toBeGreaterThan(1);
      for (const label of labels) {
        await list(page).selectOption({ label });
        await expect(editor(page)).toContainText(`export const lab = '${name}'`);
        await button(page, 'Make my own').click();
        await expect(chosen(page)).toHaveText(`My ${label}`);
        await expect(status(page)).toHaveText('This code is in use.');
        await waitForTick(page, 2);
        await button(page, 'Undo').click();
      }
      await expect(page.getByRole('alert')).toHaveCount(0);
    });
  }

  for (const [width, height] of [
    [1366, 768],
    [1280, 720],
    [1024, 700],
    [390, 800],
  ]) {
    test(`is on the screen with the world, and not over it, at ${width} × ${height}`, async ({
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await openLab(page, 'robots');
      await openCode(page);
      const [code, world] = [
        await panel(page).boundingBox(),
        await page.locator('.stage-area').boundingBox(),
      ];
      expect(code.x + code.width <= world.x || world.y + world.height <= code.y).toBe(true);
      await expect(page.locator('.stage-area')).toBeInViewport({ ratio: 0.99 });
      await expect(button(page, 'Make my own')).toBeInViewport({ ratio: 1 });
      await expect(editor(page).locator('.cm-line').nth(3)).toBeInViewport();
      expect(await page.locator('.desk').evaluate((desk) => desk.scrollWidth)).toBe(width);
    });
  }

  test('is resized by dragging its edge, or with the arrow keys', async ({ page }) => {
    await startOwn(page);
    const edge = page.getByRole('separator', { name: 'Width of the code' });
    const width = async () => Math.round((await panel(page).boundingBox()).width / 10) * 10;
    await edge.hover();
    await page.mouse.down();
    await page.mouse.move(700, 300);
    await page.mouse.up();
    await expect.poll(width).toBe(700);
    await edge.press('ArrowLeft');
    await expect.poll(width).toBe(670);
  });

  test('marks a mistake as it is typed, and refuses to run it', async ({ page }) => {
    await startOwn(page);
    await pause(page);
    const before = await standing(page);
    await write(page, BROKEN);
    await expect(status(page)).toContainText(/Line 5: .*Did you mean `?bumped/);
    await expect(page.locator('.cm-lintRange-error')).toHaveText('bumpd');
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(page.locator('.cm-activeLine')).toContainText('bumpd');
    await expectStanding(page, before);
    await write(page, strategy(TURN));
    await expect(page.locator('.cm-lintRange-error')).toHaveCount(0);
    await expect(status(page)).toContainText('Not run yet');
  });

  test("completes and explains the lab's names and the program's fields", async ({ page }) => {
    await startOwn(page);
    await write(page, strategy('robot.wait();', 'export const fields = { bumps: 0 };'));
    await editor(page).getByText('wait').hover();
    await expect(page.locator('.word-help')).toContainText(/robot\.wait\(\): void\w+/);
    await page.keyboard.type('robot.bum');
    await expect(page.getByRole('listbox').getByRole('option')).toHaveText([
      'bumps',
      'bumped: boolean',
    ]);
    await page.keyboard.press('Enter');
    await page.keyboard.type('; room.');
    await expect(page.getByRole('listbox').getByRole('option')).toHaveText([
      /^blocked/,
      /^dirt/,
      /^height/,
      /^width/,
    ]);
    await expect(page.locator('.cm-completionInfo')).toContainText('furniture');
  });

  test("works by keyboard alone, and keeps its keys from the page's shortcuts", async ({
    page,
  }) => {
    await openUnderTest(page, 'robots', ROOM);
    await page.keyboard.press('c');
    await expect(list(page)).toBeFocused();
    for (let press = 0; press < 4; press++) await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(editor(page)).toBeFocused();
    await pause(page);
    const [before, source] = [await standing(page), await codeOf(page)];
    await editor(page).press('ControlOrMeta+End');
    await page.keyboard.type('// r n k b c . ? 2');
    expect(await codeOf(page)).toBe(`${source}// r n k b c . ? 2`);
    for (let press = 0; press < 20; press++) await page.keyboard.press('ControlOrMeta+z');
    expect(await codeOf(page)).toBe(source);
    await expectStanding(page, before);
    await page.keyboard.press('Tab');
    await expect(page.getByRole('separator', { name: 'Width of the code' })).toBeFocused();
    await button(page, 'Close the code').press('Enter');
    await expect(button(page, 'Code')).toBeFocused();
  });

  test('has the tutorial and the reference one click away', async ({ page }) => {
    await startOwn(page);
    await button(page, 'Tutorial').click();
    const dialog = page.getByRole('dialog');
    await expect(dialog).toHaveAccessibleName(/Write your own rule/);
    await dialog.getByRole('button', { name: 'reference' }).first().click();
    await expect(dialog).toContainText('randomInt');
    await page.keyboard.press('Escape');
    await button(page, 'Reference').click();
    await expect(dialog).toContainText('randomInt');
    await expectNoViolation(page);
  });

  for (const colorScheme of ['light', 'dark'] as const) {
    test(`passes axe in the ${colorScheme} theme, with highlighting, a fault and a log`, async ({
      page,
    }) => {
      await page.emulateMedia({ colorScheme });
      await startOwn(page);
      await run(
        page,
        strategy(
          "log('at', robot.x); // A comment.\nif (tick === 30) robot.direction = [1][tick];",
          SLIDERS,
        ),
      );
      await expect(status(page)).toContainText('stopped here');
      const colorOf = (text) =>
        editor(page)
          .getByText(text)
          .first()
          .evaluate((span) => getComputedStyle(span).color);
      expect(
        new Set(await Promise.all(['export', "'robots'", '180', 'comment'].map(colorOf))).size,
      ).toBe(4);
      await expectNoViolation(page);
      await button(page, 'Tutorial').click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectNoViolation(page);
    });
  }
});

test.describe('a change of code', () => {
  test('keeps the seed and the sliders, and is one Undo', async ({ page }) => {
    await openUnderTest(page, 'robots', WITH_SLIDERS);
    await openCode(page);
    await waitForTick(page, 50);
    await pause(page);
    await setNumber(page, 'Turn', 45);
    const before = await standing(page);
    await run(
      page,
      strategy(
        'robot.direction += turn + extra;',
        'const extra = slider(3, 0, 9);\nconst turn = slider(10, 0, 90);',
      ),
    );
    await expect(box(page, 'Extra')).toHaveValue('3');
    await expect(box(page, 'Turn')).toHaveValue('45');
    await expect(box(page, 'Seed')).toHaveValue('7');
    await expect(page.getByRole('checkbox', { name: 'Eager' })).toHaveCount(0);
    await pause(page);
    await button(page, 'Undo').click();
    await expectStanding(page, before);
    expect(await codeOf(page)).toBe(WITH_SLIDERS.programs.turner);
    await expect(list(page).locator('optgroup[label="Earlier versions"] option')).toHaveCount(1);
  });

  test('joins a race, and is compared with its last version', async ({ page }) => {
    await startOwn(page, {
      ...ROOM,
      panes: [{ params: { strategy: 'standard' } }, { params: { strategy: 'lanes' } }],
    });
    const names = async () => (await racers(page).allTextContents()).toSorted();
    await expect.poll(names).toEqual(['Lanes', 'My Standard', 'Standard']);
    await expect(button(page, 'Compare with the last version')).toBeDisabled();
    await run(page, strategy(TURN));
    await button(page, 'Compare with the last version').click();
    await expect.poll(names).toEqual(['Lanes', 'My Standard (last version)', 'Standard', 'Turner']);
    await write(page, strategy('robot.direction += 7;', '', 'Circler'));
    await button(page, 'Compare with the last version').click();
    await expect.poll(names).toEqual(['Circler', 'Lanes', 'Standard', 'Turner (last version)']);
  });

  test('renames a program, which can be removed once nothing uses it', async ({ page }) => {
    await startOwn(page);
    await button(page, 'Rename').click();
    await page.keyboard.type('Bouncer');
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(racers(page)).toHaveText(['Bouncer']);
    await button(page, 'Remove this code').click();
    await expect(page.getByRole('alert')).toContainText('in use');
    await list(page).selectOption({ label: 'Faulty' });
    await button(page, 'Make my own').click();
    await list(page).selectOption({ label: 'Bouncer' });
    await button(page, 'Remove this code').click();
    await expect(list(page).locator('optgroup[label="Your programs"] option')).toHaveText([
      'My Faulty',
    ]);
  });

  test('can be left for a built-in rule before completion has begun', async ({ page }) => {
    await page.clock.install();
    await startOwn(page);
    await editor(page).click();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await page.keyboard.type(' ro');
    await list(page).selectOption({ label: 'Faulty' });
    await expect(editor(page)).toHaveAttribute('aria-readonly', 'true');
    // Any error that its timer throws fails the test.
    await page.clock.runFor(500);
    await expect(page.locator('.cm-tooltip-autocomplete')).toBeHidden();
  });

  test('does not pile up the runs that it replaces', async ({ page, context }) => {
    await startOwn(page);
    const devTools = await context.newCDPSession(page);
    /** How many sessions and how many runs are in memory, each known by one of its fields. */
    async function countsAfter(turns: number[]) {
      for (const turn of turns) {
        await run(page, strategy(`robot.direction += ${turn};`, '', `Turn ${turn}`));
        await expect(racers(page)).toHaveText([`Turn ${turn}`]);
        await waitForTick(page, 20);
      }
      await devTools.send('HeapProfiler.collectGarbage');
      const { result } = await devTools.send('Runtime.evaluate', {
        expression: 'Object.prototype',
      });
      const { objects } = await devTools.send('Runtime.queryObjects', {
        prototypeObjectId: result.objectId,
      });
      const counted = await devTools.send('Runtime.callFunctionOn', {
        objectId: objects.objectId,
        functionDeclaration: `function () { return ['stepsPerSlice', 'msSinceCheckpoint'].map((key) => this.filter((each) => Object.hasOwn(each, key)).length); }`,
        returnByValue: true,
      });
      return counted.result.value;
    }
    // React's previous render, and the closures of the canvas's first effects, hold up to three more.
    for (const count of await countsAfter([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])) {
      expect(count).toBeGreaterThan(0);
      expect(count).toBeLessThanOrEqual(4);
    }
  });
});

test.describe('a running program', () => {
  test('has its sliders in the panel and in events, its metrics on show and its fields inspected', async ({
    page,
  }) => {
    await openUnderTest(page, 'robots', {
      ...WITH_SLIDERS,
      params: { strategy: 'turner', width: 1, height: 1, robots: 1, dirt: 200 },
      speed: 5,
    });
    await pause(page);
    await expect.poll(() => readout(page, 'setting')).toBe(110);
    await setNumber(page, 'Turn', 45);
    await page.getByRole('checkbox', { name: 'Eager' }).uncheck();
    await page.getByRole('radio', { name: 'right' }).check();
    await expect.poll(() => readout(page, 'setting')).toBe(45.5);
    await page.getByRole('combobox', { name: 'Chart' }).selectOption({ label: 'Setting' });

    await button(page, 'Add an event').click();
    await page
      .getByRole('combobox', { name: 'Parameter that the event sets' })
      .selectOption({ label: 'Turner, eager' });
    await page.getByRole('checkbox', { name: 'New value' }).check();
    await setNumber(page, 'Step of the event', (await tickOf(page)) + 1);
    await button(page, 'Schedule').click();
    await button(page, 'Step').click();
    await expect.poll(() => readout(page, 'setting')).toBe(55.5);

    await page.getByRole('application').press('Enter');
    await expect(inspector(page)).toContainText(/bumps\d+/);
  });

  test('pauses every pane on the last whole step at a fault, and can be mended', async ({
    page,
  }) => {
    const body =
      "log('at', tick);\nif (tick === 40 && robot === robots[1]) robot.direction = [1][tick];";
    await openUnderTest(page, 'robots', {
      ...ROOM,
      speed: 'max',
      programs: { turner: strategy(body) },
      panes: [{ params: { strategy: 'standard' } }, { params: { strategy: 'turner' } }],
    });
    await expect(status(page)).toContainText(/Line 6: .* Robot 2 stopped here after step 40/);
    await expect(inspector(page).getByRole('heading')).toHaveText('Robot 2');
    await expect(page.locator('.cm-lintRange-error').first()).toBeVisible();
    await expect(page.getByRole('region', { name: 'Log' }).locator('p').last()).toHaveText(
      'Step 40 at 40',
    );
    await expect(button(page, 'Play')).toBeVisible();
    expect(await tickOf(page)).toBe(40);
    await run(page, strategy(TURN));
    await waitForTick(page, 41);
    await expect(status(page)).toHaveText('This code is in use.');
  });

  test('leaves the old run if its set-up goes wrong', async ({ page }) => {
    await startOwn(page);
    await pause(page);
    const before = await standing(page);
    await run(
      page,
      strategy(TURN, 'export function setup(robot) { robot.direction = [1][robots.length]; }'),
    );
    await expect(status(page)).toContainText(/Line 3: .*the run is as it was/);
    await expectStanding(page, before);
  });

  test('that never ends its step is stopped at its line', async ({ page }) => {
    await startOwn(page);
    await run(page, strategy('while (tick === 5) robot.direction += 1;'));
    await expect(status(page)).toContainText(/Line 5: .*after step 5/);
    await expect(button(page, 'Play')).toBeVisible();
  });

  test('whose every step takes its allowance pauses the lab, and does not hang it', async ({
    page,
  }) => {
    await startOwn(page, { ...ROOM, speed: 'max', panes: [{}, {}, {}, {}] });
    await exaggerateDelays(page);
    await run(
      page,
      strategy(
        '',
        'export const metrics = { endless() { let n = 0; while (tick > 20) n = (n * 31 + 7) % 1001; return n; } };',
      ),
    );
    await expect(page.getByRole('alert')).toContainText('holds up the page');
    await expect(button(page, 'Play')).toBeVisible();
    await expect(status(page)).toContainText('Line 3');
    expect(await tickOf(page)).toBeLessThan(35);
  });
});

test.describe('code is never lost', () => {
  test('by a reload, another lab, another rule, Undo or other work', async ({ page }) => {
    await startOwn(page);
    await run(page, strategy(TURN));
    await write(page, BROKEN);
    const isThere = () => expect.poll(() => codeOf(page)).toBe(BROKEN);

    await button(page, 'Undo').click();
    await isThere();
    await list(page).selectOption({ label: 'Faulty' });
    await list(page).selectOption({ label: 'My Standard (changed)' });
    await isThere();
    await page.getByRole('link', { name: 'Swarm' }).click();
    await expect(editor(page)).toContainText("lab = 'swarm'");
    await page.getByRole('link', { name: 'Robots' }).click();
    await isThere();
    await page.reload();
    await openCode(page);
    await isThere();
    await expect(racers(page)).toHaveText(['My Standard']);

    await openScenario(page, { lab: 'robots', title: 'Other work' });
    await expect(chosen(page)).toHaveText('Standard');
    await list(page).selectOption({ label: 'Turner (draft)' });
    await isThere();
    await run(page, strategy(TURN));
    await expect(racers(page)).toHaveText(['Turner']);
    await expect(list(page).locator('optgroup[label="Drafts"]')).toHaveCount(0);
  });

  test('without a word, when the browser will not store it', async ({ page }) => {
    await startOwn(page);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await write(page, BROKEN);
    await expect(status(page)).toContainText('not being autosaved');
    const file = await downloaded(page, () => button(page, 'Save as a .js file').click());
    expect([file.name, file.bytes.toString()]).toEqual(['turner.js', BROKEN]);
  });
});

test.describe('code travels', () => {
  test('as a .js file, which joins the run in its lab or opens at its mistake', async ({
    page,
  }) => {
    await openUnderTest(page, 'robots', {
      ...ROOM,
      panes: [{ params: { strategy: 'standard' } }, { params: { strategy: 'lanes' } }],
    });
    await page.getByRole('link', { name: 'Swarm' }).click();
    await openFile(page, 'mine.js', `\ufeff${BROKEN.replaceAll('\n', '\r\n')}`);
    await expect(status(page)).toContainText('Line 5');
    await expect(page.locator('.cm-lintRange-error')).toHaveText('bumpd');
    await expect(racers(page)).toHaveCount(2);
    for (const body of [TURN, 'robot.direction += 7;']) {
      await openFile(page, 'mine.js', strategy(body));
      await expect.poll(() => codeOf(page)).toBe(strategy(body));
      await expect(status(page)).toHaveText('This code is in use.');
      await expect(racers(page)).toHaveCount(3);
    }
    await expect(page.getByTestId('title')).toHaveText('Under test');
  });

  test('in a saved run and in a link, to a fresh browser', async ({ page, browser }) => {
    await openUnderTest(page, 'robots', WITH_SLIDERS);
    await waitForTick(page, 50);
    await pause(page);
    const before = await standing(page);
    const [link, file] = [await sharedLink(page), await fileFrom(page, 'Save', 'Save the run')];
    for (const open of [
      (fresh) => fresh.goto(link),
      (fresh) => openLab(fresh, 'termites').then(() => openFile(fresh, file.path)),
    ]) {
      const fresh = await browser.newPage();
      await open(fresh);
      await expectStanding(fresh, before);
      await openCode(fresh);
      expect(await codeOf(fresh)).toBe(WITH_SLIDERS.programs.turner);
      await fresh.close();
    }
  });

  test('in an embed, which has its sliders and stores nothing', async ({ page, browser }) => {
    await openUnderTest(page, 'robots', WITH_SLIDERS);
    await button(page, 'Share').click();
    for (const name of ['turn', 'eager', 'side'])
      await page.getByRole('checkbox', { name: `Turner, ${name}` }).check();
    const [, address] = /src="([^"]+)"/.exec(await box(page, 'The snippet').inputValue());
    await page.close();
    const embed = await browser.newPage();
    await embed.goto(address.replaceAll('&amp;', '&'));
    await setNumber(embed, 'Turner, turn', 45);
    await embed.getByRole('checkbox', { name: 'Turner, eager' }).uncheck();
    await expect(embed.getByRole('radiogroup', { name: 'Turner, side' })).toBeVisible();
    await play(embed);
    await waitForTick(embed, (await tickOf(embed)) + 5);
    await embed.keyboard.press('c');
    await expect(panel(embed)).toHaveCount(0);
    expect(
      await embed.evaluate(async () => [localStorage.length, await indexedDB.databases()]),
    ).toEqual([0, []]);
    await embed.close();
  });

  test('in an experiment, whose unfinished trials say why, also after a reload', async ({
    page,
  }) => {
    const source = strategy(
      'if (eager && tick === 3) robot.direction = [1][tick];\nif (robot.bumped) robot.direction = random(0, 360);',
      SLIDERS,
    );
    await runFile(page, {
      lab: 'robots',
      seed: 1,
      params: { width: 12, height: 12, robots: 2, strategy: 'turner' },
      programs: { turner: source },
      experiment: { trials: 3, vary: { 'programs.turner.eager': [true, false] } },
    });
    const says = () =>
      expect(results(page)).toContainText(/3 trials did not finish.*line 10, after step 3/);
    await says();
    expect((await saveText(page, 'Trials CSV')).match(/line 10/g)).toHaveLength(3);
    await untilStored(page, 6);
    await page.reload();
    await untilDone(page);
    await says();
  });

  test.describe('with no server', () => {
    test.use({ serviceWorkers: 'allow' });

    test('from the gallery to the editor and into a link', async ({ page, host }) => {
      await page.goto(`${host.address}#/robots`);
      // The worker first copies the whole site.
      await page.waitForFunction(
        () => navigator.serviceWorker.controller?.state === 'activated',
        null,
        { timeout: 60_000 },
      );
      host.stop();
      await button(page, 'Gallery').click();
      await page.getByRole('button', { name: /wall follower/i }).click();
      await openCode(page);
      await run(page, strategy(TURN));
      await expect(racers(page).getByText('Turner')).toBeVisible();
      expect(await sharedLink(page)).toContain('run=');
    });
  });
});
