import { type LabDocument, type Pane, paramsOver } from '../core/document/document.ts';
import type { Lab, Params } from '../core/lab.ts';
import { isSame } from '../core/params/paths.ts';
import type { SavedRun } from '../core/run/session.ts';
import { formatCondition } from '../experiments/condition.ts';
import type { Experiment } from '../experiments/design.ts';
import { labOf } from '../labs/models.ts';
import { withoutRepeatedScenario } from './fixedScenario.ts';
import { studyJson } from './study.ts';
import { FORMAT, type PaneJson, type ScenarioJson } from './format.ts';
import { packState } from './packedState.ts';
import { packSteering } from './packedSteering.ts';
import { convertCheckpoint, storeCheckpoint } from './checkpoints.ts';
import { sealOf } from './seal.ts';
import { teachingOf, withoutTeaching } from './teaching.ts';

/** The keys of the assets that the document uses at any step. */
export function assetsInUse(lab: Lab, { panes, assets }: LabDocument): string[] {
  if (Object.keys(assets).length === 0) return [];
  const params = panes.flatMap((pane) => paramsOver(lab, pane));
  return [...new Set(params.flatMap((each) => lab.files.assetsUsed?.(each) ?? []))];
}

function sharedParams([first, ...others]: readonly Pane[]): Params {
  return Object.fromEntries(
    Object.entries(first.setup.params).filter(([name, value]) =>
      others.every(({ setup }) => isSame(setup.params[name], value)),
    ),
  );
}

function changesJson(lab: Lab, { setup: { placements }, events, edits }: Pane): PaneJson {
  return {
    ...(placements.length > 0 && { placements: [...placements] }),
    ...(events.length > 0 && { events: packSteering(lab, events) }),
    ...(edits.length > 0 && { edits: packSteering(lab, edits) }),
  };
}

function panesJson(
  lab: Lab,
  panes: readonly Pane[],
): Pick<ScenarioJson, 'params' | 'placements' | 'events' | 'edits' | 'panes'> {
  const params = sharedParams(panes);
  if (panes.length === 1 && !panes[0].name && !panes[0].color)
    return { params, ...changesJson(lab, panes[0]) };
  return {
    params,
    panes: panes.map((pane) => ({
      ...(pane.name ? { name: pane.name } : {}),
      ...(pane.color !== undefined && { color: pane.color }),
      params: Object.fromEntries(
        Object.entries(pane.setup.params).filter(([name]) => !Object.hasOwn(params, name)),
      ),
      ...changesJson(lab, pane),
    })),
  };
}

/** The document as it is, edits included. `restarted` first makes "the setup" of a run. */
export function setupJson(document: LabDocument): ScenarioJson {
  const { lab, title, description, seed, speed, panes, assets } = document;
  const used = assetsInUse(labOf(document), document);
  return withoutRepeatedScenario({
    format: FORMAT,
    lab,
    title,
    ...(description ? { description } : {}),
    seed,
    ...(speed !== undefined && { speed: speed === Infinity ? 'max' : speed }),
    ...(document.programs && { programs: { ...document.programs } }),
    ...panesJson(labOf(document), panes),
    ...teachingOf(document),
    ...(used.length > 0 && {
      assets: Object.fromEntries(used.map((key) => [key, packState(assets[key])])),
    }),
  });
}

export function runJson({ document, tick, checkpoints, hashes }: SavedRun): ScenarioJson {
  const lab = labOf(document);
  const setup = setupJson(document);
  const run = {
    tick,
    seal: '',
    ...(hashes && { hashes: [...hashes] }),
    ...(checkpoints && {
      panes: checkpoints.map((checkpoint) =>
        convertCheckpoint(storeCheckpoint(lab, checkpoint), packState),
      ),
    }),
  };
  return { ...setup, run: { ...run, seal: sealOf({ ...setup, run }) } };
}

export function experimentJson(experiment: Experiment): object {
  const { document, cases, caseLabel, design, vary, trials, steps, metric } = experiment;
  const { until, every, measures, study } = experiment;
  return {
    ...setupJson(withoutTeaching(document)),
    experiment: {
      ...(cases.length > 0 && { cases }),
      ...(caseLabel && { caseLabel }),
      ...(design && { design }),
      ...(study
        ? studyJson(study)
        : { vary: Object.fromEntries(vary.map(({ path, values }) => [path, values])), trials }),
      ...(steps !== undefined && { steps }),
      ...(until && { until: formatCondition(until) }),
      ...(every && { every }),
      ...(measures?.length && { measures }),
      metric,
    },
  };
}
