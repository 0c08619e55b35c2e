// `Math` and `Number`. A function that engines only approximate comes from `core` instead.
import {
  acos,
  angleOf,
  asin,
  atan,
  hypot,
  log10,
  log2,
  pow,
  tan,
  tanh,
} from '../../core/maths/elementary.ts';
import { exp, log } from '../../core/maths/exponential.ts';
import { randomFraction } from '../../core/maths/random.ts';
import { cos, sin } from '../../core/maths/trigonometry.ts';
import { type Member, membersOf } from '../check/context.ts';
import { sequenceOf } from '../check/sequences.ts';
import { aBoolean, aNumber, literalOf, numberFrom } from '../check/values.ts';
import { type Code, commas, js, type Piece } from '../emit/code.ts';
import { Mistake } from '../errors.ts';
import { COST } from '../limits.ts';

export const constant = (value: number): Member => ({
  read: (_c, _self, node) => literalOf(value, node),
});

function calculation(callee: Piece, count = 1, cost = 0): Member {
  return {
    arity: [count, count],
    call(c, { args, node }) {
      if (cost > 0) c.out.pay(cost, node);
      return aNumber(js`${callee}(${commas(args.map((value) => numberFrom(c, value)))})`);
    },
  };
}

const series = (callee: Piece, count = 1): Member => calculation(callee, count, COST.series);

/** A function of any number of arguments, taken two at a time. */
function folding(
  callee: Piece,
  start: Code,
  cost: number,
): Required<Pick<Member, 'arity' | 'call'>> {
  return {
    arity: [0, Infinity],
    call(c, { name, args, node }) {
      if (args.length === 1 && !args[0].spread && args[0].type.shape?.kind === 'list') {
        throw new Mistake(
          args[0].node,
          `To give it the entries of a list, write \`Math.${name}(...list)\`.`,
        );
      }
      if (cost > 0) c.out.pay(cost * args.length, node);
      if (args.length === 2 && !args.some(({ spread }) => spread)) {
        return aNumber(js`${callee}(${numberFrom(c, args[0])}, ${numberFrom(c, args[1])})`);
      }
      const result = c.out.temporary(start);
      const fold = (value: Code): void =>
        c.out.add(js`${result} = ${callee}(${result}, ${value});`);
      for (const value of args) {
        const entries = value.spread && sequenceOf(c, value);
        if (entries)
          entries.each(COST.entry + cost, (code) =>
            fold(numberFrom(c, { type: entries.entry, code, node: value.node })),
          );
        else fold(numberFrom(c, value));
      }
      return aNumber(result);
    },
  };
}

/** `Math.max(0, x)` is written as arithmetic, since its branch is often hard to predict. */
function maximum(): Member {
  const { arity, call: fold } = folding(js`Math.max`, js`-Infinity`, 0);
  return {
    arity,
    call(c, call) {
      const { args } = call;
      const zero = args.findIndex(({ literal }) => Object.is(literal, 0));
      if (zero < 0 || args.length !== 2 || args[1 - zero].spread) return fold(c, call);
      const x = c.out.hold(numberFrom(c, args[1 - zero]));
      // Adding 0 turns −0 into 0.
      return aNumber(js`(${x} === -Infinity ? 0 : ${x} * +(${x} > 0) + 0)`);
    },
  };
}

export const RANDOM_FRACTION: Member = {
  call(c, { node }) {
    c.region.draws(node);
    return aNumber(c.out.temporary(js`${randomFraction}(stream)`));
  },
};

export const MATH_MEMBERS = membersOf({
  PI: constant(Math.PI),
  E: constant(Math.E),
  LN2: constant(Math.LN2),
  LN10: constant(Math.LN10),
  LOG2E: constant(Math.LOG2E),
  LOG10E: constant(Math.LOG10E),
  SQRT2: constant(Math.SQRT2),
  SQRT1_2: constant(Math.SQRT1_2),
  abs: calculation(js`Math.abs`),
  ceil: calculation(js`Math.ceil`),
  clz32: calculation(js`Math.clz32`),
  floor: calculation(js`Math.floor`),
  fround: calculation(js`Math.fround`),
  imul: calculation(js`Math.imul`, 2),
  round: calculation(js`Math.round`),
  sign: calculation(js`Math.sign`),
  sqrt: calculation(js`Math.sqrt`),
  trunc: calculation(js`Math.trunc`),
  min: folding(js`Math.min`, js`Infinity`, 0),
  max: maximum(),
  hypot: folding(hypot, js`0`, COST.entry),
  sin: series(sin),
  cos: series(cos),
  tan: series(tan),
  asin: series(asin),
  acos: series(acos),
  atan: series(atan),
  atan2: series(angleOf, 2),
  tanh: series(tanh),
  exp: series(exp),
  log: series(log),
  log2: series(log2),
  log10: series(log10),
  pow: series(pow, 2),
  random: RANDOM_FRACTION,
});

/** A handle is a number when the program runs, but it must not pass for one. */
function numberTest(test: Code): Member {
  return {
    arity: [1, 1],
    call: (_, { args: [value] }) =>
      aBoolean(value.type.shape ? js`false` : js`${test}(${value.code})`),
  };
}

export const NUMBER_STATICS = membersOf({
  isFinite: numberTest(js`Number.isFinite`),
  isInteger: numberTest(js`Number.isInteger`),
  isNaN: numberTest(js`Number.isNaN`),
  EPSILON: constant(Number.EPSILON),
  MAX_VALUE: constant(Number.MAX_VALUE),
  MAX_SAFE_INTEGER: constant(Number.MAX_SAFE_INTEGER),
  MIN_SAFE_INTEGER: constant(Number.MIN_SAFE_INTEGER),
  POSITIVE_INFINITY: constant(Infinity),
  NEGATIVE_INFINITY: constant(-Infinity),
});
