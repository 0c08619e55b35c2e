import * as z from 'zod';
import { BrokenProgram } from '../core/brokenProgram.ts';
import {
  changesOf,
  checkDocument,
  type Edit,
  type LabDocument,
  type Pane,
  upTo,
} from '../core/document/document.ts';
import { InputError, quoted, within } from '../core/errors.ts';
import { hashState } from '../core/maths/hash.ts';
import type { Assets, Lab } from '../core/lab.ts';
import { childOf } from '../core/params/paths.ts';
import type { SavedRun } from '../core/run/session.ts';
import { validate } from '../core/params/validate.ts';
import { labOf } from '../labs/models.ts';
import { editSchema, FORMAT, type PaneJson, SCENARIO, type ScenarioJson } from './format.ts';
import { claimedBytes, unpackState } from './packedState.ts';
import { unpackSteering } from './packedSteering.ts';
import { checkSize } from './packing.ts';
import { convertCheckpoint, readCheckpoint } from './checkpoints.ts';
import { sealOf } from './seal.ts';
import { teachingOf } from './teaching.ts';

export interface Scenario extends SavedRun {
  /** Whether the seed is the file's own. */
  readonly seeded: boolean;
}

const EDIT = editSchema(z.unknown());

/** What the top of the file gives holds for every pane, and the pane's own comes after it. */
function readPane(lab: Lab, common: PaneJson, own: PaneJson, index: number): Pane {
  function readChanges(list: 'events' | 'edits'): Edit[] {
    const read = (from: PaneJson, place: string): Edit[] =>
      (from[list] ?? []).flatMap((change, at): Edit | Edit[] => {
        const path = `${place}${list}.${at}`;
        const { tick, set, act, steering, ...marks } = validate(EDIT, change, path);
        if (steering !== undefined)
          return within(path, () => unpackSteering(lab, { tick, steering }));
        return set ? { tick, set, ...marks } : { tick, act, ...marks };
      });
    const changes = [...read(common, ''), ...read(own, `panes.${index}.`)];
    return common[list] && own[list] ? changes.toSorted((a, b) => a.tick - b.tick) : changes;
  }
  return {
    ...(own.name ? { name: own.name } : {}),
    ...(own.color !== undefined && { color: own.color }),
    setup: {
      params: { ...common.params, ...own.params },
      placements: [...(common.placements ?? []), ...(own.placements ?? [])],
    },
    events: readChanges('events'),
    edits: readChanges('edits'),
  };
}

/** The pane with its edits after `tick` made events of the scenario. */
function scheduledAfter(pane: Pane, tick: number): Pane {
  const later = pane.edits.filter((edit) => edit.tick > tick);
  const events = changesOf({ ...pane, edits: later });
  return { ...pane, events, edits: upTo(pane.edits, tick) };
}

/**
 * Format 1 had only edits, for the scenario's changes and the user's alike. Those still to come are
 * taken as the scenario's, since a restart keeps events and would lose edits.
 */
function fromFormat1(lab: Lab, pane: Pane, tick: number): Pane {
  const setsPopulation = (edit: Edit): boolean =>
    'set' in edit && (lab.populations ?? []).some(({ path }) => Object.hasOwn(edit.set, path));
  const edits = pane.edits.map((edit): Edit => {
    const playsDifferently = setsPopulation(edit) || (lab.outcome && edit.tick <= tick);
    return playsDifferently ? { ...edit, format1: true } : edit;
  });
  return scheduledAfter({ ...pane, edits }, tick);
}

/** `tick` is where the file's run stands. Without a run, no user has made any of its edits. */
function sortChanges(lab: Lab, pane: Pane, format = 1, tick = -1): Pane {
  if (format === 1) return fromFormat1(lab, pane, tick);
  return tick < 0 ? scheduledAfter(pane, tick) : pane;
}

function upgraded(lab: Lab, pane: Pane, file: ScenarioJson): Pane {
  if (file.format !== 1 || !lab.files.upgrade) return pane;
  const scenario = [file.params, file.edits, file.events, file.panes, file.experiment];
  const params = lab.files.upgrade(pane.setup.params, scenario);
  return { ...pane, setup: { ...pane.setup, params } };
}

