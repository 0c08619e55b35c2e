// Writes the statements of one generated function.
//
// Whatever has an effect, or reads something that can change, is written at once as a statement and
// its result put in a temporary. The code of a value is therefore free of effects and stays true, so
// it may be used later or not at all, and a loop can be written in the middle of an expression.
import type { Span } from '../errors.ts';
import { Refusal } from '../host.ts';
import { atom, type Code, commas, js, later, lines, linked, type Piece } from './code.ts';

function refuse(problem: string): never {
  throw new Refusal(problem);
}

/** An expression that stops the program. */
export function fault(place: Span, problem: string): Code {
  return js`(meter.at = ${place.start}, ${refuse}(${linked(problem)}))`;
}

export const payment = (work: Piece, place: Span): Code =>
  js`if ((meter.fuel -= ${work}) < 0) meter.refill(${place.start});`;

/** The top of the `found` stack while nothing is on it. */
const BOTTOM = atom`0`;

const MOST_KNOWN = 8;

/** An engine checks what an outer variable holds at every use, and a local one only once. */
const LOCAL_COPIES = js`meter = theMeter, world = theWorld, stream = theStream, found = theFound, grid = theGrid, store = theStore`;

/** The temporaries and the part of the `found` stack that are in use. */
export interface Mark {
  readonly temporaries: number;
  readonly top: Code;
}

/** One turn of a loop, which is still to be placed. */
export interface Turn {
  /** `continue` ends it. */
  readonly code: Code;
  /** What it always costs, which it does not pay itself. */
  readonly work: number;
  /** In statements. */
  readonly size: number;
  readonly hasLoops: boolean;
}

/** A number that was worked out from two variables, when `moves` was as given. */
interface Known {
  readonly from: readonly unknown[];
  readonly moves: number;
  readonly code: Code;
}

interface MovedKind {
  readonly code: Code;
  readonly askedByCell: boolean;
}

export class Writer {
  /** The local variables declared so far. */
  variables = 0;
  /** The statements written so far. An engine does not optimise a function that is too long. */
  size = 0;
  /** The statements in further copies of turns. */
  copied = 0;
  /** Where the free part of the `found` stack begins. */
  top: Code;
  /** The loops written so far. */
  loops = 0;
  /** Whether what is written now runs only once in a call of an entry point. */
  runsOnce = false;
  /** The calls written so far in which an agent may die. */
  killings = 0;
  /** The kinds whose agents it moves, and those that it asks cells for. */
  readonly moved = new Set<MovedKind>();
  readonly asked = new Set<MovedKind>();
  /** Whether it calls other code of the program's, which may ask cells for any kind. */
  mayAskAnything = false;
  /** The user's jumps written so far, apart from those within what has since been finished. */
  jumps = 0;
  /** A payment that is made before all that is written now, so that fixed costs can join it. */
  private bill: { work: number } | undefined;
  /** Goes up wherever an agent may have moved. */
  private moves = 0;
  private known: readonly Known[] = [];
  private readonly constants = new Map<Code, Code>();
  private statements: Code[] = [];
  private temporariesInUse = 0;
  private temporaries = 0;

  constructor(top = BOTTOM) {
    this.top = top;
  }

  /** The stack that a call of this function takes, in variables. */
  get frameSize(): number {
    return this.variables + this.temporaries;
  }

  add(statement: Code): void {
    this.statements.push(statement);
    this.size++;
  }

  /** A variable that lasts to the end of the user's current statement. */
  temporary(value?: Code): Code {
    const name = atom`t${this.temporariesInUse++}`;
    this.temporaries = Math.max(this.temporaries, this.temporariesInUse);
    if (value) this.add(js`${name} = ${value};`);
    return name;
  }

  /** For code that is to be used more than once. */
  hold(value: Code): Code {
    return value.atomic ? value : this.temporary(value);
  }

  mark(): Mark {
    return { temporaries: this.temporariesInUse, top: this.top };
  }

  /** Frees what was taken since the mark, or takes back what has just been freed. */
  resume({ temporaries, top }: Mark): void {
    this.temporariesInUse = temporaries;
    this.top = top;
  }

  /** Writes one of the user's statements, after which its temporaries and lists are free again. */
  statement<Result>(write: () => Result): Result {
    const mark = this.mark();
    const result = write();
    this.resume(mark);
    return result;
  }

