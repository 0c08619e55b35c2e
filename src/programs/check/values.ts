// Makes values, and checks that one is fit for a use.
import type { Node } from 'acorn';
import { atom, type Code, js, later, lines, linked } from '../emit/code.ts';
import { fault } from '../emit/writer.ts';
import { Mistake } from '../errors.ts';
import { Refusal } from '../host.ts';
import { MAX_TEXT_LENGTH } from '../limits.ts';
import { notAColor, readColor, toColor } from '../runtime/colors.ts';
import { interned } from '../runtime/interning.ts';
import { textTooLong } from '../runtime/meter.ts';
import { named } from '../spelling.ts';
import {
  BOOLEAN,
  COLOR,
  isNothing,
  isOnly,
  nounOf,
  NULL,
  NULLISH,
  NUMBER,
  orElse,
  plain,
  type Shape,
  TEXT,
  type Type,
  UNDEFINED,
  without,
} from '../types.ts';
import type { Context, Operand, Value } from './context.ts';

export const aNumber = (code: Code): Value => ({ type: plain(NUMBER), code });
export const aBoolean = (code: Code): Value => ({ type: plain(BOOLEAN), code });
export const aText = (code: Code): Value => ({ type: plain(TEXT), code });
export const NO_VALUE: Value = { type: plain(UNDEFINED), code: atom`undefined` };

export function literalOf(literal: string | number | boolean, node: Node): Value {
  if (typeof literal === 'number') return { ...aNumber(atom`${literal}`), literal };
  if (typeof literal === 'boolean')
    return { ...aBoolean(literal ? atom`true` : atom`false`), literal };
  if (literal.length > MAX_TEXT_LENGTH) throw new Mistake(node, textTooLong().message);
  return { ...aText(linked(interned(literal))), literal, spellings: [literal] };
}

/** The number of a text in the `Lexicon`, where that is known without a search. */
export function codedForm({ textNumbers }: Context, { coded, literal }: Value): Code | undefined {
  if (typeof literal !== 'string') return coded;
  return later(() => {
    if (!textNumbers.has(literal)) textNumbers.set(interned(literal), textNumbers.size);
    return js`${textNumbers.get(literal) ?? 0}`;
  });
}

/** The value with its list made, if that was put off. */
export function made(value: Operand): Operand {
  return value.unmade ? { type: value.type, code: value.unmade.make(), node: value.node } : value;
}

/** The value with its list made, unless that is a snapshot which can wait. */
export const lasting = (value: Operand): Operand => (value.unmade?.lasts ? value : made(value));

/** The value with code that can be used more than once. */
export function held(c: Context, value: Operand): Operand {
  return { ...value, code: c.out.hold(value.code) };
}

/** One of the program's functions, or a built-in one that is used as a value. */
export function isFunction(type: Type): boolean {
  return type.shape?.kind === 'function' || nounOf(type).startsWith('the function');
}

/** A function, or something else that can be called, such as `Number`. */
export function isCallable(c: Context, type: Type): boolean {
  return type.shape?.kind === 'function' || c.traitsOf(type)?.callable !== undefined;
}

/** Longer than any text that a program can have. */
const NO_TEXT = interned(' '.repeat(MAX_TEXT_LENGTH + 1));

/** What stands for a missing value of this type in `filledIn`, and equals no real one. */
export function standInFor(type: Type): Code | undefined {
  if (type.shape?.kind === 'handle') return type.plain & ~NULLISH ? undefined : js`-1`;
  return isOnly(type, NUMBER) ? js`NaN` : isOnly(type, TEXT) ? linked(NO_TEXT) : undefined;
}

/** A handle that is missing where `handle` is −1. `bit` is `NULL` or `UNDEFINED`. */
export function handleOr(bit: number, type: Type, handle: Code): Value {
  const code = js`(${handle} < 0 ? ${bit === NULL ? js`null` : js`undefined`} : ${handle})`;
  return { type: orElse(type, bit), code, filledIn: handle };
}

/** Code for whether a held value is null or undefined. For a handle, `==` would look for an object too. */
export function isNullish({ code, filledIn, type: { shape, plain: bits } }: Value): Code {
  if (shape && filledIn) return js`(${filledIn} < 0)`;
  if (shape?.kind !== 'handle' || (bits & NULLISH) === NULLISH) return js`(${code} == null)`;
  return bits & UNDEFINED ? js`(${code} === undefined)` : js`(${code} === null)`;
}

export function misfit(value: Operand, wanted: string): Mistake {
  const { shape } = value.type;
  const advice = isFunction(value.type)
    ? ' To call it, add `()`.'
    : shape?.kind === 'list' && wanted === 'a number'
      ? ' For its number of entries, add `.length`.'
      : typeof value.literal === 'string' &&
          wanted === 'a number' &&
          /^-?[\d.]+$/.test(value.literal)
        ? ' Leave out the quotes.'
        : '';
  return new Mistake(
    value.node,
    `This should be ${wanted}, but it is ${nounOf(value.type)}.${advice}`,
  );
}

export function refuseMissing(c: Context, value: Operand): void {
  if (value.missing)
    c.suspect(value.node, 'This function gives no value. Add `return` before its result.');
}

/** As in JavaScript's arithmetic, true is 1, false and null are 0, and undefined is NaN. */
export function numberFrom(c: Context, value: Operand): Code {
  refuseMissing(c, value);
  if (value.type.shape || value.type.plain & TEXT) throw misfit(value, 'a number');
  return isOnly(value.type, NUMBER) ? value.code : (value.filledIn ?? js`(+${value.code})`);
}

function notFinite(what: string, value: number): never {
  throw new Refusal(
    `${what} must be an ordinary number, not ${value}. Look for a division by zero, or a value that is missing.`,
  );
}

