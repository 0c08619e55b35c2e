import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Change, Programs } from '../core/document/document.ts';
import type { Outcome, World } from '../core/lab.ts';
import type { FaultPlace } from '../core/ruleFault.ts';
import type { NamedCase } from '../experiments/design.ts';
import type { ProgramFault } from '../programs/errors.ts';
import type { Theme } from '../store/preferences.ts';
import type { Point, Subject } from '../store/store.ts';
import type { Command } from './command.ts';
import type { OwnControls, ToggleOption, ViewOption } from './options.ts';
import type { Extent, Paint } from './viewport.ts';

/** A pane's run, as a view sees it. Read `world` afresh for each frame: a rewind replaces it. */
export interface LiveRun<W extends World = World> {
  readonly world: W;
  /** Rises whenever the world changes. */
  readonly revision: number;
  readonly watchers: Set<{ readonly steps: number; see(world: W): void }>;
  /** A copy of the run at `tick` or earlier. A view may step a copy, but never the run itself. */
  copyNear(tick: number): RunCopy<W>;
}

export interface RunCopy<W extends World = World> extends LiveRun<W> {
  /** The copy's current step. */
  readonly tick: number;
  readonly outcome: Outcome | undefined;
  stepTo(tick: number): void;
}

export interface RunProps<W extends World = World> {
  readonly run: LiveRun<W>;
}

export interface SceneProps<W extends World = World> extends RunProps<W> {
  /** The pane's index. It cannot be found from `run`, which is a copy while a video is made. */
  readonly pane: number;
}

export interface PanelProps<W extends World = World> extends RunProps<W> {
  readonly params: W['params'];
}

export interface ResultsProps<W extends World = World> {
  readonly runs: readonly LiveRun<W>[];
  readonly titles: readonly string[];
}

export interface ToolContext<W extends World = World, Action = unknown> {
  /** The run under the pointer. Read `world` afresh: an edit may replace it. */
  readonly run: Pick<LiveRun<W>, 'world'>;
  /**
   * The pane's current parameters. Build edits on these, since a finished pane's `world.params` can
   * be older. Read it afresh after each edit.
   */
  readonly params: W['params'];
  /** The brush's radius, in world units. */
  readonly radius: number;
  /** A fingertip's radius at this zoom, in world units: how near counts as a hit. */
  readonly reach: number;
  /** Returns whether the edit was made. One Undo takes back all the edits of a press. */
  edit(change: Change<Action>): boolean;
}

/** What a tool does between a press and its release. Points are kept inside the world. */
export interface Stroke {
  move?(point: Point): void;
  /** Called once for each frame in which the world stepped while the pointer was held still. */
  hold?(point: Point): void;
  end?(point: Point): void;
  /** Called in place of `end` when the press is cut short, such as by a second finger. */
  abandon?(): void;
  /** Drawn over the world until the release, such as the outline of a shape being dragged out. */
  readonly preview?: Paint;
}

/** A canvas tool. The stage gives it the mouse, touch and the keyboard's cursor alike. */
export interface Tool<W extends World = World, Action = unknown> {
  readonly id: string;
  readonly label: string;
  readonly icon: LucideIcon;
  /** One sentence, shown while the tool is chosen. */
  readonly help: string;
  /** Radii in world units. The stage shows the slider and the outline. */
  readonly brush?: { readonly min: number; readonly max: number; readonly initial: number };
  /** Further settings shown beside the help, such as which kind of thing to place. */
  readonly options?: readonly (ViewOption | OwnControls)[];
  /** Whether this world has anything for the tool to act on. By default it has. */
  applies?(world: W): boolean;
  /** The points that the tool can drag. The stage marks them. */
  handles?(world: W, params: W['params']): readonly Point[];
  /**
   * With all panes chosen, a stroke also acts on each other pane for which this is true at the
   * press. Without this, it acts on every pane.
   */
  alike?(pressed: W, other: W): boolean;
  press(point: Point, context: ToolContext<W, Action>): Stroke | undefined;
}

