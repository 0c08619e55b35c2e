// The statements outside any function: parameters, variables, the grid, kinds and fields.
import type { CallExpression, Expression, Identifier, Node } from 'acorn';
import { type Code, js } from '../emit/code.ts';
import { Writer } from '../emit/writer.ts';
import { Mistake, type Span } from '../errors.ts';
import { type Owner, startFields } from '../library/owners.ts';
import type { World } from '../library/world.ts';
import { MAX_TEXT_LENGTH } from '../limits.ts';
import { declaredBy, type Item, type Outline } from '../parse/outline.ts';
import type { Control } from '../program.ts';
import { named, suggestion } from '../spelling.ts';
import {
  isNothing,
  nounOf,
  NULL,
  plain,
  type Shape,
  shapeOf,
  type Slot,
  slotsWithin,
} from '../types.ts';
import { type Binding, type Context, UNREACHED, type Value } from './context.ts';
import { readMember } from './members.ts';
import { declare, hoist } from './scopes.ts';
import { rangeSection, type Section, section } from './sections.ts';
import { literalOf, misfit, numberFrom, truthOf } from './values.ts';

export interface TopStatement extends Section {
  readonly node: Node;
  readonly sort: 'grid' | 'const' | 'other';
  readonly declares: readonly Binding[];
}

export interface TopLevel {
  /** The definitions of the top-level functions. */
  readonly functions: Code;
  readonly parameters: readonly { binding: Binding; control: Control; help: string }[];
  readonly statements: readonly TopStatement[];
  /** The variables that are part of the world. */
  readonly variables: readonly Binding[];
  /** What gives each owner's fields their starting values. */
  readonly starts: ReadonlyMap<Owner, Section>;
}

const GRID_OPTIONS = ['width', 'height', 'wrap'];

/** Names that every object has, which would confuse the records that results are handed over in. */
export function checkPublicName(name: string, node: Node): void {
  if (name in Object.prototype || name === '' || name.length > 100)
    throw new Mistake(node, `${named(name)} cannot be used as this name. Choose another.`);
}

function layOutGrid(c: Context, call: CallExpression): void {
  const [size] = call.arguments;
  if (!size || call.arguments.length > 2)
    throw new Mistake(call, 'Write `grid({ width: 50, height: 50, wrap: true }, { …fields })`.');
  const options = c.expression(size);
  const shape = shapeOf(options.type);
  if (isNothing(options.type)) return;
  if (shape?.kind !== 'record')
    throw misfit(options, 'a record such as `{ width: 50, height: 50 }`');
  for (const name of shape.fields.keys()) {
    if (GRID_OPTIONS.includes(name)) continue;
    throw new Mistake(
      size,
      `A grid has a \`width\`, a \`height\` and \`wrap\`, but no ${named(name)}.${suggestion(name, GRID_OPTIONS) || " The cells' fields go in a second record."}`,
    );
  }
  const option = (name: string): Value & { node: Node } => ({
    ...readMember(c, options, name, size),
    node: size,
  });
  const wrap = shape.fields.has('wrap') ? truthOf(c, option('wrap')) : js`false`;
  c.out.attempt(
    js`machine.layOut(${numberFrom(c, option('width'))}, ${numberFrom(c, option('height'))}, !!${wrap})`,
    call,
  );
}

function fieldsOf(item: Item, { host, owners }: World): [Owner, Expression] | undefined {
  if (item.sort === 'table') {
    const { id, value } = item;
    if (id.name !== 'fields' && id.name !== 'cellFields') return undefined;
    const owner = owners.find(
      ({ name }) => host && name === (id.name === 'fields' ? host.agent : host.cell),
    );
    if (owner) return [owner, value];
    throw new Mistake(
      id,
      host
        ? 'This lab has no `cellFields`. Use `fields`, or a top-level list or Map.'
        : 'A model gives its fields to `grid(…)` and `agents(…)`.',
    );
  }
  if (item.sort !== 'grid' && item.sort !== 'agents') return undefined;
  const [node, extra] = item.call.arguments.slice(item.sort === 'grid' ? 1 : 0);
  if (extra || node?.type === 'SpreadElement')
    throw new Mistake(item.call, 'Give the fields as one record, such as `{ energy: 5 }`.');
  const owner = owners.find(({ name }) => name === item.id.name);
  return owner && node && [owner, node];
}