export function finiteFrom(c: Context, value: Operand, what: string): Code {
  const number = c.out.hold(numberFrom(c, value));
  if (Number.isFinite(value.literal)) return number;
  // Only for NaN and the infinities is a number minus itself not 0.
  c.out.add(
    js`if (${number} - ${number} !== 0) (meter.at = ${value.node.start}, ${notFinite}(${linked(what)}, ${number}));`,
  );
  return number;
}

export function textFrom(c: Context, value: Operand): Code {
  if (isNothing(value.type) || isOnly(value.type, TEXT)) return value.code;
  if (value.type.shape || !(value.type.plain & (TEXT | NULLISH)))
    throw misfit(value, 'text in quotes');
  const text = c.out.hold(value.code);
  c.out.add(
    js`if (typeof ${text} !== 'string') ${fault(value.node, 'This should be text, but it is not.')};`,
  );
  return text;
}

/** For putting into text. */
export function plainFrom(value: Operand): Code {
  if (!value.type.shape) return value.code;
  if (value.type.shape.kind === 'function') throw misfit(value, 'text or a number');
  throw new Mistake(
    value.node,
    `This is ${nounOf(value.type)}, which cannot be added or put into text. Use one of its fields, join lists with \`[...a, ...b]\`, or show it with \`log('text', value)\`.`,
  );
}

/** Up to this many texts that a value may be are looked up before the run. */
const MOST_SPELLINGS = 12;

/** The number that a function gives for a value, whose `spellings` it must accept. */
export function lookedUp(c: Context, value: Operand, numberOf: (text: string) => number): Code {
  const code = c.out.hold(value.code);
  const known = [...new Set(value.spellings)].slice(0, MOST_SPELLINGS);
  const tests = known.map(
    (text) => js`${code} === ${linked(interned(text))} ? ${numberOf(text)} :`,
  );
  return c.out.temporary(
    js`${lines(tests)} (meter.at = ${value.node.start}, ${numberOf}(${code}))`,
  );
}

/** 0xRRGGBB, or −1 for null. */
export function colorFrom(c: Context, value: Operand): Code {
  refuseMissing(c, value);
  const { type, literal } = value;
  const misspelt = value.spellings?.find((text) => readColor(text) === undefined);
  if (misspelt !== undefined) throw new Mistake(value.node, notAColor(misspelt));
  if (typeof literal === 'string') return atom`${toColor(literal)}`;
  if ((type.shape && type.shape !== COLOR) || type.plain & NUMBER) {
    throw misfit(value, "a colour, such as `'red'`, `rgb(255, 0, 0)` or `scale(value, 0, 10)`");
  }
  if (type.shape && type.plain === 0) return value.code;
  return lookedUp(c, value, toColor);
}

/** Code that is truthy when the value is. The handle 0 is an agent or a cell like any other. */
export function truthOf(c: Context, value: Operand): Code {
  refuseMissing(c, value);
  const { shape, plain: bits } = value.type;
  if (bits === 0 && shape && nounOf(value.type).match(/^(a|the) function/))
    throw misfit(value, 'true or false');
  if (shape?.kind !== 'handle') return value.truth ?? value.code;
  const handle = c.out.hold(value.code);
  if (!(bits & ~NULLISH)) return js`(!${isNullish({ ...value, code: handle })})`;
  return js`(${handle} === 0 || !!${handle})`;
}

/** Stops the program if the value is null, or the like, where its `part` is wanted. */
export function present(c: Context, value: Operand, part: string, node: Node): Operand {
  const { type } = value;
  const absent = type.plain & (NULLISH | BOOLEAN);
  if (!absent) return value;
  refuseMissing(c, value);
  if (isOnly(type, BOOLEAN)) c.suspect(node, `This is true or false, which has no ${part}.`);
  const code = c.out.hold(value.code);
  const test =
    absent & BOOLEAN
      ? js`${code} == null || typeof ${code} === 'boolean'`
      : isNullish({ ...value, code });
  const subject =
    value.node.type === 'Identifier' && 'name' in value.node
      ? named(String(value.node.name))
      : 'This';
  const problem = `${subject} is ${nounOf(plain(absent & NULLISH || absent))} here, so it has no ${part}. Check it with \`if\` first.`;
  c.out.add(js`if (${test}) ${fault(node, problem)};`);
  return { type: without(type, absent), code: value.filledIn ?? code, node: value.node };
}

/** The code of a value that must be one of this shape. */
export function handleFrom(c: Context, value: Operand, shape: Shape): Code {
  const { type } = value;
  if ((type.shape && type.shape !== shape) || type.plain & (NUMBER | TEXT)) {
    throw misfit(value, nounOf({ plain: 0, shape }));
  }
  return c.out.hold(present(c, value, 'place in the world', value.node).code);
}

/** Refuses a comparison that would mistake a handle for a number, or for another sort of handle. */
export function checkComparable(first: Type, second: Type, node: Node): void {
  for (const [one, other] of [
    [first, second],
    [second, first],
  ]) {
    const { shape } = one;
    if (!shape) continue;
    if (isFunction(one) && (other.shape || other.plain & ~NULLISH)) {
      throw new Mistake(node, 'A function cannot be compared. To call it, add `()`.');
    }
    const sameSort = 'noun' in shape ? other.shape === shape : other.shape?.kind === shape.kind;
    if ((other.shape && !sameSort) || other.plain & (shape === COLOR ? NUMBER : NUMBER | TEXT)) {
      throw new Mistake(
        node,
        `This compares ${nounOf(one)} with ${nounOf(other)}, which are never equal.`,
      );
    }
  }
}
