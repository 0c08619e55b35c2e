import * as z from 'zod';
import { checkDocument, type Edit, type LabDocument, type Pane } from '../core/document.ts';
import { InputError, quoted, within } from '../core/errors.ts';
import { hashState } from '../core/hash.ts';
import type { Assets, Lab } from '../core/lab.ts';
import { childOf } from '../core/paths.ts';
import type { Saved } from '../core/session.ts';
import { validate } from '../core/validate.ts';
import { labNamed } from '../labs/models.ts';
import { editSchema, FORMAT, type PaneJson, SCENARIO, type ScenarioJson } from './format.ts';
import { claimedBytes, unpackState } from './packedState.ts';
import { checkSize } from './packing.ts';
import { convertResume, readResume } from './resumes.ts';
import { sealOf } from './seal.ts';

export interface Scenario extends Saved {
  /** Whether the seed is the file's own. */
  readonly seeded: boolean;
}

const EDIT = editSchema(z.unknown());

function readEdits({ edits = [] }: PaneJson, place: string): Edit[] {
  return edits.map((edit, at) => {
    const { tick, set, act } = validate(EDIT, edit, `${place}edits.${at}`);
    return set ? { tick, set } : { tick, act };
  });
}

/** What the top of the file gives holds for every pane, and the pane's own comes after it. */
function readPane(common: PaneJson, own: PaneJson, index: number): Pane {
  const edits = [...readEdits(common, ''), ...readEdits(own, `panes.${index}.`)];
  return {
    ...(own.name ? { name: own.name } : {}),
    setup: {
      params: { ...common.params, ...own.params },
      placements: [...(common.placements ?? []), ...(own.placements ?? [])],
    },
    edits: common.edits && own.edits ? edits.toSorted((a, b) => a.tick - b.tick) : edits,
  };
}

function readAssets({ assets = {} }: ScenarioJson): Assets {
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

function readRun(lab: Lab, document: LabDocument, file: ScenarioJson): Saved {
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
  if (panes && Math.max(...panes.map((pane) => pane.tick)) !== tick) {
    throw new InputError(`run.tick: expected the step of its furthest pane, found ${tick}`);
  }
  const resumes = panes?.map((packed, index) =>
    within(`run.panes.${index}`, () =>
      readResume(lab, document, document.panes[index], convertResume(packed, unpackState)),
    ),
  );
  return { document, tick, ...(resumes && { resumes }), ...(hashes && { hashes }) };
}

/** A setup or a run, checked in full. `freshSeed` serves a file that has no seed. */
export function readScenario(json: unknown, freshSeed = 1): Scenario {
  const format = childOf(json, 'format');
  if (typeof format === 'number' && format > FORMAT) {
    throw new InputError(
      `it has format ${format}, from a newer version of Emergence Lab; this version reads format ${FORMAT}`,
    );
  }
  const file = validate(SCENARIO, json);
  const lab = labNamed(file.lab);
  const states = file.run?.panes?.flatMap(({ state, history }) => [state, history]) ?? [];
  checkSize(claimedBytes([...Object.values(file.assets ?? {}), ...states]), 'the unpacked data');

  const document = checkDocument(lab, {
    lab: lab.name,
    title: file.title ?? lab.title,
    description: file.description ?? '',
    seed: file.seed ?? freshSeed,
    ...(file.speed === undefined ? {} : { speed: file.speed }),
    panes: (file.panes ?? [{}]).map((pane, index) => readPane(file, pane, index)),
    assets: readAssets(file),
  });
  return { ...readRun(lab, document, file), seeded: file.seed !== undefined };
}
