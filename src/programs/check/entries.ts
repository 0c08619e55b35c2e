// The exports that the runtime calls: `setup`, `step` and their kin, metrics and looks.
import type { Expression, Identifier, Node } from 'acorn';

import { type Code, js } from '../emit/code.ts';
import { Mistake, TakenMetric } from '../errors.ts';
import type { Owner } from '../library/owners.ts';
import type { World } from '../library/world.ts';
import { COST } from '../limits.ts';
import type { Outline } from '../parse/outline.ts';
import { type Look, SHAPES } from '../program.ts';
import type { EntryName } from '../runtime/blueprint.ts';
import { notAShape, shapeIndex } from '../runtime/looks.ts';
import { named, suggestion } from '../spelling.ts';
import { NULLISH, shapeOf, typeOf } from '../types.ts';
import { callback } from './calls.ts';
import type { Context, Operand, Value } from './context.ts';
import { returnsIfZero } from './emptyGuard.ts';
import { nameOf } from './literals.ts';
import type { Role } from './regions.ts';
import { functionValue } from './scopes.ts';
import { rangeSection, type Section, section } from './sections.ts';
import { sequenceOf } from './sequences.ts';
import { checkPublicName } from './topLevel.ts';
import {
  colorFrom,
  lookedUp,
  made,
  misfit,
  numberFrom,
  refuseMissing,
  textFrom,
} from './values.ts';

export interface LookSection extends Section {
  readonly look: Look;
  readonly owner: Owner;
  /** For links: the owner that they lead to. */
  readonly to?: Owner;
}

export interface Entries {
  readonly entries: ReadonlyMap<EntryName, Section>;
  readonly metrics: ReadonlyMap<string, Section>;
  readonly looks: readonly LookSection[];
  readonly actions: ReadonlyMap<string, Section & { readonly help: string }>;
}

const LOOKS: readonly Look[] = ['colors', 'sizes', 'shapes', 'links'];

function callEntry(c: Context, id: Identifier, args: Value[]): void {
  const closure = c.scope.bindings.get(id.name)?.closure;
  if (!closure)
    throw new Mistake(
      id,
      `${named(id.name)} must be a function: \`export function ${id.name}() { … }\`.`,
    );
  const extra = closure.node.params
    .slice(args.length)
    .find(({ type }) => type !== 'AssignmentPattern');
  if (extra) {
    const given = args.length === 0 ? 'nothing, so leave its brackets empty' : 'only one argument';
    throw new Mistake(extra, `${named(id.name)} is given ${given}.`);
  }
  c.out.pay(c.workOf(closure.node), closure.node);
  c.invoke({ ...functionValue(c, closure), inline: true, node: id }, args, id);
}

function walkEntries(
  c: Context,
  { exports }: Outline,
  { host, owners }: World,
): Map<EntryName, Section> {
  const entries = new Map<EntryName, Section>();
  /** With an owner, it is called for each of its handles that passes the lab's test. */
  function add(
    name: EntryName,
    role: Role,
    owner?: Owner,
    passes?: (world: unknown, handle: number) => boolean,
  ): void {
    const id = exports.get(name);
    if (!id) return;
    const skip = name === 'step' ? host?.skipsZero : undefined;
    const rule = c.scope.bindings.get(id.name)?.closure?.node;
    const each = (handle: Code): void => {
      if (skip && rule && returnsIfZero(rule, skip.property))
        c.out.add(js`if ((${handle} = ${skip.next}(world, ${handle}, end)) >= end) break;`);
      if (passes) c.out.add(js`if (!${passes}(world, ${handle})) continue;`);
      if (name === 'step' && host?.beforeTurn) c.out.add(js`${host.beforeTurn}(world, ${handle});`);
      callEntry(c, id, owner ? [{ type: typeOf(owner.shape), code: handle }] : []);
      if (name === 'step' && host?.afterTurn) c.out.add(js`${host.afterTurn}(world, ${handle});`);
    };
    entries.set(
      name,
      owner
        ? rangeSection(c, id, role, owner, each)
        : section(c, id, role, js``, () => callEntry(c, id, [])),
    );
  }

  const agent = host && owners[0];
  const acts = host && (host.acts ?? host.types[host.agent].has);
  const cell = owners.find(({ name }) => name === host?.cell);
  const setupCell = exports.get('setupCell');
  if (setupCell && !cell)
    throw new Mistake(setupCell, 'Nothing calls `setupCell` here. Set things up in `setup`.');
  add('setupCell', 'setup', cell, cell && host?.types[cell.name].has);
  add('setup', 'setup', host?.setup === 'each' ? agent : undefined, acts);
  add('beforeStep', 'step');
  add('step', 'step', agent, acts);
  return entries;
}

