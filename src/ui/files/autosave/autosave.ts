import { shallow } from 'zustand/shallow';
import { recordContent, type RecordContent, checkpointsOf } from '../../../files/record.ts';
import { useFrames } from '../../../store/frames.ts';
import { type AppState, useStore } from '../../../store/store.ts';
import { claim } from './claims.ts';
import { putEntry, putCheckpoints } from './database.ts';
import type { Entry, FullEntry } from './entry.ts';
import { reportSaved, reportStoreFailure, reportUnsaved } from './failure.ts';
import { fileHash } from './fileText.ts';
import {
  closedWork,
  type Content,
  documentOf,
  isUnchanged,
  type OpenWork,
  openWorkOf,
  type Position,
  samePosition,
} from './openWork.ts';
import { pruneRepeats } from './prune.ts';
import { putPending, setTabWork } from './webStorage.ts';

/** Milliseconds from a change, from a step of a running lab, and from a failure, to a write. */
const AFTER_CHANGE = 250;
const WHILE_PLAYING = 1000;
const AFTER_FAILURE = 3000;
/** Copying a checkpoint holds the page up, so those of large worlds are taken seldom. */
const SNAPSHOT_INTERVAL = { paused: { ms: 0, perCost: 10 }, playing: { ms: 5000, perCost: 500 } };

/** How far the store has kept up with one piece of work. Times are from `performance.now()`. */
interface Progress {
  /** What it came as from the gallery. While it is still that, it is untouched. */
  readonly pristine?: Content;
  readonly copyOf?: string;
  readonly openedAt: number;
  /** What this page last wrote as its file. */
  filed?: Content;
  /** Where the store has it. */
  stored?: Position;
  /** When its last write failed, unless one has worked since. */
  failedAt?: number;
  checkpoints?: Position & { readonly time: number; readonly cost: number };
}

type Description = RecordContent & Pick<Entry, 'fileHash' | 'seed' | 'editCount'>;

const progress = new Map<string, Progress>();
const descriptions = new WeakMap<Content, Description>();
let timer: { id: number; due: number } | undefined;
/** Writes go one at a time, so that an older one never lands on a newer one. */
let writing = Promise.resolve();
let retriesHeld = false;

function progressOf({ id, content }: OpenWork): Progress {
  const known = progress.get(id) ?? { pristine: content, openedAt: performance.now() };
  progress.set(id, known);
  return known;
}

function describe(content: Content): Description {
  const { seed, panes } = documentOf(content);
  const described = recordContent(content);
  const editCount = Math.max(...panes.map(({ edits }) => edits.length));
  return { ...described, fileHash: fileHash(described.file), seed, editCount };
}

function entryOf(work: OpenWork): FullEntry {
  const { id, content, tick, furthest, playing, view } = work;
  const { pristine, copyOf } = progressOf(work);
  const description = descriptions.get(content) ?? describe(content);
  descriptions.set(content, description);
  return {
    ...description,
    id,
    tick,
    furthest,
    hashes: work.hashes?.slice(),
    playing,
    copyOf,
    untouched: isUnchanged(content, pristine),
    view: view && { ...view, speed: view.speed === Infinity ? 'max' : view.speed },
    savedAt: Date.now(),
  };
}

function isStored(work: OpenWork): boolean {
  const { stored } = progressOf(work);
  return samePosition(work, stored) && shallow(work.view, stored?.view);
}

function writeEntry(work: OpenWork): void {
  const known = progressOf(work);
  const entry = entryOf(work);
  const { id, content, tick, playing, view } = work;
  writing = writing.then(async () => {
    try {
      await putEntry(entry, documentOf(content).assets, content !== known.filed);
    } catch (error) {
      known.failedAt = performance.now();
      if (entry.untouched) reportStoreFailure(error);
      else reportUnsaved({ id, content, tick, playing }, error);
      schedule(AFTER_FAILURE);
      return;
    }
    const first = !known.filed;
    known.filed = content;
    known.stored = { content, tick, playing, view };
    known.failedAt = undefined;
    reportSaved(id);
    // What is not pruned now will be next time.
    if (first) await pruneRepeats().catch(() => {});
  });
}

