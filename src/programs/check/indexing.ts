// Reads and sets `thing[index]`.
import type { Node } from 'acorn';
import { quoted } from '../../core/errors.ts';
import { type Code, js, later, linked } from '../emit/code.ts';
import { Mistake } from '../errors.ts';
import { Refusal } from '../host.ts';
import { COST } from '../limits.ts';
import { outside } from '../runtime/lists.ts';
import {
  isNothing,
  isOnly,
  type ListShape,
  NOTHING,
  nounOf,
  orElse,
  plain,
  type RecordShape,
  shapeOf,
  type Slot,
  TEXT,
  type Type,
  UNDEFINED,
} from '../types.ts';
import { type Context, type Operand, UNREACHED, type Value } from './context.ts';
import { readMember, writeMember } from './members.ts';
import { indexedOf, sequenceOf } from './sequences.ts';
import { fitsStack } from './stacked.ts';
import { handleOr, isFunction, made, misfit, plainFrom, present, refuseMissing } from './values.ts';

function slotFor(c: Context, list: ListShape, { literal }: Operand): Slot {
  return (typeof literal === 'number' && list.positions?.[literal]) || c.types.entryOf(list);
}

function positionFrom(c: Context, index: Operand): Code {
  refuseMissing(c, index);
  if (index.type.shape || index.type.plain & TEXT) throw misfit(index, 'a number');
  if (index.node.type === 'SequenceExpression')
    throw new Mistake(index.node, 'Give each position its own brackets: `table[row][column]`.');
  return c.out.hold(index.code);
}

const within = (index: Code, length: Code): Code =>
  js`(${index} >>> 0 === ${index} && ${index} < ${length})`;

const stray = (index: Code, length: Code, node: Node): Code =>
  js`(meter.at = ${node.start}, ${outside}(${length}, ${index}))`;

function noSuchKey(name: unknown): never {
  throw new Refusal(
    `This record has no field ${quoted(name)}. For a table that gains keys, use a Map.`,
  );
}

/** The key of the field that a value names when the program runs, or undefined. */
function keyFor(c: Context, record: RecordShape, name: Operand, node: Node): Code {
  if (record.fields.size === 0)
    c.suspect(
      node,
      'A record cannot gain fields. For a table that gains keys, use `new Map()` with `set` and `get`.',
    );
  for (const field of record.fields.keys()) c.keyOf(field);
  const keys = later(() =>
    linked(new Map([...record.fields.keys()].map((field) => [field, `f${c.keys.get(field)}`]))),
  );
  c.out.pay(COST.lookup, node);
  return c.out.temporary(js`${keys}.get(String(${plainFrom(name)}))`);
}

function notIndexed(type: Type, node: Node): Mistake {
  const advice =
    type.shape?.kind === 'map'
      ? 'Write `map.get(key)` or `map.set(key, value)`.'
      : isFunction(type)
        ? 'Call it with round brackets.'
        : nounOf(type) === 'the grid'
          ? 'For a cell, write `.at(x, y)`.'
          : 'They are for lists.';
  return new Mistake(node, `Square brackets do not work on ${nounOf(type)}. ${advice}`);
}

/** A `lenient` index that misses gives undefined, as in JavaScript. Any other stops the program. */
export function readIndex(
  c: Context,
  object: Operand,
  index: Operand,
  node: Node,
  lenient: boolean,
): Value {
  const self = present(c, object, 'entries', node);
  const shape = shapeOf(self.type);
  if (isNothing(self.type)) return UNREACHED;
  if (typeof index.literal === 'string') return readMember(c, self, index.literal, node);
  const result = c.out.temporary();
  let type: Type = NOTHING;
  if (shape?.kind === 'record') {
    const key = keyFor(c, shape, index, node);
    for (const field of shape.fields.values()) type = c.types.join(type, field.type);
    const miss = lenient
      ? js`undefined`
      : js`(meter.at = ${node.start}, ${noSuchKey}(${index.code}))`;
    c.out.add(js`${result} = ${key} ? ${self.code}[${key}] : ${miss};`);
    return { type: orElse(type, lenient ? UNDEFINED : 0), code: result };
  }
  const position = positionFrom(c, index);
  const fetch = (length: Code, at: (index: Code) => Code): void =>
    c.out.add(
      js`${result} = ${within(position, length)} ? ${at(position)} : ${lenient ? js`undefined` : stray(position, length, node)};`,
    );
  if (self.unmade?.sequence || c.traitsOf(self.type)?.sequence) {
    const sequence = sequenceOf(c, self);
    type = sequence.entry;
    if (lenient && fitsStack(type)) {
      if (index.literal === 0 && sequence.first) return handleOr(UNDEFINED, type, sequence.first());
      indexedOf(
        c,
        sequence,
        node,
      )((length, at) =>
        c.out.add(js`${result} = ${within(position, length)} ? ${at(position)} : -1;`),
      );
      return handleOr(UNDEFINED, type, result);
    }
    indexedOf(c, sequence, node)(fetch);
  } else if (shape?.kind === 'list' || isOnly(self.type, TEXT)) {
    const list = c.out.hold(made(self).code);
    const beyond =
      shape?.kind === 'list' &&
      typeof index.literal === 'number' &&
      index.literal >= (shape.positions?.length ?? Infinity);
    type = shape?.kind !== 'list' ? plain(TEXT) : beyond ? NOTHING : slotFor(c, shape, index).type;
    fetch(js`${list}.length`, (at) => js`${list}[${at}]`);
  } else throw notIndexed(self.type, node);
  return { type: orElse(type, lenient ? UNDEFINED : 0), code: result };
}

/** The position just after the last entry may be set too, which lengthens the list. */
export function writeIndex(
  c: Context,
  object: Operand,
  index: Operand,
  value: Operand,
  node: Node,
): void {
  refuseMissing(c, value);
  const self = present(c, object, 'entries', node);
  const shape = shapeOf(self.type);
  if (isNothing(self.type)) return;
  if (typeof index.literal === 'string') return writeMember(c, self, index.literal, value, node);
  if (shape?.kind === 'record') {
    c.region.changesData(node, shape);
    const key = keyFor(c, shape, index, node);
    for (const field of shape.fields.values()) c.types.put(field, value.type);
    c.out.add(
      js`${self.code}[${key} ?? (meter.at = ${node.start}, ${noSuchKey}(${index.code}))] = ${value.code};`,
    );
  } else if (shape?.kind === 'list') {
    c.region.changesData(node, shape);
    c.types.put(slotFor(c, shape, index), value.type);
    const list = c.out.hold(self.code);
    const position = positionFrom(c, index);
    const length = js`${list}.length`;
    c.out.block(js`if (!${within(position, length)})`, () => {
      c.out.add(js`if (${position} !== ${length}) ${stray(position, length, node)};`);
      c.out.add(
        js`meter.at = ${node.start}; meter.lengthen(${position} + 1, 1, ${c.kept(shape)});`,
      );
    });
    c.out.add(js`${list}[${position}] = ${value.code};`);
  } else if (isOnly(self.type, TEXT) || c.traitsOf(self.type)?.sequence) {
    throw new Mistake(node, `This is ${nounOf(self.type)}, whose entries can be read but not set.`);
  } else throw notIndexed(self.type, node);
}
