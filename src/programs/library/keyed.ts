// `Set` and `Map`, which are the engine's own. They keep their entries in the order of insertion.
import {
  type Call,
  type Context,
  type Member,
  membersOf,
  type Operand,
  type Value,
} from '../check/context.ts';
import { readIndex } from '../check/indexing.ts';
import { nativeSequence, pairSequence, query, sequenceOf } from '../check/sequences.ts';
import {
  aBoolean,
  aNumber,
  checkComparable,
  literalOf,
  NO_VALUE,
  refuseMissing,
} from '../check/values.ts';
import { type Code, js } from '../emit/code.ts';
import { Mistake } from '../errors.ts';
import { COST, MEMORY } from '../limits.ts';
import {
  type MapShape,
  orElse,
  type SetShape,
  shapeOf,
  Slot,
  typeOf,
  UNDEFINED,
} from '../types.ts';
import { arityOf } from '../check/functions.ts';
import { checkCallback, inlineWork } from './callbacks.ts';

type Keyed = SetShape | MapShape;

function keyedShape({ self, node }: Call): Keyed {
  const shape = shapeOf(self.type);
  if (shape?.kind === 'set' || shape?.kind === 'map') return shape;
  throw new Mistake(node, 'This is neither a Set nor a Map.');
}

const keysOf = (shape: Keyed): Slot => (shape.kind === 'map' ? shape.key : shape.entry);

function checkKey(c: Context, key: Operand): void {
  refuseMissing(c, key);
  if (/^(Array|Object)Expression$/.test(key.node.type)) {
    throw new Mistake(
      key.node,
      'A new list or record is never equal to another, so it is no use as a key. Use a number such as `y * width + x`, or text such as `` `${x},${y}` ``.',
    );
  }
  if (key.type.shape?.kind === 'function')
    throw new Mistake(key.node, 'A function cannot be a key. To call it, add `()`.');
}

function soughtKey(c: Context, call: Call): Code {
  const [key] = call.args;
  checkKey(c, key);
  checkComparable(keysOf(keyedShape(call)).type, key.type, key.node);
  c.out.pay(COST.lookup, call.node);
  return key.code;
}

function insert(c: Context, shape: Keyed, collection: Code, key: Operand, value?: Operand): void {
  checkKey(c, key);
  c.types.put(keysOf(shape), key.type);
  if (value) {
    refuseMissing(c, value);
    c.types.put(shape.entry, value.type);
  }
  c.out.pay(COST.lookup, key.node);
  const size = c.out.temporary(js`${collection}.size`);
  const grown = value
    ? js`${collection}.set(${key.code}, ${value.code})`
    : js`${collection}.add(${key.code})`;
  c.out.add(
    js`if (${grown}.size > ${size}) { meter.at = ${key.node.start}; meter.keep(${MEMORY.keyed}); }`,
  );
}

function changed(c: Context, call: Call): Keyed {
  const shape = keyedShape(call);
  c.region.changesData(call.node, shape);
  return shape;
}

function inserting(count: number): Member {
  return {
    arity: [count, count],
    call(c, call) {
      insert(c, changed(c, call), call.self.code, call.args[0], call.args[1]);
      return { type: call.self.type, code: call.self.code };
    },
  };
}

function forEach(c: Context, call: Call): Value {
  const shape = keyedShape(call);
  const { self, node } = call;
  const [callback] = call.args;
  checkCallback(c, callback);
  const keys = nativeSequence(c, keysOf(shape).type, js`${self.code}.keys()`, node);
  keys.each(COST.lookup + inlineWork(c, callback), (key) => {
    const value = shape.kind === 'map' ? c.out.temporary(js`${self.code}.get(${key})`) : key;
    const args = [
      { type: shape.entry.type, code: value },
      { type: keys.entry, code: key },
      { type: self.type, code: self.code },
    ];
    c.invoke(callback, args.slice(0, callback.closure && arityOf(callback.closure.node)), node);
  });
  return NO_VALUE;
}

const SHARED: Record<string, Member> = {
  size: { read: (c, self) => aNumber(c.out.temporary(js`${self.code}.size`)) },
  has: {
    arity: [1, 1],
    call: (c, call) => aBoolean(c.out.temporary(js`${call.self.code}.has(${soughtKey(c, call)})`)),
  },
  delete: {
    arity: [1, 1],
    call(c, call) {
      changed(c, call);
      return aBoolean(c.out.temporary(js`${call.self.code}.delete(${soughtKey(c, call)})`));
    },
  },
  clear: {
    call(c, call) {
      changed(c, call);
      c.out.pay(COST.lookup, call.node);
      c.out.add(js`${call.self.code}.clear();`);
      return NO_VALUE;
    },
  },
  keys: {
    call: (c, call) =>
      query(
        c,
        nativeSequence(c, keysOf(keyedShape(call)).type, js`${call.self.code}.keys()`, call.node),
        call.node,
      ),
  },
  values: {
    call: (c, call) =>
      query(
        c,
        nativeSequence(c, keyedShape(call).entry.type, js`${call.self.code}.values()`, call.node),
        call.node,
      ),
  },
  forEach: { arity: [1, 1], callback: 0, call: forEach },
};

export const SET_MEMBERS = membersOf({ ...SHARED, add: inserting(1) });

export const MAP_MEMBERS = membersOf({
  ...SHARED,
  set: inserting(2),
  get: {
    arity: [1, 1],
    call: (c, call) => ({
      type: orElse(keyedShape(call).entry.type, UNDEFINED),
      code: c.out.temporary(js`${call.self.code}.get(${soughtKey(c, call)})`),
    }),
  },
  entries: {
    call(c, call) {
      const shape = keyedShape(call);
      return shape.kind === 'map'
        ? query(c, pairSequence(c, shape, call.self.code, call.node), call.node)
        : NO_VALUE;
    },
  },
});

function construct(
  c: Context,
  { args, node }: Call,
  shape: Keyed,
  add: (collection: Code, entry: Operand) => void,
): Value {
  c.out.pay(2 * COST.lookup, node);
  c.keep(shape, 0, node);
  const collection = c.out.temporary(shape.kind === 'set' ? js`new Set()` : js`new Map()`);
  for (const source of args) {
    const entries = sequenceOf(c, source);
    entries.each(COST.entry, (code) => add(collection, { type: entries.entry, code, node }));
  }
  return { type: typeOf(shape), code: collection };
}

export const NEW_SET: Member = {
  arity: [0, 1],
  fuses: true,
  call(c, call) {
    const shape = c.recall(c.memos.sets, call.node, '', (): SetShape => ({
      kind: 'set',
      entry: new Slot(),
      madeIn: c.region.id,
    }));
    return construct(c, call, shape, (set, entry) => insert(c, shape, set, entry));
  },
};

export const NEW_MAP: Member = {
  arity: [0, 1],
  call(c, call) {
    const { node } = call;
    const shape = c.recall(c.memos.maps, node, '', (): MapShape => ({
      kind: 'map',
      key: new Slot(),
      entry: new Slot(),
      madeIn: c.region.id,
    }));
    return construct(c, call, shape, (map, pair) => {
      const [key, value] = [0, 1].map((index) => ({
        ...readIndex(c, pair, { ...literalOf(index, node), node }, node, false),
        node,
      }));
      insert(c, shape, map, key, value);
    });
  },
};
