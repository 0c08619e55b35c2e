// What the checker carries as it walks a program.
//
// It walks in the order of execution, from each entry point and into each call, and gives every
// expression a type and its code. Each use of a function has its own copy, with types of its own. A
// type learnt late may matter to an earlier line, so the walk is repeated until nothing new is
// learnt; the code of that last pass is the program.
import type { AnyNode, Function as FunctionNode, Node, Statement } from 'acorn';
import { atom, type Code, js, later } from '../emit/code.ts';
import { Writer } from '../emit/writer.ts';
import { Mistake, type Span } from '../errors.ts';
import { MEMORY } from '../limits.ts';
import {
  type BuiltInShape,
  type DataShape,
  type FunctionShape,
  isData,
  leader,
  type ListShape,
  type MapShape,
  NOTHING,
  type RecordShape,
  type SetShape,
  type Shape,
  shapeOf,
  Slot,
  type Type,
  typeOf,
} from '../types.ts';
import { Inference } from './inference.ts';
import { Region } from './regions.ts';

export interface Value {
  readonly type: Type;
  readonly code: Code;
  /** A list that has not been made, and need not be if a loop can take its entries directly. */
  readonly unmade?: Unmade;
  /** The one function that it is known to be. */
  readonly closure?: Closure;
  /** It is a function written on the spot, whose body can go where it is called. */
  readonly inline?: boolean;
  /** Its value, if it is a literal. */
  readonly literal?: string | number | boolean;
  /**
   * For a value that may be missing: the same with a stand-in of its own sort for that, which an
   * engine handles far more quickly than a mix. See `standInFor`.
   */
  readonly filledIn?: Code;
  /**
   * For `agent?.field`: the field of that agent or else of the first, to compare without a branch.
   * `coded` is −1 if there is no agent.
   */
  readonly peeked?: { readonly isThere: Code; readonly field: Code; readonly coded?: Code };
  /** For text: its number in the `Lexicon`. Ask `codedForm`, which also knows that of a literal. */
  readonly coded?: Code;
  /** For a record that is written on the spot: the fields that are literals. */
  readonly literals?: ReadonlyMap<string, Value['literal']>;
  /** For a test that may also give null or undefined: just true or false. */
  readonly truth?: Code;
  /** It is a parameter or another top-level constant, which is known when a function starts. */
  readonly isSetting?: boolean;
  /** For a distance: its square. */
  readonly squared?: Code;
  /** It is a variable that is never set again. */
  readonly steady?: boolean;
  /** Texts in quotes that it may be, so that a misspelt colour is found before the run. */
  readonly spellings?: readonly string[];
  /** It is a list written on the spot with at least one entry. */
  readonly filled?: boolean;
  /** It comes from a function that has no `return`. */
  readonly missing?: boolean;
}

export interface Unmade {
  make(): Code;
  readonly sequence?: Sequence;
  /** It is a snapshot, which can be gone through at any time until the `Writer` frees it. */
  readonly lasts?: boolean;
  /** The length of an `Array(n)`. */
  readonly blanks?: Code;
}

export interface Manner {
  /** The loop also reaches entries that it adds. */
  readonly live?: boolean;
  /** Nothing leaves the loop early, so it can pay for all its turns at the start. */
  readonly whole?: boolean;
  /** For part of a `whole` loop: it is told what a turn costs, and pays for all the parts. */
  readonly payForAll?: (turnWork: number, node: Node) => void;
}

/** The positions of a sequence whose entries can be reached from any function. */
export interface Stretch {
  /** The first position and the end. */
  bounds(): [Code, Code];
  /** As `Sequence.each`, for some of the positions. */
  eachIn(bounds: [Code, Code], work: number, visit: (entry: Code) => void, manner?: Manner): void;
}

