// @vitest-environment jsdom
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { embedSnippet } from '../../src/files/embed.ts';
import { parseJson } from '../../src/core/text/parseJson.ts';
import { jsonText } from '../../src/files/json.ts';
import { fileName } from '../../src/files/names.ts';
import { effort } from '../support/effort.ts';

test.each([
  ['Two robots!', 'two-robots.json'],
  ['../../.bashrc', 'bashrc.json'],
  ['a\u202Egnp.exe\0\n', 'a-gnp-exe.json'],
  ['Fourmis d’été 蟻', 'fourmis-d-été-蟻.json'],
  ['NUL', 'lab-nul.json'],
  ['-?*', 'untitled.json'],
  ['x'.repeat(400), `${'x'.repeat(50)}.json`],
])('title %# makes a safe file name', (title, name) => {
  expect(fileName(title, '.json')).toBe(name);
});

test('a title stays text in the embed snippet', () => {
  const title = "\"></iframe><script>alert('&amp;')</script>";
  const page = document.createElement('div');
  page.innerHTML = embedSnippet('https://example.org/lab/', '#/robots?run=abc', title, {
    sliders: ['speed', 'a.0.b'],
    readouts: [],
    actions: false,
    chart: false,
    lesson: false,
  });
  expect(page.querySelectorAll('*')).toHaveLength(1);
  expect(page.querySelector('iframe')).toMatchObject({
    title,
    src: 'https://example.org/lab/?embed=speed,a.0.b#/robots?run=abc',
  });
});

test('any JSON reads back as it was written, the sign of zero included', () => {
  const property = fc.property(fc.jsonValue({ maxDepth: 5 }), (value) => {
    const json = { value, zero: -0 };
    expect(parseJson(jsonText(json))).toEqual(json);
    expect(parseJson(jsonText(json, Infinity))).toEqual(json);
  });
  fc.assert(property, effort(500));
});
