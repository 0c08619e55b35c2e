// Asks a model how its world looks, and fills in whatever it does not say.
import type { LiveRun } from '../../../kit/labView.ts';
import { distinctColor } from '../../../kit/palette.ts';
import { packHex, packRgb } from '../../../kit/pixels.ts';
import { ProgramFault } from '../../../programs/errors.ts';
import {
  type Crowd,
  type Instance,
  type Links,
  type Look,
  type OwnerInfo,
  type Program,
  SHAPES,
} from '../../../programs/program.ts';
import type { Theme } from '../../../store/preferences.ts';
import { gridOf, kindsOf, type ModelWorld } from '../model/world.ts';
import { colorByField, type Coloring, groundFor, isDark } from './colors.ts';
import { fieldsOf, plainFields } from './fields.ts';
import type { Entry } from './legend/entries.ts';

export interface Style {
  readonly theme: Theme;
  /** The `fieldKey` of a field to colour by, in place of the model's colours. */
  readonly colorBy: string;
}

export interface Colored {
  /** By handle: 0xRRGGBB, or −1 for the default. */
  readonly colors: Int32Array | undefined;
  /** What they stand for, if the page chose them. */
  readonly entries?: readonly Entry[];
}

export interface CellsLook extends Colored {
  /** The packed colour of all cells, if they are alike. */
  readonly plain: number | undefined;
}

export interface KindLook extends Colored {
  readonly name: string;
  readonly crowd: Crowd;
  readonly sizes: Float64Array | undefined;
  readonly shapes: Uint8Array | undefined;
  readonly links: Links | undefined;
  /** The defaults: a packed colour, and an index into `SHAPES`. */
  readonly color: number;
  readonly shape: number;
}

/** One of a model's functions that went wrong. Its defaults are drawn instead. */
export interface LookFault {
  /** As in `colors.sheep`. */
  readonly name: string;
  readonly fault: ProgramFault;
}

/** Valid only until the world changes or is saved. */
export interface WorldLook {
  /** The packed colour of a cell that has none of its own. */
  readonly ground: number;
  readonly onDark: boolean;
  readonly cells: CellsLook;
  readonly kinds: readonly KindLook[];
  readonly faults: readonly LookFault[];
}

export const fieldKey = (owner: OwnerInfo, field: string): string => `${owner.name}.${field}`;

/** Milliseconds. A look that takes this long to go wrong, as an endless loop does, is not run again. */
const SLOW_FAULT = 250;

/** What is known of a model from one frame to the next. */
interface Memory {
  readonly slowFaults: Map<string, ProgramFault>;
  /** By `fieldKey`: the texts that have been given a colour, in order. */
  readonly texts: Map<string, unknown[]>;
  readonly shape: number;
}

const memories = new WeakMap<Program, Memory>();

function memoryOf(program: Program): Memory {
  let memory = memories.get(program);
  if (!memory) {
    const steers = /\.(?:heading|forward|face|ahead)\b/.test(program.source);
    const shape = SHAPES.indexOf(steers ? 'triangle' : 'circle');
    memories.set(program, (memory = { slowFaults: new Map(), texts: new Map(), shape }));
  }
  return memory;
}

/** Undefined if the model has no such look, or if it goes wrong, which is added to `faults`. */
export function tryLook<Name extends Look>(
  world: ModelWorld,
  look: Name,
  owner: string,
  faults?: LookFault[],
): ReturnType<Instance[Name]>;
export function tryLook(
  world: ModelWorld,
  look: Look,
  owner: string,
  faults: LookFault[] = [],
): unknown {
  const name = `${look}.${owner}`;
  const { slowFaults } = memoryOf(world.program);
  let fault = slowFaults.get(name);
  const started = performance.now();
  try {
    if (!fault) return world.instance[look](owner);
  } catch (error) {
    if (!(error instanceof ProgramFault)) throw error;
    fault = error;
    if (performance.now() - started > SLOW_FAULT) slowFaults.set(name, fault);
  }
  faults.push({ name, fault });
  return undefined;
}

