// Ties the parts of the walk together, and keeps it within bounds.
import type { AnyNode, Node, Statement } from 'acorn';
import type { Code } from '../emit/code.ts';
import { Mistake } from '../errors.ts';
import { invoke } from './calls.ts';
import { Context, type Operand, type Value } from './context.ts';
import { expression } from './expressions.ts';
import { Clash } from './inference.ts';
import { condition } from './operators.ts';
import { statement } from './statements.ts';
import { made } from './values.ts';

/** Pieces of syntax visited, over all copies and passes. Four joins of types count as one. */
const MOST_VISITS = 600_000;
/** Levels of syntax inside one another, counted through calls. */
const DEEPEST = 400;

export const TOO_INTRICATE =
  'The program is too intricate to check. Use fewer layers of functions that call one another.';

export class Checker extends Context {
  private readonly work: ReadonlyMap<Node, number>;
  private visits = 0;
  private depth = 0;

  constructor(work: ReadonlyMap<Node, number>) {
    super();
    this.work = work;
  }

  /** Repeats `walk` until it learns nothing new, and returns its last result. */
  settle<Result>(walk: () => Result): Result {
    for (;;) {
      this.pass++;
      this.doubt = undefined;
      this.types.changed = false;
      const result = walk();
      if (this.types.changed) continue;
      this.throwDoubt();
      return result;
    }
  }

  unmade(node: AnyNode, lenient = false): Operand {
    const value = this.visit(node, () => expression(this, node, lenient));
    return { ...value, node };
  }

  expression(node: AnyNode, lenient = false): Operand {
    return made(this.unmade(node, lenient));
  }

  condition(node: AnyNode): Code {
    return this.visit(node, () => condition(this, node));
  }

  statement(node: Statement, labels: readonly string[] = []): boolean {
    const walk = (): boolean => statement(this, node, labels);
    // A declaration frees its own temporaries, since its variable may still need them.
    return this.visit(
      node,
      node.type === 'VariableDeclaration' ? walk : () => this.out.statement(walk),
    );
  }

  invoke(callee: Operand, args: readonly Value[], node: Node, tag = ''): Value {
    return this.visit(node, () => invoke(this, callee, args, node, tag));
  }

  get isStrained(): boolean {
    return this.visits > MOST_VISITS / 5;
  }

  workOf(node: Node): number {
    return this.work.get(node) ?? 0;
  }

  visit<Result>(node: Node, walk: () => Result, effort = 1): Result {
    this.visits += effort;
    if (this.visits + this.types.joins / 4 > MOST_VISITS || ++this.depth > DEEPEST)
      throw new Mistake(node, TOO_INTRICATE);
    try {
      return walk();
    } catch (error) {
      throw error instanceof Clash ? new Mistake(node, error.message) : error;
    } finally {
      this.depth--;
    }
  }

  private throwDoubt(): void {
    if (this.doubt) throw this.doubt;
  }
}
