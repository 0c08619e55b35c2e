// Each function here returns whether the statement after its own can be reached.
import type {
  ExpressionStatement,
  IfStatement,
  Node,
  Statement,
  SwitchStatement,
  VariableDeclaration,
} from 'acorn';
import { js } from '../emit/code.ts';
import { Mistake } from '../errors.ts';
import { bind } from './assignments.ts';
import type { Context, Label } from './context.ts';
import { loop } from './loops.ts';
import { equality } from './operators.ts';
import { functionIn, hoist, inScope, lookUp } from './scopes.ts';
import { tallies } from './tallies.ts';
import { held, isCallable, NO_VALUE } from './values.ts';

function block(c: Context, node: Node, statements: readonly Statement[]): boolean {
  return inScope(c, node, 'block', () => {
    hoist(c, statements);
    return statements.map((inner) => c.statement(inner)).every(Boolean);
  });
}

/**
 * A variable's unmade list keeps its temporaries and its stack space until the end of the block.
 */
function declaration(c: Context, node: VariableDeclaration): void {
  for (const declarator of node.declarations) {
    if (functionIn(node.kind, declarator)) continue;
    const { id, init } = declarator;
    const mark = c.out.mark();
    bind(c, id, init ? c.unmade(init) : { ...NO_VALUE, node: id }, true);
    if (id.type !== 'Identifier' || !lookUp(c, id.name)?.unmade) c.out.resume(mark);
  }
}

/** A line that only works out a value is nearly always a slip. */
function effect(c: Context, { expression, directive }: ExpressionStatement): void {
  const { type } = c.expression(expression);
  if (directive !== undefined || !/^(Identifier|(Member|Binary)Expression)$/.test(expression.type))
    return;
  const compares = expression.type === 'BinaryExpression' && expression.operator.startsWith('==');
  const advice = isCallable(c, type)
    ? 'To call the function, add `()`.'
    : compares
      ? 'To set a value, write one `=`.'
      : 'To keep the result, use `=` or `+=`; to give it back, write `return` before it.';
  c.suspect(expression, `This line does nothing. ${advice}`);
}

function choose(c: Context, { test, consequent, alternate }: IfStatement): boolean {
  if (!alternate && tallies(c, test, consequent)) return true;
  const condition = c.out.statement(() => c.condition(test));
  const first = c.out.block(js`if (${condition})`, () => c.statement(consequent));
  const second = !alternate || c.out.block(js`else`, () => c.statement(alternate));
  return first || second;
}

function breakable(c: Context, name: string, walk: () => boolean): boolean {
  const exit = c.label();
  const breaks = new Map(c.jumps.breaks).set(name, exit);
  const completes = c.out.block(js`${exit.code}:`, () =>
    c.within({ jumps: { ...c.jumps, breaks } }, walk),
  );
  return completes || exit.used;
}

/** The cases may need statements of their own, so the matching one is found first, by number. */
function cases(c: Context, node: SwitchStatement): boolean {
  const subject = held(c, c.expression(node.discriminant));
  const chosen = c.out.temporary(js`-1`);
  const matched = c.label();
  c.out.block(js`${matched.code}:`, () =>
    node.cases.forEach(({ test }, index) => {
      if (!test) return;
      const matches = equality(c, js`===`, subject, c.expression(test), test);
      c.out.add(js`if (${matches}) { ${chosen} = ${index}; break ${matched.code}; }`);
    }),
  );
  return breakable(c, '', () =>
    c.out.block(js`switch (${chosen})`, () => {
      const ends = node.cases.map((option, index) =>
        c.out.block(option.test ? js`case ${index}:` : js`default:`, () =>
          block(c, option, option.consequent),
        ),
      );
      return node.cases.every(({ test }) => test) || ends[ends.length - 1];
    }),
  );
}

function jump(c: Context, label: Label | undefined, node: Node): boolean {
  if (!label) throw new Mistake(node, 'This only works inside a loop.');
  label.used = true;
  c.out.add(js`break ${label.code};`);
  c.out.mayJump();
  return false;
}

export function statement(c: Context, node: Statement, labels: readonly string[]): boolean {
  switch (node.type) {
    case 'EmptyStatement':
    case 'FunctionDeclaration':
      return true;
    case 'VariableDeclaration':
      declaration(c, node);
      return true;
    case 'ExpressionStatement':
      effect(c, node);
      return true;
    case 'BlockStatement':
      return c.out.scope(js``, () => block(c, node, node.body));
    case 'IfStatement':
      return choose(c, node);
    case 'SwitchStatement':
      return cases(c, node);
    case 'ForStatement':
    case 'ForOfStatement':
    case 'WhileStatement':
    case 'DoWhileStatement':
      return loop(c, node, labels);
    case 'LabeledStatement':
      return breakable(c, node.label.name, () =>
        c.statement(node.body, [...labels, node.label.name]),
      );
    case 'BreakStatement':
      return jump(c, c.jumps.breaks.get(node.label?.name ?? ''), node);
    case 'ContinueStatement':
      return jump(c, c.jumps.continues.get(node.label?.name ?? ''), node);
    case 'ReturnStatement':
      c.jumps.leave?.(node.argument ? c.unmade(node.argument) : { ...NO_VALUE, node });
      c.out.mayJump();
      return false;
    default:
      throw new Mistake(node, 'Programs cannot use this part of JavaScript.');
  }
}