/** Anything that a loop can go through. */
export interface Sequence {
  readonly entry: Type;
  /** Writes a loop whose turns each cost `work`. */
  each(this: void, work: number, visit: (entry: Code) => void, manner?: Manner): void;
  readonly stretch?: Stretch;
  /** Only where the length is known without a loop. `at` takes a position that exists. */
  readonly indexed?: (take: (length: Code, at: (index: Code) => Code) => void) => void;
  /** Pays for its handles, and gives code that copies them to `found` from `start` and gives their end. */
  readonly copyTo?: (start: Code, work: number) => Code;
  /** Its first handle, or −1, where that is at hand. */
  readonly first?: () => Code;
  /** Only for a list on the `found` stack. Call `read` before counting on its entries. */
  readonly stacked?: { readonly start: Code; read(): { readonly end: Code } };
}

export interface Operand extends Value {
  readonly node: Node;
  /** It is a whole list, written with `...`. */
  readonly spread?: boolean;
}

export interface Call {
  readonly node: Node;
  readonly name: string;
  readonly self: Operand;
  readonly args: readonly Operand[];
}

/** A built-in name: a global, a property or a method. */
export interface Member {
  /** As TypeScript declares it, after the name. */
  readonly signature?: string;
  readonly help?: string;
  read?(this: void, c: Context, self: Operand, node: Node): Value;
  write?(this: void, c: Context, self: Operand, value: Operand, node: Node): void;
  call?(this: void, c: Context, call: Call): Value;
  /** The fewest and the most arguments. With no most, they may be spread lists. */
  readonly arity?: readonly [number, number];
  /** It can take its list unmade: its own, or the first argument of a global. */
  readonly fuses?: boolean;
  /** The position of an argument that is a function which it calls before it returns. */
  readonly callback?: number;
  /** For a field that the program declares: what it holds. */
  readonly slot?: Slot;
}

export type Members = Map<string, Member>;

export const membersOf = (members: Record<string, Member>): Members =>
  new Map(Object.entries(members));

/** One of a model's kinds of agent, and what the program has been seen to do with them. */
export interface KindTraits {
  /** The `Kind` when the program runs. */
  readonly code: Code;
  /** Its number among the owners. */
  readonly owner: number;
  readonly agent: Shape;
  readonly fields: ReadonlyMap<string, { readonly slot: Slot; readonly column: Code }>;
  mortal: boolean;
  askedByCell: boolean;
  askedByDistance: boolean;
  /** Whether their x and y are read, and not only their cells. */
  needsPlaces: boolean;
  /** Whether `face` is called for them. */
  faces: boolean;
}

/** What can be done with a handle or a built-in thing. */
export interface Traits {
  readonly members: Members;
  /** For a read-only list, such as a kind. */
  readonly sequence?: (c: Context, node: Node) => Sequence;
  /** For a built-in function that is used as a value. */
  readonly callable?: { readonly name: string; readonly member: Member };
  /** For a model's agent or kind. */
  readonly kind?: KindTraits;
  /** For something with a place: its x and y, if not just the members of those names. */
  readonly place?: (c: Context, self: Code) => [Code, Code];
  /** Where a new field is declared, for messages. */
  readonly fieldsAdvice?: string;
}

export interface Binding {
  readonly name: string;
  readonly code: Code;
  readonly slot: Slot;
  readonly constant: boolean;
  readonly top: boolean;
  readonly region: number;
  /** Whether the walk has passed its declaration. */
  ready: boolean;
  assigned: boolean;
  /** The function that declares it, and whether another uses it. */
  writer?: Writer;
  captured: boolean;
  closure?: Closure;
  /** Its value, if that is known without a run. */
  known?: Value;
  /** The list that it stands for, while nothing has needed that to be made. */
  unmade?: Unmade;
  needsList?: boolean;
  /** As in `Value`. */
  filledIn?: Code;
  coded?: Code;
}

export interface Scope {
  readonly parent?: Scope;
  readonly bindings: Map<string, Binding>;
}

