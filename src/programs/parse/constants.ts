import type { AnyNode } from 'acorn';
import { pow } from '../../core/maths/elementary.ts';

export type Constant = number | string | boolean;

const ARITHMETIC = new Map<string, (left: number, right: number) => number>([
  ['+', (left, right) => left + right],
  ['-', (left, right) => left - right],
  ['*', (left, right) => left * right],
  ['/', (left, right) => left / right],
  ['**', pow],
]);

/** The value of an expression that can be told without running anything, given the `known` names. */
export function constantOf(
  node: AnyNode,
  known: ReadonlyMap<string, Constant>,
): Constant | undefined {
  switch (node.type) {
    case 'Literal':
      return typeof node.value === 'object' || typeof node.value === 'bigint'
        ? undefined
        : node.value;
    case 'TemplateLiteral':
      return node.expressions.length === 0 ? (node.quasis[0].value.cooked ?? undefined) : undefined;
    case 'Identifier':
      return known.get(node.name);
    case 'MemberExpression': {
      const { object, property } = node;
      const simple =
        object.type === 'Identifier' && property.type === 'Identifier' && !node.computed;
      return simple ? known.get(`${object.name}.${property.name}`) : undefined;
    }
    case 'UnaryExpression': {
      const value = constantOf(node.argument, known);
      return node.operator === '-' && typeof value === 'number' ? -value : undefined;
    }
    case 'BinaryExpression': {
      const left = constantOf(node.left, known);
      const right = constantOf(node.right, known);
      if (typeof left === 'number' && typeof right === 'number') {
        return ARITHMETIC.get(node.operator)?.(left, right);
      }
      const texts = typeof left === 'string' && typeof right === 'string' && node.operator === '+';
      // Without a limit, a few lines that each double a text would fill the memory.
      return texts && left.length + right.length <= 10_000 ? left + right : undefined;
    }
    default:
      return undefined;
  }
}
