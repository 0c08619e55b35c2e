// The methods that change a list or copy it whole, and `Array`.
import {
  type Call,
  type Context,
  type Member,
  membersOf,
  type Operand,
  UNREACHED,
  type Value,
} from '../check/context.ts';
import { Region } from '../check/regions.ts';
import {
  append,
  appendAll,
  listFrom,
  newList,
  rangeSequence,
  sequenceOf,
} from '../check/sequences.ts';
import {
  aNumber,
  aText,
  NO_VALUE,
  numberFrom,
  present,
  refuseMissing,
  textFrom,
} from '../check/values.ts';
import { atom, type Code, commas, js } from '../emit/code.ts';
import { Writer } from '../emit/writer.ts';
import { Mistake } from '../errors.ts';
import { COST, MAX_LIST_LENGTH } from '../limits.ts';
import { compareTexts, filledList, join, madeList, shift, sort, splice } from '../runtime/lists.ts';
import {
  BOOLEAN,
  isOnly,
  type ListShape,
  NOTHING,
  NUMBER,
  orElse,
  plain,
  shapeOf,
  TEXT,
  type Type,
  typeOf,
  UNDEFINED,
} from '../types.ts';
import { callbackLoop, checkCallback, inlineWork } from './callbacks.ts';
import { appendFlat, changedList, mapped } from './loops.ts';

const entriesOf = (c: Context, shape: ListShape): Type => c.types.entryOf(shape).type;

function copyOf(c: Context, { self, node }: Call): [ListShape, Code] {
  const sequence = sequenceOf(c, self, node);
  return [c.listAt(node, sequence.entry), listFrom(c, sequence, node).code];
}

/** A new list of these arguments, with those that are spread taken apart. */
function gather(c: Context, { node }: Call, args: readonly Operand[]): Value {
  const shape = c.listAt(node, NOTHING, 'gathered');
  const list = newList(c, shape, node);
  for (const value of args) {
    if (value.spread) appendAll(c, shape, list, sequenceOf(c, value), node);
    else append(c, shape, list, value, node);
  }
  return { type: typeOf(shape), code: list };
}

/** Returns the entries that were removed. */
function spliceIn(
  c: Context,
  call: Call,
  start: Code,
  count: Code,
  added: readonly Operand[],
): Code {
  const shape = changedList(c, call.self, call.node);
  const entries = gather(c, call, added);
  c.types.put(c.types.entryOf(shape), sequenceOf(c, { ...entries, node: call.node }).entry);
  return c.out.attempt(
    js`${splice}(meter, ${c.kept(shape)}, ${call.self.code}, ${start}, ${count}, ${entries.code})`,
    call.node,
  );
}

/** As JavaScript's own methods take them, where undefined means "left out". */
export function boundsFrom(c: Context, args: readonly Operand[]): Code[] {
  return args.map((bound) => (numberFrom(c, bound), bound.code));
}

function comparator(c: Context, call: Call, entry: Type): Code {
  const [callback] = call.args;
  if (!callback) {
    if (entry.shape || entry.plain & ~(TEXT | UNDEFINED)) {
      throw new Mistake(
        call.node,
        'Say how to order the entries, as in `sort((a, b) => a - b)`. Without that, JavaScript sorts them as text, with 10 before 9.',
      );
    }
    return js`${compareTexts}`;
  }
  checkCallback(c, callback);
  // The comparator has temporaries of its own, which would hide those that hold these.
  const held = atom`h${c.nextNumber()}`;
  if (!callback.closure) c.out.add(js`const ${held} = ${callback.code};`);
  const id = c.recall(c.memos.numbers, call.node, 'comparator', () => c.nextNumber());
  const top = atom`h${c.nextNumber()}`;
  c.out.add(js`const ${top} = ${c.out.top};`);
  c.out.mayAskAnything = true;
  const out = new Writer(top);
  c.within({ out, region: new Region(id, 'comparator', c.region.uses) }, () => {
    out.pay(COST.turn + inlineWork(c, callback), call.node);
    const pair = [
      { type: entry, code: atom`first` },
      { type: entry, code: atom`second` },
    ];
    const order = {
      ...c.invoke({ ...callback, code: held }, pair, call.node),
      node: callback.node,
    };
    if (isOnly(order.type, BOOLEAN))
      c.suspect(
        callback.node,
        'The function given to `sort` must give a number, not true or false: `(a, b) => a - b`.',
      );
    out.add(js`return ${numberFrom(c, order)};`);
  });
  return js`(first, second) => { ${out.finish()} }`;
}

