// What lists share with queries and kinds: the methods that only go through the entries.
import type { Node } from 'acorn';
import {
  type Call,
  type Context,
  type Manner,
  type Member,
  membersOf,
  type Operand,
  type Value,
} from '../check/context.ts';
import { arityOf } from '../check/functions.ts';
import { equality } from '../check/operators.ts';
import {
  actingLoop,
  append,
  appendAll,
  indexedOf,
  newList,
  query,
  rangeSequence,
  sequenceOf,
} from '../check/sequences.ts';
import { fitsStack, Stacking } from '../check/stacked.ts';
import { actInParts, isStepLoop } from '../check/stepLoops.ts';
import {
  aBoolean,
  aNumber,
  held,
  made,
  NO_VALUE,
  numberFrom,
  refuseMissing,
  truthOf,
} from '../check/values.ts';
import { type Code, js } from '../emit/code.ts';
import { fault } from '../emit/writer.ts';
import { Mistake } from '../errors.ts';
import { COST } from '../limits.ts';
import { shorten } from '../runtime/lists.ts';
import {
  type ListShape,
  NOTHING,
  NUMBER,
  orElse,
  plain,
  shapeOf,
  Slot,
  typeOf,
  UNDEFINED,
} from '../types.ts';
import { type CallbackLoop, callbackLoop, inlineWork, type Turn } from './callbacks.ts';

const looping = (call: NonNullable<Member['call']>): Member => ({
  arity: [1, 1],
  fuses: true,
  callback: 0,
  call(c, given) {
    // JavaScript would pass over all its entries, which nobody means.
    if (given.self.unmade?.blanks)
      throw new Mistake(
        given.node,
        '`Array(n)` has no entries to go through yet. Write `Array.from({ length: n }, (_, index) => …)`.',
      );
    return call(c, given);
  },
});

/** The list that a method changes. */
export function changedList(c: Context, self: Operand, node: Node): ListShape {
  const shape = shapeOf(self.type);
  if (shape?.kind !== 'list') {
    throw new Mistake(
      node,
      'This built-in list is read-only. Work on a copy, `[...list]`; or for agents, use `create`, `hatch` and `die`.',
    );
  }
  c.region.changesData(node, shape);
  return shape;
}

export function lengthOf(c: Context, list: Operand, node: Node): Value {
  if (list.type.shape?.kind === 'list' && !list.unmade && list.type.plain === 0)
    return aNumber(c.out.temporary(js`${list.code}.length`));
  const result = c.out.temporary();
  indexedOf(c, sequenceOf(c, list, node), node)((length) => c.out.add(js`${result} = ${length};`));
  return aNumber(result);
}

/** Gives `found` of the first entry that passes the test, and otherwise `missed`. */
function search(
  c: Context,
  call: Call,
  missed: Code,
  found: (turn: Turn) => Code,
  wanted = true,
): Value {
  const loop = callbackLoop(c, call, call.self, call.args[0]);
  const result = c.out.temporary(missed);
  loop.search((turn, exit) => {
    const test = truthOf(c, turn.apply());
    c.out.add(js`if (${wanted ? test : js`!${test}`}) { ${result} = ${found(turn)}; ${exit} }`);
  });
  return { type: loop.sequence.entry, code: result };
}

function position(c: Context, call: Call, findsNaN: boolean): Code {
  const sought = held(c, call.args[0]);
  const result = c.out.temporary(js`-1`);
  callbackLoop(c, call, call.self).search(({ entry, index }, exit) => {
    const equal = equality(c, js`===`, entry, sought, call.node);
    const bothNaN = findsNaN
      ? js` || (${entry.code} !== ${entry.code} && ${sought.code} !== ${sought.code})`
      : js``;
    c.out.add(js`if (${equal}${bothNaN}) { ${result} = ${index}; ${exit} }`);
  });
  return result;
}

/** A method that builds a new list, one turn at a time. */
function building(
  c: Context,
  { node }: Call,
  loop: CallbackLoop,
  add: (turn: Turn, shape: ListShape, list: Code) => void,
): Value {
  const shape = c.listAt(node, NOTHING);
  const list = newList(c, shape, node);
  loop.run((turn) => {
    c.out.pay(COST.entry, node);
    add(turn, shape, list);
  });
  return { type: typeOf(shape), code: list };
}

