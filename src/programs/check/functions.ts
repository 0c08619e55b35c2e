// Calls of the program's own functions. Each call gets its own copy of the function.
import type { Function as FunctionNode, Node } from 'acorn';
import { atom, type Code, commas, js, later } from '../emit/code.ts';
import { type Mark, Writer } from '../emit/writer.ts';
import { namesIn } from '../parse/outline.ts';
import {
  isData,
  isNothing,
  nounOf,
  type Shape,
  shapeOf,
  Slot,
  type Type,
  typeOf,
} from '../types.ts';
import { bind } from './assignments.ts';
import {
  type Closure,
  type Context,
  Copy,
  NO_JUMPS,
  type Operand,
  type Unmade,
  UNREACHED,
  type Value,
} from './context.ts';
import { declare, inScope } from './scopes.ts';
import { codedForm, lasting, made, misfit, NO_VALUE, present } from './values.ts';

/** After this many copies of a function, calls with arguments of the same sorts share one. */
const MOST_COPIES = 24;
/** How many copies of one function may be inside each other before the innermost is reused. */
const MOST_NESTED = 3;
/** A call counts as one level deeper for each time that it has this many variables. */
const VARIABLES_PER_LEVEL = 64;

/** A named function up to so many characters goes inline, in one of up to so many statements. */
const INLINE = { characters: 2500, statements: 500 };

/** What checking each function that a value may be counts as, in pieces of syntax. */
const EFFORT_OF_A_CALL = 20;

const restOf = ({ params }: FunctionNode): number =>
  params.findIndex(({ type }) => type === 'RestElement');

/** The most arguments that it makes use of. */
export const arityOf = (node: FunctionNode): number =>
  restOf(node) < 0 ? node.params.length : Infinity;

/** Walks the body of the current copy. `leave` writes a `return`. */
function walkBody(
  c: Context,
  node: FunctionNode,
  args: readonly Value[],
  leave: (value: Operand) => void,
): void {
  const { copy } = c;
  const giveBack = (value: Operand): void => {
    const isBare = value.node === node || value.node.type === 'ReturnStatement';
    if (!isBare && !copy.givesValue) copy.givesValue = c.types.changed = true;
    c.types.put(copy.result, value.type);
    leave(value);
  };
  c.within({ jumps: { ...NO_JUMPS, leave: giveBack } }, () =>
    inScope(c, node, 'parameters', () => {
      const names = node.params.flatMap(namesIn);
      for (const id of names) declare(c, id, false);
      // As in `const f = function again() { … again() … }`.
      const own = node.type === 'FunctionExpression' ? node.id : undefined;
      if (own && !names.some(({ name }) => name === own.name))
        Object.assign(declare(c, own, true), { closure: copy.closure, ready: true });
      node.params.forEach((pattern, index) => {
        const target = pattern.type === 'RestElement' ? pattern.argument : pattern;
        const { type, code, unmade, filledIn } = args[index];
        const coded = codedForm(c, args[index]);
        bind(c, target, { type, code, unmade, filledIn, coded, node: pattern }, true);
      });
      if (node.body.type !== 'BlockStatement') giveBack(c.unmade(node.body));
      else if (c.statement(node.body)) giveBack({ ...NO_VALUE, node });
    }),
  );
}

/** Whether this is the expression that the function ends by giving. */
function isLastResult({ body }: FunctionNode, result: Node): boolean {
  const last = body.type === 'BlockStatement' ? body.body.at(-1) : undefined;
  return result === (last?.type === 'ReturnStatement' ? last.argument : body);
}

/** Writes the body where the call is. The caller pays for its work. */
function inline(
  c: Context,
  closure: Closure,
  args: readonly Value[],
  node: Node,
  tag: string,
): Value {
  const copy = c.recall(
    c.memos.copies,
    node,
    `${tag} ${closure.id}`,
    () => new Copy(c.nextNumber(), c.region.id, closure),
  );
  const result = c.out.temporary();
  const label = c.label();
  const given = closure.node.params.map((_, index) => args[index] ?? NO_VALUE);
  const spellings: string[] = [];
  // Other forms of the result are kept only if there is no other result, or all are coded text.
  const spare = c.out.temporary();
  let forms: Pick<Value, 'filledIn' | 'truth'> = {};
  let exits = 0;
  let codedExits = 0;
  let list: { unmade: Unmade; mark: Mark } | undefined;
  const leave = (given: Operand): void => {
    const isOnlyExit = exits++ === 0 && isLastResult(closure.node, given.node);
    const value = isOnlyExit ? lasting(given) : made(given);
    spellings.push(...(value.spellings ?? []));
    const form = isOnlyExit && (value.filledIn ?? value.truth);
    const coded = form ? undefined : codedForm(c, value);
    if (coded) codedExits++;
    const spared = form || coded;
    if (spared) c.out.add(js`${spare} = ${spared};`);
    if (form) forms = value.filledIn ? { filledIn: spare } : { truth: spare };
    if (value.unmade) list = { unmade: value.unmade, mark: c.out.mark() };
    else c.out.add(js`${result} = ${value.code}; break ${label.code};`);
  };
  c.out.scope(js`${label.code}:`, () => {
    const { jumps } = c.out;
    c.within({ copy, scope: closure.scope }, () => walkBody(c, closure.node, given, leave));
    c.out.jumps = jumps;
  });
  if (list) c.out.resume(list.mark);
  const missing = !copy.givesValue;
  return {
    type: copy.result.type,
    code: result,
    unmade: list?.unmade,
    ...forms,
    coded: exits > 0 && codedExits === exits ? spare : undefined,
    spellings,
    missing,
  };
}

