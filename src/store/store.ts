import { create } from 'zustand';
import type { LabDocument } from '../core/document/document.ts';
import type { Params, World } from '../core/lab.ts';
import type { SavedRun, Session } from '../core/run/session.ts';
import type { Experiment } from '../experiments/design.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `x` and `y` are the point in the middle, as fractions of the world. Zoom 1 fits the world. */
export interface Camera extends Point {
  readonly zoom: number;
}

/** One line of the inspector. */
export interface Fact {
  readonly label: string;
  readonly value: string;
}

/** An agent or a cell that the user has picked. It finds itself again in each new world. */
export interface Subject<W extends World = World> {
  readonly title: string;
  /** Whether the camera can follow it. */
  readonly moves: boolean;
  /** Undefined once it is gone. */
  locate(world: W): Point | undefined;
  facts(world: W): readonly Fact[];
  /** What became of it, once `locate` no longer finds it: "It was eaten." */
  fate?(world: W): string | undefined;
}

/** What Undo and Redo go back to. */
export interface UndoPoint extends SavedRun {
  /** The piece of work that it belongs to. */
  readonly id: string;
  /** Restored only when Undo or Redo goes back to another piece of work. */
  readonly speed: number;
}

/** A rewind or replay that takes more than a frame. */
export interface Seek {
  readonly from: number;
  readonly target: number;
  /** What a link says that its replay should come to. */
  readonly hashes?: readonly string[];
}

/** What a step of a lesson keeps the student from doing. */
export interface Lock {
  /** The id of the work that it holds for. */
  readonly work: string;
  /** The controls that are switched off. */
  readonly locked: readonly ('parameters' | 'tools' | 'seed' | 'panes' | 'code' | 'rules')[];
  /** Why the run may not be played, if it may not. */
  readonly hold?: string;
  /** Throws an `InputError` if the work may not become this document. */
  check(document: LabDocument): void;
}

/** One lab: its worlds, and how they are being played and watched. */
export interface LabSlot {
  /** Names this piece of work in the browser's store. Opening a file or a link starts a new one. */
  readonly id: string;
  /** Holds the worlds, which change in place. React reads them through `useReadout`. */
  readonly session: Session;
  readonly document: LabDocument;
  /** Each pane's parameters at the step that `tickOf` gives. */
  readonly params: readonly Params[];
  readonly undo: readonly UndoPoint[];
  readonly redo: readonly UndoPoint[];
  /** Edits with the same gesture, such as those of one drag, are undone together. */
  readonly gesture?: object;
  readonly lock?: Lock;

  readonly playing: boolean;
  /** Steps a second; `Infinity` is as fast as the machine goes. */
  readonly speed: number;
  readonly seek?: Seek;
  /** The step at which playing is to stop. */
  readonly until?: number;

  /** The pane that the side panel edits; undefined for all of them. */
  readonly target?: number;
  readonly camera: Camera;
  /** Whether Playtest covers the stage, as long as the scene is a game. */
  readonly playtesting?: boolean;
  /** The canvas tool in hand; undefined to pan and inspect. */
  readonly tool?: string;
  readonly selection?: {
    readonly pane: number;
    readonly subject: Subject;
    readonly follow: boolean;
  };
  /** The view's own options, which never affect a run. */
  readonly options: Readonly<Record<string, string | number | boolean>>;
}

export interface Notice {
  readonly id: number;
  readonly tone: 'info' | 'warning' | 'error';
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

/** The experiment screen, which lies over the lab. Without an `experiment` it offers to make one. */
export interface ExperimentSlot {
  readonly id: string;
  readonly experiment?: Experiment;
  /** Start its trials at once. */
  readonly run?: boolean;
}

/** The editor, which stays open from lab to lab. */
export interface CodeSlot {
  /** The key of the code that the user chose, which holds only in the work with this id. */
  readonly sheet?: string;
  readonly work: string;
  /** The part of the editor that is to take the focus. */
  readonly focus?: 'list' | 'text';
}

export interface AppState {
  readonly active: string;
  /** By lab name, from the first time that each is shown. */
  readonly labs: Readonly<Record<string, LabSlot | undefined>>;
  readonly experiment?: ExperimentSlot;
  readonly code?: CodeSlot;
  /** Whether "How it works" is open. */
  readonly explaining?: boolean;
  readonly presenting?: boolean;
  readonly notices: readonly Notice[];
}

/** The page's one store. The other files of this folder are its actions. */
export const useStore = create<AppState>(() => ({ active: '', labs: {}, notices: [] }));

/** The lab on show. Everything under the workspace is mounted only once it has a slot. */
export function activeSlot(state: AppState = useStore.getState()): LabSlot {
  const slot = state.labs[state.active];
  if (!slot) throw new Error(`The ${state.active} lab has not been opened`);
  return slot;
}

/** The step that the user is at. During a seek, this is the seek's target. */
export function tickOf({ seek, session }: LabSlot): number {
  return seek?.target ?? session.tick;
}

/** Whether the side panel edits this pane, alone or with all the others. */
export function isChosen({ target }: Pick<LabSlot, 'target'>, pane: number): boolean {
  return (target ?? pane) === pane;
}

export function useSlot<Part>(select: (slot: LabSlot) => Part): Part {
  return useStore((state) => select(activeSlot(state)));
}

export function putSlot(slot: LabSlot): void {
  useStore.setState(({ labs }) => ({ labs: { ...labs, [slot.document.lab]: slot } }));
}

export function updateSlot(changes: Partial<LabSlot>): void {
  putSlot({ ...activeSlot(), ...changes });
}
