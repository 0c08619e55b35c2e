import type { AnyNode, BinaryOperator, LogicalOperator, Node, UnaryExpression } from 'acorn';
import { pow } from '../../core/maths/elementary.ts';
import { type Code, js, lines } from '../emit/code.ts';
import { Mistake } from '../errors.ts';
import { comparableColor } from '../runtime/colors.ts';
import type { Meter } from '../runtime/meter.ts';
import { squareBelow, squareWithin } from '../runtime/squares.ts';
import {
  BOOLEAN,
  COLOR,
  isNothing,
  isOnly,
  nounOf,
  NULL,
  NULLISH,
  NUMBER,
  plain,
  TEXT,
  type Type,
  without,
} from '../types.ts';
import { type Context, type Operand, UNREACHED, type Value } from './context.ts';
import {
  aBoolean,
  aNumber,
  aText,
  checkComparable,
  codedForm,
  isCallable,
  isNullish,
  misfit,
  NO_VALUE,
  numberFrom,
  plainFrom,
  refuseMissing,
  truthOf,
} from './values.ts';

const ARITHMETIC = new Map<string, Code>([
  ['+', js`+`],
  ['-', js`-`],
  ['*', js`*`],
  ['/', js`/`],
  ['%', js`%`],
  ['&', js`&`],
  ['|', js`|`],
  ['^', js`^`],
  ['<<', js`<<`],
  ['>>', js`>>`],
  ['>>>', js`>>>`],
]);
const ORDER = new Map<string, Code>([
  ['<', js`<`],
  ['<=', js`<=`],
  ['>', js`>`],
  ['>=', js`>=`],
]);
const EQUALITY = new Map<string, Code>([
  ['===', js`===`],
  ['!==', js`!==`],
  ['==', js`==`],
  ['!=', js`!=`],
]);

const countedSum = (meter: Meter, sum: string | number): string | number =>
  typeof sum === 'string' ? meter.makeText(sum) : sum;

function addTexts(c: Context, left: Operand, right: Operand, node: Node): Value {
  const sum = js`${countedSum}(meter, ${plainFrom(left)} + ${plainFrom(right)})`;
  const alwaysText = isOnly(left.type, TEXT) || isOnly(right.type, TEXT);
  return { type: plain(alwaysText ? TEXT : TEXT | NUMBER), code: c.out.attempt(sum, node) };
}

export function equality(c: Context, sign: Code, left: Operand, right: Operand, node: Node): Code {
  // A function that serves several kinds may ask which it has, or whether a wolf is this sheep.
  const [one, other] = [c.traitsOf(left.type)?.kind, c.traitsOf(right.type)?.kind];
  if (one && other && one !== other && left.type.shape?.kind === right.type.shape?.kind) {
    const first = c.out.hold(left.code);
    return js`((${first} == null ? ${first} : NaN) ${sign} ${right.code})`;
  }
  checkComparable(left.type, right.type, node);
  const numberOf = (value: Value): Code | undefined => value.peeked?.coded ?? codedForm(c, value);
  const [number, otherNumber] = [numberOf(left), numberOf(right)];
  if (number && otherNumber) return js`(${number} ${sign} ${otherNumber})`;
  const colors = left.type.shape === COLOR || right.type.shape === COLOR;
  // A stand-in may meet only a value of its own sort that is sure to be there.
  const [sort, otherSort] = [left, right].map(({ type }) => type.plain & ~NULLISH);
  const isSure = sort === otherSort && [left, right].some(({ type }) => !(type.plain & NULLISH));
  const [optional, sure] = left.peeked ? [left, right] : [right, left];
  if (isSure && optional.peeked && !sure.type.shape) {
    const { isThere, field } = optional.peeked;
    // V8 compares true and false with a branch, but not 1 and 0.
    const same = sort === BOOLEAN ? js`+${field} === +${sure.code}` : js`${field} === ${sure.code}`;
    return js`((+${isThere} & +(${same})) ${sign} 1)`;
  }
  if (isOnly(left.type, BOOLEAN) && isOnly(right.type, BOOLEAN))
    return js`(+${left.code} ${sign} +${right.code})`;
  const [tested, against] = left.type.shape ? [left, right] : [right, left];
  const { shape, plain: bits } = tested.type;
  if (shape && tested.filledIn && bits !== NULLISH && isOnly(against.type, bits))
    return js`((${tested.filledIn} < 0) ${sign} true)`;
  const side = (value: Operand): Code => {
    refuseMissing(c, value);
    if (isSure && !colors && value.filledIn) return value.filledIn;
    return colors ? js`${comparableColor}(${value.code})` : value.code;
  };
  return js`(${side(left)} ${sign} ${side(right)})`;
}

