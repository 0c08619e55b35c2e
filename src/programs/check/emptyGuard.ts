// Most cells of a flow are empty, and most rules for flows begin by returning if the cell is.
// The lab can pass over such cells several times as fast as the rule can.
import type { Expression, Function as FunctionNode, PrivateIdentifier, Statement } from 'acorn';

function onlyReturns(statement: Statement): boolean {
  if (statement.type !== 'BlockStatement')
    return statement.type === 'ReturnStatement' && !statement.argument;
  return statement.body.length === 1 && onlyReturns(statement.body[0]);
}

/** Whether a function begins with `if (agent.property === 0) return;`, or with `<=` or `!`. */
export function returnsIfZero({ params, body }: FunctionNode, property: string): boolean {
  const [agent] = params;
  if (params.length !== 1 || agent.type !== 'Identifier' || body.type !== 'BlockStatement')
    return false;
  const first = body.body.at(0);
  if (first?.type !== 'IfStatement' || !onlyReturns(first.consequent)) return false;

  const isProperty = (node: Expression | PrivateIdentifier): boolean =>
    node.type === 'MemberExpression' &&
    !node.computed &&
    node.object.type === 'Identifier' &&
    node.object.name === agent.name &&
    node.property.type === 'Identifier' &&
    node.property.name === property;
  const { test } = first;
  if (test.type === 'UnaryExpression') return test.operator === '!' && isProperty(test.argument);
  return (
    test.type === 'BinaryExpression' &&
    ['===', '==', '<='].includes(test.operator) &&
    isProperty(test.left) &&
    test.right.type === 'Literal' &&
    test.right.value === 0
  );
}
