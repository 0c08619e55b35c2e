import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { NAMES, programOf, run } from './support.ts';

const notesOf = ({ source }) => source.slice(source.indexOf('\n/*\n'));

describe.each(NAMES)('%s', (name) => {
  const program = programOf(name);

  test('explains itself, its sliders and its source', () => {
    expect(program.title).toBeTruthy();
    expect(program.description).toBeTruthy();
    expect(program.parameters.filter(({ help }) => !help)).toEqual([]);
    expect(notesOf(program).match(/(?<=^## ).*/gm)).toEqual([
      'How it works',
      'What to notice',
      'Things to try',
      'Source',
    ]);
    expect(readFileSync('docs/models/models.md', 'utf8')).toContain(
      `[${program.title}](../../scenarios/models/${name}.js)`,
    );
  });

  test('names only its own parameters, metrics and fields in its notes', () => {
    const known = [
      ...program.parameters.map((parameter) => parameter.name),
      ...program.metrics,
      ...program.owners.flatMap(({ fields }) => fields),
    ];
    const named = [...notesOf(program).matchAll(/`(.+?)`/g)].map(([, word]) => word);
    expect(named.filter((word) => !known.includes(word))).toEqual([]);
  });

  test('runs with each slider at either end', () => {
    const sliders = program.parameters.filter(({ control }) => control === 'slider');
    const ends = sliders.flatMap((slider) => [
      { [slider.name]: slider.min },
      { [slider.name]: slider.max },
    ]);
    for (const parameters of ends)
      expect(() => run(name, parameters, 1).measure(), JSON.stringify(parameters)).not.toThrow();
  });
});

test.each([
  ['flocking', { population: 20_000, sight: 20, size: 50 }],
  ['fireflies', { population: 3000, sight: 60, nudge: 0.1, period: 40 }, 40],
  ['sandpile', { size: 301, rate: 100, startingGrains: 3 }],
  ['sandpile', { size: 301, rate: 100, startingGrains: 3, drop: 'anywhere' }],
])('%s is within the allowance of work at %j', (name, parameters, steps = 2) => {
  expect(run(name, parameters, steps).tick).toBe(steps);
});