/** The entries of `export const name = { … }`. */
function tableOf(
  { items }: Outline,
  name: string,
  example: string,
): { name: string; key: Node; value: Expression }[] {
  const table = items.find((item) => item.sort === 'table' && item.id.name === name);
  if (table?.sort !== 'table') return [];
  const misshapen = (node: Node): Mistake =>
    new Mistake(node, `Write \`export const ${name} = { ${example} }\`.`);
  if (table.value.type !== 'ObjectExpression') throw misshapen(table.value);
  const names = new Set<string>();
  return table.value.properties.map((property) => {
    if (property.type !== 'Property') throw misshapen(property);
    const key = nameOf(property);
    if (names.has(key)) throw new Mistake(property.key, `${named(key)} is here twice. Keep one.`);
    names.add(key);
    return { name: key, key: property.key, value: property.value };
  });
}

/** Calls a function from a table. Anything else stands for itself. */
function resultOf(c: Context, node: Expression, args: Value[]): [result: Operand, called: boolean] {
  c.out.pay(c.workOf(node), node);
  const value = callback(c, node);
  const called = value.type.shape?.kind === 'function';
  const result = called ? made({ ...c.invoke(value, args, node), node }) : value;
  refuseMissing(c, result);
  return [result, called];
}

/** A metric's name heads a column of results, beside these. */
const OTHER_COLUMNS = ['tick', 'ticks', 'pane'];

function checkMetricName(name: string, node: Node): void {
  checkPublicName(name, node);
  if (OTHER_COLUMNS.includes(name)) {
    throw new TakenMetric(
      node,
      `Results have a column ${named(name)} already, so this metric needs another name.`,
    );
  }
  if (!/^[\p{L}_][\p{L}\p{M}\p{N}_ ]*$/u.test(name)) {
    throw new Mistake(
      node,
      "A metric's name starts with a letter, and has only letters, digits, spaces and `_`.",
    );
  }
}

function walkMetrics(c: Context, outline: Outline, { host }: World): Map<string, Section> {
  const isParameter = (name: string): boolean =>
    outline.items.some((item) => item.sort === 'parameter' && item.id.name === name);
  return new Map(
    tableOf(outline, 'metrics', 'name: () => …').map(({ name, key, value }) => {
      checkMetricName(name, key);
      const taken = (by: string): string =>
        `${named(name)} is the name of ${by}, so this metric needs another.`;
      if (host?.metrics.includes(name))
        throw new TakenMetric(key, taken("one of the lab's own metrics"));
      if (isParameter(name)) throw new Mistake(key, taken('a parameter'));
      const measure = (): void => {
        const [result, called] = resultOf(c, value, []);
        if (!called)
          throw new Mistake(
            value,
            'A metric is a function, so that it can be worked out afresh. Put `() =>` before this.',
          );
        const code = c.out.hold(result.code);
        c.out.add(js`return ${code} == null ? NaN : ${numberFrom(c, { ...result, code })};`);
      };
      return [name, section(c, value, 'metric', js``, measure)];
    }),
  );
}

