// Puts values into variables, fields and entries, and takes lists and records apart.
import type {
  AnyNode,
  ArrayPattern,
  AssignmentExpression,
  BinaryOperator,
  MemberExpression,
  ObjectPattern,
  Pattern,
  UpdateExpression,
} from 'acorn';
import { commas, js } from '../emit/code.ts';
import { Mistake } from '../errors.ts';
import { madeList } from '../runtime/lists.ts';
import { isNothing, shapeOf, typeOf, UNDEFINED, without } from '../types.ts';
import { type Context, type Operand, UNREACHED, type Value } from './context.ts';
import { readIndex, writeIndex } from './indexing.ts';
import { nameOf, recordOf } from './literals.ts';
import { readMember, writeMember } from './members.ts';
import { binary, branch, logical } from './operators.ts';
import { assignVariable, initialise } from './scopes.ts';
import { listFrom, sequenceOf } from './sequences.ts';
import {
  aNumber,
  held,
  lasting,
  literalOf,
  made,
  misfit,
  NO_VALUE,
  numberFrom,
  present,
} from './values.ts';

/** A variable, field or entry, whose own parts have been evaluated. */
interface Place {
  read(lenient?: boolean): Value;
  write(value: Operand): void;
}

/** The name after the dot, or undefined for square brackets. */
export function dottedName({ computed, property }: MemberExpression): string | undefined {
  return !computed && property.type === 'Identifier' ? property.name : undefined;
}

export function placeOf(c: Context, node: AnyNode): Place {
  if (node.type === 'Identifier') {
    return { read: () => c.expression(node), write: (value) => assignVariable(c, node, value) };
  }
  if (node.type !== 'MemberExpression')
    throw new Mistake(node, 'Only a variable, a field or an entry can be set.');
  const object = held(c, c.expression(node.object));
  const name = dottedName(node);
  if (name !== undefined) {
    return {
      read: () => readMember(c, object, name, node.property),
      write: (value) => writeMember(c, object, name, value, node.property),
    };
  }
  const index = held(c, c.expression(node.property));
  return {
    read: (lenient = false) => readIndex(c, object, index, node, lenient),
    write: (value) => writeIndex(c, object, index, value, node),
  };
}

function takeListApart(
  c: Context,
  pattern: ArrayPattern,
  value: Operand,
  declaring: boolean,
): void {
  const whole = present(c, value, 'entries', pattern);
  const isList = whole.type.shape?.kind === 'list' || isNothing(whole.type);
  const list = held(
    c,
    isList ? whole : { ...listFrom(c, sequenceOf(c, whole), pattern), node: value.node },
  );
  const shape = shapeOf(list.type);
  pattern.elements.forEach((element, position) => {
    if (!element) return;
    if (element.type !== 'RestElement') {
      const index = { ...literalOf(position, element), node: element };
      const entry = readIndex(c, list, index, element, element.type === 'AssignmentPattern');
      bind(c, element, { ...entry, node: element }, declaring);
      return;
    }
    let rest = UNREACHED;
    if (shape?.kind === 'list') {
      const restShape = c.listAt(element, c.types.entryOf(shape).type);
      const slice = js`${madeList}(meter, ${c.kept(restShape)}, ${list.code}.slice(${position}))`;
      rest = { type: typeOf(restShape), code: c.out.attempt(slice, element) };
    }
    bind(c, element.argument, { ...rest, node: element }, declaring);
  });
}

function takeRecordApart(
  c: Context,
  pattern: ObjectPattern,
  value: Operand,
  declaring: boolean,
): void {
  const whole = held(c, present(c, value, 'fields', pattern));
  const shape = shapeOf(whole.type);
  const taken = new Set<string>();
  for (const property of pattern.properties) {
    if (property.type === 'Property') {
      const name = nameOf(property);
      taken.add(name);
      const absent =
        shape?.kind === 'record' &&
        !shape.fields.has(name) &&
        property.value.type === 'AssignmentPattern';
      const field = absent ? NO_VALUE : readMember(c, whole, name, property.key);
      bind(c, property.value, { ...field, node: property }, declaring);
      continue;
    }
    let rest = UNREACHED;
    if (shape?.kind === 'record') {
      const others = [...shape.fields].filter(([name]) => !taken.has(name));
      const contents = others.map(([name]) => js`${c.keyOf(name)}: ${whole.code}.${c.keyOf(name)}`);
      c.out.pay(others.length, property);
      rest = recordOf(
        c,
        property,
        new Map(others.map(([name, slot]) => [name, slot.type])),
        commas(contents),
      );
    } else if (!isNothing(whole.type)) throw misfit(whole, 'a record');
    bind(c, property.argument, { ...rest, node: property }, declaring);
  }
}

/** Gives a value to the names of a pattern, which are new if it is `declaring` them. */
export function bind(c: Context, pattern: Pattern, given: Operand, declaring: boolean): void {
  if (declaring && pattern.type === 'Identifier') return initialise(c, pattern, given);
  const byPosition =
    pattern.type === 'ArrayPattern' && pattern.elements.at(-1)?.type !== 'RestElement';
  const value = byPosition ? lasting(given) : made(given);
  if (pattern.type === 'ArrayPattern') takeListApart(c, pattern, value, declaring);
  else if (pattern.type === 'ObjectPattern') takeRecordApart(c, pattern, value, declaring);
  else if (pattern.type === 'AssignmentPattern') {
    const { type, code } = held(c, value);
    const given = { type: without(type, UNDEFINED), code };
    const chosen =
      type.plain & UNDEFINED
        ? branch(
            c,
            js`${code} === undefined`,
            () => c.expression(pattern.right),
            () => given,
          )
        : given;
    bind(c, pattern.left, { ...chosen, node: pattern }, declaring);
  } else placeOf(c, pattern).write(held(c, value));
}

const COMPOUND: readonly BinaryOperator[] = [
  '+',
  '-',
  '*',
  '/',
  '%',
  '**',
  '<<',
  '>>',
  '>>>',
  '&',
  '|',
  '^',
];

export function assignment(c: Context, node: AssignmentExpression): Value {
  const { left, operator } = node;
  const evaluate = (): Operand => held(c, c.expression(node.right));
  if (left.type === 'ArrayPattern' || left.type === 'ObjectPattern') {
    const whole = evaluate();
    bind(c, left, whole, false);
    return { type: whole.type, code: whole.code };
  }
  const place = placeOf(c, left);
  const store = (value: Operand): Value => {
    place.write(value);
    return { type: value.type, code: value.code };
  };
  if (operator === '=') return store(evaluate());
  const old = { ...place.read(operator === '??='), node: left };
  const sign = COMPOUND.find((candidate) => `${candidate}=` === operator);
  if (sign) return store(held(c, { ...binary(c, sign, old, evaluate(), node), node }));
  return logical(c, operator === '&&=' ? '&&' : operator === '||=' ? '||' : '??', old, () =>
    store(evaluate()),
  );
}

export function update(c: Context, node: UpdateExpression): Value {
  const place = placeOf(c, node.argument);
  const old = c.out.hold(numberFrom(c, { ...place.read(), node: node.argument }));
  const next = c.out.temporary(node.operator === '++' ? js`${old} + 1` : js`${old} - 1`);
  place.write({ ...aNumber(next), node });
  return aNumber(node.prefix ? next : old);
}