function filter(c: Context, call: Call): Value {
  const { node } = call;
  const loop = callbackLoop(c, call, call.self, call.args[0]);
  const { entry, indexed } = loop.sequence;
  if (!fitsStack(entry) || !indexed) {
    return building(c, call, loop, (turn, shape, list) =>
      c.out.block(js`if (${truthOf(c, turn.apply())})`, () =>
        append(c, shape, list, turn.entry, node),
      ),
    );
  }
  const list = new Stacking(c, node);
  list.isOftenShort = true;
  indexed((length) => list.reserve(length));
  c.out.pay(COST.object, node);
  loop.run((turn) => list.push(turn.entry.code, truthOf(c, turn.apply())));
  return list.value(c.listAt(node, entry), entry);
}

function flatMap(c: Context, call: Call): Value {
  const { node } = call;
  const loop = callbackLoop(c, call, call.self, call.args[0]);
  const shape = c.listAt(node, NOTHING);
  // What the function gives is known from the last pass.
  const gives = c.recall(c.memos.slots, node, 'flattened', () => new Slot(false));
  const entry = c.types.entryOf(shape).type;
  const apply = (turn: Turn): Operand => {
    const value = turn.applyUnmade();
    c.types.put(gives, value.type);
    return value;
  };
  if (!fitsStack(entry) || gives.type.shape?.kind !== 'list' || gives.type.plain !== 0)
    return building(c, call, loop, (turn, _, list) =>
      appendFlat(c, shape, list, apply(turn), node),
    );
  c.out.pay(COST.object, node);
  const list = new Stacking(c, node);
  loop.run((turn) => {
    const part = sequenceOf(c, apply(turn), node);
    c.types.put(c.types.entryOf(shape), part.entry);
    list.pushAll(part, 2 * COST.entry);
  });
  return list.value(shape, entry);
}

export function mapped(c: Context, call: Call, source: Operand, callback?: Operand): Value {
  return building(c, call, callbackLoop(c, call, source, callback), (turn, shape, list) => {
    const value = turn.apply();
    refuseMissing(c, value);
    append(c, shape, list, value, call.node);
  });
}

/** Adds the entries of a list, or anything else itself, as `concat` and `flatMap` do. */
export function appendFlat(
  c: Context,
  shape: ListShape,
  list: Code,
  value: Operand,
  node: Node,
): void {
  refuseMissing(c, value);
  const { shape: inner, plain: bits } = value.type;
  if (!inner || (inner.kind !== 'list' && !c.traitsOf(value.type)?.sequence))
    return append(c, shape, list, value, node);
  if (value.unmade?.sequence) return appendAll(c, shape, list, value.unmade.sequence, node);
  const code = c.out.hold(value.code);
  const whole = { type: typeOf(inner), code, node: value.node };
  if (bits === 0 || inner.kind !== 'list')
    return appendAll(c, shape, list, sequenceOf(c, { ...whole, type: value.type }), node);
  c.out.block(js`if (Array.isArray(${code}))`, () =>
    appendAll(c, shape, list, sequenceOf(c, whole), node),
  );
  c.out.block(js`else`, () => append(c, shape, list, { type: plain(bits), code }, node));
}

function reduce(c: Context, call: Call): Value {
  const [callback, start] = call.args;
  const slot = c.recall(c.memos.slots, call.node, 'total', () => new Slot(false));
  const loop = callbackLoop(c, call, call.self, callback, 1);
  c.types.put(slot, start?.type ?? loop.sequence.entry);
  const total = c.out.temporary(start?.code);
  const started = c.out.temporary(start ? js`true` : js`false`);
  loop.run(({ entry, apply }) => {
    if (!start)
      c.out.add(js`if (!${started}) { ${started} = true; ${total} = ${entry.code}; continue; }`);
    const next = apply({ type: slot.type, code: total });
    refuseMissing(c, next);
    c.types.put(slot, next.type);
    c.out.add(js`${total} = ${next.code};`);
  });
  c.out.add(
    js`if (!${started}) ${fault(call.node, 'This list is empty, so `reduce` needs a starting value as its second argument.')};`,
  );
  return { type: slot.type, code: total };
}

