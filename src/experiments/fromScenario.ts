import type { LabDocument, Pane } from '../core/document/document.ts';
import type { Lab } from '../core/lab.ts';
import { paneTitles } from '../core/document/paneTitles.ts';
import { allSame, childOf, childPath, isList, isRecord, valueAt } from '../core/params/paths.ts';
import { restartedDocument } from '../core/document/restart.ts';
import { labOf } from '../labs/models.ts';
import { usualSteps, DEFAULT_TRIALS, defaultMetric } from './design.ts';
import type { Experiment, NamedCase } from './design.ts';

/**
 * The paths at which the values differ. It looks inside lists and objects only where all have the
 * same keys.
 */
function differingPaths(values: readonly unknown[], path: string): string[] {
  if (allSame(values)) return [];
  const shapes = values.map((value) =>
    isList(value) || isRecord(value) ? Object.keys(value) : [],
  );
  const keys = path === '' ? [...new Set(shapes.flat())] : shapes[0];
  if (path !== '' && (keys.length === 0 || !allSame(shapes))) return [path];
  return keys.flatMap((key) =>
    differingPaths(
      values.map((value) => childOf(value, key)),
      childPath(path, key),
    ),
  );
}

function paneCases(lab: Lab, panes: readonly Pane[]): NamedCase[] {
  const params = panes.map(({ setup }) => setup.params);
  const paths = differingPaths(params, '');
  const titles = paneTitles(lab, panes, params).map((title) => title.slice(0, 190));
  return titles.map((title, index) => ({
    name: titles.indexOf(title) === titles.lastIndexOf(title) ? title : `${title} (${index + 1})`,
    set: Object.fromEntries(paths.map((path) => [path, valueAt(params[index], path)])),
  }));
}

/** What Restart at `tick` would give, repeated over many seeds. Its panes become named cases. */
export function experimentOn(scenario: LabDocument, tick: number): Experiment {
  const lab = labOf(scenario);
  const { panes } = restartedDocument(lab, scenario, tick);
  const cases = panes.length > 1 ? paneCases(lab, panes) : [];
  // One pane and each case's settings are enough, unless the panes differ in placements or events.
  const oneSuffices = allSame(panes.map(({ setup, events }) => [setup.placements, events]));
  const [{ setup, events }] = panes;
  const params = panes.map((pane) => pane.setup.params);
  return {
    document: { ...scenario, panes: oneSuffices ? [{ setup, events, edits: [] }] : panes },
    cases: oneSuffices ? cases : cases.map((each, pane) => ({ ...each, pane })),
    vary: [],
    trials: DEFAULT_TRIALS,
    ...(!lab.outcome && { steps: usualSteps(lab, params) }),
    metric: defaultMetric(lab, setup.params),
  };
}
