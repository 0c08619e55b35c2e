import type {
  AnyNode,
  ChainExpression,
  Function as FunctionNode,
  Identifier,
  MemberExpression,
  Node,
} from 'acorn';
import { atom, type Code, js, later } from '../emit/code.ts';
import { Mistake } from '../errors.ts';
import { BOOLEAN, isOnly, NULL, NULLISH, orElse, plain, UNDEFINED, without } from '../types.ts';
import { assignment, dottedName, update } from './assignments.ts';
import { call, construct, optionalLink } from './calls.ts';
import type { Context, Operand, Value } from './context.ts';
import { readIndex } from './indexing.ts';
import { listLiteral, recordLiteral, template } from './literals.ts';
import { callableValue, memberOf, readMember } from './members.ts';
import { binary, branch, logical, unary } from './operators.ts';
import {
  closureAt,
  definitionsOf,
  functionValue,
  lookUp,
  payForFunction,
  readVariable,
  unknownName,
} from './scopes.ts';
import { lasting, literalOf, made, NO_VALUE, standInFor } from './values.ts';

function identifier(c: Context, node: Identifier): Value {
  const binding = lookUp(c, node.name);
  if (binding?.closure && !binding.top) payForFunction(c, binding.closure.node);
  if (binding) return readVariable(c, binding, node);
  const builtIn = c.globals.get(node.name);
  if (!builtIn) throw unknownName(c, node);
  return builtIn.read?.(c, { ...NO_VALUE, node }, node) ?? callableValue(c, node.name, builtIn);
}

function member(c: Context, node: MemberExpression, lenient: boolean): Value {
  const object = optionalLink(c, c.unmade(node.object, node.optional), node.optional);
  const name = dottedName(node);
  if (name !== undefined) return readMember(c, object, name, node.property);
  const list = node.property.type === 'Literal' ? object : lasting(object);
  return readIndex(c, list, c.expression(node.property), node, lenient);
}

/** `agent?.field` without a branch, for a field of one plain sort and an agent that is −1 if missing. */
function peek(c: Context, object: Operand, name: string, node: Node): Value | undefined {
  const { type, filledIn: handle } = object;
  const slot = memberOf(c, type, name)?.slot;
  if (!handle || !slot || slot.type.shape || !(type.plain & NULLISH)) return undefined;
  const standIn = standInFor(slot.type);
  if (!standIn && !isOnly(slot.type, BOOLEAN)) return undefined;
  const anyone = { type: without(type, NULLISH), code: js`${handle} & ~(${handle} >> 31)`, node };
  const { code: field, coded } = readMember(c, anyone, name, node);
  const isThere = js`(${handle} >= 0)`;
  return {
    type: orElse(slot.type, UNDEFINED),
    code: js`(${isThere} ? ${field} : undefined)`,
    filledIn: standIn && js`(${isThere} ? ${field} : ${standIn})`,
    peeked: { isThere, field, coded: coded && js`(${coded} | (${handle} >> 31))` },
  };
}

const hasOptionalLink = (node: AnyNode): boolean =>
  node.type === 'MemberExpression'
    ? node.optional || hasOptionalLink(node.object)
    : node.type === 'CallExpression' && (node.optional || hasOptionalLink(node.callee));

/**
 * What comes before a chain's last `?.`. A chain of fields is worked out by itself, since `a?.b?.c`
 * is `(a?.b)?.c`. Undefined for any other chain, which may hold a list that is better left unmade.
 */
function beforeLastLink(c: Context, { object }: MemberExpression): Operand | undefined {
  if (!hasOptionalLink(object)) return c.unmade(object, true);
  if (object.type !== 'MemberExpression' || object.computed) return undefined;
  return { ...leavable(c, object, () => c.expression(object, true)), node: object };
}

function chain(c: Context, node: ChainExpression, lenient: boolean): Value {
  const link = node.expression;
  const whole = (): Value => leavable(c, node, () => c.expression(link, lenient));
  if (link.type !== 'MemberExpression' || !link.optional) return whole();
  const name = dottedName(link);
  const object = name === undefined ? undefined : beforeLastLink(c, link);
  if (name === undefined || !object) return whole();
  return (
    peek(c, object, name, link.property) ??
    leavable(c, node, () => readMember(c, optionalLink(c, object, true), name, link.property))
  );
}

/** The value of `walk`, or undefined if a `?.` in it meets null. */
function leavable(c: Context, node: Node, walk: () => Value): Value {
  const label = c.label();
  const result = c.out.temporary(js`undefined`);
  const filledIn = c.out.temporary();
  let standIn: Code | undefined;
  c.out.add(later(() => (standIn ? js`${filledIn} = ${standIn};` : js``)));
  const { type } = c.out.scope(js`${label.code}:`, () => {
    const value = made({ ...c.within({ jumps: { ...c.jumps, chain: label } }, walk), node });
    c.out.add(js`${result} = ${value.code};`);
    if (value.filledIn || !(value.type.plain & NULLISH)) standIn = standInFor(value.type);
    if (standIn) c.out.add(js`${filledIn} = ${value.filledIn ?? result};`);
    return value;
  });
  return {
    type: orElse(type, label.used ? UNDEFINED : 0),
    code: result,
    filledIn: standIn && filledIn,
  };
}

function functionLiteral(c: Context, node: FunctionNode): Value {
  const closure = closureAt(c, node);
  payForFunction(c, node);
  const result = c.out.temporary();
  const { type, code } = functionValue(c, closure);
  c.out.add(js`{ ${definitionsOf(c, closure)} ${result} = ${code}; }`);
  return { type, code: result };
}

export function expression(c: Context, node: AnyNode, lenient: boolean): Value {
  switch (node.type) {
    case 'Literal':
      if (
        typeof node.value === 'string' ||
        typeof node.value === 'number' ||
        typeof node.value === 'boolean'
      ) {
        return literalOf(node.value, node);
      }
      return { type: plain(NULL), code: atom`null` };
    case 'TemplateLiteral':
      return template(c, node);
    case 'ArrayExpression':
      return listLiteral(c, node);
    case 'ObjectExpression':
      return recordLiteral(c, node);
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
      return functionLiteral(c, node);
    case 'Identifier':
      return identifier(c, node);
    case 'MemberExpression':
      return member(c, node, lenient);
    case 'ChainExpression':
      return chain(c, node, lenient);
    case 'CallExpression':
      return call(c, node);
    case 'NewExpression':
      return construct(c, node);
    case 'UnaryExpression':
      return unary(c, node);
    case 'BinaryExpression':
      return binary(c, node.operator, c.expression(node.left), c.expression(node.right), node);
    case 'LogicalExpression':
      return logical(c, node.operator, c.expression(node.left, node.operator === '??'), () =>
        c.expression(node.right, lenient),
      );
    case 'ConditionalExpression':
      return branch(
        c,
        c.condition(node.test),
        () => c.expression(node.consequent),
        () => c.expression(node.alternate),
      );
    case 'AssignmentExpression':
      return assignment(c, node);
    case 'UpdateExpression':
      return update(c, node);
    case 'SequenceExpression':
      return node.expressions.map((part) => c.expression(part))[node.expressions.length - 1];
    default:
      throw new Mistake(node, 'Programs cannot use this part of JavaScript.');
  }
}
