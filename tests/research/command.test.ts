// @module-tag long
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { beforeAll, expect, test } from 'vitest';
import { openScenario, optimize, sensitivity } from '../../src/index.ts';
import { buildCommand } from '../support/command.ts';
import { codeBlocks } from '../support/markdown.ts';

let command: Awaited<ReturnType<typeof buildCommand>>;
beforeAll(async () => void (command = await buildCommand()), 120_000);

const read = (name: string) => readFileSync(join(command.folder, name), 'utf8');
const write = (name: string, text: string) => writeFileSync(join(command.folder, name), text);
const emlab = (line: string) => command.emlab(...line.split(' '));

const SCENE =
  '--lab termites --set chips=100 --steps 40 --range termites=5..40 --range hatchProbability=0..1';
const scene = () => openScenario('{ "lab": "termites", "params": { "chips": 100 } }');
const OPTIONS = { ranges: { termites: '5..40', hatchProbability: '0..1' }, steps: 40 };

/** Keeps a file's start, as a kill in mid-row would. */
const cutShort = (from: string, to: string) => {
  write(`${to}.csv`, read(`${from}.csv`).slice(0, read(`${from}.csv`).length * 0.4));
  write(`${to}.experiment.json`, read(`${from}.experiment.json`));
};

test('indices are the same from threads, shards, a resumed run and the library', async () => {
  const study = `sensitivity ${SCENE} --metric piles --samples 40 --format json`;
  const whole = await emlab(`${study} --jobs 3 --out whole.csv`);
  expect(JSON.parse(whole.stdout)).toEqual(
    sensitivity(scene(), { ...OPTIONS, metric: 'piles', samples: 40 }),
  );
  for (const part of [1, 2])
    await emlab(`${study} --jobs 1 --shard ${part}/2 --out part${part}.csv`);
  expect((await emlab('merge part2.csv part1.csv --out merged.csv --format json')).stdout).toBe(
    whole.stdout,
  );
  cutShort('whole', 'cut');
  expect((await emlab('sensitivity --resume --out cut.csv --format json')).stdout).toBe(
    whole.stdout,
  );
  expect([read('merged.csv'), read('cut.csv')]).toEqual([read('whole.csv'), read('whole.csv')]);

  const other = await emlab('sensitivity --resume --out whole.csv --metric alive');
  expect(other.stderr).toContain('Keeping the 200 trials');
  expect(other.stdout).toMatch(/^Termites alive: shares of its variance/m);
});

test('a search is the same from threads, a resumed run and the library', async () => {
  const whole = await emlab(
    `optimize ${SCENE} --minimize piles --budget 200 --format json --jobs 3 --out best.csv`,
  );
  const result = JSON.parse(whole.stdout);
  expect(result).toEqual(optimize(scene(), { ...OPTIONS, minimize: 'piles', budget: 200 }));
  cutShort('best', 'stopped');
  expect((await emlab('optimize --resume --out stopped.csv --format json --jobs 1')).stdout).toBe(
    whole.stdout,
  );
  expect(read('stopped.csv')).toBe(read('best.csv'));

  const rows = csvParse(read('best.csv'));
  const fresh = rows.splice(-result.fresh.trials);
  expect(rows.filter(({ seed }) => fresh.some((row) => row.seed === seed))).toEqual([]);
  expect(fresh.reduce((sum, { piles }) => sum + Number(piles), 0) / fresh.length).toBeCloseTo(
    result.mean,
    9,
  );
  const settings = Object.entries(result.best).map(
    ([path, value]) => `--set ${path}=${String(value)}`,
  );
  const again = await emlab(
    `run best.experiment.json ${settings.join(' ')} --seed ${result.fresh.seed} --steps 40 --format json`,
  );
  expect(JSON.parse(again.stdout).metrics.piles).toBe(Number(fresh[0].piles));
});

test.each([
  ['sensitivity --lab termites', /give at least one --range/],
  [`sensitivity ${SCENE} --metric pyles`, /metric: expected one of piles.*"pyles"/],
  [`sensitivity ${SCENE} --range termites=1..2`, /"termites" has two ranges/],
  [`sensitivity ${SCENE} --set termites=3`, /--set: "termites" is varied/],
  [`sensitivity ${SCENE} --samples 9000000`, /45,000,000 trials, over the limit/],
  [`optimize ${SCENE} --minimize piles --maximize alive`, /give one of --minimize/],
  [`optimize ${SCENE} --fit bad.csv`, /bad.csv: line 2, piles: expected a number/],
])('%s is refused before any trial', async (line, message) => {
  write('bad.csv', 'tick,piles\n1,x\n');
  const { status, stderr } = await emlab(`${line} --out never.csv`);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(existsSync(join(command.folder, 'never.csv'))).toBe(false);
});

test('a target is kept in the experiment file', async () => {
  const first = await emlab(
    `optimize ${SCENE} --target alive=30 --budget 200 --format json --out near.csv`,
  );
  expect(Math.abs(JSON.parse(first.stdout).mean - 30)).toBeLessThan(3);
  expect((await emlab('optimize near.experiment.json --format json')).stdout).toBe(first.stdout);
});

test("the manual's examples run", async () => {
  const blocks = codeBlocks('docs/research.md');
  for (const { file, text } of blocks) if (file) write(file, text);
  const lines = blocks.flatMap(({ language, text }) =>
    language === 'sh' ? text.trim().split('\n') : [],
  );
  const printed = [];
  for (const line of lines) printed.push((await emlab(line.replace('emlab ', ''))).stdout);
  expect(printed[0]).toContain('“Termites” matters most');
  expect(printed[1]).toMatch(/^robots +1\.\.4 +4$/m);
  expect(Math.abs(JSON.parse(printed[2]).best.predators - 12)).toBeLessThanOrEqual(3);
  expect((await emlab('optimize fastest.json')).stdout).toMatch(/^robots +1\.\.4 +4$/m);
  const fit = await emlab(
    'optimize --lab termites --range predators=0..9 --fit counts.csv --budget 50',
  );
  expect(fit.stdout).toContain('Distance from the data averages');
});
