// Lists, records and templates that are written out.
import type {
  ArrayExpression,
  AssignmentProperty,
  Node,
  ObjectExpression,
  Property,
  TemplateLiteral,
} from 'acorn';
import { type Code, commas, js, joined } from '../emit/code.ts';
import { Mistake } from '../errors.ts';
import { COST, MAX_RECORD_FIELDS } from '../limits.ts';
import {
  isNothing,
  NOTHING,
  NULLISH,
  orElse,
  type RecordShape,
  shapeOf,
  Slot,
  type Type,
  typeOf,
  UNDEFINED,
  BOOLEAN,
} from '../types.ts';
import { type Context, UNREACHED, type Value } from './context.ts';
import { append, appendAll, newList, sequenceOf } from './sequences.ts';
import { aText, literalOf, misfit, plainFrom } from './values.ts';

export function listLiteral(c: Context, node: ArrayExpression): Value {
  const elements = node.elements.filter((element) => element !== null);
  if (elements.length < node.elements.length)
    throw new Mistake(node, 'This list has a comma too many.');
  if (elements.length > 0 && elements.every(({ type }) => type !== 'SpreadElement')) {
    const entries = elements.map((element) => c.expression(element));
    const shape = c.tupleAt(
      node,
      entries.map(({ type }) => type),
    );
    c.keep(shape, entries.length, node);
    const code = c.out.temporary(js`[${commas(entries.map((entry) => entry.code))}]`);
    return { type: typeOf(shape), code, filled: true };
  }
  const shape = c.listAt(node, NOTHING);
  const list = newList(c, shape, node);
  for (const element of elements) {
    if (element.type !== 'SpreadElement') append(c, shape, list, c.expression(element), node);
    else appendAll(c, shape, list, sequenceOf(c, c.unmade(element.argument)), node);
  }
  return { type: typeOf(shape), code: list };
}

export function nameOf({ key, computed }: Property | AssignmentProperty): string {
  if (key.type === 'Literal') return String(key.value);
  if (key.type === 'Identifier' && !computed) return key.name;
  throw new Mistake(
    key,
    "A record's fields have fixed names. For a table whose keys vary, use `new Map()`.",
  );
}

/** Makes the record that this syntax stands for, from code for what goes between its braces. */
export function recordOf(
  c: Context,
  node: Node,
  fields: ReadonlyMap<string, Type>,
  contents: Code,
): Value {
  if (fields.size > MAX_RECORD_FIELDS)
    throw new Mistake(
      node,
      `A record can have up to ${MAX_RECORD_FIELDS} fields. Use a list or a Map.`,
    );
  // Another set of names makes another shape, so that no shape gains a field behind its back.
  const tag = JSON.stringify([...fields.keys()]);
  const slotOf = (name: string): Slot =>
    c.recall(c.memos.slots, node, `${fields.size} .${name}`, () => new Slot());
  const shape = c.recall(c.memos.records, node, tag, (): RecordShape => ({
    kind: 'record',
    fields: new Map([...fields.keys()].map((name) => [name, slotOf(name)])),
    madeIn: c.region.id,
  }));
  for (const [name, type] of fields) c.types.put(slotOf(name), type);
  c.keep(shape, fields.size, node);
  return { type: typeOf(shape), code: c.out.temporary(js`{ ${contents} }`) };
}

export function recordLiteral(c: Context, node: ObjectExpression): Value {
  const fields = new Map<string, Type>();
  const contents: Code[] = [];
  const literals = new Map<string, Value['literal']>();
  let reached = true;
  for (const property of node.properties) {
    if (property.type === 'Property') {
      const name = nameOf(property);
      const value = c.expression(property.value);
      fields.set(name, value.type);
      literals.set(name, value.literal);
      contents.push(js`${c.keyOf(name)}: ${value.code}`);
      continue;
    }
    literals.clear();
    const source = c.expression(property.argument);
    const shape = shapeOf(source.type);
    reached &&= !isNothing(source.type);
    if (shape ? shape.kind !== 'record' : source.type.plain & ~(NULLISH | BOOLEAN))
      throw misfit(source, 'a record');
    if (shape?.kind !== 'record') continue;
    for (const [name, { type }] of shape.fields) {
      const mayLack = source.type.plain !== 0 || (type.plain & UNDEFINED) !== 0;
      const earlier = fields.get(name);
      fields.set(
        name,
        !mayLack ? type : earlier ? c.types.join(earlier, type) : orElse(type, UNDEFINED),
      );
    }
    c.out.pay(COST.lookup + shape.fields.size * COST.entry, property);
    // Copied now, in case a later field's expression changes it.
    const last = property === node.properties.at(-1);
    contents.push(js`...${last ? source.code : c.out.temporary(js`{ ...${source.code} }`)}`);
  }
  return reached ? { ...recordOf(c, node, fields, commas(contents)), literals } : UNREACHED;
}

export function template(c: Context, node: TemplateLiteral): Value {
  const texts = node.quasis.map((quasi) => literalOf(quasi.value.cooked ?? '', quasi));
  if (node.expressions.length === 0) return texts[0];
  const parts = node.expressions.flatMap((part, index) => [
    plainFrom(c.expression(part)),
    texts[index + 1].code,
  ]);
  c.out.pay(node.expressions.length * COST.text, node);
  return aText(
    c.out.attempt(js`meter.makeText(${joined([texts[0].code, ...parts], js` + `)})`, node),
  );
}
