// Loops over lists, sets, maps and the world's own collections, none of which makes a list to do so.
import type { Node } from 'acorn';
import { type Code, js, later } from '../emit/code.ts';
import { COST, MEMORY } from '../limits.ts';
import {
  isNothing,
  type ListShape,
  type MapShape,
  NOTHING,
  NUMBER,
  plain,
  shapeOf,
  TEXT,
  type Type,
  typeOf,
} from '../types.ts';
import {
  type Context,
  type Manner,
  type Operand,
  type Sequence,
  type Traits,
  UNREACHED,
  type Value,
} from './context.ts';
import { neighborTurns, stretched, turns, type Usual } from './turns.ts';
import { made, misfit, present } from './values.ts';

function listSequence(c: Context, shape: ListShape, list: Code, node: Node): Sequence {
  return {
    entry: c.types.entryOf(shape).type,
    each(work, visit, manner) {
      const most = manner?.live ? undefined : c.out.temporary(js`${list}.length`);
      c.out.count(0, js`${list}.length`, (index) => {
        if (most) c.out.add(js`if (${index} === ${most}) break;`);
        c.out.pay(work, node);
        visit(c.out.temporary(js`${list}[${index}]`));
      });
    },
    indexed: (take) => take(c.out.temporary(js`${list}.length`), (index) => js`${list}[${index}]`),
  };
}

/** Whatever the engine can go through with `for…of`. */
export function nativeSequence(c: Context, entry: Type, iterable: Code, node: Node): Sequence {
  return {
    entry,
    each(work, visit) {
      const item = c.out.temporary();
      c.out.loop(js`for (${item} of ${iterable})`, () => {
        c.out.pay(work + COST.object, node);
        visit(item);
      });
    },
  };
}

/** The `[key, value]` pairs of a map. */
export function pairSequence(c: Context, shape: MapShape, map: Code, node: Node): Sequence {
  const pair = c.tupleAt(node, [shape.key.type, shape.entry.type], 'pair');
  const pairs = nativeSequence(c, typeOf(pair), map, node);
  return {
    entry: pairs.entry,
    each: (work, visit) =>
      pairs.each(work + COST.object, (item) => {
        c.keep(pair, 2, node);
        visit(item);
      }),
  };
}

/** The handles from 0 up to `count`. */
export function rangeSequence(c: Context, entry: Type, count: Code, node: Node): Sequence {
  return {
    entry,
    ...stretched({
      bounds: () => [js`0`, c.out.temporary(count)],
      eachIn: (bounds, work, visit, manner) => turns(c, bounds, work, manner, node, visit),
    }),
    indexed: (take) => take(c.out.temporary(count), (index) => index),
  };
}

/** The handles at these offsets from another. */
export function neighborList(
  c: Context,
  entry: Type,
  middle: Code,
  offsets: Code,
  node: Node,
  usual: Usual = { count: 8, exactly: true },
): Value {
  // The list may outlast the variable that named the cell.
  const self = c.out.temporary(middle);
  const at = (index: Code): Code => js`((${self} + ${offsets}[${index}]) | 0)`;
  const sequence: Sequence = {
    entry,
    each: (work, visit) =>
      neighborTurns(c, c.out.temporary(js`${offsets}.length`), at, usual, work, node, visit),
    indexed: (take) => take(c.out.temporary(js`${offsets}.length`), at),
  };
  return query(c, sequence, node, true);
}

export function sequenceOf(c: Context, operand: Operand, node: Node = operand.node): Sequence {
  if (operand.unmade?.sequence) return operand.unmade.sequence;
  const value = present(c, made(operand), 'entries', operand.node);
  const shape = shapeOf(value.type);
  const code = c.out.hold(value.code);
  if (shape?.kind === 'list') return listSequence(c, shape, code, node);
  if (shape?.kind === 'set') return nativeSequence(c, shape.entry.type, code, node);
  if (shape?.kind === 'map') return pairSequence(c, shape, code, node);
  const builtIn = c.traitsOf(value.type)?.sequence;
  if (builtIn) return builtIn(c, node);
  if (isNothing(value.type)) return rangeSequence(c, NOTHING, js`0`, node);
  if (!shape && !(value.type.plain & NUMBER)) return nativeSequence(c, plain(TEXT), code, node);
  const grid = c.traitsOf(value.type)?.members.has('cells');
  throw misfit(value, grid ? "a list, such as the grid's `.cells`" : 'a list');
}

