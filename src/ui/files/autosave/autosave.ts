import {
  type RecordContent,
  recordContent,
  snapshotOf,
  type WorkRecord,
} from '../../../files/record.ts';
import { useFrames } from '../../../store/frames.ts';
import { type AppState, useStore } from '../../../store/store.ts';
import { pruneUntouched, putRecord, putSnapshot } from './database.ts';
import { reportStoreFailure, reportStoreWorks } from './failure.ts';
import {
  documentOf,
  isStill,
  type Piece,
  piecesLeft,
  piecesOf,
  type Position,
  standsAt,
} from './pieces.ts';
import { leaveLastWord, releaseRecords, setTabWork, takeReleasedRecords } from './webStorage.ts';

/** Milliseconds from a change, and from a step of a running lab, to the write of its record. */
const AFTER_CHANGE = 250;
const WHILE_PLAYING = 1000;
/** A snapshot holds the page up while it is copied, so those of large worlds are taken seldom. */
const SNAPSHOT_INTERVAL = { paused: { ms: 0, perCost: 10 }, playing: { ms: 5000, perCost: 500 } };

interface Progress {
  /** What it came as from the gallery. While it is still that, it is untouched. */
  pristine?: Piece['content'];
  copyOf?: string;
  readonly opened: number;
  /** What this page last wrote as its file. */
  filed?: Piece['content'];
  recorded?: Position;
  snapshot?: Position & { readonly time: number; readonly cost: number };
}

const progress = new Map<string, Progress>();
const contents = new WeakMap<Piece['content'], RecordContent>();
/** The records that this tab, and no other, writes. */
const owned = new Set<string>();
let timer: { id: number; due: number } | undefined;
let writing = Promise.resolve();
let started = false;
let held = false;

function progressOf({ id, content }: Piece): Progress {
  const known = progress.get(id) ?? { pristine: content, opened: performance.now() };
  progress.set(id, known);
  return known;
}

function recordOf(piece: Piece): WorkRecord & RecordContent {
  const { id, place, content, tick, furthest, playing } = piece;
  const { pristine, copyOf } = progressOf(piece);
  owned.add(id);
  if (piecesOf(useStore.getState()).some((open) => open.id === id)) setTabWork(place, id);
  const untouched = isStill(content, pristine);
  const described = contents.get(content) ?? recordContent(content);
  contents.set(content, described);
  return { ...described, id, tick, furthest, playing, untouched, copyOf, savedAt: Date.now() };
}

/** Writes go one at a time, so that an older one never lands on a newer one. */
function enqueue(write: () => Promise<void>): void {
  writing = writing.then(write).catch(reportStoreFailure);
}

function writeRecord(piece: Piece): void {
  const known = progressOf(piece);
  if (standsAt(piece, known.recorded)) return;
  const record = recordOf(piece);
  enqueue(async () => {
    const { content, tick, playing } = piece;
    await putRecord(record, documentOf(piece).assets, content !== known.filed);
    const first = !known.filed;
    known.recorded = { content, tick, playing };
    known.filed = content;
    if (first && record.untouched) await pruneUntouched(record);
  });
}

/** Returns whether a snapshot is still owed. */
function writeSnapshot(piece: Piece): boolean {
  const { id, session, content, tick, playing } = piece;
  const known = progressOf(piece);
  if (!session || tick === 0 || !owned.has(id) || standsAt(piece, known.snapshot)) return false;
  const { ms, perCost } = SNAPSHOT_INTERVAL[playing ? 'playing' : 'paused'];
  const time = performance.now();
  const last = known.snapshot ?? { time: known.opened, cost: 0 };
  if (time - last.time < Math.max(ms, last.cost * perCost)) return true;
  const snapshot = snapshotOf(session.capture());
  known.snapshot = { content, tick, playing, time, cost: performance.now() - time };
  enqueue(async () => {
    await putSnapshot(id, snapshot);
    reportStoreWorks();
  });
  return false;
}

function schedule(delay: number): void {
  const due = performance.now() + delay;
  if (timer && timer.due <= due) return;
  clearTimeout(timer?.id);
  timer = { due, id: window.setTimeout(() => void writing.then(saveAll), delay) };
}

function saveAll(): void {
  timer = undefined;
  if (held) return;
  for (const piece of piecesOf(useStore.getState())) {
    writeRecord(piece);
    if (writeSnapshot(piece)) schedule(WHILE_PLAYING);
  }
}

function onChange(state: AppState, before: AppState): void {
  const openBefore = piecesOf(before).map(({ id }) => id);
  for (const piece of piecesOf(state).filter(({ id }) => !openBefore.includes(id))) {
    const { copyOf = piece.id } = progressOf(piece);
    setTabWork(piece.place, owned.has(piece.id) ? piece.id : copyOf);
  }
  for (const piece of piecesLeft(state, before)) {
    writeRecord(piece);
    if (!piecesOf(state).some(({ place }) => place === piece.place)) setTabWork(piece.place);
  }
  schedule(AFTER_CHANGE);
}

function onLeave(): void {
  for (const piece of held ? [] : piecesOf(useStore.getState())) {
    if (!standsAt(piece, progressOf(piece).recorded)) leaveLastWord(recordOf(piece));
  }
  releaseRecords(owned);
}

/** Starts keeping all open work in the browser's store. Calling it again does nothing. */
export function startAutosave(): void {
  if (started) return;
  started = true;
  for (const id of takeReleasedRecords()) owned.add(id);
  useStore.subscribe(onChange);
  useFrames.subscribe(() => schedule(WHILE_PLAYING));
  addEventListener('pagehide', onLeave);
  addEventListener('pageshow', () => releaseRecords([]));
}

/** Marks work that is about to open as the user's own, such as a file, and not a gallery scene. */
export function markTouched(id: string): void {
  progress.set(id, { opened: performance.now() });
}

/**
 * The id under which a record goes on. Another tab may still be writing one that this tab does not
 * own, so that one goes on as a copy, which is first written when it changes.
 */
export function adopt(record: WorkRecord, position: Position, copyId: string): string {
  const id = owned.has(record.id) ? record.id : copyId;
  progress.set(id, {
    pristine: record.untouched ? position.content : undefined,
    copyOf: id === record.id ? record.copyOf : record.id,
    opened: performance.now(),
    recorded: position,
  });
  return id;
}

/** For a job that moves the worlds and puts them back, so that no step of it is saved. */
export async function withoutAutosave<Result>(job: () => Promise<Result>): Promise<Result> {
  if (started) saveAll();
  held = true;
  try {
    return await job();
  } finally {
    held = false;
  }
}
