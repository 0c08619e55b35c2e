// A lesson holds worlds as scenario JSON: each step's set-up, and the run behind each answer.
import type { LabDocument } from '../core/document/document.ts';
import { within } from '../core/errors.ts';
import type { Assets } from '../core/lab.ts';
import type { SavedRun } from '../core/run/session.ts';
import { FORMAT } from '../files/format.ts';
import { claimedBytes, packState } from '../files/packedState.ts';
import { checkSize } from '../files/packing.ts';
import { readAssets, readScenario } from '../files/read.ts';
import { withoutTeaching } from '../files/teaching.ts';
import { assetsInUse, setupJson } from '../files/write.ts';
import { labOf } from '../labs/models.ts';
import type { Lesson, Setup } from './lesson.ts';

type HasAssets = Pick<Lesson, 'assets'>;

const unpacked = new WeakMap<object, Assets>();
const worlds = new WeakMap<Setup, SavedRun>();

function assetsOf({ assets }: HasAssets): Assets {
  if (!assets) return {};
  checkSize(claimedBytes(Object.values(assets)), 'the unpacked data');
  const known = unpacked.get(assets) ?? within('lesson', () => readAssets({ assets }));
  unpacked.set(assets, known);
  return known;
}

/** Imported data is left out, because the lesson holds it once for all its steps. */
export function setupOf({ document, tick }: SavedRun): Setup {
  const bare = { ...withoutTeaching(document), description: '', assets: {} };
  const { format: _format, lab: _lab, title: _title, ...setup } = setupJson(bare);
  return { ...setup, ...(tick > 0 && { tick }) };
}

/** The lesson's imported data, with any more that this document uses. */
export function assetsWith({ assets }: HasAssets, document: LabDocument): Lesson['assets'] {
  const added = assetsInUse(labOf(document), document).filter((key) => !assets?.[key]);
  if (added.length === 0) return assets;
  const packed = added.map((key) => [key, packState(document.assets[key])] as const);
  return { ...assets, ...Object.fromEntries(packed) };
}

function read(lab: string, lesson: HasAssets, setup: Setup, editedUpTo?: number): SavedRun {
  const { tick = 0, ...scenario } = setup;
  const json = { format: FORMAT, lab, ...scenario };
  return { document: readScenario(json, 1, editedUpTo, assetsOf(lesson)).document, tick };
}

/** A teacher's set-up. Its edits become events, which a student's restart keeps. */
export function readSetup(lab: string, lesson: HasAssets, setup: Setup): SavedRun {
  const world = worlds.get(setup) ?? read(lab, lesson, setup);
  worlds.set(setup, world);
  return world;
}

/** A student's run, whose edits stay their own. */
export function readRun(lab: string, lesson: HasAssets, run: Setup): SavedRun {
  return read(lab, lesson, run, run.tick ?? 0);
}

/** The index of the step whose set-up this step goes on with. The first step always has one. */
export function setupIndex({ steps }: Lesson, index: number): number {
  return steps.findLastIndex(({ setup }, at) => at <= index && setup !== undefined);
}

/** The world that a step starts from. */
export function worldOfStep(lab: string, lesson: Lesson, index: number): SavedRun {
  return readSetup(lab, lesson, lesson.steps[setupIndex(lesson, index)].setup ?? {});
}
