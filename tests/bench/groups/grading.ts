import { strict as assert } from 'node:assert';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FAULTY, moodleClass } from '../../challenges/classes.ts';
import { arrive, withSite } from '../page/site.ts';
import { buildCommand, execute, SCRATCH } from '../programs.ts';
import { duration, type Group, verdict } from '../report.ts';

const CHALLENGE = 'scenarios/challenges/challenge-blind-cleaners.json';
const SEED = '2718';
/** Milliseconds. */
const TARGET = 60_000;

interface Timed {
  readonly milliseconds: number;
  readonly csv: string;
}

async function inCommand(zip: string): Promise<Timed> {
  const out = join(SCRATCH, 'marks.csv');
  const words = ['grade', CHALLENGE, zip, '--seed', SEED, '--jobs', '2', '--out', out];
  const { milliseconds } = await execute([process.execPath, await buildCommand(), ...words]);
  return { milliseconds, csv: readFileSync(out, 'utf8') };
}

async function inPage(zip: string): Promise<Timed> {
  const timed = { milliseconds: NaN, csv: '' };
  await withSite((visit) =>
    visit(async (page) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await arrive(page, 'robots');
      await page.locator('input[type="file"]').first().setInputFiles(CHALLENGE);
      await page.getByRole('button', { name: 'Mark a class' }).click();
      await page.getByLabel('Your seed').fill(SEED);
      await page.keyboard.press('Enter');
      const save = page.getByRole('button', { name: 'Save CSV' });
      const started = performance.now();
      await page.getByTestId('class-files').setInputFiles(zip);
      await save.waitFor({ timeout: 5 * TARGET });
      timed.milliseconds = performance.now() - started;
      const [download] = await Promise.all([page.waitForEvent('download'), save.click()]);
      timed.csv = readFileSync(await download.path(), 'utf8');
    }),
  );
  return timed;
}

const CASES = { command: inCommand, page: inPage };

export const grading: Group = {
  about: `A zip of 120 robot entries, ${FAULTY.length} of them faulty, marked on 30 trials each.`,
  async run(report) {
    const size = report.quick ? 20 : 120;
    const zip = join(SCRATCH, 'class.zip');
    writeFileSync(zip, moodleClass(size));
    let first: string | undefined;
    await report.each(Object.keys(CASES), async (name) => {
      const { milliseconds, csv } = await CASES[name](zip);
      assert.equal(csv.trimEnd().split('\n').length, size + 1, 'a row for each entry');
      assert.equal(csv, (first ??= csv), 'the same table in the page and the command');
      report.row({
        Case: name,
        Time: duration(milliseconds),
        Target: `${duration(TARGET)}, ${verdict(milliseconds <= TARGET)}`,
      });
    });
  },
};
