// JavaScript's own global names, as far as programs have them. Nothing else can be reached.
import { type Context, type Member, type Members, membersOf } from '../check/context.ts';
import {
  aBoolean,
  aNumber,
  aText,
  NO_VALUE,
  numberFrom,
  plainFrom,
  truthOf,
} from '../check/values.ts';
import { js } from '../emit/code.ts';
import { COST } from '../limits.ts';
import { LOG } from './everywhere.ts';
import { MAP_MEMBERS, NEW_MAP, NEW_SET, SET_MEMBERS } from './keyed.ts';
import { ARRAY_MEMBERS, LIST_MEMBERS, NEW_ARRAY } from './lists.ts';
import { LOOP_MEMBERS } from './loops.ts';
import { constant, MATH_MEMBERS, NUMBER_STATICS } from './math.ts';
import { NUMBER_MEMBERS, TEXT_MEMBERS } from './texts.ts';

const TO_NUMBER: Member = {
  arity: [1, 1],
  call(c, { args, node }) {
    c.out.pay(COST.text, node);
    return aNumber(js`Number(${plainFrom(args[0])})`);
  },
};

export const STANDARD_MEMBERS: Readonly<Record<string, Members>> = {
  list: new Map([...LOOP_MEMBERS, ...LIST_MEMBERS]),
  set: SET_MEMBERS,
  map: MAP_MEMBERS,
  text: TEXT_MEMBERS,
  number: NUMBER_MEMBERS,
};

export function standardGlobals(c: Context): Members {
  function namespace(name: string, members: Members, member?: Member): Member {
    const value = c.builtIn(`\`${name}\``, { members, callable: member && { name, member } });
    return { ...member, read: () => value };
  }
  return membersOf({
    undefined: { read: () => ({ ...NO_VALUE }) },
    NaN: constant(NaN),
    Infinity: constant(Infinity),
    ['Math']: namespace('Math', MATH_MEMBERS),
    console: namespace('console', membersOf({ log: LOG })),
    Array: namespace('Array', ARRAY_MEMBERS, NEW_ARRAY),
    Number: namespace('Number', NUMBER_STATICS, TO_NUMBER),
    Set: NEW_SET,
    Map: NEW_MAP,
    String: {
      arity: [1, 1],
      call: (_, { args, node }) =>
        aText(c.out.attempt(js`meter.makeText(String(${plainFrom(args[0])}))`, node)),
    },
    Boolean: { arity: [1, 1], call: (_, { args }) => aBoolean(js`(!!${truthOf(c, args[0])})`) },
    isNaN: {
      arity: [1, 1],
      call: (_, { args }) => aBoolean(js`Number.isNaN(${numberFrom(c, args[0])})`),
    },
    isFinite: {
      arity: [1, 1],
      call: (_, { args }) => aBoolean(js`Number.isFinite(${numberFrom(c, args[0])})`),
    },
  });
}