/** Refuses what cannot be saved, and allows for agents that the lab may take away. */
function checkStored(c: Context, holder: Slot, node: Span, seen: Set<Shape>): void {
  for (const slot of slotsWithin([holder], seen)) {
    const { shape } = slot.type;
    if (shape?.kind === 'handle' && shape.removable) c.types.put(slot, plain(NULL));
    if (shape?.kind === 'function') {
      c.suspect(
        node,
        "A function cannot be stored in a field or in top-level data, since those are saved with the world. Store a name such as `'left'`, and choose with `if` or `switch`.",
      );
    } else if (shape?.kind === 'builtIn') {
      c.suspect(
        node,
        `This would store ${nounOf(slot.type)}, which cannot be saved with the world. Use it by its name, or store a copy, \`[...list]\`.`,
      );
    }
  }
}

export function walkTopLevel(c: Context, { items }: Outline, world: World): TopLevel {
  const out = new Writer();
  const bindingOf = ({ name }: Identifier): Binding[] =>
    [c.scope.bindings.get(name)].filter((binding) => binding !== undefined);
  c.within({ out }, () => {
    for (const item of items) {
      if (item.sort === 'code') hoist(c, [item.node]);
      else if (item.sort !== 'table') declare(c, item.id, true);
    }
  });

  const parameters: TopLevel['parameters'][number][] = [];
  const statements: TopStatement[] = [];
  const starts = new Map<Owner, Section>();
  for (const item of items) {
    if (item.sort === 'code') {
      const { node } = item;
      const declares = declaredBy(node).flatMap(bindingOf);
      if (declares.some(({ closure }) => closure)) continue;
      const sort = node.type === 'VariableDeclaration' && node.kind === 'const' ? 'const' : 'other';
      statements.push({
        ...section(c, node, 'top', js``, () => c.statement(node)),
        node,
        sort,
        declares,
      });
      continue;
    }
    const [binding] = item.sort === 'table' ? [] : bindingOf(item.id);
    if (item.sort === 'grid') {
      statements.push({
        ...section(c, item.call, 'top', js``, () => layOutGrid(c, item.call)),
        node: item.call,
        sort: 'grid',
        declares: [],
      });
    }
    if (item.sort === 'parameter') {
      checkPublicName(item.id.name, item.id);
      c.types.put(binding.slot, literalOf(item.control.value, item.id).type);
      parameters.push({ binding, control: item.control, help: item.help });
    } else if (item.sort === 'constant') {
      // A description may be longer than the text that code can work with.
      const tooLong =
        typeof item.value === 'string' &&
        item.value.length > MAX_TEXT_LENGTH &&
        item.id.name === 'description';
      binding.known = literalOf(
        tooLong ? String(item.value).slice(0, MAX_TEXT_LENGTH) : item.value,
        item.id,
      );
    } else if (binding) binding.known = world.values.get(item.id.name) ?? UNREACHED;
    if (binding) binding.ready = true;
    const fields = fieldsOf(item, world);
    if (fields)
      starts.set(
        fields[0],
        rangeSection(c, fields[1], 'start', fields[0], (handle) =>
          startFields(c, ...fields, handle),
        ),
      );
  }

  const variables: Binding[] = [];
  const seen = new Set<Shape>();
  for (const { declares, node } of statements) {
    for (const binding of declares) {
      const { shape, plain: bits } = binding.slot.type;
      if (shape?.kind === 'builtIn' && bits === 0) continue;
      checkStored(c, binding.slot, node, seen);
      variables.push(binding);
    }
  }
  for (const [owner, { at }] of starts) {
    for (const field of owner.fields.values())
      checkStored(c, field.slot, { start: at, end: at + 1 }, seen);
  }
  return { functions: out.finish(), parameters, statements, variables, starts };
}