function checkEquality(
  c: Context,
  operator: string,
  left: Operand,
  right: Operand,
  node: Node,
): void {
  if ([left, right].some((side) => /^(Array|Object)Expression$/.test(side.node.type))) {
    throw new Mistake(
      node,
      'A new list or record is never equal to another. Compare their entries or fields, or test `list.length === 0`.',
    );
  }
  const [first, second] = [left.type.plain & ~NULLISH, right.type.plain & ~NULLISH];
  const shaped = left.type.shape ?? right.type.shape;
  if (operator.length === 2 && shaped && (first | second) & BOOLEAN) {
    throw new Mistake(
      node,
      `Write \`${operator}=\` here, or test the value by itself, as in \`if (target)\`.`,
    );
  }
  if (operator.length === 3 && !shaped && first && second && !(first & second)) {
    c.suspect(
      node,
      `This compares ${nounOf(left.type)} with ${nounOf(right.type)}, which are never equal.`,
    );
  }
}

/** For a limit that is known ahead: the same for the square of a distance, which saves its root. */
function squareOfLimit(
  c: Context,
  operator: string,
  { literal, code, isSetting }: Value,
): Code | undefined {
  const square = operator === '<' ? squareBelow : operator === '<=' ? squareWithin : undefined;
  if (square && typeof literal === 'number') return js`${square(literal)}`;
  return square && isSetting ? c.out.constant(js`${square}(${code})`) : undefined;
}

export function binary(
  c: Context,
  operator: BinaryOperator,
  left: Operand,
  right: Operand,
  node: Node,
): Value {
  const equals = EQUALITY.get(operator);
  if (equals) {
    checkEquality(c, operator, left, right, node);
    return aBoolean(equality(c, equals, left, right, node));
  }
  const texts = (left.type.plain | right.type.plain) & TEXT;
  const order = ORDER.get(operator);
  if (order) {
    const chained =
      'operator' in left.node &&
      ORDER.has(String(left.node.operator)) &&
      left.node.start === node.start;
    if (chained) throw new Mistake(node, 'Compare two things at a time, as in `0 < x && x < 10`.');
    const limit = left.squared && squareOfLimit(c, operator, right);
    if (left.squared && limit) return aBoolean(js`(${left.squared} <= ${limit})`);
    const side = (value: Operand): Code =>
      texts && !value.type.shape ? value.code : numberFrom(c, value);
    return aBoolean(js`(${side(left)} ${order} ${side(right)})`);
  }
  if (operator === '+' && (isNothing(left.type) || isNothing(right.type))) return UNREACHED;
  if (operator === '+' && (texts || (left.type.shape && right.type.shape)))
    return addTexts(c, left, right, node);
  if (operator === '*' && left.node.type === 'ArrayExpression')
    throw new Mistake(node, 'For a list of equal entries, write `Array(10).fill(0)`.');
  const sign = ARITHMETIC.get(operator);
  const [first, second] = [numberFrom(c, left), numberFrom(c, right)];
  if (!sign && (right.literal === 2 || right.literal === 3)) {
    const base = c.out.hold(first);
    const square = js`(${base} * ${base})`;
    return aNumber(right.literal === 2 ? square : js`(${base} * ${square})`);
  }
  return aNumber(sign ? js`(${first} ${sign} ${second})` : js`${pow}(${first}, ${second})`);
}

