// Variables: declaring, finding, reading and setting them.
import type {
  Function as FunctionNode,
  Identifier,
  Node,
  Statement,
  VariableDeclarator,
} from 'acorn';
import { atom, type Code, commas, js, later, lines } from '../emit/code.ts';
import { Mistake } from '../errors.ts';
import { COST } from '../limits.ts';
import { FOREIGN_NAMES } from '../parse/habits.ts';
import { namesIn } from '../parse/outline.ts';
import { named, suggestion } from '../spelling.ts';
import { isOnly, NUMBER, Slot, typeOf } from '../types.ts';
import type { Binding, Closure, Context, Operand, Scope, Value } from './context.ts';
import { codedForm, made } from './values.ts';

export function closureAt(c: Context, node: FunctionNode): Closure {
  return c.recall(c.memos.closures, node, '', () => {
    const id = c.closures.length;
    const shape = { kind: 'function', closures: new Set([id]) } as const;
    c.closures.push({ id, node, scope: c.scope, shape, copies: new Map(), calls: new Map() });
    return c.closures[id];
  });
}

/** The copies of a function that the last pass reached. */
export function definitionsOf(c: Context, closure: Closure): Code {
  return later(() =>
    lines(
      [...closure.copies.values()]
        .filter(({ pass }) => pass === c.pass)
        .map((copy) => copy.definition),
    ),
  );
}

/** A function as a value is a record of its copies, by the call that uses each. */
export function functionValue(c: Context, closure: Closure): Value {
  const copies = later(() => {
    const calls = [...closure.calls].filter(([, copy]) => copy.pass === c.pass);
    return commas(calls.map(([call, copy]) => js`c${call}: g${copy.id}`));
  });
  return { type: typeOf(closure.shape), code: js`({ ${copies} })`, closure };
}

/** Counts a function that is made to be passed on. */
export function payForFunction(c: Context, node: Node): void {
  c.passesFunctions = true;
  c.out.add(
    js`meter.at = ${node.start}; meter.pay(${COST.object}); meter.keep(${c.workOf(node)});`,
  );
}

export function declare(c: Context, { name }: Identifier, constant: boolean): Binding {
  const top = !c.scope.parent;
  const binding = c.scope.bindings.get(name) ?? {
    name,
    code: atom`v${c.nextNumber()}`,
    slot: new Slot(top),
    constant,
    top,
    region: c.region.id,
    ready: false,
    assigned: false,
    captured: false,
  };
  binding.ready = false;
  binding.unmade = binding.filledIn = binding.coded = undefined;
  binding.writer = c.out;
  c.out.variables++;
  c.scope.bindings.set(name, binding);
  return binding;
}

/** The function in `const name = () => …`, which is treated as if it were declared with `function`. */
export function functionIn(
  kind: string,
  { id, init }: VariableDeclarator,
): FunctionNode | undefined {
  const isFunction =
    init?.type === 'ArrowFunctionExpression' || init?.type === 'FunctionExpression';
  return kind === 'const' && id.type === 'Identifier' && isFunction ? init : undefined;
}

function declareFunction(c: Context, id: Identifier, node: FunctionNode): void {
  const binding = declare(c, id, true);
  binding.closure = closureAt(c, node);
  binding.ready = true;
  c.out.add(definitionsOf(c, binding.closure));
}

/** Declares what these statements declare, since a name means the same all through its block. */
export function hoist(c: Context, statements: readonly Statement[]): void {
  for (const node of statements) {
    if (node.type === 'FunctionDeclaration') declareFunction(c, node.id, node);
    if (node.type !== 'VariableDeclaration') continue;
    for (const declarator of node.declarations) {
      const inner = functionIn(node.kind, declarator);
      for (const id of namesIn(declarator.id)) {
        if (inner) declareFunction(c, id, inner);
        else declare(c, id, node.kind === 'const');
      }
    }
  }
}

export function inScope<Result>(c: Context, node: Node, tag: string, walk: () => Result): Result {
  const scope = c.recall(c.memos.scopes, node, tag, () => ({
    parent: c.scope,
    bindings: new Map(),
  }));
  return c.within({ scope }, walk);
}

export function lookUp(c: Context, name: string): Binding | undefined {
  for (let scope: Scope | undefined = c.scope; scope; scope = scope.parent) {
    const binding = scope.bindings.get(name);
    if (binding) return binding;
  }
  return undefined;
}

