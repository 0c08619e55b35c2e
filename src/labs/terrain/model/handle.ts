// What a rule may read and do. A rule can change its own flow and the ground, but no other flow.
import type * as z from 'zod';
import type { Layer } from './land/layer.ts';
import type { Stencil } from './land/stencil.ts';

/** Metres. Shallower water is a film: it is not counted as a flood, and stops no wildfire. */
export const FLOOD_DEPTH = 0.05;

/** One cell of the land, as one flow sees it. A value that the cell cannot hold is an error. */
export interface Cell {
  readonly row: number;
  readonly column: number;
  /** The height of the ground, in metres. */
  height: number;
  /** How much of this flow the cell holds: 0 or more. */
  amount: number;
  readonly inSea: boolean;
  /** Whether all the flows of water add up to `FLOOD_DEPTH` here. */
  readonly flooded: boolean;
  /** Whether lava has cooled here. */
  readonly rocky: boolean;
  readonly scorched: boolean;
  /** The fuel that was painted here, as a multiple of the usual: 0 is a firebreak. Unpainted, it is 1. */
  readonly fuel: number;
  /** Whether the land's own heights show a lake here, and no fuel was painted over it. */
  readonly inLake: boolean;
  /** The cells around this one, in reading order, without holes. */
  neighbors(): Cell[];
  /** The cell so many rows down and columns across, unless that is a hole or off the map. */
  neighbor(down: number, across: number): Cell | undefined;
  /** Turns so many metres of `amount` to rock, which raises the ground. */
  solidify(depth: number): void;
  /** Leaves a scar. */
  scorch(): void;
}

/** The one body of water that all floods feed. */
export interface FloodHandle {
  /** The settings that all floods share. */
  readonly ground: Readonly<Record<string, number | string>>;
  pourEverywhere(metres: number): void;
  /** Cuts a step into parts, each so short that no wave crosses a whole cell in it. */
  subSteps(seconds: number): Iterable<number>;
  /** Works out the flow between the cells, from the slope of the water's surface and friction. */
  accelerate(seconds: number): void;
  /** Lets water run off open edges and into the sea. */
  drainOffLand(seconds: number): void;
  pourRivers(seconds: number): void;
  /** Moves the water between the cells, rains on it and lets it soak in. */
  flow(seconds: number): void;
}

/** The flow whose turn it is. */
export interface FlowHandle<Settings = unknown> {
  readonly settings: Settings;
  /** Only for a rule that has `sourceFields`. */
  readonly source: Cell;
  /** The run's seed. */
  readonly seed: number;
  /** The shape and size of a cell. */
  readonly stencil: Stencil;
  readonly secondsPerStep: number;
  /** For a flood: the water that all floods share, and whether this flow's layer holds its depths. */
  readonly flood?: FloodHandle;
  readonly holdsFlood: boolean;
  /** For a flame: how many cells are alight, those cells, and the unlit cells that touch them. */
  readonly alight: number;
  burningCells(): Cell[];
  cellsBesideFlames(): Cell[];
  addEverywhere(amount: number): void;
  /** For a rule that `drains`: all but `clinging` metres of each cell moves, at a pace of 0 to 1. */
  runDownhill(pace: number, clinging: number): void;
  drainIntoSea(): void;
}

/** What a loop in `tuned/` works on. Cells are numbered in reading order. */
export interface BareFlow<Settings = unknown> {
  readonly settings: Settings;
  readonly layer: Layer;
  readonly land: { readonly heights: Float64Array };
  setAmount(index: number, amount: number): void;
  /** Visits the inner cells that a rule which skips `settled` ones must still step. */
  forEachUnsettled(visit: (index: number) => void): void;
}

/** What a flow is made of, which decides how it is measured and drawn. */
export const MEDIA = ['water', 'lava', 'flame'] as const;
export type Medium = (typeof MEDIA)[number];

export type SettingsOf<Fields extends z.ZodRawShape> = z.output<z.ZodObject<Fields>>;

/** One kind of flow. On each step, `beforeStep` runs once and then `step` runs for each cell. */
export interface FlowRule<Fields extends z.ZodRawShape = z.ZodRawShape, Kind = string> {
  readonly kind: Kind;
  readonly label: string;
  readonly help: string;
  readonly medium: Medium;
  /** The default colour, as `#rrggbb`. */
  readonly color: string;
  /** The flow's parameters. With `sourceFields` among them, the map's tool places and drags it. */
  readonly fields: Fields;
  /** The names of the lab's metrics that this flow can change. */
  readonly metrics: readonly string[];

  /** Runs once, when the flow begins. */
  setup?(flow: FlowHandle<SettingsOf<Fields>>): void;
  beforeStep?(flow: FlowHandle<SettingsOf<Fields>>): void;
  /** Runs for each inner cell in reading order. The next cell sees its changes at once. */
  step?(cell: Cell, flow: FlowHandle<SettingsOf<Fields>>): void;

  /**
   * Only for speed: a promise of where `step` does nothing. That is in an `empty` cell; or also in
   * a `settled` one, which has had a turn since its amount or the ground around it last changed.
   */
  readonly skips?: 'empty' | 'settled';
  /** A faster loop that gives exactly what `step` gives over all the cells. */
  tuned?(flow: BareFlow<SettingsOf<Fields>>): void;
  /** The one amount that every cell holds, if it holds any. Then only the cells need be saved. */
  uniformAmount?(this: void, settings: SettingsOf<Fields>): number;
  /** Whether some of the flow can leave the land, and is counted as drained. */
  readonly drains?: boolean;
  /** Whether its course depends on the cells' size in metres, and not only on their shape. */
  readonly needsCellSize?: boolean;
  /** Whether it runs in real time, by `secondsPerStep`. */
  readonly timed?: boolean;
  /** How many numbers a cell it needs, counting what it leaves on the land. By default, one. */
  readonly layers?: number;
  /** An amount in words, where those of its medium will not do. */
  amountText?(amount: number): string;
  /** Why nothing comes of the source, as the rest of a sentence that starts with the flow's name. */
  trouble?(flow: FlowHandle<SettingsOf<Fields>>): string | undefined;
  /** Why a saved cell that holds some of the flow cannot have come from a run. */
  flaw?(cell: Cell): string | undefined;
}

export type Rules = readonly FlowRule[];

/** Lets TypeScript work out a rule's settings from its fields. */
export function defineRule<Fields extends z.ZodRawShape, const Kind extends string>(
  rule: FlowRule<Fields, Kind>,
): FlowRule<Fields, Kind> {
  return rule;
}
