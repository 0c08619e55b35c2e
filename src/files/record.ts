import * as z from 'zod';
import { changesOf, type LabDocument, type Pane, withoutMarks } from '../core/document.ts';
import { InputError } from '../core/errors.ts';
import { hashText } from '../core/hash.ts';
import { isRecord } from '../core/paths.ts';
import type { Resume } from '../core/run.ts';
import type { Saved } from '../core/session.ts';
import { ARRAY_TYPES, type State } from '../core/state.ts';
import { validate } from '../core/validate.ts';
import type { Experiment } from '../experiments/design.ts';
import { experimentJson } from './experiment.ts';
import { labNamed } from '../labs/models.ts';
import { keepResume, readResume } from './resumes.ts';
import { readWork, type Work } from './work.ts';
import { assetsInUse, setupJson } from './write.ts';

/** Where autosaved work stands. It is tiny, so it can be written every second. */
export const WORK_RECORD = z.object({
  id: z.string(),
  kind: z.enum(['scenario', 'experiment']),
  lab: z.string(),
  title: z.string(),
  tick: z.int().min(0),
  /** The timeline's end, which lies past `tick` in a run that was rewound. */
  furthest: z.int().min(0).optional(),
  /** Milliseconds since 1970. */
  savedAt: z.number(),
  /** A gallery scene that has only been watched. */
  untouched: z.boolean(),
  playing: z.boolean(),
  /** The work that this is a copy of, whose snapshot serves until this has its own. */
  copyOf: z.string().optional(),
  /** The hashes of its assets, which are stored once for all work. */
  assets: z.array(z.string()),
});

export type WorkRecord = z.infer<typeof WORK_RECORD>;

const STATE_PART = z.custom<State[string]>(
  (part) =>
    typeof part === 'number' || Object.values(ARRAY_TYPES).some((Type) => part instanceof Type),
);

const SNAPSHOT = z.array(
  z.object({
    tick: z.int().min(0),
    editCount: z.int().min(0),
    /** The hash of the seed, the setup and those edits. */
    past: z.string(),
    state: z.record(z.string(), STATE_PART),
    history: z.record(z.string(), STATE_PART),
  }),
);

/**
 * Each pane's state at some recent step. It only spares a replay: the file alone decides the run.
 */
export type Snapshot = z.infer<typeof SNAPSHOT>;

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
    assets: assetsInUse(labNamed(document.lab), document),
  };
}

function pastOf({ seed }: LabDocument, pane: Pane, editCount: number): string {
  const { params, placements } = pane.setup;
  const changes = changesOf(pane).slice(0, editCount).map(withoutMarks);
  return hashText(JSON.stringify([seed, params, placements, changes]));
}

export function snapshotOf({ document, resumes = [] }: Saved): Snapshot {
  const lab = labNamed(document.lab);
  return resumes.map((resume, index) => {
    const { editCount } = resume.checkpoint;
    const past = pastOf(document, document.panes[index], editCount);
    return { ...keepResume(lab, resume), editCount, past };
  });
}

/** Undefined unless every pane of the document passes through one of the snapshot's states. */
function resumesFrom(document: LabDocument, snapshot: Snapshot): Resume[] | undefined {
  const lab = labNamed(document.lab);
  const resumes = document.panes.flatMap((pane) => {
    const kept = snapshot.find(
      ({ tick, editCount, past }) =>
        past === pastOf(document, pane, editCount) &&
        tick <= (changesOf(pane).at(editCount)?.tick ?? tick),
    );
    if (!kept) return [];
    return readResume(lab, document, pane, kept);
  });
  return resumes.length === document.panes.length ? resumes : undefined;
}

/** All that the browser's store holds of one piece of work. */
export interface StoredWork {
  readonly record: WorkRecord;
  readonly file: unknown;
  readonly assets: Readonly<Record<string, unknown>>;
  readonly snapshot?: unknown;
}

/** The work, checked as strictly as a file. Its `tick` may lie beyond its `resumes`. */
export function readStoredWork({ record, file, assets, snapshot = [] }: StoredWork): Work {
  // In a gallery scene that has only been watched, every change is the scene's own.
  const editedUpTo = record.untouched ? undefined : record.tick;
  const work = readWork(isRecord(file) ? { ...file, assets } : file, undefined, editedUpTo);
  if (work.kind === 'experiment') return work;
  const saved = { document: work.saved.document, tick: record.tick };
  try {
    const resumes = resumesFrom(saved.document, validate(SNAPSHOT, snapshot));
    return { ...work, saved: { ...saved, resumes } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A damaged snapshot costs a replay, and not the work.
    return { ...work, saved };
  }
}
