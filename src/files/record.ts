import * as z from 'zod';
import type { LabDocument, Pane } from '../core/document.ts';
import { hashText } from '../core/hash.ts';
import type { Resume } from '../core/run.ts';
import type { Saved } from '../core/session.ts';
import { ARRAY_TYPES, type State } from '../core/state.ts';
import { validate } from '../core/validate.ts';
import { type Experiment, experimentJson } from '../experiments/experiment.ts';
import { labNamed } from '../labs/models.ts';
import { compactJson } from './json.ts';
import type { PackedState } from './packedState.ts';
import { keepResume, readResume } from './resumes.ts';
import { readWork, type Work } from './work.ts';
import { assetsInUse, setupJson } from './write.ts';

/** Autosaved work. It is small, so it is written often; the states follow in a `Snapshot`. */
export const WORK_RECORD = z.object({
  id: z.string(),
  kind: z.enum(['scenario', 'experiment']),
  lab: z.string(),
  title: z.string(),
  tick: z.int().min(0),
  /** Milliseconds since 1970. */
  savedAt: z.number(),
  /** A gallery scene that has only been watched. */
  untouched: z.boolean(),
  playing: z.boolean(),
  /** The work that this is a copy of, whose snapshot serves until this has its own. */
  copyOf: z.string().optional(),
  /** The scenario or experiment file, without its assets, which are stored once for all work. */
  file: z.record(z.string(), z.unknown()),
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

/** Each pane's state at some recent step. It only spares a replay: the record alone decides the run. */
export type Snapshot = z.infer<typeof SNAPSHOT>;

export function recordContent(
  content: LabDocument | Experiment,
): Pick<WorkRecord, 'kind' | 'lab' | 'title' | 'file' | 'assets'> {
  const document = 'document' in content ? content.document : content;
  const bare = { ...document, assets: {} };
  return {
    kind: 'document' in content ? 'experiment' : 'scenario',
    lab: document.lab,
    title: document.title,
    file: {
      ...('document' in content ? experimentJson({ ...content, document: bare }) : setupJson(bare)),
    },
    assets: assetsInUse(labNamed(document.lab), document),
  };
}

function pastOf({ seed }: LabDocument, { setup, edits }: Pane, editCount: number): string {
  return hashText(compactJson([seed, setup.params, setup.placements, edits.slice(0, editCount)]));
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
        tick <= (pane.edits.at(editCount)?.tick ?? tick),
    );
    if (!kept) return [];
    return readResume(lab, document, { ...pane, edits: pane.edits.slice(0, kept.editCount) }, kept);
  });
  return resumes.length === document.panes.length ? resumes : undefined;
}

/** The work in a record, checked as strictly as a file. Its `tick` may lie beyond its `resumes`. */
export function readRecord(
  record: WorkRecord,
  assets: Readonly<Record<string, PackedState | undefined>>,
  snapshot: unknown = [],
): Work {
  const work = readWork({ ...record.file, assets });
  if (work.kind === 'experiment') return work;
  const { document } = work.saved;
  const resumes = resumesFrom(document, validate(SNAPSHOT, snapshot));
  return { ...work, saved: { document, tick: record.tick, resumes } };
}