/**
 * V8 inlines only so much itself, and a call that it leaves allocates for each fraction and list.
 * A program with recursion has none of this, so that its calls nest as deep as they are written.
 */
function goesInline(c: Context, node: FunctionNode): boolean {
  const isActive =
    c.inlined.includes(node) || c.callers.some((copy) => copy.closure?.node === node);
  const fits = node.end - node.start <= INLINE.characters && c.out.size <= INLINE.statements;
  return fits && !isActive && !c.recursive && !c.isStrained;
}

function define(c: Context, copy: Copy, { node, scope }: Closure): void {
  copy.pass = c.pass;
  const out = new Writer(atom`top`);
  const names = node.params.map((_, index) => atom`a${index}`);
  const levels = later(() => js`${Math.ceil((out.frameSize + 1) / VARIABLES_PER_LEVEL)}`);
  const ifRecursive = (code: Code): Code => later(() => (c.recursive ? code : js``));
  c.callers.push(copy);
  c.within({ copy, scope, out }, () => {
    out.pay(c.workOf(node), node);
    out.add(ifRecursive(js`meter.descend(${levels}, ${node.start});`));
    const args = names.map((code, index) => ({ type: copy.parameters[index].type, code }));
    walkBody(c, node, args, (value) => {
      const { code } = made(value);
      out.add(js`${ifRecursive(js`meter.depth -= ${levels};`)} return ${code};`);
    });
  });
  c.callers.pop();
  const parameters = names.map((name, index) => (index === restOf(node) ? js`...${name}` : name));
  copy.definition = js`const g${copy.id} = (top, ${commas(parameters)}) => {\n${out.finish()}\n};`;
}

/** The shape of an argument that one copy cannot share with a different one. */
function identityOf(type: Type): Shape | undefined {
  const shape = shapeOf(type);
  return isData(shape) ? undefined : shape;
}

/** Functions go by their place in the source, since each new copy makes new closures without end. */
function sortOf(c: Context, type: Type): string {
  const shape = shapeOf(type);
  if (shape?.kind === 'function')
    return `function at ${Math.min(...[...shape.closures].map((id) => c.closures[id].node.start))}`;
  return shape?.kind === 'list' ? `list of ${nounOf(shape.entry.type)}` : nounOf(type);
}

function copyFor(c: Context, closure: Closure, args: readonly Value[], call: number): Copy {
  const active = c.callers.filter(
    (copy) => copy.closure === closure && copy.region === c.region.id,
  );
  const fits = (copy: Copy): boolean =>
    copy.parameters.every((slot, index) => {
      const [has, gets] = [identityOf(slot.type), args[index] && identityOf(args[index].type)];
      return !has || !gets || has === gets;
    });
  const recurring = active.findLast(fits) ?? active[MOST_NESTED - 1];
  if (recurring) return recurring;
  const own = closure.copies.has(`${call}`) || closure.copies.size < MOST_COPIES;
  const key = own ? `${call}` : `${c.region.id}: ${args.map(({ type }) => sortOf(c, type)).join()}`;
  const copy = closure.copies.get(key) ?? new Copy(c.nextNumber(), c.region.id, closure);
  closure.copies.set(key, copy);
  return copy;
}

function enter(c: Context, closure: Closure, args: readonly Value[], call: number): Copy {
  const copy = copyFor(c, closure, args, call);
  closure.node.params.forEach((pattern, index) => {
    const slot = (copy.parameters[index] ??= new Slot(false));
    if (pattern.type !== 'RestElement') return c.types.put(slot, (args[index] ?? NO_VALUE).type);
    const rest = c.within({ copy }, () => c.listAt(pattern, UNREACHED.type));
    for (const { type } of args.slice(index)) c.types.put(c.types.entryOf(rest), type);
    c.types.put(slot, typeOf(rest));
    c.keep(rest, args.length, pattern);
  });
  if (c.callers.includes(copy) && !c.recursive) c.recursive = c.types.changed = true;
  if (copy.pass !== c.pass) define(c, copy, closure);
  return copy;
}

export function callClosure(
  c: Context,
  callee: Operand,
  args: readonly Value[],
  node: Node,
  tag: string,
): Value {
  const { closure } = callee;
  if (closure && restOf(closure.node) < 0) {
    if (callee.inline) return inline(c, closure, args, node, tag);
    if (goesInline(c, closure.node)) {
      c.out.pay(c.workOf(closure.node), closure.node);
      c.inlined.push(closure.node);
      const result = inline(c, closure, args, node, tag);
      c.inlined.pop();
      return result;
    }
  }
  c.out.mayMove();
  c.out.killings++;
  c.out.mayAskAnything = true;
  const call = c.recall(c.memos.numbers, node, `call ${tag}`, () => c.nextNumber());
  const codes = commas([c.out.top, ...args.map((value) => made({ ...value, node }).code)]);
  if (closure) {
    const copy = enter(c, closure, args, call);
    return {
      type: copy.result.type,
      code: c.out.temporary(js`g${copy.id}(${codes})`),
      missing: !copy.givesValue,
    };
  }
  const value = present(c, callee, 'function to call', node);
  const shape = shapeOf(value.type);
  if (isNothing(value.type)) return UNREACHED;
  if (shape?.kind !== 'function') throw misfit(callee, 'a function, such as `(x) => x > 0`');
  let { type } = UNREACHED;
  for (const id of shape.closures) {
    const copy = c.visit(node, () => enter(c, c.closures[id], args, call), EFFORT_OF_A_CALL);
    c.closures[id].calls.set(call, copy);
    type = c.types.join(type, copy.result.type);
  }
  return { type, code: c.out.temporary(js`${value.code}.c${call}(${codes})`) };
}
