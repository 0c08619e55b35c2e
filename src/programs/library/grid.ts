// A model's grid and its cells.
import type { Node } from 'acorn';
import type { Call, Context, Members, Operand, Traits, Value } from '../check/context.ts';
import { membersOf } from '../check/context.ts';
import { neighborList, rangeSequence } from '../check/sequences.ts';
import type { Usual } from '../check/turns.ts';
import {
  aBoolean,
  aNumber,
  handleOr,
  misfit,
  NO_VALUE,
  numberFrom,
  present,
} from '../check/values.ts';
import { type Code, js, type Piece } from '../emit/code.ts';
import { Mistake } from '../errors.ts';
import { COST } from '../limits.ts';
import { SIDES_ONLY, SMALL_RADIUS } from '../runtime/neighborhoods.ts';
import { named, suggestion } from '../spelling.ts';
import { type HandleShape, isNothing, isOnly, NULL, NUMBER, typeOf } from '../types.ts';
import { occupantsOf } from './occupants.ts';
import type { Owner } from './owners.ts';

export const CELL: HandleShape = { kind: 'handle', noun: 'a cell', plural: 'cells' };

export const rowOf = (cell: Code): Code => js`((${cell} / grid.width) | 0)`;
const columnOf = (cell: Code, row = rowOf(cell)): Code =>
  js`((${cell} - Math.imul(${row}, grid.width)) | 0)`;

export const centreOf = (cell: Code, row: Code): [Code, Code] => [
  js`(${columnOf(cell, row)} + 0.5)`,
  js`(${row} + 0.5)`,
];

/** The cell of a place that is inside the grid. */
export const cellAt = (x: Code, y: Code): Code =>
  js`((Math.imul(${y} | 0, grid.width) + (${x} | 0)) | 0)`;

/** `code` gives −1 for no cell. */
const cellOrNull = (code: Code): Value => handleOr(NULL, typeOf(CELL), code);

/** Undefined where the argument never has a value. */
export function kindFrom(c: Context, value: Operand): Traits['kind'] {
  const { type } = present(c, value, 'agents', value.node);
  const kind = type.shape?.kind === 'builtIn' ? c.traitsOf(type)?.kind : undefined;
  if (!kind && !isNothing(type)) throw misfit(value, 'a kind of agent, as made by `agents(…)`');
  return kind;
}

/** Whether a cell is at least `reach` from each edge. A table would miss the cache on a large grid. */
function isInner(cell: Code, reach: Piece): Code {
  const rows = js`Math.imul(${reach}, grid.width)`;
  return js`${cell} >= ${rows} && ((${cell} + ${rows}) | 0) < grid.cells && (((${cell} + ${reach}) | 0) % grid.width | 0) >= ${reach} << 1`;
}

/**
 * The cached offsets for a small whole radius. The test for an inner cell is a branch that the
 * processor predicts well.
 */
const remembered = (cell: Code, radius: Piece, reach = radius): Code =>
  js`(${isInner(cell, reach)} ? grid.neighborhoods.inner[${radius}] : grid.neighborhoods.remembered(${cell}, ${radius}))`;

function around(c: Context, { self, node }: Call, offsets: Code, usual?: Usual): Value {
  c.out.pay(2 * COST.entry, node);
  return neighborList(c, typeOf(CELL), self.code, c.out.temporary(offsets), node, usual);
}

function neighbors(c: Context, call: Call): Value {
  const { self, args, node } = call;
  if (args.length === 0) return around(c, call, remembered(self.code, 1));
  const radius = c.out.hold(numberFrom(c, args[0]));
  const small = js`${radius} >= 1 && ${radius} <= ${SMALL_RADIUS}`;
  const large = js`(meter.at = ${node.start}, grid.around(meter, ${self.code}, ${radius}))`;
  return around(c, call, js`${small} ? ${remembered(self.code, js`(${radius} | 0)`)} : ${large}`, {
    count: 8,
    exactly: false,
  });
}

function agentsOn(c: Context, { self: { code: cell }, args, node }: Call): Value {
  const kind = kindFrom(c, args[0]);
  c.region.readsWorld();
  return kind ? occupantsOf(c, cell, kind, node) : args[0];
}

