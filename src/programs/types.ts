// What the checker knows of a value. The runtime uses the same types to save and check data.

export const NUMBER = 1;
export const BOOLEAN = 2;
export const TEXT = 4;
export const NULL = 8;
export const UNDEFINED = 16;
export const NULLISH = NULL | UNDEFINED;

/**
 * Any mix of the plain values above, and at most one shape. A shape never mixes with `NUMBER`,
 * because agents and cells are numbers when the program runs.
 */
export interface Type {
  readonly plain: number;
  readonly shape?: Shape;
}

export const plain = (bits: number): Type => ({ plain: bits });
export const typeOf = (shape: Shape, bits = 0): Type => ({ plain: bits, shape });
export const orElse = (type: Type, bits: number): Type => ({ ...type, plain: type.plain | bits });
export const without = (type: Type, bits: number): Type => ({ ...type, plain: type.plain & ~bits });

/** The type of what never has a value, such as an entry of a list that stays empty. */
export const NOTHING = plain(0);

export const isNothing = (type: Type): boolean => type.plain === 0 && !type.shape;
export const isOnly = (type: Type, bits: number): boolean => type.plain === bits && !type.shape;

/** Things that turn out to be one are merged: each then leads to the one that stands for all. */
export function leader<Merged extends { mergedInto?: Merged }>(start: Merged): Merged {
  let last = start;
  while (last.mergedInto) last = last.mergedInto;
  if (last !== start) start.mergedInto = last;
  return last;
}

/** A place that holds values: a variable, a field, the entries of a list. Its type only grows. */
export class Slot {
  mergedInto?: Slot;
  own = NOTHING;
  /** Whether what it holds can outlive the call that made it. */
  readonly keeps: boolean;

  constructor(keeps = true) {
    this.keeps = keeps;
  }

  get type(): Type {
    return leader<Slot>(this).own;
  }
}

interface Data<Self> {
  mergedInto?: Self;
  /** Some field, list or top-level variable may hold it, so it counts as memory. */
  kept?: boolean;
  /** The number of the region of the program that makes it, or −1 if several do. */
  madeIn: number;
}

export interface ListShape extends Data<ListShape> {
  readonly kind: 'list';
  readonly entry: Slot;
  /** While it is only used like `[cell, distance]`, each position has a type of its own. */
  positions?: Slot[];
}

export interface RecordShape extends Data<RecordShape> {
  readonly kind: 'record';
  readonly fields: Map<string, Slot>;
}

export interface SetShape extends Data<SetShape> {
  readonly kind: 'set';
  readonly entry: Slot;
}

export interface MapShape extends Data<MapShape> {
  readonly kind: 'map';
  readonly key: Slot;
  readonly entry: Slot;
}

export interface FunctionShape {
  readonly kind: 'function';
  mergedInto?: FunctionShape;
  /** The numbers of the functions that it may be. */
  readonly closures: Set<number>;
}

/** An agent, a cell or a colour, which is a whole number when the program runs. */
export interface HandleShape {
  readonly kind: 'handle';
  /** As in "a robot" or "one of the sheep". */
  readonly noun: string;
  /** As in "robots have no field…". */
  readonly plural: string;
  readonly removable?: boolean;
}

/** One built-in thing, such as `Math`, the grid or a kind. Its type says all, so it needs no value. */
export interface BuiltInShape {
  readonly kind: 'builtIn';
  readonly noun: string;
}

export type DataShape = ListShape | RecordShape | SetShape | MapShape;
export type Shape = DataShape | FunctionShape | HandleShape | BuiltInShape;

export const COLOR: HandleShape = { kind: 'handle', noun: 'a colour', plural: 'colours' };

/** An agent or a cell, or either that or null. */
export const isHandleOrNull = ({ shape, plain: bits }: Type): boolean =>
  shape?.kind === 'handle' && shape !== COLOR && (bits & ~NULL) === 0;

export function shapeOf({ shape }: Type): Shape | undefined {
  switch (shape?.kind) {
    case 'list':
      return leader(shape);
    case 'record':
      return leader(shape);
    case 'set':
      return leader(shape);
    case 'map':
      return leader(shape);
    case 'function':
      return leader(shape);
    default:
      return shape;
  }
}

export function isData(shape: Shape | undefined): shape is DataShape {
  return shape !== undefined && 'madeIn' in shape;
}

export function slotAt(list: ListShape, index: number): Slot {
  return list.positions?.[index] ?? list.entry;
}

export function slotsOf(shape: DataShape): Slot[] {
  if (shape.kind === 'record') return [...shape.fields.values()];
  if (shape.kind === 'map') return [shape.key, shape.entry];
  return (shape.kind === 'list' && shape.positions) || [shape.entry];
}

/** These slots and those of the data in them, however deep, apart from data that is `seen` already. */
export function slotsWithin(roots: Iterable<Slot>, seen = new Set<Shape>()): Set<Slot> {
  const slots = new Set(roots);
  for (const slot of slots) {
    const shape = shapeOf(slot.type);
    if (!isData(shape) || seen.has(shape)) continue;
    seen.add(shape);
    for (const inner of slotsOf(shape)) slots.add(inner);
  }
  return slots;
}

const NOUNS = {
  list: 'a list',
  record: 'a record',
  set: 'a Set',
  map: 'a Map',
  function: 'a function',
};

/** For messages: the most telling thing that a value of this type may be. */
export function nounOf({ shape, plain: bits }: Type): string {
  if (shape) return 'noun' in shape ? shape.noun : NOUNS[shape.kind];
  if (bits & TEXT) return 'text';
  if (bits & NUMBER) return 'a number';
  if (bits & BOOLEAN) return 'true or false';
  return bits & NULL ? 'null' : 'undefined';
}
