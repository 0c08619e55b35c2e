import type { LabDocument } from '../core/document/document.ts';
import { within } from '../core/errors.ts';
import type { SavedRun } from '../core/run/session.ts';
import { jsonText } from './json.ts';
import { readScenario, type Scenario } from './read.ts';
import { checkSavable } from './savedSize.ts';
import { runJson, setupJson } from './write.ts';

export { readScenario, runJson, type Scenario, setupJson };

/**
 * The text of the file. It is read back first, so that Save never writes a file that Open refuses.
 */
function checkedText(json: object): string {
  return within('this cannot be saved', () => {
    readScenario(json);
    return jsonText(json);
  });
}

export function setupText(document: LabDocument): string {
  return checkedText(setupJson(document));
}

export function runText(saved: SavedRun): string {
  checkSavable(saved.checkpoints?.map(({ state }) => state) ?? []);
  return checkedText(runJson(saved));
}
