// What text and numbers can do. Only methods whose results the standard fixes are here.
import { type Member, membersOf } from '../check/context.ts';
import { aBoolean, aNumber, aText, numberFrom, textFrom } from '../check/values.ts';
import { type Code, commas, js } from '../emit/code.ts';
import { Refusal } from '../host.ts';
import { COST } from '../limits.ts';
import { madeList } from '../runtime/lists.ts';
import type { Meter } from '../runtime/meter.ts';
import { plain, TEXT, typeOf } from '../types.ts';
import { boundsFrom } from './lists.ts';

function searching(method: Code, valueOf: typeof aNumber): Member {
  return {
    arity: [1, 1],
    call(c, { self, args, node }) {
      const sought = c.out.hold(textFrom(c, args[0]));
      c.out.pay(js`${COST.object} + ${self.code}.length * ${sought}.length`, node);
      return valueOf(js`${self.code}.${method}(${sought})`);
    },
  };
}

function split(meter: Meter, text: string, separator: string): string[] {
  meter.pay(text.length * separator.length);
  return text.split(separator).map((part) => meter.makeText(part));
}

export const TEXT_MEMBERS = membersOf({
  length: { read: (_, self) => aNumber(js`${self.code}.length`) },
  includes: searching(js`includes`, aBoolean),
  startsWith: searching(js`startsWith`, aBoolean),
  endsWith: searching(js`endsWith`, aBoolean),
  indexOf: searching(js`indexOf`, aNumber),
  slice: {
    arity: [0, 2],
    call: (c, { self, args, node }) =>
      aText(
        c.out.attempt(js`meter.makeText(${self.code}.slice(${commas(boundsFrom(c, args))}))`, node),
      ),
  },
  split: {
    arity: [1, 1],
    call(c, { self, args, node }) {
      const shape = c.listAt(node, plain(TEXT));
      const parts = js`${split}(meter, ${self.code}, ${textFrom(c, args[0])})`;
      return {
        type: typeOf(shape),
        code: c.out.attempt(js`${madeList}(meter, ${c.kept(shape)}, ${parts})`, node),
      };
    },
  },
});

function toFixed(meter: Meter, value: number, digits = 0): string {
  if (!(digits >= 0 && digits <= 20))
    throw new Refusal(`\`toFixed\` takes 0 to 20 digits, not ${digits}.`);
  meter.pay(COST.text);
  return meter.makeText(value.toFixed(digits));
}

export const NUMBER_MEMBERS = membersOf({
  toFixed: {
    arity: [0, 1],
    call: (c, { self, args, node }) =>
      aText(
        c.out.attempt(
          js`${toFixed}(${commas([js`meter`, self.code, ...args.map((digits) => numberFrom(c, digits))])})`,
          node,
        ),
      ),
  },
  toString: {
    call: (c, { self, node }) =>
      aText(c.out.attempt(js`meter.makeText(String(${self.code}))`, node)),
  } satisfies Member,
});