function writeCheckpoints(work: OpenWork): void {
  const { id, session, content, tick, playing } = work;
  const known = progressOf(work);
  if (!session || tick === 0 || samePosition(work, known.checkpoints)) return;
  const { ms, perCost } = SNAPSHOT_INTERVAL[playing ? 'playing' : 'paused'];
  const time = performance.now();
  const last = known.checkpoints ?? { time: known.openedAt, cost: 0 };
  if (known.failedAt || time - last.time < Math.max(ms, last.cost * perCost)) {
    schedule(WHILE_PLAYING);
    return;
  }
  const checkpoints = checkpointsOf(session.capture());
  known.checkpoints = { content, tick, playing, time, cost: performance.now() - time };
  // A checkpoint for which there is no room costs a replay, and not the work.
  writing = writing
    .then(() => (known.failedAt ? undefined : putCheckpoints(id, checkpoints)))
    .catch(() => {});
}

function schedule(delay: number): void {
  const due = performance.now() + delay;
  if (timer && timer.due <= due) return;
  clearTimeout(timer?.id);
  timer = { due, id: window.setTimeout(() => void writing.then(saveAll), delay) };
}

function saveAll(): void {
  timer = undefined;
  for (const work of openWorkOf(useStore.getState())) {
    const { failedAt = -Infinity } = progressOf(work);
    const wait = failedAt + AFTER_FAILURE - performance.now();
    if (failedAt > 0 && retriesHeld) continue;
    if (wait > 0) schedule(wait);
    else if (failedAt > 0 || !isStored(work)) writeEntry(work);
    writeCheckpoints(work);
  }
}

function onChange(state: AppState, before: AppState): void {
  for (const [lab, slot] of Object.entries(state.labs)) {
    if (slot && slot.id !== before.labs[lab]?.id) setTabWork(lab, slot.id);
  }
  const openBefore = openWorkOf(before).map(({ id }) => id);
  for (const { id } of openWorkOf(state)) if (!openBefore.includes(id)) void claim(id);
  for (const work of closedWork(state, before)) if (!isStored(work)) writeEntry(work);
  schedule(AFTER_CHANGE);
}

function unstoredWork(): OpenWork[] {
  return openWorkOf(useStore.getState()).filter((work) => !isStored(work));
}

/** Whether the user's own changes to this work will be there after the page has gone. */
function outlivesPage(work: OpenWork): boolean {
  const { stored, failedAt } = progressOf(work);
  const entry = entryOf(work);
  if (entry.untouched || work.content === stored?.content) return true;
  const assetsStored = entry.assets.every(
    (hash) => stored && hash in documentOf(stored.content).assets,
  );
  return !failedAt && assetsStored && putPending(entry);
}

/** Has the browser ask before it closes or reloads a page whose work would be lost. */
function confirmLeaving(event: BeforeUnloadEvent): void {
  if (!unstoredWork().every(outlivesPage)) event.preventDefault();
}

function saveOnPageHide(): void {
  for (const work of unstoredWork()) putPending(entryOf(work));
}

/** Starts keeping all open work in the browser's store. */
export function startAutosave(): void {
  useStore.subscribe(onChange);
  useFrames.subscribe(() => schedule(WHILE_PLAYING));
  addEventListener('beforeunload', confirmLeaving);
  addEventListener('pagehide', saveOnPageHide);
  // A phone may end a hidden page without any further event.
  document.addEventListener('visibilitychange', () => document.hidden && saveAll());
}

/** Writes open work without the usual wait. Returns whether the store now has it. */
export async function saveNow(id: string): Promise<boolean> {
  const work = openWorkOf(useStore.getState()).find((open) => open.id === id);
  if (work) writeEntry(work);
  await writing;
  return progress.get(id)?.stored !== undefined;
}

/**
 * Keeps work that did not fit from taking the room of a removed entry, which Undo may still need.
 * Returns the function that lets it try again.
 */
export function holdRetries(): () => void {
  retriesHeld = true;
  return () => {
    retriesHeld = false;
    schedule(0);
  };
}

/** Marks work that is about to open as the user's own, such as a file, and not a gallery scene. */
export function markTouched(id: string): void {
  progress.set(id, { openedAt: performance.now() });
}

/** Notes that a stored entry is about to open under `id`: its own, or a new one for a copy. */
export function markResumed(id: string, entry: Entry, stored: Position): void {
  progress.set(id, {
    pristine: entry.untouched ? stored.content : undefined,
    openedAt: performance.now(),
    ...(id === entry.id ? { copyOf: entry.copyOf, stored } : { copyOf: entry.id }),
  });
}
