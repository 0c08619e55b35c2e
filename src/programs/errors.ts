import { InputError } from '../core/errors.ts';

/** A stretch of the source, in UTF-16 units from its beginning. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Both count from 1. */
export function positionOf(source: string, offset: number): { line: number; column: number } {
  const lines = source.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}

/** Why a program does not compile. Its message is "Line 7: " and then the `problem`. */
export class ProgramError extends InputError implements Span {
  override name = 'ProgramError';
  readonly problem: string;
  readonly line: number;
  readonly column: number;
  readonly start: number;
  readonly end: number;

  constructor(problem: string, source: string, { start, end }: Span, options?: ErrorOptions) {
    const { line, column } = positionOf(source, start);
    super(`Line ${line}: ${problem}`, options);
    this.problem = problem;
    this.line = line;
    this.column = column;
    this.start = start;
    this.end = end;
  }
}

/** An agent or a cell: a lab's by its type and handle, and a model's by its kind and id. */
export interface Culprit {
  readonly type: string;
  readonly id: number;
}

/** Why a running program could not go on. The instance is left in the middle of its work. */
export class ProgramFault extends Error {
  override name = 'ProgramFault';
  /** That of the program at fault, since one world can run several. */
  readonly source: string;
  readonly problem: string;
  readonly line: number;
  readonly column: number;
  /** In UTF-16 units from the beginning of the source. */
  readonly offset: number;
  /** The whole steps taken before the fault. */
  readonly tick: number;
  readonly agent: Culprit | undefined;

  constructor(problem: string, source: string, offset: number, tick: number, agent?: Culprit) {
    const { line, column } = positionOf(source, offset);
    super(`Line ${line}: ${problem}`);
    this.problem = problem;
    this.line = line;
    this.column = column;
    this.source = source;
    this.offset = offset;
    this.tick = tick;
    this.agent = agent;
  }
}

/** What the compiler throws inside itself. `compile` turns it into a `ProgramError`. */
export class Mistake extends Error {
  readonly span: Span;

  constructor(span: Span, problem: string) {
    super(problem);
    this.span = span;
  }
}

/** A program defines a metric that its lab already measures. */
export class TakenMetric extends Mistake {}

/** It has no class of its own, only these words: V8's and WebKit's, then Gecko's. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack size|too much recursion/.test(error.message);
}
