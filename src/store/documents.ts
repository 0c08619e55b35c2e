import { MEGABYTE } from '../core/limits.ts';
import { type SavedRun, Session } from '../core/run/session.ts';
import { teachingOf, withoutTeaching } from '../files/teaching.ts';
import { labOf } from '../labs/models.ts';
import { FIT } from './looking.ts';
import { usePreferences } from './preferences.ts';
import { freshSeed, moveTo, withUndoPoint } from './revisions.ts';
import { type ExperimentSlot, type LabSlot, useStore } from './store.ts';
import { endStroke } from './strokes.ts';
import { continueSeek } from './transport.ts';

/**
 * Bytes for all of the page's checkpoints. Each lab in the background gets a little, and the lab on
 * show the rest.
 */
export const PAGE_BUDGET = 255 * MEGABYTE;
const BACKGROUND_BUDGET = 20 * MEGABYTE;

export function freshId(): string {
  return `${Date.now().toString(36)}-${freshSeed().toString(36)}`;
}

export function showLab(name: string): void {
  if (name !== useStore.getState().active) endStroke();
  const slots = Object.values(useStore.getState().labs).filter((slot) => slot !== undefined);
  const others = slots.filter(({ document }) => document.lab !== name).length;
  for (const { document, session } of slots) {
    session.setBudget(
      document.lab === name ? PAGE_BUDGET - others * BACKGROUND_BUDGET : BACKGROUND_BUDGET,
    );
  }
  useStore.setState({ active: name });
}

export interface OpenOptions {
  /** Its id in the browser's store, when it is earlier work being taken up again. */
  readonly id?: string;
  /** By default a setup plays, unless motion is reduced, and a run or a lesson waits. */
  readonly playing?: boolean;
  /** The timeline's end, for earlier work that had been rewound. */
  readonly furthest?: number;
  /** Load it without turning to its lab. */
  readonly background?: boolean;
}

/**
 * Puts a document in its lab, as a change that can be undone. If its state is refused, this throws
 * an `InputError` and the lab is as it was.
 */
export function openSaved(saved: SavedRun, options: OpenOptions = {}): void {
  if (!options.background) endStroke();
  const { document, tick, hashes } = saved;
  const lab = labOf(document);
  const furthest = Math.max(tick, options.furthest ?? 0);
  const waits = tick > 0 || teachingOf(document).lesson !== undefined;
  const fresh = {
    id: options.id ?? freshId(),
    playing: options.playing ?? (!waits && !usePreferences.getState().reducedMotion),
    speed: document.speed ?? lab.normalSpeed,
    camera: FIT,
    target: undefined,
    until: undefined,
    playtesting: false,
  };
  const slot = useStore.getState().labs[lab.name];
  if (slot) {
    moveTo({ ...withUndoPoint(slot), ...fresh }, { ...saved, furthest });
  } else {
    const session = new Session(lab, { ...saved, furthest });
    const first: LabSlot = {
      ...fresh,
      session,
      document,
      params: [],
      undo: [],
      redo: [],
      options: {},
    };
    continueSeek(first, { from: 0, target: tick, hashes });
  }
  if (!options.background) closeExperiment();
  showLab(options.background ? useStore.getState().active : lab.name);
}

/** Without an experiment, the screen offers the presets and one made from the lab on show. */
export function openExperiment(slot: Partial<ExperimentSlot> = {}): void {
  endStroke();
  const given = slot.experiment;
  // A trial that is opened from it must not bring a lesson's steps and locks along.
  const isTaught = given && Object.keys(teachingOf(given.document)).length > 0;
  const experiment = isTaught ? { ...given, document: withoutTeaching(given.document) } : given;
  useStore.setState({ experiment: { ...slot, experiment, id: slot.id ?? freshId() } });
}

export function closeExperiment(): void {
  useStore.setState({ experiment: undefined });
}
