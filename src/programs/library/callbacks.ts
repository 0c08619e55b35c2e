// What the built-ins that call a function for each entry of a list have in common.
import type { Call, Context, Operand, Sequence, Value } from '../check/context.ts';
import { arityOf } from '../check/functions.ts';
import { sequenceOf } from '../check/sequences.ts';
import { aNumber, isCallable, made, misfit } from '../check/values.ts';
import { type Code, js } from '../emit/code.ts';
import { COST } from '../limits.ts';
import { isNothing, NULLISH } from '../types.ts';

export interface Turn {
  readonly entry: Operand;
  readonly index: Code;
  /** Calls the function, with `leading` before the entry. Without a function, gives the entry. */
  apply(this: void, ...leading: Value[]): Operand;
  /** As `apply`, but a list that it gives may be unmade. */
  applyUnmade(this: void): Operand;
}

export interface CallbackLoop {
  readonly sequence: Sequence;
  run(turn: (turn: Turn) => void): void;
  /** As `run`, for turns that may leave the loop. */
  search(turn: (turn: Turn, exit: Code) => void): void;
}

export function checkCallback(c: Context, callback: Operand): void {
  const { type } = callback;
  if (!isCallable(c, type) && !isNothing({ ...type, plain: type.plain & ~NULLISH })) {
    throw misfit(callback, 'a function, such as `(x) => x > 0`');
  }
}

/** The work of each call of a function that is written inline, and so does not pay for itself. */
export const inlineWork = (c: Context, callback?: Operand): number =>
  callback?.inline ? c.workOf(callback.node) : 0;

export function callbackLoop(
  c: Context,
  { node }: Call,
  source: Operand,
  callback?: Operand,
  leadingCount = 0,
): CallbackLoop {
  if (callback) checkCallback(c, callback);
  const arity = !callback
    ? 0
    : callback.closure
      ? arityOf(callback.closure.node)
      : c.traitsOf(callback.type)
        ? 1 + leadingCount
        : Infinity;
  // The last argument that a function can take is the list itself, which then has to exist.
  const list = arity > leadingCount + 2 ? made(source) : source;
  const sequence = sequenceOf(c, list, node);
  const write = (turn: (turn: Turn, exit: Code) => void, whole: boolean): void => {
    const label = c.label();
    const index = c.out.temporary(js`-1`);
    const visit = (code: Code): void => {
      // Without a check for overflow, the engine can drop an index that goes unused.
      c.out.add(js`${index} = (${index} + 1) | 0;`);
      const entry = { type: sequence.entry, code, node: source.node };
      const applyUnmade = (...leading: Value[]): Operand => {
        if (!callback) return entry;
        const args = [...leading, entry, aNumber(index), { type: list.type, code: list.code }];
        return { ...c.invoke(callback, args.slice(0, arity), node), node: callback.node };
      };
      const apply = (...leading: Value[]): Operand => made(applyUnmade(...leading));
      turn({ entry, index, apply, applyUnmade }, js`break ${label.code};`);
    };
    c.out.scope(js`${label.code}:`, () =>
      sequence.each(COST.entry + inlineWork(c, callback), visit, { whole }),
    );
  };
  return { sequence, run: (turn) => write(turn, true), search: (turn) => write(turn, false) };
}
