// Sorts the top level of a program into its parts, before any types are known.
import type {
  CallExpression,
  Expression,
  Identifier,
  Pattern,
  Statement,
  VariableDeclaration,
} from 'acorn';
import { Mistake } from '../errors.ts';
import type { Control } from '../program.ts';
import { closest, named } from '../spelling.ts';
import { type Constant, constantOf } from './constants.ts';
import { controlOf, helpAbove } from './parameters.ts';
import type { Parsed } from './parse.ts';

const TEXTS = ['lab', 'title', 'description'];
/** Exports that describe the program, and are not variables of it. */
const TABLES = ['fields', 'cellFields', 'metrics', 'colors', 'sizes', 'shapes', 'links'];
/** A rule has no buttons, so there the name is free. */
const MODEL_TABLES = ['actions', 'charted'];
const ENTRIES = ['setup', 'step', 'setupCell', 'beforeStep'];

export type Item =
  | { readonly sort: 'code'; readonly node: Statement }
  | { readonly sort: 'constant'; readonly id: Identifier; readonly value: Constant }
  | {
      readonly sort: 'parameter';
      readonly id: Identifier;
      readonly control: Control;
      readonly help: string;
    }
  | { readonly sort: 'grid' | 'agents'; readonly id: Identifier; readonly call: CallExpression }
  | { readonly sort: 'table'; readonly id: Identifier; readonly value: Expression };

export interface Outline {
  /** In order, with one declaration each. */
  readonly items: readonly Item[];
  readonly exports: ReadonlyMap<string, Identifier>;
  readonly texts: ReadonlyMap<string, string>;
  /** The comments on the lines straight above a place in the source, as one paragraph. */
  helpAt(offset: number): string;
}

export function namesIn(pattern: Pattern | null): Identifier[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern];
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) =>
        namesIn(part.type === 'Property' ? part.value : part),
      );
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

export function declaredBy(node: Statement): Identifier[] {
  if (node.type === 'FunctionDeclaration') return [node.id];
  return node.type === 'VariableDeclaration'
    ? node.declarations.flatMap(({ id }) => namesIn(id))
    : [];
}

function checkExports(
  exports: ReadonlyMap<string, Identifier>,
  declared: ReadonlyMap<string, Identifier>,
  items: readonly Item[],
): void {
  const special = [...TEXTS, ...TABLES, ...ENTRIES, ...(exports.has('lab') ? [] : MODEL_TABLES)];
  // A slider called `size` is no slip for `sizes`.
  const settings = new Set(
    items.flatMap((item) =>
      item.sort === 'code' || (item.sort === 'constant' && typeof item.value === 'string')
        ? []
        : [item.id],
    ),
  );
  for (const [name, id] of exports) {
    const meant = special.includes(name) || settings.has(id) ? undefined : closest(name, special);
    if (meant && !exports.has(meant)) {
      throw new Mistake(
        id,
        `Nothing uses an export called ${named(name)}. Did you mean ${named(meant)}?`,
      );
    }
  }
  const step = declared.get('step');
  if (exports.has('step')) return;
  if (step)
    throw new Mistake(
      step,
      'Put `export` before this, so that the lab can call it: `export function step`.',
    );
  throw new Mistake(
    { start: 0, end: 0 },
    'The program needs `export function step() { … }`, which is called on every step.',
  );
}

export function outlineOf(source: string, { tree, comments }: Parsed): Outline {
  const exports = new Map<string, Identifier>();
  const statements = tree.body.flatMap((top) => {
    const node = top.type === 'ExportNamedDeclaration' ? top.declaration : top;
    if (
      !node ||
      node.type === 'ImportDeclaration' ||
      node.type === 'ExportAllDeclaration' ||
      node.type === 'ExportDefaultDeclaration'
    )
      return [];
    if (node !== top) for (const id of declaredBy(node)) exports.set(id.name, id);
    return [{ node, start: top.start }];
  });
  const declared = new Map(
    statements.flatMap(({ node }) => declaredBy(node)).map((id) => [id.name, id]),
  );

  const known = new Map<string, Constant>(declared.has('Math') ? [] : [['Math.PI', Math.PI]]);
  const texts = new Map<string, string>();
  const tables = exports.has('lab') ? TABLES : [...TABLES, ...MODEL_TABLES];
  const helpAt = (offset: number): string => helpAbove(source, comments, offset);

  function itemOf(node: VariableDeclaration, start: number): Item {
    const [{ id, init }] = node.declarations;
    if (id.type !== 'Identifier' || !init) return { sort: 'code', node };
    const exported = exports.has(id.name);
    if (exported && tables.includes(id.name)) return { sort: 'table', id, value: init };
    const value = constantOf(init, known);
    if (exported && TEXTS.includes(id.name)) {
      if (typeof value !== 'string')
        throw new Mistake(init, `${named(id.name)} must be plain text in quotes.`);
      texts.set(id.name, value);
    }
    if (node.kind !== 'const') return { sort: 'code', node };
    if (value !== undefined) {
      known.set(id.name, value);
      return { sort: 'constant', id, value };
    }
    if (init.type !== 'CallExpression' || init.callee.type !== 'Identifier')
      return { sort: 'code', node };
    const maker = declared.has(init.callee.name) ? '' : init.callee.name;
    if ((maker === 'grid' || maker === 'agents') && !exports.has('lab'))
      return { sort: maker, id, call: init };
    const control = controlOf(maker, init, known);
    if (!control) return { sort: 'code', node };
    return { sort: 'parameter', id, control, help: helpAt(start) };
  }

  const items = statements.flatMap(({ node, start }): Item[] =>
    node.type === 'VariableDeclaration'
      ? node.declarations.map((one) =>
          itemOf({ ...node, start: one.start, declarations: [one] }, start),
        )
      : [{ sort: 'code', node }],
  );
  checkExports(exports, declared, items);
  for (const name of [...TEXTS, ...tables]) {
    const id = exports.get(name);
    const found = texts.has(name) || items.some((item) => item.sort === 'table' && item.id === id);
    if (id && !found) throw new Mistake(id, `Write this as \`export const ${name} = …\`.`);
  }
  return { items, exports, texts, helpAt };
}