export function newList(c: Context, shape: ListShape, node: Node): Code {
  c.out.pay(COST.object, node);
  c.keep(shape, 0, node);
  return c.out.temporary(js`[]`);
}

/** The caller pays for the work. */
export function append(c: Context, shape: ListShape, list: Code, entry: Value, node: Node): void {
  c.types.put(c.types.entryOf(shape), entry.type);
  const length = js`${list}.push(${entry.code})`;
  const kept = c.kept(shape);
  c.out.add(
    js`if (${length} > ${MEMORY.shortList} || ${kept}) { meter.at = ${node.start}; meter.lengthen(${list}.length, 1, ${kept}); }`,
  );
}

export function appendAll(
  c: Context,
  shape: ListShape,
  list: Code,
  sequence: Sequence,
  node: Node,
): void {
  sequence.each(2 * COST.entry, (code) =>
    append(c, shape, list, { type: sequence.entry, code }, node),
  );
}

function fillList(c: Context, shape: ListShape, sequence: Sequence, node: Node): Code {
  const list = newList(c, shape, node);
  appendAll(c, shape, list, sequence, node);
  return list;
}

export function listFrom(c: Context, sequence: Sequence, node: Node, tag = ''): Value {
  const shape = c.listAt(node, sequence.entry, tag);
  return { type: typeOf(shape), code: fillList(c, shape, sequence, node) };
}

/** A list that is only made if something other than a loop wants it. `lasts` is as in `Unmade`. */
export function query(c: Context, sequence: Sequence, node: Node, lasts = false): Value {
  const shape = c.listAt(node, sequence.entry, 'query');
  return {
    type: typeOf(shape),
    code: UNREACHED.code,
    unmade: { sequence, lasts, make: () => fillList(c, shape, sequence, node) },
  };
}

/** `indexed` for any sequence, by way of a list where need be. */
export function indexedOf(
  c: Context,
  sequence: Sequence,
  node: Node,
): NonNullable<Sequence['indexed']> {
  if (sequence.indexed) return sequence.indexed;
  const { code } = listFrom(c, sequence, node, 'indexed');
  return (take) => take(c.out.temporary(js`${code}.length`), (index) => js`${code}[${index}]`);
}

export const kindOfAgent = (c: Context, type: Type): Traits['kind'] =>
  type.shape?.kind === 'handle' ? c.traitsOf(type)?.kind : undefined;

/**
 * Writes a loop in which agents act. It gives `loop` a function to call at the start of each turn,
 * which passes over an agent that has died since the loop began. A fault is blamed on the agent.
 * `deathsBefore` is for a loop that began in another function.
 */
export function actingLoop(
  c: Context,
  entry: Type,
  loop: (beginTurn: (agent: Code) => void) => void,
  deathsBefore?: Code,
): void {
  const kind = kindOfAgent(c, entry);
  if (!kind) return loop(() => undefined);
  const { out } = c;
  const [deaths, current] = [out.temporary(), out.temporary(js`-1`)];
  const { killings } = out;
  let mayKill = false;
  const ifMayKill = (code: Code): Code => later(() => (mayKill && kind.mortal ? code : js``));
  out.add(ifMayKill(js`${deaths} = ${deathsBefore ?? js`${kind.code}.deaths`};`));
  out.scope(js`try`, () =>
    loop((agent) => {
      out.add(
        ifMayKill(
          js`if (${kind.code}.where[${agent}] < 0 && ${kind.code}.diedAt[${agent}] > ${deaths}) continue;`,
        ),
      );
      out.add(js`${current} = ${agent};`);
    }),
  );
  mayKill = out.killings > killings;
  out.add(
    js`catch (error) { if (typeof ${current} === 'number' && ${current} >= 0) meter.blame(${kind.owner}, ${current}); throw error; }`,
  );
}

/** A `for…of` or `forEach` loop. If its entries are agents, it is an `actingLoop`. */
export function actInPlace(
  c: Context,
  { entry, each }: Sequence,
  work: number,
  turn: (entry: Code) => void,
  manner: Manner,
  deathsBefore?: Code,
): void {
  const loop = (beginTurn: (agent: Code) => void): void =>
    each(work, (code) => (beginTurn(code), turn(code)), manner);
  actingLoop(c, entry, loop, deathsBefore);
}
