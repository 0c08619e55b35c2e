// The fields that a program gives to agents and cells, and the places of things.
import type { Expression, Node } from 'acorn';
import type { Context, Member, Operand, Traits } from '../check/context.ts';
import { readMember } from '../check/members.ts';
import type { Role } from '../check/regions.ts';
import { codedForm, finiteFrom, handleOr, held, misfit, present } from '../check/values.ts';
import { atom, type Code, js } from '../emit/code.ts';
import { fault } from '../emit/writer.ts';
import { Mistake } from '../errors.ts';
import { copyData } from '../runtime/copying.ts';
import { named } from '../spelling.ts';
import {
  BOOLEAN,
  type HandleShape,
  isData,
  isHandleOrNull,
  isNothing,
  isOnly,
  NULL,
  NUMBER,
  shapeOf,
  Slot,
  TEXT,
} from '../types.ts';

const MOST_FIELDS = 250;

export interface OwnField {
  readonly slot: Slot;
  /** Its `Column` when the program runs. */
  readonly column: Code;
  /** False once the program is seen to use it in a way that numbers from the `Lexicon` do not suit. */
  canBeCoded: boolean;
}

export const isCoded = ({ slot, canBeCoded }: OwnField): boolean =>
  canBeCoded && isOnly(slot.type, TEXT);

/** A type of agent or cell that can have fields. */
export interface Owner {
  readonly name: string;
  readonly index: number;
  readonly shape: HandleShape;
  readonly traits: Traits;
  readonly fields: Map<string, OwnField>;
}

/** The function that gives a range of handles their starting values. */
export const starterOf = ({ index }: Pick<Owner, 'index'>): Code => atom`start${index}`;

function stopCoding(c: Context, field: OwnField): void {
  field.canBeCoded = false;
  c.types.changed = true;
}

/** Code in these may read a field before its starting value is set, when it is null. */
const EARLY_ROLES: readonly Role[] = ['start', 'comparator'];

function store(c: Context, name: string, field: OwnField, handle: Code, value: Operand): void {
  const { slot, column } = field;
  c.types.put(slot, value.type);
  if (isCoded(field) && !isNothing(value.type)) {
    const coded = codedForm(c, value);
    if (coded) return c.out.add(js`${column}.values[${handle}] = ${coded};`);
    // Anywhere else, searches would slow the steps, and new texts might fill the lexicon without end.
    if (c.region.role === 'setup' && c.isModel)
      return c.out.add(js`${column}.set(${handle}, ${value.code});`);
    stopCoding(c, field);
  }
  if (isHandleOrNull(slot.type)) {
    const number =
      value.type.plain === 0 ? value.code : (value.filledIn ?? js`${value.code} ?? -1`);
    return c.out.add(js`${column}.values[${handle}] = ${number};`);
  }
  const code = c.out.hold(value.code);
  if (value.type.plain & NUMBER && !Number.isFinite(value.literal)) {
    const problem = `This would put NaN ("not a number") into ${named(name)}. Look for 0 / 0, the mean of nothing, or a value that is missing.`;
    c.out.add(js`if (${code} !== ${code}) ${fault(value.node, problem)};`);
  }
  c.out.add(js`${column}.values[${handle}] = ${isOnly(slot.type, BOOLEAN) ? js`+${code}` : code};`);
}

function fieldMember(owner: Owner, name: string, field: OwnField): Member {
  return {
    slot: field.slot,
    read(c, self) {
      c.region.readsWorld();
      c.region.uses.fieldOwners.add(owner.index);
      if (isCoded(field) && EARLY_ROLES.includes(c.region.role)) stopCoding(c, field);
      const stored = js`${field.column}.values[${self.code}]`;
      const { type } = field.slot;
      const code = c.out.temporary(isOnly(type, BOOLEAN) ? js`${stored} === 1` : stored);
      if (isHandleOrNull(type) && type.plain !== 0) return handleOr(NULL, type, code);
      return isCoded(field)
        ? { type, code: js`store.lexicon.texts[${code}]`, coded: code }
        : { type, code };
    },
    write(c, self, value, node) {
      c.region.changesWorld(node, `set ${named(name)}`);
      store(c, name, field, self.code, value);
    },
  };
}

function addField(c: Context, owner: Owner, name: string, node: Node): OwnField {
  // A field may hide a built-in name, but not `x`, `y` or one that can be set: writing to the field
  // would then silently fail to change the world.
  if (
    owner.traits.members.get(name)?.write ||
    (owner.traits.members.has(name) && /^[xy]$/.test(name))
  ) {
    throw new Mistake(
      node,
      `${owner.shape.plural} have ${named(name)} already. Leave it out here, or choose another name.`,
    );
  }
  if (owner.fields.size === MOST_FIELDS)
    throw new Mistake(
      node,
      `There can be up to ${MOST_FIELDS} fields. Keep many values in a list.`,
    );
  const field = {
    slot: new Slot(),
    column: atom`store.column${owner.index}_${owner.fields.size}`,
    canBeCoded: true,
  };
  owner.fields.set(name, field);
  owner.traits.members.set(name, fieldMember(owner, name, field));
  c.types.changed = true;
  return field;
}

/** Declares the fields, and writes the code that gives one handle its own starting values. */
export function startFields(c: Context, owner: Owner, node: Expression, handle: Code): void {
  c.out.pay(c.workOf(node), node);
  const record = c.expression(node);
  const shape = shapeOf(record.type);
  if (isNothing(record.type)) return;
  if (shape?.kind !== 'record' || record.type.plain !== 0)
    throw misfit(record, 'a record of starting values, such as `{ energy: 5 }`');
  // Data that the expression has just made is the handle's own already.
  const shared = [...c.region.uses.variables].some((slot) => isData(slot.type.shape));
  for (const [name, { type }] of shape.fields) {
    const value = js`${record.code}.${c.keyOf(name)}`;
    const code =
      shared && isData(type.shape) ? c.out.attempt(js`${copyData}(meter, ${value})`, node) : value;
    const field = owner.fields.get(name) ?? addField(c, owner, name, node);
    store(c, name, field, handle, { type, code, node, literal: record.literals?.get(name) });
  }
}

/** The x and y of an agent, a cell's centre, or anything else that has them. Use them at once. */
export function placeFrom(c: Context, value: Operand): [Code, Code] {
  const { shape, plain: bits } = value.type;
  if (bits & (NUMBER | TEXT) || (shape && shape.kind !== 'handle' && shape.kind !== 'record')) {
    throw misfit(value, 'one thing with a place, such as an agent, a cell or `{ x: 1, y: 2 }`');
  }
  const target = present(c, held(c, value), 'place', value.node);
  const read = (name: string): Code =>
    finiteFrom(c, { ...readMember(c, target, name, value.node), node: value.node }, 'A position');
  return c.traitsOf(target.type)?.place?.(c, target.code) ?? [read('x'), read('y')];
}