export interface PlaytestProps {
  /** What the page can do with a game, for the screen to offer. */
  readonly commands: Readonly<Record<'leave' | 'share' | 'export' | 'difficulty', Command>>;
  /** Opens one of the gallery's scenes, paused. */
  readonly openScene: (name: string) => Promise<void>;
}

/** What a lab with games adds to the page. Its model has a `game`. */
export interface GameView<W extends World = World> {
  /** Covers the stage while a person plays. */
  Playtest(this: void, props: PlaytestProps): ReactNode;
  /** What "How hard is it?" needs. */
  difficulty(): Promise<{ default: DifficultyView<W> }>;
}

export interface DifficultyView<W extends World = World> {
  /** The metric that is 1 for a game that was won, and otherwise 0. */
  readonly winMetric: string;
  /** The settings that hand the player to each bot, from the worst to the best. */
  bots(params: W['params']): readonly NamedCase[];
  /** Of these parameters, the one that is most likely to decide how hard the level is. */
  firstToVary(params: W['params'], paths: readonly string[]): string | undefined;
  /** The level, shaded by how many of the places lie near each point. */
  SetbackMap(this: void, props: { params: W['params']; places: readonly Point[] }): ReactNode;
}

/**
 * How the page shows a lab. `defineView` has defaults for most of it. Members that start with a
 * capital are components. Those that show numbers from a world call `useReadout()`.
 */
export interface LabView<W extends World = World, Action = unknown> {
  /** The gallery scene that the lab opens on: `() => import('….json')`. Without one, its defaults. */
  readonly opening?: () => Promise<{ default: unknown }>;
  /** "How it works", as Markdown. Usually its page in `docs/models`: `() => import('….md?raw')`. */
  explanation(programs?: Programs): Promise<{ default: string }>;
  extent(world: W): Extent;
  /** `WorldLayer`s, in world coordinates. Each pane mounts its own, anew for each run. */
  Scene(this: void, props: SceneProps<W>): ReactNode;
  /** The side panel's parameters, for the pane that it is set to (the first, when set to all). */
  Panel(this: void, props: PanelProps<W>): ReactNode;
  /** Buttons that act on the run, for an embed or a presentation. */
  Actions?(this: void, props: RunProps<W>): ReactNode;
  /** A row of `LegendItem`s, under the world. */
  Legend(this: void, props: RunProps<W>): ReactNode;
  /** Beside the chart, in place of the plain readouts: about 400 by 150 pixels. */
  Results?(this: void, props: ResultsProps<W>): ReactNode;
  /**
   * A second view of the world, which fills a box beside the panes while its option is on.
   * To appear in exports, it adds itself to `besideStages`.
   */
  readonly beside?: {
    readonly option: ToggleOption;
    View(this: void, props: RunProps<W>): ReactNode;
  };
  readonly game?: GameView<W>;
  /** Shown in the side panel under "View". */
  readonly options: readonly (ViewOption | OwnControls)[];
  readonly tools: readonly Tool<W, Action>[];
  /** The agent or cell at a point, for the inspector. */
  pick(world: W, point: Point, reach: number): Subject<W> | undefined;
  /** The agent or cell whose turn it was when a user's program went wrong, for the inspector. */
  culprit?(world: W, place: FaultPlace): Subject<W> | undefined;
  /** What went wrong in a program's own drawing when the run was last shown, for the editor. */
  drawingFault?(run: LiveRun<W>): ProgramFault | undefined;
  /** A few words on what lies under the pointer. */
  pointerText?(world: W, point: Point): string | undefined;
  /** A few words for a pane's title bar, such as "63% clean". */
  badge?(world: W): string;
  /**
   * The colour of a metric's line in the chart of one run. Use the colour of the thing that it counts,
   * or one that is not in the picture. Without this, the first line has its pane's colour.
   */
  metricColor?(name: string, params: W['params'], theme: Theme): string;
  /** A sentence or two for someone who cannot see the world. */
  summarise(world: W): string;
}
