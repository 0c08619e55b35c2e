// Reads and sets `thing.name`.
import type { Node } from 'acorn';
import { capitalised } from '../../core/text/words.ts';
import { atom, js } from '../emit/code.ts';
import { Mistake } from '../errors.ts';
import { MAX_RECORD_FIELDS } from '../limits.ts';
import { FOREIGN_MEMBERS } from '../parse/habits.ts';
import { named, suggestion } from '../spelling.ts';
import {
  isNothing,
  isOnly,
  nounOf,
  NUMBER,
  plain,
  type RecordShape,
  shapeOf,
  Slot,
  TEXT,
  type Type,
  typeOf,
  UNDEFINED,
} from '../types.ts';
import {
  type Context,
  type Member,
  type Members,
  type Operand,
  UNREACHED,
  type Value,
} from './context.ts';
import { made, present, refuseMissing } from './values.ts';

function tablesOf(c: Context, type: Type): Members[] {
  const traits = c.traitsOf(type);
  const plainSort = isOnly(type, TEXT) ? 'text' : isOnly(type, NUMBER) ? 'number' : '';
  const sort = traits?.sequence ? 'list' : (type.shape?.kind ?? plainSort);
  return [traits?.members, c.standardMembers.get(sort)].filter((table) => table !== undefined);
}

export function memberOf(c: Context, type: Type, name: string): Member | undefined {
  return tablesOf(c, type)
    .find((table) => table.has(name))
    ?.get(name);
}

function adviceOn(c: Context, type: Type, name: string, names: string[]): string {
  const shape = shapeOf(type);
  const traits = c.traitsOf(type);
  const accessor = /^(get|set|is)([A-Z])(.*)/.exec(name);
  const property = accessor && accessor[2].toLowerCase() + accessor[3];
  if (property && names.includes(property))
    return ` Read or set ${named(property)} directly, without brackets.`;
  const entry =
    shape?.kind === 'list' ? shape.entry.type : traits?.kind && typeOf(traits.kind.agent);
  if (entry && entry.shape !== shape && c.traitsOf(entry)?.members.has(name)) {
    return ' Each of its entries has, so go through them: `for (const one of list) { … }`.';
  }
  const twin = name === 'heading' ? 'direction' : name === 'direction' ? 'heading' : name;
  const slip = suggestion(twin, names);
  if (slip) return slip;
  const habit = FOREIGN_MEMBERS.get(name);
  const ownFields = shape?.kind === 'record' || shape?.kind === 'handle';
  if (habit && (!ownFields || /cor$|^who$|^equals$/.test(name))) return ` ${habit}`;
  if (shape?.kind === 'record') return ' Give it a starting value where the record is made.';
  const known = traits ? [...traits.members.keys()].slice(0, 20) : [];
  const list =
    known.length > 0 ? ` The names to choose from are ${known.map(named).join(', ')}.` : '';
  return list + (traits?.fieldsAdvice ?? '');
}

export function noSuchMember(c: Context, type: Type, name: string, node: Node): Value {
  if (isNothing(type)) return UNREACHED;
  const shape = shapeOf(type);
  const names =
    shape?.kind === 'record'
      ? [...shape.fields.keys()]
      : tablesOf(c, type).flatMap((table) => [...table.keys()]);
  const subject =
    shape?.kind === 'handle'
      ? `${shape.plural} have no field`
      : `${capitalised(nounOf(type))} has no`;
  // Only the first doubt of a pass is shown, and advice takes time to find.
  return c.doubt
    ? UNREACHED
    : c.suspect(node, `${subject} ${named(name)}.${adviceOn(c, type, name, names)}`);
}

/** A built-in function as a value, as in `list.map(Math.abs)`. */
export function callableValue(c: Context, name: string, member: Member): Value {
  const shape = c.callables.get(member) ?? { kind: 'builtIn', noun: `the function ${named(name)}` };
  c.callables.set(member, shape);
  c.traits.set(shape, { members: new Map(), callable: { name, member } });
  return { type: typeOf(shape), code: atom`true` };
}

export function readMember(c: Context, object: Operand, name: string, node: Node): Value {
  const self = present(c, object, named(name), node);
  const shape = shapeOf(self.type);
  const field = shape?.kind === 'record' ? shape.fields.get(name) : undefined;
  if (field) return { type: field.type, code: c.out.temporary(js`${self.code}.${c.keyOf(name)}`) };
  const member = memberOf(c, self.type, name);
  if (!member) return noSuchMember(c, self.type, name, node);
  if (member.read) return member.read(c, member.fuses ? self : made(self), node);
  const standsAlone = shape?.kind === 'builtIn' && c.traits.get(shape)?.members.has(name);
  if (standsAlone) return callableValue(c, name, member);
  throw new Mistake(
    node,
    `${named(name)} is a function. To call it, add round brackets: ${named(`${name}()`)}.`,
  );
}

/** A field that a record gains later is undefined until then. A near miss is taken for a slip. */
function addField(c: Context, record: RecordShape, name: string, node: Node): Slot | undefined {
  const slip = suggestion(name, record.fields.keys());
  if (slip || record.fields.size >= MAX_RECORD_FIELDS) {
    c.suspect(
      node,
      `A record has no ${named(name)}.${slip} A new field needs a starting value where the record is made.`,
    );
    return undefined;
  }
  const slot = new Slot();
  record.fields.set(name, slot);
  c.types.put(slot, plain(UNDEFINED));
  return slot;
}

export function writeMember(
  c: Context,
  object: Operand,
  name: string,
  value: Operand,
  node: Node,
): void {
  refuseMissing(c, value);
  const self = present(c, object, named(name), node);
  const shape = shapeOf(self.type);
  if (shape?.kind === 'record') {
    const field = shape.fields.get(name) ?? addField(c, shape, name, node);
    if (!field) return;
    c.region.changesData(node, shape);
    c.types.put(field, value.type);
    c.out.add(js`${self.code}.${c.keyOf(name)} = ${value.code};`);
    return;
  }
  const member = memberOf(c, self.type, name);
  if (!member) noSuchMember(c, self.type, name, node);
  else if (member.write) member.write(c, self, value, node);
  else if (!member.read)
    throw new Mistake(
      node,
      `${named(name)} is a function. Call it, as in ${named(`${name}(…)`)}, rather than setting it.`,
    );
  else {
    const settable = tablesOf(c, self.type).flatMap((table) =>
      [...table].filter(([, other]) => other.write),
    );
    const others =
      settable.length > 0
        ? ` What can be set: ${settable.map(([other]) => named(other)).join(', ')}.`
        : '';
    throw new Mistake(node, `${named(name)} can be read but not set.${others}`);
  }
}
