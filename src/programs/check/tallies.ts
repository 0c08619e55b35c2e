// `if (test) count++` is written as arithmetic, since such a test is often hard to predict.
import type { Expression, Statement } from 'acorn';
import { js } from '../emit/code.ts';
import { isOnly, NUMBER, type Slot } from '../types.ts';
import { dottedName, placeOf } from './assignments.ts';
import type { Context } from './context.ts';
import { memberOf } from './members.ts';
import { lookUp } from './scopes.ts';
import { aNumber } from './values.ts';

/** The counter of a statement that only adds or takes away 1, and whether it adds. */
function countingIn(node: Statement): [Expression, boolean] | undefined {
  if (node.type === 'BlockStatement')
    return node.body.length === 1 ? countingIn(node.body[0]) : undefined;
  if (node.type !== 'ExpressionStatement') return undefined;
  const { expression } = node;
  if (expression.type === 'UpdateExpression')
    return [expression.argument, expression.operator === '++'];
  if (expression.type !== 'AssignmentExpression') return undefined;
  const { left, operator, right } = expression;
  const byOne = /^[+-]=$/.test(operator) && right.type === 'Literal' && right.value === 1;
  const isPlace = left.type === 'Identifier' || left.type === 'MemberExpression';
  return byOne && isPlace ? [left, operator === '+='] : undefined;
}

/** Only for a local variable or a declared field of one, which can be read and set with no effect. */
function slotOf(c: Context, node: Expression): Slot | undefined {
  const variable = node.type === 'MemberExpression' ? node.object : node;
  const binding = variable.type === 'Identifier' ? lookUp(c, variable.name) : undefined;
  if (!binding?.ready || binding.top || binding.writer !== c.out) return undefined;
  if (node.type !== 'MemberExpression') return binding.slot;
  const [{ type }, name] = [binding.slot, dottedName(node)];
  return name !== undefined && type.plain === 0 ? memberOf(c, type, name)?.slot : undefined;
}

/** Writes `if (test) body` and returns true, if it is of that form. */
export function tallies(c: Context, test: Expression, body: Statement): boolean {
  const [counter, adds] = countingIn(body) ?? [];
  const slot = counter && slotOf(c, counter);
  if (!slot || !isOnly(slot.type, NUMBER)) return false;
  const passes = js`+!!${c.condition(test)}`;
  const place = placeOf(c, counter);
  // Taking away 0 leaves −0 as it is, where adding 0 would not.
  const counted = js`(${place.read().code} - ${adds ? js`(0 - ${passes})` : passes})`;
  place.write({ ...aNumber(counted), node: counter });
  return true;
}
