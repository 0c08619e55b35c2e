import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { csvParse } from 'd3-dsv';
import { zipSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import { codeBlocks } from '../support/markdown.ts';
import { scratchFolder } from '../support/scratch.ts';

// As in a user's shell: npm's and vitest's own variables would point back at this project.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_ENV|VITEST)/.test(name),
  ),
);

function run(cwd: string, program: string, ...words: string[]) {
  return execFileSync(program, words, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

function tarball() {
  const folder = scratchFolder();
  run('.', 'npm', 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

describe.each([
  ['its tarball', tarball],
  ['a git URL', () => `git+${pathToFileURL('.').href}`],
])('installed in an empty folder from %s', (_, source) => {
  let folder: string;
  const emlab = (words: string) => run(folder, 'npx', '--no', '--', 'emlab', ...words.split(' '));
  const installed = (path: string) => join(folder, 'node_modules/emergence-lab', path);

  beforeAll(() => {
    folder = scratchFolder();
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    run(folder, 'npm', 'install', '--no-audit', '--no-fund', source());
  });

  test('a bare emlab serves the lab', async () => {
    const words = ['--no', '--', 'emlab', '--port', '0'];
    const server = spawn('npx', words, { cwd: folder, env, detached: true });
    try {
      const address = String(await once(server.stdout, 'data')).trim();
      const page = await (await fetch(address)).text();
      const script = await fetch(new URL(/ src="([^"]+\.js)"/.exec(page)![1], address));
      expect(page).toContain('Emergence Lab');
      expect([script.status, script.headers.get('content-type')]).toEqual([200, 'text/javascript']);
    } finally {
      // npx has started a shell, and the shell the server: they all end as one group.
      process.kill(-server.pid!);
    }
  });

  test('it runs a scenario of the gallery by name', () => {
    const [name] = /^swarm-\S+/m.exec(emlab('list'))!;
    expect(emlab(`run ${name} --steps 7`)).toMatch(/tick +7\n/);
  });

  test('it sweeps on two threads', () => {
    emlab('sweep --lab robots --vary robots=1..3 --trials 400 --jobs 2 --out trials.csv');
    const rows = readFileSync(join(folder, 'trials.csv'), 'utf8').trim().split('\n');
    expect(rows).toHaveLength(1 + 3 * 400);
  });

  test("it runs the manual's own rule and model, also on two threads and in marking", () => {
    for (const page of ['tutorial', 'writing-models', 'challenges']) {
      for (const { file, text } of codeBlocks(`docs/${page}.md`)) {
        if (file) writeFileSync(join(folder, file), text);
      }
    }
    const tidy = JSON.parse(emlab('run tidy.js --seed 7 --format json'));
    expect(tidy.params.strategy).toBe('tidy');
    expect(tidy.metrics.percentClean).toBeGreaterThanOrEqual(80);
    const script = `import { readFileSync } from 'node:fs';
      import { openProgram } from 'emergence-lab';
      const session = openProgram(readFileSync('tidy.js', 'utf8'), { name: 'tidy', seed: 7 });
      session.seek(Infinity);
      console.log(session.runs[0].hash());`;
    const hash = run(folder, process.execPath, '--input-type=module', '-e', script).trim();
    expect(hash).toBe(tidy.hash);

    emlab('sweep rumour.js --vary gossip=0,1 --trials 20 --steps 30 --jobs 2 --out rumour.csv');
    const trials = csvParse(readFileSync(join(folder, 'rumour.csv'), 'utf8'));
    const spread = trials.filter(({ informed }) => Number(informed) > 1);
    expect(new Set(spread.map(({ gossip }) => gossip))).toEqual(new Set(['1']));

    const table = emlab('grade week3.json zigzag.js tidy.js --seed 1 --jobs 2');
    expect(table).toMatch(/1 +tidy\.js +ok .*\n *2 +zigzag\.js +Your name +ok /);
  });

  test("the manual's scripts run, and pass a strict check of their types", () => {
    const scripts = codeBlocks('docs/library.md').filter(({ language }) => language === 'js');
    const [piles, race, valley] = scripts.map(({ file, text }) => {
      writeFileSync(join(folder, file), text);
      return run(folder, process.execPath, file);
    });
    emlab('run --lab termites --set termites=100 --set rule=spread --seed 7 --steps 2000 --save a');
    const { hash } = JSON.parse(emlab('run a --set predators=3 --steps 500 --format json'));
    expect(piles).toContain(`hash ${hash}`);
    const panes = JSON.parse(emlab('run race.json --steps 0 --format json'));
    expect(race).toBe(panes.map(({ params, tick }) => `${params.strategy} ${tick}\n`).join(''));

    const flows = '[{"kind":"water","row":1,"column":1,"amount":10}]';
    const answers = '--cell-size 30 --height-unit foot --seed 1';
    const land = emlab(`run valley.csv ${answers} --set flows=${flows} --steps 20 --format json`);
    expect(valley).toContain(`hash ${JSON.parse(land).hash}`);

    writeFileSync(
      join(folder, 'wrong.ts'),
      `import { createWorld, robots } from 'emergence-lab';
       // @ts-expect-error
       createWorld(robots, { strategy: 7 }, 1);
       // @ts-expect-error
       createWorld(robots, { strateggy: 'standard' }, 1);`,
    );
    const options = '--noEmit --strict --checkJs --allowJs --module nodenext --types node'.split(
      ' ',
    );
    const files = [...scripts.map(({ file }) => file), 'wrong.ts'];
    const roots = ['--typeRoots', resolve('node_modules/@types')];
    expect(run(folder, resolve('node_modules/.bin/tsc'), ...options, ...roots, ...files)).toBe('');
  });

  test('its library opens a packed map, whose readers it loads on demand', () => {
    const zip = join(folder, 'a.zip');
    writeFileSync(
      zip,
      zipSync({ 'a.csv': readFileSync('tests/fixtures/text/points-in-feet.csv') }),
    );
    const script = `import { readFileSync } from 'node:fs';
      import { openFile, terrain } from 'emergence-lab';
      const file = { name: 'a.zip', bytes: readFileSync(process.argv[1]) };
      const { session } = await openFile(file, { answers: { 'cell-unit': 'metre' } });
      console.log(terrain.toJson(session.runs[0].world).elevation[1][0]);`;
    expect(run(folder, process.execPath, '--input-type=module', '-e', script, zip)).toBe('1524\n');
  });

  test('its library exports what its source does, and no more', async () => {
    const script = `console.log(Object.keys(await import('emergence-lab')).join())`;
    const names = run(folder, process.execPath, '--input-type=module', '-e', script).trim();
    expect(names.split(',')).toEqual(Object.keys(await import('../../src/index.ts')).toSorted());
  });

  test('it holds the licences of what it bundles, and no source or tests', () => {
    expect(readdirSync(installed('.'))).toEqual(expect.arrayContaining(['LICENSE', 'docs']));
    expect(readdirSync(installed('.')).filter((name) => /^(src|tests)$/.test(name))).toEqual([]);
    const bundled = {
      site: ['react', 'konva', 'three', 'geotiff', 'workbox-core', '@fontsource-variable/inter'],
      cli: ['commander', 'zod'],
      library: ['fflate', '@exodus/bytes', 'd3-dsv'],
    };
    for (const [build, names] of Object.entries(bundled)) {
      const text = readFileSync(installed(`dist/${build}/licenses.txt`), 'utf8');
      expect(names.filter((name) => !text.includes(`\n## ${name} `))).toEqual([]);
    }
  });
});