export function unknownName(
  c: Context,
  id: Identifier,
  otherwise = 'Check the spelling, or declare it with `let` or `const` where this line can see it.',
): Mistake {
  const visible: Binding[] = [];
  for (let scope: Scope | undefined = c.scope; scope; scope = scope.parent) {
    visible.push(...scope.bindings.values());
  }
  const owner = visible.find(
    ({ slot, ready }) => ready && c.traitsOf(slot.type)?.members.has(id.name),
  );
  const habit = FOREIGN_NAMES.get(id.name);
  const advice = owner
    ? ` Did you mean ${named(`${owner.name}.${id.name}`)}?`
    : habit
      ? ` ${habit}`
      : suggestion(id.name, [...visible.map(({ name }) => name), ...c.globals.keys()]) ||
        ` ${otherwise}`;
  return new Mistake(id, `Nothing here is called ${named(id.name)}.${advice}`);
}

function noteUse(c: Context, binding: Binding, id: Identifier): void {
  // A function value may be any of several, not all of which exist yet. The engine then checks as it runs.
  const unsure = !binding.top && binding.writer !== c.out && c.passesFunctions;
  if (!binding.ready && !unsure) {
    throw new Mistake(
      id,
      `${named(id.name)} is used here before it has a value. Move its \`let\` or \`const\` further up.`,
    );
  }
  if (binding.top) c.region.uses.variables.add(binding.slot);
  else if (binding.writer !== c.out && !binding.captured) binding.captured = c.types.changed = true;
}

export function readVariable(c: Context, binding: Binding, id: Identifier): Value {
  noteUse(c, binding, id);
  if (binding.closure) return functionValue(c, binding.closure);
  if (binding.known) return binding.known;
  const { type } = binding.slot;
  if (binding.unmade) {
    // The first pass assumes that the list is never made. If it is, the next pass makes it at the
    // declaration.
    const make = (): Code => {
      binding.needsList = c.types.changed = true;
      return binding.code;
    };
    return { type, code: binding.code, unmade: { ...binding.unmade, make } };
  }
  // A restored program has not run its top level, and a built-in thing needs no value.
  if (type.shape?.kind === 'builtIn' && type.plain === 0) return { type, code: atom`true` };
  if (binding.assigned) return { type, code: c.out.temporary(binding.code) };
  if (binding.top && binding.constant && isOnly(type, NUMBER) && c.region.role !== 'top')
    return { type, code: c.out.constant(binding.code), isSetting: true };
  return {
    type,
    code: binding.code,
    filledIn: binding.filledIn,
    coded: binding.coded,
    steady: true,
  };
}

export function initialise(c: Context, id: Identifier, given: Operand): void {
  const binding = lookUp(c, id.name);
  if (!binding) throw unknownName(c, id);
  const needsList = binding.top || binding.assigned || binding.captured || binding.needsList;
  const value = needsList || !given.unmade?.lasts ? made(given) : given;
  binding.unmade = value.unmade;
  const keep = (form: Code | undefined, name: Code): Code | undefined => {
    if (!form || binding.top || binding.assigned || binding.captured) return undefined;
    c.out.add(js`const ${name} = ${form};`);
    return name;
  };
  binding.filledIn = keep(value.filledIn, atom`${binding.code}_`);
  binding.coded = keep(codedForm(c, value), atom`${binding.code}c`);
  c.types.put(binding.slot, value.type);
  c.out.add(
    binding.top ? js`${binding.code} = ${value.code};` : js`let ${binding.code} = ${value.code};`,
  );
  binding.ready = true;
}

export function assignVariable(c: Context, id: Identifier, value: Value): void {
  const binding = lookUp(c, id.name);
  if (!binding && c.globals.has(id.name)) {
    throw new Mistake(
      id,
      `${named(id.name)} is built in, and cannot be set. For a variable of your own, write \`let\` before it.`,
    );
  }
  if (!binding) throw unknownName(c, id, 'To make a new variable, write `let` before it.');
  if (binding.constant) {
    const advice = binding.closure
      ? 'is a function, so it cannot be set.'
      : 'is a `const`, so it cannot change. Declare it with `let`; or, if it is a parameter, copy it into a `let`.';
    throw new Mistake(id, `${named(id.name)} ${advice}`);
  }
  noteUse(c, binding, id);
  c.region.assigns(id, named(id.name), binding);
  if (!binding.assigned) binding.assigned = c.types.changed = true;
  c.types.put(binding.slot, value.type);
  c.out.add(js`${binding.code} = ${value.code};`);
}
