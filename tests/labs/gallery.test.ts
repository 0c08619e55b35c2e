import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Session } from '../../src/core/run/session.ts';
import { copyWorld } from '../support/worlds.ts';
import { hashWorld } from '../../src/core/state/worlds.ts';
import { parseJson } from '../../src/core/text/parseJson.ts';
import { readScenario } from '../../src/files/scenario.ts';
import { LABS } from '../../src/labs/all.ts';
import { labNamed, labOf } from '../../src/labs/models.ts';
import '../support/compiler.ts';

const FOLDER = new URL('../../scenarios/', import.meta.url);
const NAMES = readdirSync(FOLDER).filter((name) => name.endsWith('.json'));
const STEPS = 20;

function scenarioOf(name) {
  return readScenario(parseJson(readFileSync(new URL(name, FOLDER), 'utf8')));
}

test.each(NAMES)('%s is described, seeded, and runs', (name) => {
  const scenario = scenarioOf(name);
  const { document } = scenario;
  const lab = labOf(document);
  expect(name).toMatch(new RegExp(`^(${lab.name}|experiment)-[a-z0-9-]+\\.json$`));
  expect(document.title).not.toBe(lab.title);
  expect(document.description).toMatch(/\w.*[.?]$/);
  expect(scenario.seeded).toBe(true);

  const session = new Session(lab, scenario);
  session.seek(STEPS);
  for (const run of session.runs) {
    expect(run.world.tick === STEPS || run.outcome?.reached).toBe(true);
    // A program's metrics have no value in a pane that runs another rule.
    const own = labNamed(lab.name).metrics.map((metric) => metric.name);
    const names = [...own, ...(lab.metricsInUse?.(run.world.params) ?? [])];
    const values = lab.measure(run.world);
    expect(names.filter((metric) => !Number.isFinite(values[metric]))).toEqual([]);
    expect(hashWorld(lab, copyWorld(lab, run.world, document))).toBe(run.hash());
  }
});

// The scenes of Models are the models of its library.
test.each(LABS.filter(({ needsProgram }) => !needsProgram))(
  '$name has scenes with titles of their own, and a comparison',
  (lab) => {
    const documents = NAMES.filter((name) => name.startsWith(`${lab.name}-`)).map(
      (name) => scenarioOf(name).document,
    );
    expect(documents.length).toBeGreaterThan(4);
    expect(new Set(documents.map(({ title }) => title)).size).toBe(documents.length);
    expect(documents.some(({ panes }) => panes.length > 1)).toBe(true);
  },
);