export function readAssets({ assets = {} }: Pick<ScenarioJson, 'assets'>): Assets {
  return Object.fromEntries(
    Object.entries(assets).map(([key, packed]) =>
      within(`assets.${quoted(key)}`, () => {
        const asset = unpackState(packed);
        if (hashState(asset) === key) return [key, asset];
        throw new InputError('it does not match its hash, so it was edited or damaged');
      }),
    ),
  );
}

function readRun(lab: Lab, document: LabDocument, file: ScenarioJson): SavedRun {
  if (!file.run) return { document, tick: 0 };
  const { tick, hashes, panes, seal } = file.run;
  if (seal !== sealOf(file)) {
    throw new InputError(
      'this run was edited or damaged after it was saved, so its state no longer follows from its seed, parameters and edits. Delete its "run" part to open it at step 0',
    );
  }
  const count = document.panes.length;
  if ([hashes, panes].some((list) => list && list.length !== count)) {
    throw new InputError(`run: expected one entry for each pane, ${count} in all`);
  }
  if (panes && Math.max(...panes.map((pane) => pane.tick)) > tick) {
    throw new InputError(
      `run.tick: expected at least the step of its furthest pane, found ${tick}`,
    );
  }
  const checkpoints = panes?.map((packed, index) =>
    within(`run.panes.${index}`, () =>
      readCheckpoint(lab, document, document.panes[index], convertCheckpoint(packed, unpackState)),
    ),
  );
  return { document, tick, ...(checkpoints && { checkpoints }), ...(hashes && { hashes }) };
}

/** A program that does not compile goes to the editor with its file, to be opened once it is mended. */
function labOfFile(file: ScenarioJson): Lab {
  try {
    return labOf(file);
  } catch (error) {
    if (error instanceof InputError && error.cause instanceof BrokenProgram)
      error.cause.file = file;
    throw error;
  }
}

/**
 * A setup or a run, checked in full. `freshSeed` serves a file that has no seed, and `storedTick` a
 * run whose step is kept apart from its file, as autosave does. `assets` serves a scenario whose
 * imported data is kept apart, as a lesson's steps are.
 */
export function readScenario(
  json: unknown,
  freshSeed = 1,
  storedTick?: number,
  assets?: Assets,
): Scenario {
  const format = childOf(json, 'format');
  if (typeof format === 'number' && format > FORMAT) {
    throw new InputError(
      `it has format ${format}, from a newer version of Emergence Lab; this version reads formats up to ${FORMAT}`,
    );
  }
  const file = validate(SCENARIO, json);
  const uses = (['experiment', 'lesson', 'challenge'] as const).filter((key) => file[key]);
  if (uses.length > 1) throw new InputError(`expected only one of ${uses.map(quoted).join(', ')}`);
  const lab = labOfFile(file);
  const states = file.run?.panes?.flatMap(({ state, history }) => [state, history]) ?? [];
  checkSize(claimedBytes([...Object.values(file.assets ?? {}), ...states]), 'the unpacked data');

  const checked = checkDocument(lab, {
    lab: lab.name,
    title: file.title ?? lab.title,
    description: file.description ?? '',
    seed: file.seed ?? freshSeed,
    ...(file.speed === undefined ? {} : { speed: file.speed === 'max' ? Infinity : file.speed }),
    ...(lab.programs && { programs: lab.programs.sources }),
    panes: (file.panes ?? [{}]).map((pane, index) =>
      upgraded(lab, readPane(lab, file, pane, index), file),
    ),
    assets: assets ?? readAssets(file),
    ...teachingOf(file),
  });
  const tick = file.run?.tick ?? storedTick;
  const panes = checked.panes.map((pane) => sortChanges(lab, pane, file.format, tick));
  const document = { ...checked, panes };
  return { ...readRun(lab, document, file), seeded: file.seed !== undefined };
}
