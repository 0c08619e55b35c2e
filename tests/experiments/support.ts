import { readFileSync } from 'node:fs';
import { readExperiment } from '../../src/files/experiment.ts';
import { Plan } from '../../src/experiments/plan.ts';
import { Results } from '../../src/experiments/results.ts';
import { SeriesRunner } from '../../src/experiments/series.ts';

export const SMALL_ROOM = { lab: 'robots', params: { width: 5, height: 4, dirt: 1 } };

export function planOf(experiment: object, scenario: object = SMALL_ROOM) {
  return new Plan(readExperiment({ ...scenario, experiment }));
}

export function presetJson(name: string) {
  return JSON.parse(readFileSync(`scenarios/experiment-${name}.json`, 'utf8'));
}

export function runAll(plan: Plan) {
  const results = new Results(plan);
  const rows = results.missingRows();
  results.add(rows, new SeriesRunner(plan).run(rows));
  return results;
}

export function seriesCsvOf(results: Results) {
  return Buffer.concat([...results.seriesCsv()]).toString();
}

export function csvOf(results: Results) {
  return [...results.csv()].join('');
}