function sorted(c: Context, call: Call, shape: ListShape, list: Code): Value {
  c.out.attempt(
    js`${sort}(meter, ${list}, ${comparator(c, call, entriesOf(c, shape))})`,
    call.node,
  );
  return { type: typeOf(shape), code: list };
}

function reversed(c: Context, { node }: Call, shape: ListShape, list: Code): Value {
  c.types.entryOf(shape);
  c.out.pay(js`${list}.length * ${COST.entry}`, node);
  c.out.add(js`${list}.reverse();`);
  return { type: typeOf(shape), code: list };
}

function filled(c: Context, call: Call, length: Code, { type, code }: Value): Value {
  const shape = c.listAt(call.node, type, 'filled');
  return {
    type: typeOf(shape),
    code: c.out.attempt(js`${filledList}(meter, ${c.kept(shape)}, ${length}, ${code})`, call.node),
  };
}

function fill(c: Context, call: Call): Value {
  const { self, node } = call;
  const [value = NO_VALUE, ...bounds] = call.args;
  if (self.unmade?.blanks && bounds.length === 0) return filled(c, call, self.unmade.blanks, value);
  const list = self.unmade?.make() ?? self.code;
  c.types.put(c.types.entryOf(changedList(c, self, node)), value.type);
  c.out.pay(js`${list}.length * ${COST.entry}`, node);
  c.out.add(js`${list}.fill(${commas([value.code, ...boundsFrom(c, bounds)])});`);
  return { type: self.type, code: list };
}

function copied(c: Context, { node }: Call, entry: Type, list: Code): Value {
  const shape = c.listAt(node, entry, 'part');
  return {
    type: typeOf(shape),
    code: c.out.attempt(js`${madeList}(meter, ${c.kept(shape)}, ${list})`, node),
  };
}

/** The list itself, or a copy of a built-in one. */
function realList(c: Context, call: Call): [ListShape, Code] {
  const shape = shapeOf(call.self.type);
  return shape?.kind === 'list' ? [shape, call.self.code] : copyOf(c, call);
}