/** Adds both ends of each link to a living agent to `results`. Returns whose the far ends are. */
function addLinks(c: Context, from: Code, value: Operand, { owners }: World): Owner | undefined {
  const code = c.out.hold(value.code);
  c.out.add(js`if (${code} == null || ${code} === false) continue;`);
  const ends = { ...value, code, type: { ...value.type, plain: value.type.plain & ~NULLISH } };
  const single = shapeOf(ends.type)?.kind === 'handle';
  const sequence = single ? undefined : sequenceOf(c, ends);
  const { shape, plain: bits } = sequence?.entry ?? ends.type;
  const to = owners.slice(1).find((owner) => owner.shape === shape);
  if (shape ? !to : bits & ~NULLISH) throw misfit(value, 'an agent or a list of agents');
  const kind = to?.traits.kind;
  if (!kind) return undefined;
  const add = (end: Code): void =>
    c.out.add(
      js`if (typeof ${end} === 'number' && ${kind.code}.where[${end}] >= 0) { meter.at = ${value.node.start}; meter.keep(2); results.push(${from}, ${end}); }`,
    );
  if (sequence) sequence.each(2 * COST.entry, add);
  else add(code);
  return to;
}

function lookFrom(c: Context, look: Exclude<Look, 'links'>, value: Operand): Code {
  if (look === 'colors') return colorFrom(c, value);
  if (look === 'sizes') return numberFrom(c, value);
  const misspelt = value.spellings?.find((text) => !SHAPES.includes(text));
  if (misspelt !== undefined) throw new Mistake(value.node, notAShape(misspelt));
  return lookedUp(c, { ...value, code: textFrom(c, value) }, shapeIndex);
}

function walkLook(c: Context, outline: Outline, world: World, look: Look): LookSection[] {
  const { host, owners } = world;
  const drawn = host
    ? new Map(
        owners
          .filter(({ name }) => look === 'colors' && name === host.cell)
          .map((owner) => ['cells', owner]),
      )
    : new Map(owners.slice(look === 'colors' ? 0 : 1).map((owner) => [owner.name, owner]));
  return tableOf(outline, look, `${[...drawn.keys()][0] ?? 'name'}: (one) => …`).map(
    ({ name, key, value }) => {
      const owner = drawn.get(name);
      if (!owner) {
        const offer =
          drawn.size > 0
            ? ` It can have ${[...drawn.keys()].map(named).join(', ')}.`
            : ' Nothing here uses it.';
        throw new Mistake(
          key,
          `${named(look)} cannot have ${named(name)}.${suggestion(name, drawn.keys()) || offer}`,
        );
      }
      let to: Owner | undefined;
      const lookAt = (handle: Code): void => {
        const { kind } = owner.traits;
        const exists = host?.types[owner.name].has;
        if (kind) c.out.add(js`if (${kind.code}.where[${handle}] < 0) continue;`);
        if (exists) c.out.add(js`if (!${exists}(world, ${handle})) continue;`);
        const [result] = resultOf(c, value, [{ type: typeOf(owner.shape), code: handle }]);
        if (look === 'links') to = addLinks(c, handle, result, world);
        else c.out.add(js`results[${handle}] = ${lookFrom(c, look, result)};`);
      };
      const written = rangeSection(c, value, 'look', owner, lookAt);
      return { ...written, look, owner, to };
    },
  );
}

/** A model's buttons. Each may do whatever `step` may. */
function walkActions(c: Context, outline: Outline): Entries['actions'] {
  return new Map(
    tableOf(outline, 'actions', 'name: () => …').map(({ name, key, value }) => {
      checkPublicName(name, key);
      const press = (): void => {
        c.out.pay(c.workOf(value), value);
        const action = callback(c, value);
        if (action.type.shape?.kind !== 'function')
          throw new Mistake(value, 'An action is a function. Put `() =>` before this.');
        const extra = action.closure?.node.params.find(({ type }) => type !== 'AssignmentPattern');
        if (extra)
          throw new Mistake(extra, 'An action is given nothing, so leave its brackets empty.');
        c.invoke(action, [], value);
      };
      return [name, { ...section(c, value, 'step', js``, press), help: outline.helpAt(key.start) }];
    }),
  );
}

export function walkExports(c: Context, outline: Outline, world: World): Entries {
  return {
    entries: walkEntries(c, outline, world),
    metrics: walkMetrics(c, outline, world),
    looks: LOOKS.flatMap((look) => walkLook(c, outline, world, look)),
    actions: walkActions(c, outline),
  };
}
