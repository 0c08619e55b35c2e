import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { start } from '../programs/support.ts';
import { codeBlocks } from '../support/markdown.ts';

const PAGE = 'docs/netlogo.md';

const [{ text: model }] = codeBlocks(PAGE);

/** The code in the last column of the table under a heading. */
function snippets(heading) {
  const [, section] = readFileSync(PAGE, 'utf8').split(`### ${heading}`);
  const rows = section.split('###')[0].match(/^\|.*\|/gm);
  return rows.flatMap((row) => [...row.split('|')[2].matchAll(/`(.+?)`/g)].map(([, code]) => code));
}

const inStep = (code) =>
  model.replace(
    'export function step() {',
    `$& { const [ewe, other, cell] = [sheep[0], sheep[1], world.at(5, 5)]; ${code}; }`,
  );

const runs = (source) => expect(start(source, { steps: 1 }).instance.tick).toBe(1);

test('the sheep of the NetLogo page live on and breed', () => {
  const { sheep, births } = start(model, { steps: 500 }).instance.measure();
  expect(sheep).toBeGreaterThan(20);
  expect(births).toBeGreaterThan(20);
});

test.each(snippets('In set-up and steps'))('%s runs', (code) => runs(inStep(code)));

test.each(snippets('Reporters'))('%s gives a value', (code) => {
  expect(start(inStep(`log(${code})`), { steps: 1 }).instance.log[0].text).not.toMatch(
    /^(undefined|NaN)$/,
  );
});

test.each(snippets('At the top level'))('%s runs at the top level', (code) =>
  runs(`${model}\n${code};`),
);
