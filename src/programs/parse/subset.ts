// The part of JavaScript's syntax that programs may use, and how much work each piece stands for.
import type { AnyNode, Node, Program } from 'acorn';
import { Mistake } from '../errors.ts';
import { COST, MAX_NESTING } from '../limits.ts';
import { TOO_NESTED } from './syntaxErrors.ts';

const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

const FUNCTIONS = words('FunctionDeclaration FunctionExpression ArrowFunctionExpression');
const LOOPS = words('ForStatement ForOfStatement WhileStatement DoWhileStatement');
const OBJECTS = words('ArrayExpression ObjectExpression');
const OTHERS = words(`
  Program ExportNamedDeclaration VariableDeclaration VariableDeclarator ExpressionStatement
  BlockStatement EmptyStatement IfStatement SwitchStatement SwitchCase LabeledStatement
  BreakStatement ContinueStatement ReturnStatement Identifier Literal TemplateLiteral
  TemplateElement Property SpreadElement UnaryExpression UpdateExpression BinaryExpression
  LogicalExpression ConditionalExpression AssignmentExpression SequenceExpression MemberExpression
  ChainExpression CallExpression NewExpression ArrayPattern ObjectPattern AssignmentPattern RestElement`);

const NO_CLASSES = 'Programs have no classes. Use functions, and records such as `{ x: 1, y: 2 }`.';
const NO_IMPORTS = 'A program cannot import anything. `Math` and `random` are there already.';
const NO_WAITING =
  'A program cannot wait or pause. `step` is called again on every step: keep count in a field or with `tick`.';
const EXPORT_DIRECTLY =
  'Put `export` straight before the declaration, as in `export function step() { … }`.';

const ONE_EQUALS = 'One `=` sets a value. To compare, write `===`.';

/** `while ((node = node.parent))` and `if ((prey = pick(sheep)))` are meant, so the right side decides. */
function setsInsteadOfComparing(test: AnyNode, suspectRight: RegExp): boolean {
  return (
    test.type === 'AssignmentExpression' &&
    test.operator === '=' &&
    suspectRight.test(test.right.type)
  );
}

/** Why a piece of syntax that is sometimes or never allowed is refused. */
function objectionTo(node: AnyNode): string | undefined {
  switch (node.type) {
    case 'ClassDeclaration':
    case 'ClassExpression':
      return NO_CLASSES;
    case 'ThisExpression':
      return "There is no `this`. Use the function's argument, as in `function step(robot) { robot.direction = 0; }`.";
    case 'ImportDeclaration':
    case 'ImportExpression':
    case 'MetaProperty':
      return NO_IMPORTS;
    case 'ExportDefaultDeclaration':
    case 'ExportAllDeclaration':
      return EXPORT_DIRECTLY;
    case 'ExportNamedDeclaration':
      return node.declaration ? undefined : EXPORT_DIRECTLY;
    case 'AwaitExpression':
      return NO_WAITING;
    case 'FunctionDeclaration':
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return node.async || node.generator ? NO_WAITING : undefined;
    case 'TryStatement':
    case 'ThrowStatement':
      return "Programs have no `try` or `throw`. Test with `if`, and end the run with `stop('why')`.";
    case 'ForInStatement':
      return 'To go through a list, write `for (const item of list)`, with `of` in place of `in`.';
    case 'ForOfStatement':
      return node.await ? NO_WAITING : undefined;
    case 'TaggedTemplateExpression':
      return 'Text in backticks cannot follow a value directly. Remove any lines of backticks round the program, or add round brackets or a comma.';
    case 'DebuggerStatement':
      return 'There is no debugger. Look at values with `log(…)`.';
    case 'VariableDeclaration':
      return node.kind === 'var' ? 'Write `let` or `const` in place of `var`.' : undefined;
    case 'Literal':
      if (node.regex) return 'Programs have no regular expressions.';
      return node.bigint === undefined ? undefined : 'Leave out the `n` after this number.';
    case 'Property':
      return node.kind === 'init'
        ? undefined
        : 'A record cannot have `get` or `set`. Use a function.';
    case 'UnaryExpression':
      return node.operator === 'delete'
        ? 'There is no `delete`. Set a field to `null`, or remove an entry with `list.splice(index, 1)`.'
        : undefined;
    case 'BinaryExpression':
      if (node.operator === 'instanceof') return NO_CLASSES;
      return node.operator === 'in'
        ? 'In place of `in`, write `list.includes(item)` or `set.has(item)`.'
        : undefined;
    case 'WhileStatement':
    case 'DoWhileStatement':
      return setsInsteadOfComparing(node.test, /^Literal$/) ? ONE_EQUALS : undefined;
    case 'IfStatement':
      if (setsInsteadOfComparing(node.test, /^(?!CallExpression)/)) return ONE_EQUALS;
      return node.consequent.type === 'EmptyStatement'
        ? 'The `;` after this test ends the `if`, so it controls nothing. Remove the `;`.'
        : undefined;
    default:
      return [FUNCTIONS, LOOPS, OBJECTS, OTHERS].some((allowed) => allowed.has(node.type))
        ? undefined
        : 'Programs cannot use this part of JavaScript.';
  }
}

function isNode(value: unknown): value is AnyNode {
  return typeof value === 'object' && value !== null && 'type' in value;
}

export function childrenOf(node: Node): AnyNode[] {
  const children: AnyNode[] = [];
  for (const value of Object.values(node)) {
    if (isNode(value)) children.push(value);
    else if (Array.isArray(value)) for (const item of value) if (isNode(item)) children.push(item);
  }
  return children;
}

/**
 * Refuses all other syntax. Returns the work of each node, such as one turn of a loop or one call:
 * its pieces of syntax, whichever way its tests go, without the loops and functions inside it.
 */
export function checkSubset(tree: Program): Map<Node, number> {
  const work = new Map<Node, number>();

  function visit(node: AnyNode, depth: number): number {
    const objection = depth > MAX_NESTING ? TOO_NESTED : objectionTo(node);
    if (objection) throw new Mistake(node, objection);
    const series = 'operator' in node && /^(%|\*\*)/.test(node.operator);
    let size = OBJECTS.has(node.type) ? COST.object : series ? COST.series : 1;
    // The head of a loop runs even if its body never does, so the code round the loop pays for it too.
    let head = 1;
    for (const child of childrenOf(node)) {
      const childSize = visit(child, depth + 1);
      size += childSize;
      if ('body' in node && child !== node.body) head += childSize;
    }
    work.set(node, size + COST.turn);
    if (!FUNCTIONS.has(node.type) && !LOOPS.has(node.type)) return size;
    return LOOPS.has(node.type) ? head : 1;
  }

  visit(tree, 0);
  return work;
}