export const LIST_MEMBERS = membersOf({
  push: {
    arity: [1, Infinity],
    call(c, call) {
      const { self, args, node } = call;
      const shape = changedList(c, self, node);
      c.out.pay(args.length * COST.entry, node);
      for (const value of args) refuseMissing(c, value);
      // Spread entries are gathered first, since they may come from this very list.
      if (args.some(({ spread }) => spread))
        appendAll(c, shape, self.code, sequenceOf(c, { ...gather(c, call, args), node }), node);
      else for (const value of args) append(c, shape, self.code, value, node);
      return aNumber(c.out.temporary(js`${self.code}.length`));
    },
  },
  pop: {
    call: (c, { self, node }) => ({
      type: orElse(entriesOf(c, changedList(c, self, node)), UNDEFINED),
      code: c.out.temporary(js`${self.code}.pop()`),
    }),
  },
  shift: {
    call: (c, { self, node }) => ({
      type: orElse(entriesOf(c, changedList(c, self, node)), UNDEFINED),
      code: c.out.attempt(js`${shift}(meter, ${self.code})`, node),
    }),
  },
  unshift: {
    arity: [1, Infinity],
    call(c, call) {
      spliceIn(c, call, js`0`, js`0`, call.args);
      return aNumber(c.out.temporary(js`${call.self.code}.length`));
    },
  },
  splice: {
    arity: [1, Infinity],
    call(c, call) {
      const [start, count, ...added] = call.args;
      const removed = spliceIn(
        c,
        call,
        numberFrom(c, start),
        count ? numberFrom(c, count) : js`Infinity`,
        added,
      );
      return copied(c, call, entriesOf(c, changedList(c, call.self, call.node)), removed);
    },
  },
  fill: { arity: [0, 3], call: fill },
  reverse: {
    call: (c, call) => reversed(c, call, changedList(c, call.self, call.node), call.self.code),
  },
  toReversed: { fuses: true, call: (c, call) => reversed(c, call, ...copyOf(c, call)) },
  sort: {
    arity: [0, 1],
    callback: 0,
    call: (c, call) => sorted(c, call, changedList(c, call.self, call.node), call.self.code),
  },
  toSorted: {
    arity: [0, 1],
    callback: 0,
    fuses: true,
    call: (c, call) => sorted(c, call, ...copyOf(c, call)),
  },
  slice: {
    arity: [0, 2],
    call(c, call) {
      const [shape, list] = realList(c, call);
      return copied(
        c,
        call,
        entriesOf(c, shape),
        js`${list}.slice(${commas(boundsFrom(c, call.args))})`,
      );
    },
  },
  concat: {
    arity: [1, Infinity],
    call(c, call) {
      const [shape, list] = copyOf(c, call);
      for (const value of call.args) {
        if (!value.spread) appendFlat(c, shape, list, value, call.node);
        else
          callbackLoop(c, call, value).run(({ entry }) =>
            appendFlat(c, shape, list, entry, call.node),
          );
      }
      return { type: typeOf(shape), code: list };
    },
  },
  join: {
    arity: [0, 1],
    call(c, call) {
      const [shape, list] = realList(c, call);
      if (entriesOf(c, shape).shape)
        throw new Mistake(
          call.node,
          '`join` is for a list of numbers or text. Use `map` first, to say how to write each entry.',
        );
      const separator = call.args.map((text) => textFrom(c, text));
      return aText(
        c.out.attempt(js`${join}(${commas([js`meter`, list, ...separator])})`, call.node),
      );
    },
  },
});

function arrayFrom(c: Context, call: Call): Value {
  const [source, callback] = call.args;
  const shape = shapeOf(source.type);
  if (shape?.kind !== 'record') return mapped(c, call, source, callback);
  const field = shape.fields.get('length');
  if (!field) return c.suspect(source.node, 'Write `Array.from({ length: 10 }, (_, index) => …)`.');
  const record = present(c, source, '`length`', source.node);
  const length = numberFrom(c, {
    type: field.type,
    code: js`${record.code}.${c.keyOf('length')}`,
    node: source.node,
  });
  const positions = rangeSequence(
    c,
    plain(UNDEFINED),
    js`Math.min(Math.max(0, ${length}), ${MAX_LIST_LENGTH + 1}) | 0`,
    call.node,
  );
  const sequence = {
    entry: positions.entry,
    each: (work: number, visit: (entry: Code) => void) =>
      positions.each(work, () => visit(NO_VALUE.code)),
  };
  const blanks = {
    ...UNREACHED,
    unmade: { sequence, make: () => listFrom(c, sequence, call.node, 'blanks').code },
  };
  return mapped(
    c,
    call,
    { ...blanks, type: typeOf(c.listAt(call.node, sequence.entry, 'blanks')), node: source.node },
    callback,
  );
}

export const ARRAY_MEMBERS = membersOf({
  from: { arity: [1, 2], callback: 1, call: arrayFrom },
  isArray: {
    arity: [1, 1],
    call: (c, { args }) => ({ type: plain(BOOLEAN), code: js`Array.isArray(${args[0].code})` }),
  },
});

export const NEW_ARRAY: Member = {
  arity: [0, 1],
  call(c, call) {
    const length = call.args[0] ?? { type: plain(NUMBER), code: js`0`, node: call.node };
    const blanks = c.out.hold(numberFrom(c, length));
    const entry = call.args.length > 0 ? NO_VALUE : UNREACHED;
    const type = typeOf(c.listAt(call.node, entry.type, 'filled'));
    return {
      type,
      code: UNREACHED.code,
      unmade: { blanks, make: () => filled(c, call, blanks, entry).code },
    };
  },
};
