// Lists of agents and cells that stay on the `found` stack, unless something needs a real list.
import type { Node } from 'acorn';
import { type Code, js, later } from '../emit/code.ts';
import { type ListShape, type Type, typeOf } from '../types.ts';
import { type Context, type Sequence, UNREACHED, type Value } from './context.ts';
import { stretched, turns } from './turns.ts';

/** Whether each value of this type is a handle, which is all that the stack holds. */
export const fitsStack = ({ shape, plain: bits }: Type): boolean =>
  shape?.kind === 'handle' && bits === 0;

/** A list that is being written at the top of the stack. */
export class Stacking {
  readonly start: Code;
  /** A variable. Whatever else is stacked meanwhile goes above it. */
  readonly end: Code;
  private readonly c: Context;
  private readonly node: Node;
  /**
   * A loop over a short list is not unrolled, since V8 recompiles when it first reaches a further
   * copy.
   */
  isOftenShort = false;
  isRead = false;

  constructor(c: Context, node: Node) {
    this.c = c;
    this.node = node;
    this.start = c.out.top;
    this.end = c.out.top = c.out.temporary(this.start);
  }

  /** The code, unless the program turns out to want only the length of the list. */
  ifRead(code: Code): Code {
    return later(() => (this.isRead ? code : js``));
  }

  reserve(count: Code): void {
    const end = js`${this.end} + ${count}`;
    this.c.out.add(
      js`if (${end} > found.handles.length) { meter.at = ${this.node.start}; found.reserve(${end}); }`,
    );
  }

  /** It is written whatever the test gives, since a branch here would be hard to predict. */
  push(handle: Code, test = js`true`): void {
    const { end } = this;
    this.c.out.add(
      js`${this.ifRead(js`found.handles[${end}] = ${handle};`)} ${end} = (${end} + +!!${test}) | 0;`,
    );
  }

  /** `work` is for each entry that has to be copied. */
  pushAll(sequence: Sequence, work: number): void {
    const { c, end } = this;
    // A list that was stacked just above this one is part of it already.
    if (sequence.stacked?.start === end)
      return c.out.add(js`${end} = ${sequence.stacked.read().end};`);
    if (sequence.copyTo) return c.out.add(js`${end} = ${sequence.copyTo(end, work)};`);
    sequence.indexed?.((length) => this.reserve(length));
    sequence.each(work, (handle) => this.push(handle), { whole: true });
  }

  read(): this {
    this.isRead = true;
    return this;
  }

  /** The finished list, whose entries have been paid for. `quicker` has other ways to read them. */
  value(shape: ListShape, entry: Type, quicker?: Partial<Sequence>): Value {
    const { c, start, end, node } = this;
    const at = (index: Code): Code => (this.read(), js`found.handles[(${start} + ${index}) | 0]`);
    const sequence: Sequence = {
      entry,
      stacked: this,
      indexed: (take) => take(c.out.temporary(js`(${end} - ${start}) | 0`), at),
      ...stretched({
        bounds: () => [start, this.read().end],
        eachIn: (bounds, work, visit, manner) =>
          turns(
            c,
            bounds,
            work,
            manner,
            node,
            (place) => visit(c.out.temporary(js`found.handles[${place}]`)),
            this.isOftenShort ? [] : [2],
          ),
      }),
      ...quicker,
    };
    const make = (): Code =>
      c.out.attempt(js`found.list(meter, ${c.kept(shape)}, ${start}, ${this.read().end})`, node);
    return { type: typeOf(shape), code: UNREACHED.code, unmade: { sequence, make, lasts: true } };
  }
}

/** The result of a query, which `search` puts on the stack. */
export function searched(
  c: Context,
  entry: Type,
  node: Node,
  search: (list: Stacking) => void,
): Value {
  const list = new Stacking(c, node);
  search(list);
  return list.value(c.listAt(node, entry, 'query'), entry);
}