/** A function in the source, with the variables that it can see. */
export interface Closure {
  readonly id: number;
  readonly node: FunctionNode;
  readonly scope: Scope;
  readonly shape: FunctionShape;
  readonly copies: Map<string, Copy>;
  /** The copy for each call that reaches it as a value, by the number of the call. */
  readonly calls: Map<number, Copy>;
}

/** Things that stay the same from pass to pass, by the syntax that gives rise to them. */
export class Memo<Thing> {
  private readonly things = new Map<string, Thing>();

  at(node: Span, tag: string, make: () => Thing): Thing {
    const key = `${node.start} ${node.end} ${tag}`;
    const known = this.things.get(key);
    if (known !== undefined) return known;
    const thing = make();
    this.things.set(key, thing);
    return thing;
  }
}

/** One use of a function. */
export class Copy {
  readonly id: number;
  readonly closure: Closure | undefined;
  readonly region: number;
  readonly parameters: Slot[] = [];
  readonly result = new Slot(false);
  givesValue = false;
  /** The last pass that reached it, and its code from that pass. */
  pass = -1;
  definition = js``;

  constructor(id: number, region: number, closure?: Closure) {
    this.id = id;
    this.region = region;
    this.closure = closure;
  }
}

export interface Label {
  readonly code: Code;
  used: boolean;
}

/** Where `break`, `continue` and `return` lead. An unnamed jump goes by the name ''. */
export interface Jumps {
  readonly breaks: ReadonlyMap<string, Label>;
  readonly continues: ReadonlyMap<string, Label>;
  readonly leave?: (value: Operand) => void;
  /** Where a `?.` that meets null leads. */
  readonly chain?: Label;
}

export const NO_JUMPS: Jumps = { breaks: new Map(), continues: new Map() };

/** The value of code that never runs, or that the checker does not understand yet. */
export const UNREACHED: Value = { type: NOTHING, code: atom`undefined` };

export abstract class Context {
  readonly types = new Inference();
  readonly traits = new Map<Shape, Traits>();
  readonly globals: Members = new Map();
  /** What each of JavaScript's own sorts of value has: `list`, `set`, `map`, `text` and `number`. */
  readonly standardMembers = new Map<string, Members>();
  readonly closures: Closure[] = [];
  /** The made-up number of each name that a field of a record has. */
  readonly keys = new Map<string, number>();
  /** The number in the `Lexicon` of each literal that the finished code uses by number. */
  readonly textNumbers = new Map<string, number>();
  readonly memos = {
    numbers: new Memo<number>(),
    slots: new Memo<Slot>(),
    scopes: new Memo<Scope>(),
    closures: new Memo<Closure>(),
    copies: new Memo<Copy>(),
    lists: new Memo<ListShape>(),
    records: new Memo<RecordShape>(),
    sets: new Memo<SetShape>(),
    maps: new Memo<MapShape>(),
  };
  /** The type of each built-in function that is used as a value. */
  readonly callables = new Map<Member, BuiltInShape>();
  /** A model's `setup` runs once, where a rule's may run for each newcomer. */
  isModel = false;
  recursive = false;
  /** Whether a function outlives its call, and so may keep local variables alive. */
  passesFunctions = false;

  pass = 0;
  /** The first mistake of this pass that a later pass may find to be none. */
  doubt: Mistake | undefined;
  out = new Writer();
  scope: Scope = { bindings: new Map() };
  region = new Region(0, 'top');
  copy = new Copy(0, 0);
  /** The copies that the walk is inside, other than those written inline. */
  readonly callers: Copy[] = [];
  /** The named functions that the walk is inside, and that are written inline. */
  readonly inlined: FunctionNode[] = [];
  jumps = NO_JUMPS;
  private numbers = 0;

