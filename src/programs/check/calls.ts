// Works out what a call calls, and evaluates its arguments.
import type { AnyNode, CallExpression, MemberExpression, NewExpression, Node } from 'acorn';
import { counted } from '../../core/text/words.ts';
import { js } from '../emit/code.ts';
import { Mistake } from '../errors.ts';
import { FOREIGN_NAMES } from '../parse/habits.ts';
import { named } from '../spelling.ts';
import { isNothing, nounOf, NULLISH, shapeOf, without } from '../types.ts';
import { dottedName } from './assignments.ts';
import { type Context, type Member, type Operand, UNREACHED, type Value } from './context.ts';
import { arityOf, callClosure } from './functions.ts';
import { memberOf, readMember } from './members.ts';
import { closureAt, definitionsOf, functionValue, lookUp } from './scopes.ts';
import { held, isNullish, lasting, made, NO_VALUE, present } from './values.ts';

/** Engines limit the arguments of a call. */
const MOST_ARGUMENTS = 250;

type CallNode = CallExpression | NewExpression;

/** Evaluating it cannot change the world, so a query before it can safely wait. */
const isQuiet = ({ type }: AnyNode): boolean =>
  /^(Identifier|Literal|(Arrow)?FunctionExpression)$/.test(type);

/** Leaves the chain that it is in if a `?.` follows a value that is null. */
export function optionalLink(c: Context, value: Operand, optional: boolean): Operand {
  const { chain } = c.jumps;
  if (!optional || !chain || !(value.type.plain & NULLISH)) return value;
  const code = c.out.hold(value.code);
  chain.used = true;
  c.out.add(js`if (${isNullish({ ...value, code })}) break ${chain.code};`);
  return { type: without(value.type, NULLISH), code: value.filledIn ?? code, node: value.node };
}

/** A function that is only called on the spot, and so need not be made as a value. */
export function callback(c: Context, node: AnyNode): Operand {
  if (node.type !== 'ArrowFunctionExpression' && node.type !== 'FunctionExpression') {
    const closure = node.type === 'Identifier' ? lookUp(c, node.name)?.closure : undefined;
    return closure ? { ...functionValue(c, closure), node } : c.expression(node);
  }
  const closure = closureAt(c, node);
  c.out.add(definitionsOf(c, closure));
  return { ...functionValue(c, closure), inline: true, node };
}

/** `ready` does what must be done to an argument's unmade list before the next is evaluated. */
function argumentsOf(
  c: Context,
  node: CallNode,
  ready: (value: Operand, index: number) => Operand,
  member?: Member,
): Operand[] {
  if (node.arguments.length > MOST_ARGUMENTS)
    throw new Mistake(node, `A call can have up to ${MOST_ARGUMENTS} arguments. Pass a list.`);
  return node.arguments.flatMap((argument, index): Operand[] => {
    if (argument.type !== 'SpreadElement')
      return [
        index === member?.callback ? callback(c, argument) : ready(c.unmade(argument), index),
      ];
    const list = c.expression(argument.argument);
    if (member?.arity?.[1] === Infinity) return [{ ...list, spread: true }];
    const { type, code } = present(c, list, 'entries', argument);
    const shape = shapeOf(type);
    if (isNothing(type)) return [{ ...UNREACHED, node: argument, spread: true }];
    if (shape?.kind !== 'list' || !shape.positions || shape.positions.length > MOST_ARGUMENTS) {
      throw new Mistake(
        argument,
        'Here `...` needs a list of fixed length, such as `[x, y]`. Pass the list itself, or its entries one by one.',
      );
    }
    return shape.positions.map((slot, at) => ({
      type: slot.type,
      code: c.out.temporary(js`${code}[${at}]`),
      node: argument,
    }));
  });
}

function checkCount(
  name: string,
  [fewest, most]: readonly [number, number],
  count: number,
  node: Node,
  usage = '',
): void {
  if (count >= fewest && count <= most) return;
  const wanted =
    most === 0
      ? 'no arguments'
      : fewest === most
        ? counted(most, 'argument')
        : count < fewest
          ? `at least ${counted(fewest, 'argument')}`
          : `at most ${counted(most, 'argument')}`;
  throw new Mistake(node, `${named(name)} takes ${wanted}, but here it gets ${count}.${usage}`);
}