function typeName(c: Context, { type, code }: Operand): Value {
  if (!type.shape) return aText(js`(typeof ${code})`);
  const value = c.out.hold(code);
  const name =
    type.shape === COLOR ? js`'string'` : isCallable(c, type) ? js`'function'` : js`'object'`;
  const isPlain =
    type.shape.kind === 'builtIn'
      ? js`${value} !== true`
      : js`${value} == null || typeof ${value} === 'boolean'`;
  return aText(js`(${isPlain} ? typeof ${value} : ${name})`);
}

export function unary(c: Context, node: UnaryExpression): Value {
  if (node.operator === '!') return aBoolean(js`(!${c.condition(node.argument)})`);
  const value = c.expression(node.argument);
  if (node.operator === 'void') return NO_VALUE;
  if (node.operator === 'typeof') return typeName(c, value);
  if (node.operator === '-') return aNumber(js`(-${numberFrom(c, value)})`);
  if (node.operator === '~') return aNumber(js`(~${numberFrom(c, value)})`);
  if (value.type.shape) throw misfit(value, 'a number');
  return aNumber(js`(+${value.code})`);
}

/** `test ? whenTrue : whenFalse`, where each side only runs if it is chosen. */
export function branch(
  c: Context,
  test: Code,
  whenTrue: () => Value,
  whenFalse: () => Value,
): Value {
  const [firstSteps, first] = c.out.capture(whenTrue);
  const [secondSteps, second] = c.out.capture(whenFalse);
  const type = c.types.join(first.type, second.type);
  const spellings = [...(first.spellings ?? []), ...(second.spellings ?? [])];
  const [one, other] = [codedForm(c, first), codedForm(c, second)];
  if (firstSteps.length + secondSteps.length === 0) {
    const coded = one && other && js`(${test} ? ${one} : ${other})`;
    return { type, spellings, coded, code: js`(${test} ? ${first.code} : ${second.code})` };
  }
  const [result, coded] = [c.out.temporary(), one && other && c.out.temporary()];
  const give = ({ code }: Value, number: Code | undefined): Code =>
    js`${result} = ${code}; ${coded && number ? js`${coded} = ${number};` : js``}`;
  c.out.add(js`if (${test}) { ${lines(firstSteps)} ${give(first, one)} }`);
  c.out.add(js`else { ${lines(secondSteps)} ${give(second, other)} }`);
  return { type, spellings, coded, code: result };
}

export function logical(
  c: Context,
  operator: LogicalOperator,
  left: Operand,
  right: () => Value,
): Value {
  const held = { ...left, code: c.out.hold(left.code) };
  const keep = (type: Type) => (): Value => ({ type, code: held.code });
  if (operator === '??') {
    let isNull = false;
    const otherwise = (): Value => {
      const value = right();
      isNull = isOnly(value.type, NULL);
      return value;
    };
    const value = branch(c, isNullish(held), otherwise, keep(without(left.type, NULLISH)));
    return isNull && left.type.shape ? { ...value, filledIn: left.filledIn } : value;
  }
  // A function is always truthy, but here that may be just what is being asked.
  const test = left.type.shape?.kind === 'function' ? held.code : truthOf(c, held);
  if (operator === '||') return branch(c, test, keep(without(left.type, NULLISH)), right);
  if (!left.type.shape) return branch(c, test, right, keep(plain(left.type.plain)));
  const truth = c.out.temporary(js`false`);
  let isTest = false;
  const second = (): Value => {
    const value = right();
    isTest = isOnly(value.type, BOOLEAN);
    if (isTest) c.out.add(js`${truth} = ${value.code};`);
    return value;
  };
  const value = branch(c, test, second, keep(plain(left.type.plain)));
  return isTest ? { ...value, truth } : value;
}

/** In a test, the two sides of `&&` and `||` need not be of one sort. */
export function condition(c: Context, node: AnyNode): Code {
  if (node.type !== 'LogicalExpression' || node.operator === '??')
    return truthOf(c, c.expression(node));
  const left = c.condition(node.left);
  const right = (): Value => aBoolean(js`!!${c.condition(node.right)}`);
  return node.operator === '&&'
    ? branch(c, left, right, () => aBoolean(js`false`)).code
    : branch(c, left, () => aBoolean(js`true`), right).code;
}
