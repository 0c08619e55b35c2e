// Writes the statements of one generated function.
//
// Whatever has an effect, or reads something that can change, is written at once as a statement and
// its result put in a temporary. The code of a value is therefore free of effects and stays true, so
// it may be used later or not at all, and a loop can be written in the middle of an expression.
import type { Span } from '../errors.ts';
import { Refusal } from '../host.ts';
import { atom, type Code, commas, js, lines, linked, type Piece } from './code.ts';

function refuse(problem: string): never {
  throw new Refusal(problem);
}

/** An expression that stops the program. */
export function fault(place: Span, problem: string): Code {
  return js`(meter.at = ${place.start}, ${refuse}(${linked(problem)}))`;
}

/** An engine checks what an outer variable holds at every use, and a local one only once. */
const LOCAL_COPIES = js`meter = theMeter, world = theWorld, stream = theStream, found = theFound, grid = theGrid, store = theStore`;

/** The temporaries and the part of the `found` stack that are in use. */
export interface Mark {
  readonly temporaries: number;
  readonly top: Code;
}

export class Writer {
  /** The local variables declared so far. */
  variables = 0;
  /** The statements written so far. An engine does not optimise a function that is too long. */
  size = 0;
  /** Where the free part of the `found` stack begins. */
  top: Code;
  private statements: Code[] = [];
  private temporariesInUse = 0;
  private temporaries = 0;

  constructor(top = atom`0`) {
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

  /** What `write` adds is returned instead of being added. */
  capture<Result>(write: () => Result): [statements: Code[], result: Result] {
    const { statements: outer, top } = this;
    const inner: Code[] = [];
    this.statements = inner;
    const result = write();
    this.statements = outer;
    this.top = top;
    return [inner, result];
  }

  block<Result>(head: Code, write: () => Result): Result {
    const { top } = this;
    this.add(js`${head} {`);
    const result = write();
    this.top = top;
    this.add(js`}`);
    return result;
  }

  /** A loop whose counter runs from `first` up to `end`, which is evaluated on every turn. */
  count(first: Piece, end: Piece, write: (counter: Code) => void): void {
    const counter = this.temporary();
    this.block(js`for (${counter} = ${first}; ${counter} < ${end}; ${counter}++)`, () =>
      write(counter),
    );
  }

  pay(work: Piece, place: Span): void {
    this.add(js`if ((meter.fuel -= ${work}) < 0) meter.refill(${place.start});`);
  }

  /** Evaluates a call of the runtime that may throw a `Refusal`, which is then blamed on `place`. */
  attempt(call: Code, place: Span): Code {
    this.add(js`meter.at = ${place.start};`);
    return this.temporary(call);
  }

  /** The body of the function. */
  finish(): Code {
    const names = Array.from({ length: this.temporaries }, (_, index) => atom`t${index}`);
    return lines([js`var ${commas([LOCAL_COPIES, ...names])};`, ...this.statements]);
  }
}
