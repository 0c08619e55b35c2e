// A student changes the document that a challenge came with, so the challenge keeps its own copy of
// the scenario. A file holds that copy only if it differs from the rest of the file.
import { isSame } from '../core/params/paths.ts';
import type { ScenarioJson } from './format.ts';

export type FixedScenario = Pick<
  ScenarioJson,
  'seed' | 'programs' | 'params' | 'placements' | 'events'
>;

export function fixedPart(file: ScenarioJson): FixedScenario {
  const { seed, programs, params, placements, events } = file;
  return {
    seed,
    ...(programs && { programs }),
    params,
    ...(placements && { placements }),
    ...(events && { events }),
  };
}

export function withoutRepeatedScenario(file: ScenarioJson): ScenarioJson {
  const { scenario, ...challenge } = file.challenge ?? {};
  const repeats = scenario && !file.panes && !file.edits && isSame(scenario, fixedPart(file));
  return repeats ? { ...file, challenge } : file;
}