  /** A number that cannot change during a call. It is then worked out and unboxed once, at the start. */
  constant(value: Code): Code {
    const copy = this.constants.get(value) ?? atom`p${this.constants.size}`;
    this.constants.set(value, copy);
    return copy;
  }

  /**
   * A measurement that depends only on `from` and on agents' positions. It reuses an earlier result
   * if nothing can have moved since, and otherwise calls `write`.
   */
  measure(from: readonly unknown[], write: () => Code): Code {
    const { moves } = this;
    const earlier = this.known.find(
      (known) => known.moves === moves && known.from.every((part, index) => part === from[index]),
    );
    if (earlier) return earlier.code;
    const value = write();
    const code = atom`m${this.size}`;
    this.add(js`const ${code} = ${value};`);
    this.known = [{ from, moves, code }, ...this.known.slice(0, MOST_KNOWN)];
    return code;
  }

  /** Call this after writing anything that may move an agent. */
  mayMove(): void {
    this.moves++;
  }

  /** Call this after writing a jump, so that what follows is paid for only if it is reached. */
  mayJump(): void {
    this.jumps++;
    this.bill = undefined;
  }

  /** For what goes between braces. Unless it `surelyRuns`, once, it pays for itself. */
  inner<Result>(write: () => Result, surelyRuns = false): Result {
    const { top, bill, jumps, known } = this;
    if (!surelyRuns) this.bill = undefined;
    const result = write();
    this.top = top;
    this.known = known;
    this.bill = this.jumps === jumps ? bill : undefined;
    return result;
  }

  /** What `write` adds is returned instead of being added. */
  capture<Result>(write: () => Result): [statements: Code[], result: Result] {
    const outer = this.statements;
    const inner: Code[] = [];
    this.statements = inner;
    const result = this.inner(write);
    this.statements = outer;
    return [inner, result];
  }

  block<Result>(head: Code, write: () => Result, surelyRuns = false): Result {
    this.add(js`${head} {`);
    const result = this.inner(write, surelyRuns);
    this.add(js`}`);
    return result;
  }

  /** A block that is entered just once, such as one with a label. */
  scope<Result>(head: Code, write: () => Result): Result {
    return this.block(head, write, true);
  }

  loop(head: Code, write: () => void): void {
    this.loops++;
    const { runsOnce } = this;
    this.mayMove();
    this.runsOnce = false;
    this.block(head, write);
    this.runsOnce = runsOnce;
  }

  /** A loop whose counter runs from `first` up to `end`, which is evaluated on every turn. */
  count(first: Piece, end: Piece, write: (counter: Code) => void): void {
    const counter = this.temporary();
    this.loop(js`for (${counter} = ${first}; ${counter} < ${end}; ${counter}++)`, () =>
      write(counter),
    );
  }

  /** Writes a turn that costs at least `work`, for a loop that may repeat its code. */
  turn(work: number, write: () => void): Turn {
    const { size, copied, loops, jumps, runsOnce } = this;
    const bill = { work };
    this.mayMove();
    const [statements] = this.capture(() => {
      this.bill = bill;
      this.runsOnce = false;
      write();
      this.runsOnce = runsOnce;
      this.jumps = jumps;
    });
    return {
      code: js`do { ${lines(statements)} } while (false);`,
      work: bill.work,
      size: this.size - size + this.copied - copied,
      hasLoops: this.loops > loops,
    };
  }

  pay(work: Code | number, place: Span): void {
    if (typeof work !== 'number') return this.add(payment(work, place));
    if (this.bill) return void (this.bill.work += work);
    const bill = (this.bill = { work });
    this.add(later(() => payment(bill.work, place)));
  }

  /** Evaluates a call of the runtime that may throw a `Refusal`, which is then blamed on `place`. */
  attempt(call: Code, place: Span): Code {
    this.add(js`meter.at = ${place.start};`);
    return this.temporary(call);
  }

  /** The body of the function. */
  finish(): Code {
    const names = Array.from({ length: this.temporaries }, (_, index) => atom`t${index}`);
    const constants = [...this.constants].map(([value, copy]) => js`${copy} = +${value}`);
    return lines([js`var ${commas([LOCAL_COPIES, ...constants, ...names])};`, ...this.statements]);
  }
}