  /** As `expression`, but a list may be left unmade. `lenient` lets an index miss. */
  abstract unmade(node: AnyNode, lenient?: boolean): Operand;
  abstract expression(node: AnyNode, lenient?: boolean): Operand;
  /** Code that is truthy when the expression is. */
  abstract condition(node: AnyNode): Code;
  /** Returns whether the next statement can be reached. `labels` are the names it goes by. */
  abstract statement(node: Statement, labels?: readonly string[]): boolean;
  /** Calls a function value, whose list may be unmade. `tag` tells apart several calls that one piece of syntax makes. */
  abstract invoke(callee: Operand, args: readonly Value[], node: Node, tag?: string): Value;
  /** Runs a step of the walk, and blames `node` for any clash of types in it. */
  abstract visit<Result>(node: Node, walk: () => Result, effort?: number): Result;
  /** Whether checking has taken so much effort that it should take no more than it must. */
  abstract get isStrained(): boolean;
  abstract workOf(node: Node): number;

  nextNumber(): number {
    return ++this.numbers;
  }

  label(): Label {
    return { code: atom`L${this.nextNumber()}`, used: false };
  }

  /** Looks in a memo for what belongs to this syntax in the current copy. */
  recall<Thing>(memo: Memo<Thing>, node: Span, tag: string, make: () => Thing): Thing {
    return memo.at(node, `${this.copy.id} ${tag}`, make);
  }

  /** Runs `walk` with some of the walker's position changed. */
  within<Result>(
    changes: Partial<Pick<Context, 'out' | 'scope' | 'region' | 'copy' | 'jumps'>>,
    walk: () => Result,
  ): Result {
    const { out, scope, region, copy, jumps } = this;
    Object.assign(this, changes);
    const result = walk();
    Object.assign(this, { out, scope, region, copy, jumps });
    return result;
  }

  suspect(node: Span, problem: string): Value {
    this.doubt ??= new Mistake(node, problem);
    return UNREACHED;
  }

  traitsOf(type: Type): Traits | undefined {
    return type.shape && this.traits.get(type.shape);
  }

  builtIn(noun: string, traits: Traits): Value {
    const shape: BuiltInShape = { kind: 'builtIn', noun };
    this.traits.set(shape, traits);
    return { type: typeOf(shape), code: atom`true` };
  }

  keyOf(name: string): Code {
    const key = this.keys.get(name) ?? this.keys.size;
    this.keys.set(name, key);
    return js`f${key}`;
  }

  /** The list that this syntax makes, with `entry` among its entries. */
  listAt(node: Span, entry: Type, tag = ''): ListShape {
    const list = this.recall(this.memos.lists, node, tag, (): ListShape => ({
      kind: 'list',
      entry: new Slot(),
      madeIn: this.region.id,
    }));
    this.types.put(this.types.entryOf(list), entry);
    return list;
  }

  /** The list that this syntax makes, with a type for each position. */
  tupleAt(node: Span, entries: readonly Type[], tag = ''): ListShape {
    const slotAt = (index: number): Slot =>
      this.recall(this.memos.slots, node, `${tag} at ${index}`, () => new Slot());
    const list = this.recall(this.memos.lists, node, `${tag} tuple`, (): ListShape => ({
      kind: 'list',
      entry: new Slot(),
      positions: entries.map((_, index) => slotAt(index)),
      madeIn: this.region.id,
    }));
    entries.forEach((entry, index) => this.types.put(slotAt(index), entry));
    return list;
  }

  /** `true` or `false` in the finished code: whether data of this shape counts as memory. */
  kept(shape: DataShape): Code {
    return later(() => (this.isKept(shape) ? js`true` : js`false`));
  }

  /** Counts the memory of a new record, or of a list of `length`. Its work is in that of its syntax. */
  keep(shape: DataShape, length: number, node: Span): void {
    const count = (): Code => {
      const slots = MEMORY.object + (shape.kind === 'record' ? leader(shape).fields.size : length);
      return js`meter.at = ${node.start}; meter.keep(${slots});`;
    };
    this.out.add(later(() => (this.isKept(shape) ? count() : js``)));
  }

  private isKept(shape: DataShape): boolean {
    const merged = shapeOf(typeOf(shape));
    return this.passesFunctions || (isData(merged) && merged.kept === true);
  }
}