function forEach(c: Context, call: Call): Value {
  const {
    self,
    args: [callback],
    node,
  } = call;
  const loop = callbackLoop(c, call, self, callback);
  const { entry, stretch } = loop.sequence;
  if (stretch && callback.closure && arityOf(callback.closure.node) === 1 && isStepLoop(c)) {
    const turn = (code: Code): void => void c.invoke(callback, [{ type: entry, code }], node);
    actInParts(c, loop.sequence, COST.entry + inlineWork(c, callback), turn, { whole: true });
  } else {
    actingLoop(c, entry, (beginTurn) =>
      loop.run((turn) => {
        beginTurn(turn.entry.code);
        turn.apply();
      }),
    );
  }
  return NO_VALUE;
}

function numbered(c: Context, { self, node }: Call): Value {
  const entries = sequenceOf(c, self, node);
  const pair = c.tupleAt(node, [plain(NUMBER), entries.entry], 'pair');
  const each = (work: number, visit: (pair: Code) => void, manner?: Manner): void => {
    const index = c.out.temporary(js`0`);
    const withIndex = (entry: Code): void => {
      c.keep(pair, 2, node);
      visit(c.out.temporary(js`[${index}++, ${entry}]`));
    };
    entries.each(work + COST.object, withIndex, manner);
  };
  return query(c, { entry: typeOf(pair), each }, node);
}

export const LOOP_MEMBERS = membersOf({
  length: {
    fuses: true,
    read: lengthOf,
    write(c, self, value, node) {
      c.types.entryOf(changedList(c, self, node));
      c.out.attempt(js`${shorten}(${self.code}, ${numberFrom(c, value)})`, node);
    },
  },
  at: {
    arity: [1, 1],
    fuses: true,
    call(c, { self, args, node }) {
      const sequence = sequenceOf(c, self, node);
      const index = c.out.temporary(js`Math.trunc(${numberFrom(c, args[0])}) || 0`);
      const result = c.out.temporary();
      indexedOf(
        c,
        sequence,
        node,
      )((length, at) => {
        c.out.add(js`if (${index} < 0) ${index} += ${length};`);
        c.out.add(
          js`${result} = ${index} >= 0 && ${index} < ${length} ? ${at(index)} : undefined;`,
        );
      });
      return { type: orElse(sequence.entry, UNDEFINED), code: result };
    },
  },
  entries: { fuses: true, call: numbered },
  keys: {
    fuses: true,
    call: (c, { self, node }) =>
      query(c, rangeSequence(c, plain(NUMBER), lengthOf(c, made(self), node).code, node), node),
  },
  includes: {
    arity: [1, 1],
    fuses: true,
    call: (c, call) => aBoolean(js`(${position(c, call, true)} >= 0)`),
  },
  indexOf: { arity: [1, 1], fuses: true, call: (c, call) => aNumber(position(c, call, false)) },
  find: looping((c, call) => {
    const { type, code } = search(c, call, js`undefined`, ({ entry }) => entry.code);
    return { type: orElse(type, UNDEFINED), code };
  }),
  findIndex: looping((c, call) => aNumber(search(c, call, js`-1`, ({ index }) => index).code)),
  some: looping((c, call) => aBoolean(search(c, call, js`false`, () => js`true`).code)),
  every: looping((c, call) => aBoolean(search(c, call, js`true`, () => js`false`, false).code)),
  filter: looping(filter),
  map: looping((c, call) => mapped(c, call, call.self, call.args[0])),
  flatMap: looping(flatMap),
  flat: {
    fuses: true,
    call: (c, call) =>
      building(c, call, callbackLoop(c, call, call.self), ({ entry }, shape, list) =>
        appendFlat(c, shape, list, entry, call.node),
      ),
  },
  forEach: looping(forEach),
  reduce: { ...looping(reduce), arity: [1, 2] },
});
