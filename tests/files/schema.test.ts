import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { runText } from '../../src/files/scenario.ts';
import { scenarioSchema } from '../../src/files/schema.ts';
import { GALLERY, runOf, SMALL } from './support.ts';

const published = JSON.parse(readFileSync('public/scenario.schema.json', 'utf8'));
const accepts = new Ajv2020({ strictTuples: false }).compile(published);

test('the published schema is current', () => {
  expect(published, 'run: npx tsx tests/files/writeSchema.ts').toEqual(scenarioSchema());
});

test('it accepts the whole gallery, and a saved run of each lab', () => {
  expect(GALLERY.filter(({ json }) => !accepts(json)).map(({ name }) => name)).toEqual([]);
  for (const json of SMALL)
    expect(accepts(JSON.parse(runText(runOf(json, 3).capture())))).toBe(true);
});

test('it accepts a saved run of a model, with its edits', () => {
  expect(
    accepts(JSON.parse(readFileSync('tests/fixtures/format-2/models-pond.json', 'utf8'))),
  ).toBe(true);
});

test.each([
  { title: 'No lab' },
  { lab: 'robots', params: { termites: 1 } },
  { lab: 'robots', panes: [{ params: { robots: 10_001 } }] },
  { lab: 'termites', placements: [{ type: 'juggle' }] },
  { lab: 'models', programs: { model: '' }, placements: [{ type: 'juggle' }] },
  { lab: 'robots', experiment: { trials: 0 } },
])('it refuses %j', (json) => {
  expect(accepts(json)).toBe(false);
});
