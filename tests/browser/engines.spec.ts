import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import { launch } from 'puppeteer-core';
import { build } from 'vite';
import { LABS } from '../../src/labs/all.ts';
import { findProgram } from '../support/programs.ts';
import { PROGRAM_STEPS, STEPS } from './support/engineScenarios.ts';
import { expect, test } from './support/index.ts';

/** An expression that gives `finalHashes()` as JSON, minified as the site is. */
let expression: string;
let inNode: {
  name: string;
  lab: string;
  tick: number;
  finished?: boolean;
  hash: string;
  rewound?: string;
}[];

test.beforeAll(async () => {
  const entry = 'tests/browser/support/engineHashes.ts';
  const built = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'scenarios', formats: ['iife'] } },
  });
  const [bundle] = [built].flat().flatMap((each) => ('output' in each ? [each.output[0]] : []));
  expression = `(() => { ${bundle.code}\n; return JSON.stringify(scenarios.finalHashes()); })()`;
  inNode = JSON.parse(runInThisContext(expression));
});

/** CI installs every engine, so there a missing one fails the test. */
function engine(...names: string[]) {
  const path = findProgram(...names);
  test.skip(!path && !process.env.CI, `${names[0]} is not on PATH`);
  return path ?? names[0];
}

test('the scenarios cover every lab, run to the last step, and all differ', () => {
  expect(new Set(inNode.map(({ lab }) => lab))).toEqual(new Set(LABS.map(({ name }) => name)));
  expect(
    inNode.filter(
      ({ tick, finished, rewound }) => !finished && tick !== (rewound ? PROGRAM_STEPS : STEPS),
    ),
  ).toEqual([]);
  const builtIn = inNode.filter(({ rewound }) => !rewound);
  expect(new Set(builtIn.map(({ hash }) => hash)).size).toBe(builtIn.length);
});

test('every lab has programs, which come to the same hash after saving and rewinding', () => {
  const programs = inNode.filter(({ rewound }) => rewound);
  expect(new Set(programs.map(({ lab }) => lab))).toEqual(new Set(LABS.map(({ name }) => name)));
  expect(programs.map(({ rewound }) => rewound)).toEqual(programs.map(({ hash }) => hash));
});

test('Chromium comes to the same hashes as Node', async ({ page }) => {
  expect(JSON.parse(await page.evaluate(expression))).toEqual(inNode);
});

test('JavaScriptCore comes to the same hashes as Node', () => {
  const script = test.info().outputPath('hashes.js');
  writeFileSync(script, `print(${expression});`);
  expect(JSON.parse(execFileSync(engine('jsc'), [script], { encoding: 'utf8' }))).toEqual(inNode);
});

test('Firefox comes to the same hashes as Node', async () => {
  const firefox = await launch({
    browser: 'firefox',
    executablePath: engine('firefox-esr', 'firefox'),
    timeout: 90_000,
    // Without these two it keeps calling home.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: { 'services.settings.server': 'data:,#remote-settings-dummy/v1' },
  });
  try {
    const page = await firefox.newPage();
    expect(JSON.parse(String(await page.evaluate(expression)))).toEqual(inNode);
  } finally {
    await firefox.close();
  }
});