/** The field that colours an owner: the one chosen, or a grid's first if the model colours nothing. */
function coloringField(
  { program }: ModelWorld,
  owner: OwnerInfo,
  { colorBy }: Style,
): string | undefined {
  const names = plainFields(owner).map(({ name }) => name);
  const isBare =
    owner === gridOf(program) && !program.owners.some(({ looks }) => looks.includes('colors'));
  return names.find((name) => fieldKey(owner, name) === colorBy) ?? (isBare ? names[0] : undefined);
}

function fieldColoring(
  world: ModelWorld,
  owner: OwnerInfo,
  name: string,
  onDark: boolean,
): Coloring | undefined {
  const { program, instance } = world;
  const field = fieldsOf(world, owner).find((each) => each.name === name);
  if (!field) return undefined;
  const { texts } = memoryOf(program);
  const known = texts.get(fieldKey(owner, name)) ?? [];
  texts.set(fieldKey(owner, name), known);
  const living = owner === gridOf(program) ? undefined : instance.crowd(owner.name).handles;
  const rows = living
    ? instance.crowd(owner.name).x.length
    : instance.grid.width * instance.grid.height;
  return colorByField(field, rows, living, onDark, known);
}

function plainColor(colors: Int32Array | undefined, ground: number): number | undefined {
  if (!colors) return ground;
  const first = colors[0];
  for (let cell = 1; cell < colors.length; cell++) if (colors[cell] !== first) return undefined;
  return first < 0 ? ground : packRgb(first);
}

interface KeptCells {
  readonly key: string;
  readonly cells: CellsLook;
  readonly faults: readonly LookFault[];
}

/** A large grid takes a while to colour, so panning and the legend use the last frame's colours. */
const keptCells = new WeakMap<LiveRun<ModelWorld>, KeptCells>();

function cellsOf(run: LiveRun<ModelWorld>, style: Style, ground: number): KeptCells {
  const { world } = run;
  const grid = gridOf(world.program);
  const field = coloringField(world, grid, style);
  const key = [run.revision, field, ground].join();
  let kept = keptCells.get(run);
  if (kept?.key !== key) {
    const faults: LookFault[] = [];
    const colored = (field && fieldColoring(world, grid, field, isDark(ground))) || {
      colors: tryLook(world, 'colors', grid.name, faults),
    };
    kept = { key, faults, cells: { ...colored, plain: plainColor(colored.colors, ground) } };
    keptCells.set(run, kept);
  }
  return kept;
}

const lastFaults = new WeakMap<LiveRun<ModelWorld>, ProgramFault | undefined>();

/** The first fault of the model's looks when the run was last drawn. */
export function drawingFault(run: LiveRun<ModelWorld>): ProgramFault | undefined {
  return lastFaults.get(run);
}

export function lookOf(run: LiveRun<ModelWorld>, style: Style): WorldLook {
  const { world } = run;
  const { program, instance } = world;
  const faults: LookFault[] = [];
  const owners = kindsOf(program);
  const fields = owners.map((owner) => coloringField(world, owner, style));
  const own = owners.map(({ name }, index) =>
    fields[index] ? undefined : tryLook(world, 'colors', name, faults),
  );
  const ground = groundFor(program, style.theme, own);
  const { cells, faults: cellFaults } = cellsOf(run, style, ground);
  // Among cells of many colours agents are bright, and their outlines set them off.
  const coversGround =
    owners.length > 0 && cells.plain === undefined && !cells.colors?.includes(-1);
  const onDark = coversGround || isDark(cells.plain ?? ground);
  const kinds = owners.map((owner, index): KindLook => {
    const [{ name }, field] = [owner, fields[index]];
    return {
      name,
      ...((field && fieldColoring(world, owner, field, onDark)) || { colors: own[index] }),
      sizes: tryLook(world, 'sizes', name, faults),
      shapes: tryLook(world, 'shapes', name, faults),
      links: tryLook(world, 'links', name, faults),
      crowd: instance.crowd(name),
      color: packHex(distinctColor(index, onDark)),
      shape: memoryOf(program).shape,
    };
  });
  faults.unshift(...cellFaults);
  lastFaults.set(run, faults.at(0)?.fault);
  return { ground, onDark, cells, kinds, faults };
}
