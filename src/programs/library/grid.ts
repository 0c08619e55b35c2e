// A model's grid and its cells.
import type { Call, Context, Members, Operand, Traits, Value } from '../check/context.ts';
import { membersOf } from '../check/context.ts';
import { offsetSequence, query, rangeSequence, searchSequence } from '../check/sequences.ts';
import { aBoolean, aNumber, misfit, NO_VALUE, numberFrom, present } from '../check/values.ts';
import { type Code, js } from '../emit/code.ts';
import { Mistake } from '../errors.ts';
import { COST } from '../limits.ts';
import { named, suggestion } from '../spelling.ts';
import { type HandleShape, isNothing, isOnly, NULL, NUMBER, typeOf } from '../types.ts';
import type { Owner } from './owners.ts';

export const CELL: HandleShape = { kind: 'handle', noun: 'a cell', plural: 'cells' };

const columnOf = (cell: Code): Code => js`(${cell} % grid.width)`;
const rowOf = (cell: Code): Code => js`((${cell} / grid.width) | 0)`;

export const cellOrNull = (code: Code): Value => ({ type: typeOf(CELL, NULL), code });

/** Undefined where the argument never has a value. */
export function kindFrom(c: Context, value: Operand): Traits['kind'] {
  const { type } = present(c, value, 'agents', value.node);
  const kind = type.shape?.kind === 'builtIn' ? c.traitsOf(type)?.kind : undefined;
  if (!kind && !isNothing(type)) throw misfit(value, 'a kind of agent, as made by `agents(…)`');
  return kind;
}

function around(c: Context, { self, node }: Call, offsets: Code): Value {
  c.out.pay(2 * COST.entry, node);
  return query(
    c,
    offsetSequence(c, typeOf(CELL), self.code, c.out.attempt(offsets, node), node),
    node,
  );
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
      call(c, call) {
        const { self, args } = call;
        return around(
          c,
          call,
          args[0]
            ? js`grid.around(meter, ${self.code}, ${numberFrom(c, args[0])})`
            : js`grid.remembered(${self.code}, 1)`,
        );
      },
    },
    neighbors4: {
      signature: '(): Cell[]',
      help: 'The cells below, left, right and above.',
      call: (c, call) => around(c, call, js`grid.beside(${call.self.code})`),
    },
    agents: {
      signature: '<A>(kind: Kind<A>): A[]',
      help: 'The agents of a kind that are on it, in order of birth.',
      arity: [1, 1],
      call(c, { self, args, node }) {
        const kind = kindFrom(c, args[0]);
        c.region.readsWorld();
        return kind
          ? query(
              c,
              searchSequence(
                c,
                typeOf(kind.agent),
                js`${kind.code}.findIn(found, ${self.code})`,
                node,
              ),
              node,
            )
          : args[0];
      },
    },
  });

export function cellOwner(name: string): Owner {
  const traits: Traits = {
    members: cellMembers(),
    place: (_, cell) => [js`(${columnOf(cell)} + 0.5)`, js`(${rowOf(cell)} + 0.5)`],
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
        cellOrNull(
          c.out.attempt(js`grid.at(${numberFrom(c, args[0])}, ${numberFrom(c, args[1])})`, node),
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