/** The cell at a held x and y, or null beyond an edge that does not wrap. */
export function cellUnder(c: Context, [x, y]: readonly Code[], node: Node): Value {
  const inside = js`${x} >= 0 && ${x} < grid.width && ${y} >= 0 && ${y} < grid.height`;
  const beyond = js`(meter.at = ${node.start}, grid.at(${x}, ${y}) | 0)`;
  return cellOrNull(c.out.temporary(js`${inside} ? ${cellAt(x, y)} : ${beyond}`));
}

export const cellMembers = (): Members =>
  membersOf({
    x: {
      signature: ': number',
      help: 'Its column, from 0 at the left.',
      read: (_, self) => aNumber(columnOf(self.code)),
    },
    y: {
      signature: ': number',
      help: 'Its row, from 0 at the bottom.',
      read: (_, self) => aNumber(rowOf(self.code)),
    },
    neighbors: {
      signature: '(radius?: number): Cell[]',
      help: 'The square of cells round it, without itself: 8 unless a radius is given.',
      arity: [0, 1],
      call: neighbors,
    },
    neighbors4: {
      signature: '(): Cell[]',
      help: 'The cells below, left, right and above.',
      call: (c, call) =>
        around(c, call, remembered(call.self.code, SIDES_ONLY, 1), { count: 4, exactly: true }),
    },
    agents: {
      signature: '<A>(kind: Kind<A>): A[]',
      help: 'The agents of a kind that are on it, in order of birth.',
      arity: [1, 1],
      call: agentsOn,
    },
  });

export function cellOwner(name: string): Owner {
  const traits: Traits = {
    members: cellMembers(),
    place: (c, cell) => centreOf(cell, c.out.temporary(rowOf(cell))),
    fieldsAdvice: ' A field of your own is declared in the second argument of `grid`.',
  };
  return { name, index: 0, shape: CELL, traits, fields: new Map() };
}

function diffuse(c: Context, { fields }: Owner, { args: [name, share], node }: Call): Value {
  if (typeof name.literal !== 'string')
    throw new Mistake(
      name.node,
      "Give the name of the field in quotes, as in `diffuse('heat', 0.5)`.",
    );
  const field = fields.get(name.literal);
  if (!field)
    return c.suspect(
      name.node,
      `cells have no field ${named(name.literal)}.${suggestion(name.literal, fields.keys())}`,
    );
  if (!isOnly(field.slot.type, NUMBER))
    return c.suspect(
      name.node,
      `Only a field that always holds a number can be diffused, and ${named(name.literal)} may not.`,
    );
  c.region.changesWorld(node, 'call `diffuse`');
  c.out.attempt(js`grid.diffuse(meter, ${field.column}.values, ${numberFrom(c, share)})`, node);
  return NO_VALUE;
}

export const gridMembers = (owner: Owner, cells: Value): Members =>
  membersOf({
    width: {
      signature: ': number',
      help: 'Its number of columns.',
      read: () => aNumber(js`grid.width`),
    },
    height: {
      signature: ': number',
      help: 'Its number of rows.',
      read: () => aNumber(js`grid.height`),
    },
    wrap: {
      signature: ': boolean',
      help: 'Whether each edge joins the opposite one.',
      read: () => aBoolean(js`grid.wrap`),
    },
    cells: {
      signature: ': readonly Cell[]',
      help: 'All cells, row by row from the bottom left.',
      read: () => cells,
    },
    at: {
      signature: '(x: number, y: number): Cell',
      help: 'The cell at a position, or null beyond an edge that does not wrap.',
      arity: [2, 2],
      call: (c, { args, node }) =>
        cellUnder(
          c,
          args.map((value) => c.out.hold(numberFrom(c, value))),
          node,
        ),
    },
    diffuse: {
      signature: '(field: string, share: number): void',
      help: 'Every cell gives this share of a field to its neighbours, an eighth to each, all at once.',
      arity: [2, 2],
      call: (c, call) => diffuse(c, owner, call),
    },
  });

export function gridValue(c: Context, owner: Owner): Value {
  c.traits.set(CELL, owner.traits);
  const cells = c.builtIn('the list of all cells', {
    members: new Map(),
    sequence: (_, node) => rangeSequence(c, typeOf(CELL), js`grid.cells`, node),
  });
  return c.builtIn('the grid', { members: gridMembers(owner, cells) });
}