/** " Write `random(low, high)`.", from a signature. */
function usageOf(name: string, { signature }: Member): string {
  const inner = signature?.replace(/\([^()]*\) =>/g, '').match(/[(,] ?(\.\.\.)?\w+(?=\??:)/g);
  return inner ? ` Write \`${name}${inner.join('')})\`.` : '';
}

function callMember(
  c: Context,
  name: string,
  member: Member,
  self: Operand,
  node: CallNode,
  isGlobal: boolean,
): Value {
  if (!member.call)
    throw new Mistake(node, `${named(name)} is not a function. Leave out the round brackets.`);
  const quiet = node.arguments.slice(isGlobal ? 1 : 0).every(isQuiet);
  const fused = (list: Operand): Operand =>
    !member.fuses ? made(list) : quiet ? list : lasting(list);
  const ready = self.unmade?.blanks && name === 'fill' ? self : fused(self);
  const args = argumentsOf(
    c,
    node,
    (value, index) => (isGlobal && index === 0 ? fused(value) : made(value)),
    member,
  );
  const arity = member.arity ?? [0, 0];
  if (arity[1] < Infinity && args.some(({ spread }) => spread)) return UNREACHED;
  checkCount(name, arity, args.length, node, usageOf(name, member));
  return member.call(c, { node, name, self: ready, args });
}

export function invoke(
  c: Context,
  callee: Operand,
  args: readonly Value[],
  node: Node,
  tag: string,
): Value {
  const callable = c.traitsOf(callee.type)?.callable;
  if (!callable) return callClosure(c, callee, args, node, tag);
  const { name, member } = callable;
  const [fewest, most] = member.arity ?? [0, 0];
  if (!member.call || fewest !== most || args.length < fewest) {
    throw new Mistake(
      callee.node,
      `Say what ${named(name)} is to be given, as in ${named(`(x) => ${name}(x)`)}.`,
    );
  }
  const operands = args.slice(0, most).map((value) => ({ ...value, node: callee.node }));
  return member.call(c, {
    node: callee.node,
    name,
    self: present(c, callee, 'function to call', node),
    args: operands,
  });
}

function callValue(c: Context, value: Operand, name: string, node: CallExpression): Value {
  const callee = optionalLink(c, value, node.optional);
  const callable = c.traitsOf(callee.type)?.callable;
  if (callable)
    return callMember(
      c,
      callable.name,
      callable.member,
      present(c, callee, 'function to call', node),
      node,
      true,
    );
  const { shape, plain: bits } = callee.type;
  if (shape ? shape.kind !== 'function' : bits & ~NULLISH) {
    const advice =
      shape?.kind === 'list'
        ? 'For an entry, use square brackets.'
        : 'Leave out the round brackets, or put an operator or a `;` before them.';
    throw new Mistake(node, `${name} is ${nounOf(callee.type)}, not a function. ${advice}`);
  }
  const args = argumentsOf(c, node, lasting);
  if (args.some(({ spread }) => spread)) return UNREACHED;
  if (callee.closure && node.callee.type === 'Identifier') {
    checkCount(node.callee.name, [0, arityOf(callee.closure.node)], args.length, node);
  }
  return callClosure(c, callee, args, node, '');
}

function callMethod(
  c: Context,
  callee: MemberExpression,
  name: string,
  node: CallExpression,
): Value {
  const object = optionalLink(c, c.unmade(callee.object, callee.optional), callee.optional);
  const self = present(c, object, named(name), callee.property);
  const member = memberOf(c, self.type, name);
  if (member) return callMember(c, name, member, held(c, self), node, false);
  return callValue(
    c,
    { ...readMember(c, self, name, callee.property), node: callee },
    named(name),
    node,
  );
}

export function call(c: Context, node: CallExpression): Value {
  const { callee } = node;
  if (callee.type === 'MemberExpression') {
    const name = dottedName(callee);
    if (name !== undefined) return callMethod(c, callee, name, node);
  }
  if (callee.type !== 'Identifier')
    return callValue(c, c.expression(callee, node.optional), 'This', node);
  const builtIn = lookUp(c, callee.name) ? undefined : c.globals.get(callee.name);
  if (!builtIn) return callValue(c, callback(c, callee), named(callee.name), node);
  if (/^(Set|Map)$/.test(callee.name))
    throw new Mistake(node, `Write \`new\` before ${named(callee.name)}.`);
  return callMember(c, callee.name, builtIn, { ...NO_VALUE, node: callee }, node, true);
}

export function construct(c: Context, node: NewExpression): Value {
  const { callee } = node;
  const name = callee.type === 'Identifier' && !lookUp(c, callee.name) ? callee.name : '';
  const member = /^(Set|Map|Array)$/.test(name) ? c.globals.get(name) : undefined;
  if (member) return callMember(c, name, member, { ...NO_VALUE, node: callee }, node, true);
  const habit = FOREIGN_NAMES.get(name);
  throw new Mistake(
    node,
    `\`new\` only makes a Set, a Map or an Array. ${habit ?? 'Make a list with `[]`, a record with `{ x: 1 }`, and agents with `create`.'}`,
  );
}
