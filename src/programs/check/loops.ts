import type {
  AnyNode,
  DoWhileStatement,
  ForOfStatement,
  ForStatement,
  WhileStatement,
} from 'acorn';
import { type Code, commas, js } from '../emit/code.ts';
import { Mistake } from '../errors.ts';
import { childrenOf } from '../parse/subset.ts';
import { bind } from './assignments.ts';
import type { Context, Label } from './context.ts';
import { hoist, inScope, lookUp } from './scopes.ts';
import { actInPlace, sequenceOf } from './sequences.ts';
import { actInParts, isStepLoop, standAlone } from './stepLoops.ts';

type Loop = ForStatement | ForOfStatement | WhileStatement | DoWhileStatement;

function body(c: Context, node: Loop, exit: Label, labels: readonly string[]): void {
  const next = c.label();
  const breaks = new Map(c.jumps.breaks).set('', exit);
  const continues = new Map(c.jumps.continues);
  for (const name of ['', ...labels]) continues.set(name, next);
  c.out.scope(js`${next.code}:`, () =>
    c.within({ jumps: { ...c.jumps, breaks, continues } }, () => c.statement(node.body)),
  );
}

function test(c: Context, node: Exclude<Loop, ForOfStatement>, exit: Label): void {
  if (!node.test || (node.test.type === 'Literal' && node.test.value === true)) return;
  const { test: expression } = node;
  exit.used = true;
  c.out.statement(() => c.out.add(js`if (!${c.condition(expression)}) break ${exit.code};`));
  c.out.mayJump();
}

function countingLoop(
  c: Context,
  node: ForStatement,
  exit: Label,
  labels: readonly string[],
): void {
  const { init, update } = node;
  if (init?.type === 'VariableDeclaration') {
    hoist(c, [init]);
    c.statement(init);
  } else if (init) c.expression(init);
  const advance = (): void => {
    if (update) c.out.statement(() => c.expression(update));
  };
  const turn = (): void => {
    test(c, node, exit);
    c.out.pay(c.workOf(node), node);
    body(c, node, exit, labels);
  };
  const captured = [...c.scope.bindings.values()].filter(
    (binding) => binding.captured && !binding.closure,
  );
  if (captured.length === 0) {
    c.out.loop(js`for (;;)`, () => {
      turn();
      advance();
    });
    return;
  }
  // A function made in one turn keeps that turn's variables, which only the engine's own `for` gives.
  const fresh = captured.map(({ code }) => js`${code} = ${c.out.temporary(code)}`);
  const again = c.out.temporary(js`false`);
  c.out.loop(js`for (let ${commas(fresh)};; ${again} = true)`, () => {
    c.out.block(js`if (${again})`, advance);
    turn();
  });
}

/** Whether a jump inside this may end a loop round it. It errs towards yes. */
function mayLeave(node: AnyNode): boolean {
  if (node.type === 'BreakStatement' || node.type === 'ReturnStatement') return true;
  if (node.type === 'ContinueStatement') return Boolean(node.label);
  return !node.type.includes('Function') && childrenOf(node).some(mayLeave);
}

function entryLoop(
  c: Context,
  node: ForOfStatement,
  exit: Label,
  labels: readonly string[],
  run = actInPlace,
): void {
  const { left } = node;
  if (left.type === 'Identifier' && !lookUp(c, left.name)) {
    throw new Mistake(
      left,
      "Write `const` before the loop's variable: `for (const item of list)`.",
    );
  }
  const sequence = sequenceOf(c, c.unmade(node.right), node);
  exit.used = true;
  const declaring = left.type === 'VariableDeclaration';
  const turn = (code: Code): void =>
    inScope(c, left, 'turn', () => {
      if (declaring) hoist(c, [left]);
      const target = declaring ? left.declarations[0].id : left;
      bind(c, target, { type: sequence.entry, code, node: left }, declaring);
      body(c, node, exit, labels);
    });
  run(c, sequence, c.workOf(node), turn, { live: true, whole: !mayLeave(node.body) });
}

/** Returns whether the loop can end other than by `return`. */
export function loop(c: Context, node: Loop, labels: readonly string[]): boolean {
  if (node.type !== 'ForOfStatement' || mayLeave(node.body) || !isStepLoop(c))
    return loopInPlace(c, node, labels);
  standAlone(c, () => entryLoop(c, node, c.label(), labels, actInParts));
  return true;
}

function loopInPlace(c: Context, node: Loop, labels: readonly string[]): boolean {
  const exit = c.label();
  c.out.scope(js`${exit.code}:`, () => {
    if (node.type === 'ForOfStatement') entryLoop(c, node, exit, labels);
    else if (node.type === 'ForStatement')
      inScope(c, node, 'counters', () => countingLoop(c, node, exit, labels));
    else {
      c.out.loop(js`for (;;)`, () => {
        if (node.type === 'WhileStatement') test(c, node, exit);
        c.out.pay(c.workOf(node), node);
        body(c, node, exit, labels);
        if (node.type === 'DoWhileStatement') test(c, node, exit);
      });
    }
  });
  return exit.used;
}
