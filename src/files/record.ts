import * as z from 'zod';
import { changesOf, type LabDocument, type Pane, withoutMarks } from '../core/document/document.ts';
import { InputError } from '../core/errors.ts';
import { hashAfter } from '../core/maths/hash.ts';
import { isRecord } from '../core/params/paths.ts';
import type { Checkpoint } from '../core/run/checkpoints.ts';
import type { SavedRun } from '../core/run/session.ts';
import { ARRAY_TYPES, type State } from '../core/state/state.ts';
import { validate } from '../core/params/validate.ts';
import type { Experiment } from '../experiments/design.ts';
import { labOf } from '../labs/models.ts';
import { storeCheckpoint, readCheckpoint } from './checkpoints.ts';
import { packSteering } from './packedSteering.ts';
import type { Work, WorkReader } from './work.ts';
import { assetsInUse, experimentJson, setupJson } from './write.ts';

/** Where autosaved work stands. It is tiny, so it can be written every second. */
export const WORK_RECORD = z.object({
  id: z.string(),
  kind: z.enum(['scenario', 'experiment']),
  lab: z.string(),
  title: z.string(),
  tick: z.int().min(0),
  /** The timeline's end, which lies past `tick` in a run that was rewound. */
  furthest: z.int().min(0).optional(),
  /** What a link that was still replaying should come to at `tick`. */
  hashes: z.array(z.string()).optional(),
  /** Milliseconds since 1970. */
  savedAt: z.number(),
  /** A gallery scene that has only been watched. */
  untouched: z.boolean(),
  playing: z.boolean(),
  /** The id of the work that this was copied from. Its checkpoints serve until this has its own. */
  copyOf: z.string().optional(),
  /** The hashes of its assets, which are stored once for all work. */
  assets: z.array(z.string()),
});

export type WorkRecord = z.infer<typeof WORK_RECORD>;

const STATE_PART = z.custom<State[string]>(
  (part) =>
    typeof part === 'number' || Object.values(ARRAY_TYPES).some((Type) => part instanceof Type),
);

/** Each pane's state at a recent step. They only spare a replay: the file alone decides the run. */
const CHECKPOINTS = z.array(
  z.object({
    tick: z.int().min(0),
    editCount: z.int().min(0),
    /** The hash of the seed, the setup and those edits. */
    past: z.string(),
    state: z.record(z.string(), STATE_PART),
    history: z.record(z.string(), STATE_PART),
  }),
);

export interface RecordContent extends Pick<WorkRecord, 'kind' | 'lab' | 'title' | 'assets'> {
  /** The scenario or experiment file, without its assets. */
  readonly file: object;
}

export function recordContent(content: LabDocument | Experiment): RecordContent {
  const document = 'document' in content ? content.document : content;
  const bare = { ...document, assets: {} };
  return {
    kind: 'document' in content ? 'experiment' : 'scenario',
    lab: document.lab,
    title: document.title,
    file: 'document' in content ? experimentJson({ ...content, document: bare }) : setupJson(bare),
    assets: assetsInUse(labOf(document), document),
  };
}

/** By parameters, which may be megabytes of text: the hash of a past that begins with them. */
const beginnings = new WeakMap<object, { seed: number; hash: (rest: string) => string }>();

function pastOf(document: LabDocument, pane: Pane, editCount: number): string {
  const { seed, programs } = document;
  const { params, placements } = pane.setup;
  const changes = changesOf(pane).slice(0, editCount).map(withoutMarks);
  const lab = labOf(document);
  const hashed = lab.files.hashedParams?.(params, changes) ?? params;
  let beginning = hashed === params ? beginnings.get(params) : undefined;
  if (beginning?.seed !== seed) {
    beginning = { seed, hash: hashAfter(`[${seed},${JSON.stringify(hashed)},`) };
    if (hashed === params) beginnings.set(params, beginning);
  }
  const rest = [placements, packSteering(lab, changes)];
  return beginning.hash(JSON.stringify(programs ? [...rest, programs] : rest).slice(1));
}

export function checkpointsOf({
  document,
  checkpoints = [],
}: SavedRun): z.infer<typeof CHECKPOINTS> {
  const lab = labOf(document);
  return checkpoints.map((checkpoint, index) => {
    const { editCount } = checkpoint;
    const past = pastOf(document, document.panes[index], editCount);
    return { ...storeCheckpoint(lab, checkpoint), editCount, past };
  });
}

/** Undefined unless every pane of the document passes through one of the stored checkpoints. */
function checkpointsFor(document: LabDocument, stored: unknown): Checkpoint[] | undefined {
  const candidates = validate(CHECKPOINTS, stored);
  const lab = labOf(document);
  const checkpoints = document.panes.flatMap((pane) => {
    const kept = candidates.find(
      ({ tick, editCount, past }) =>
        past === pastOf(document, pane, editCount) &&
        tick <= (changesOf(pane).at(editCount)?.tick ?? tick),
    );
    if (!kept) return [];
    return readCheckpoint(lab, document, pane, kept);
  });
  return checkpoints.length === document.panes.length ? checkpoints : undefined;
}

/** The work, checked as strictly as a file. Its `tick` may lie beyond its checkpoints. */
export function readStoredWork(
  stored: {
    readonly record: WorkRecord;
    readonly file: unknown;
    readonly assets: Readonly<Record<string, unknown>>;
    readonly checkpoints?: unknown;
  },
  readWork: WorkReader,
): Work {
  const { record, file, assets } = stored;
  // In a gallery scene that has only been watched, every change is the scene's own.
  const editedUpTo = record.untouched ? undefined : record.tick;
  const work = readWork(isRecord(file) ? { ...file, assets } : file, undefined, editedUpTo);
  if (work.kind === 'experiment') return work;
  const saved = { document: work.saved.document, tick: record.tick, hashes: record.hashes };
  try {
    const checkpoints = checkpointsFor(saved.document, stored.checkpoints ?? []);
    return { ...work, saved: { ...saved, checkpoints } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // If a checkpoint is damaged, the work still opens, and is replayed from step 0.
    return { ...work, saved };
  }
}
