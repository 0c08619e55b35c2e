// A model's kinds and their agents.
import type { Node } from 'acorn';
import {
  type Call,
  type Context,
  type KindTraits,
  type Member,
  type Members,
  membersOf,
  type Sequence,
  type Traits,
  type Value,
} from '../check/context.ts';
import { arityOf } from '../check/functions.ts';
import { searched } from '../check/stacked.ts';
import { stretched, turns } from '../check/turns.ts';
import {
  aBoolean,
  aNumber,
  finiteFrom,
  held,
  NO_VALUE,
  numberFrom,
  present,
} from '../check/values.ts';
import { atom, type Code, js } from '../emit/code.ts';
import { fault } from '../emit/writer.ts';
import { COST } from '../limits.ts';
import { CELL_BITS } from '../runtime/where.ts';
import { named } from '../spelling.ts';
import { type HandleShape, isData, typeOf } from '../types.ts';
import { checkCallback, inlineWork } from './callbacks.ts';
import { CELL, cellUnder, kindFrom } from './grid.ts';
import {
  ACROSS,
  asHeading,
  type Axis,
  beginDeed,
  face,
  moveTo,
  moveToCell,
  placeAhead,
  readHeading,
  shortWay,
  UP,
  withPlaces,
} from './motion.ts';
import { type Owner, placeFrom, starterOf } from './owners.ts';

/** Up to this many fields are copied by the code that calls `hatch`, which knows their types. */
const FEW_FIELDS = 16;

export function agentMembers(traits: KindTraits): Members {
  const kind = traits.code;
  const placed = (): Code => withPlaces(traits);
  const look = (c: Context, code: Code): Code => {
    c.region.readsWorld();
    return c.out.temporary(code);
  };
  const act = (c: Context, deed: string, node: Node, code: Code): Code => {
    beginDeed(c, deed, node);
    c.out.mayMove();
    return c.out.attempt(code, node);
  };
  const move = (c: Context, agent: Code, node: Node, x: Code, y: Code): Value =>
    aBoolean(moveTo(c, traits, agent, [x, y], node));
  const towards = (help: string, result: (along: (axis: Axis) => Code) => Value): Member => ({
    signature: '(target: Place): number',
    help,
    arity: [1, 1],
    call(c, { self, args: [target] }) {
      c.region.readsWorld();
      const { shape, plain: bits } = target.type;
      const place = placeFrom(c, target);
      const inside = shape?.kind === 'handle';
      const steady = inside && bits === 0 && self.steady && target.steady;
      return result((axis) => {
        const from = js`${placed()}.${axis.place}[${self.code}]`;
        const way = (): Code => shortWay(c, axis, from, place[axis === UP ? 1 : 0], inside);
        return steady ? c.out.measure([axis, self.code, target.code], way) : way();
      });
    },
  });

  return membersOf({
    id: {
      signature: ': number',
      help: 'Its number, which no other agent ever has.',
      read: (c, self) => aNumber(look(c, js`${kind}.id[${self.code}]`)),
    },
    alive: {
      signature: ': boolean',
      help: 'False once it has died.',
      read: (c, self) => aBoolean(look(c, js`${kind}.where[${self.code}] >= 0`)),
    },
    x: {
      signature: ': number',
      help: 'Its distance from the left edge, in cells.',
      read: (c, self) => aNumber(look(c, js`${placed()}.x[${self.code}]`)),
      write: (c, self, value, node) =>
        void move(c, self.code, node, numberFrom(c, value), js`${placed()}.y[${self.code}]`),
    },
    y: {
      signature: ': number',
      help: 'Its distance from the bottom edge, in cells.',
      read: (c, self) => aNumber(look(c, js`${placed()}.y[${self.code}]`)),
      write: (c, self, value, node) =>
        void move(c, self.code, node, js`${placed()}.x[${self.code}]`, numberFrom(c, value)),
    },
    heading: {
      signature: ': number',
      help: 'Degrees clockwise from north, from 0 up to 360.',
      read: (c, self) => aNumber(readHeading(c, traits, self.code)),
      write(c, self, value, node) {
        const heading = finiteFrom(c, value, '`heading`');
        beginDeed(c, 'turn an agent', node);
        c.out.add(js`${kind}.heading[${self.code}] = ${asHeading(c, heading)};`);
      },
    },
    cell: {
      signature: ': Cell',
      help: 'The cell that it is on.',
      read: (c, self) => ({
        type: typeOf(CELL),
        code: look(c, js`${kind}.where[${self.code}] & ${CELL_BITS}`),
      }),
    },
    forward: {
      signature: '(distance: number): boolean',
      help: 'Moves along its heading. At an edge that does not wrap, it stays put and gives false.',
      arity: [1, 1],
      call(c, { self: { code: agent }, args, node }) {
        const distance = finiteFrom(c, args[0], 'The distance');
        return move(
          c,
          agent,
          node,
          ...placeAhead(c, traits, agent, readHeading(c, traits, agent), distance),
        );
      },
    },
    moveTo: {
      signature: '(target: Place | number, y?: number): boolean',
      help: "Moves to (x, y), to another agent, or to a cell's centre.",
      arity: [1, 2],
      call(c, { self, args, node }) {
        if (args.length === 2)
          return move(c, self.code, node, numberFrom(c, args[0]), numberFrom(c, args[1]));
        const target = held(c, args[0]);
        if (target.type.shape !== CELL) return move(c, self.code, node, ...placeFrom(c, target));
        moveToCell(c, traits, self.code, present(c, target, 'place', target.node).code, node);
        return aBoolean(js`true`);
      },
    },
    face: {
      signature: '(target: Place): void',
      help: 'Turns toward the target, the short way round.',
      arity: [1, 1],
      call(c, { self, args, node }) {
        face(c, traits, self.code, placeFrom(c, args[0]), node);
        return NO_VALUE;
      },
    },
    dx: towards('How far the target is to the right, the short way round.', (along) =>
      aNumber(along(ACROSS)),
    ),
    dy: towards('How far the target is upward, the short way round.', (along) =>
      aNumber(along(UP)),
    ),
    distance: towards('How far the target is, the short way round.', (along) => {
      const [across, up] = [along(ACROSS), along(UP)];
      const squared = js`(${across} * ${across} + ${up} * ${up})`;
      return { ...aNumber(js`Math.sqrt(${squared})`), squared };
    }),
    near: {
      signature: '<A>(kind: Kind<A>, radius: number): A[]',
      help: 'The other agents of a kind within this distance, in order of birth.',
      arity: [2, 2],
      call(c, { self, args, node }) {
        const others = kindFrom(c, args[0]);
        if (!others) return args[0];
        c.region.readsWorld();
        others.askedByDistance = true;
        const nearby = js`${withPlaces(others)}.nearby`;
        c.out.add(
          js`${nearby}.x = ${placed()}.x[${self.code}]; ${nearby}.y = ${kind}.y[${self.code}];`,
        );
        c.out.add(js`${nearby}.radius = ${numberFrom(c, args[1])}; meter.at = ${node.start};`);
        return searched(c, typeOf(others.agent), node, ({ start, end }) => {
          c.out.add(js`${end} = ${nearby}.find(${others === traits ? self.code : -1}, ${start});`);
          c.out.pay(js`${nearby}.work`, node);
        });
      },
    },
    ahead: {
      signature: '(distance: number, turn?: number): Cell',
      help: 'The cell at this distance, this many degrees to the right of its heading; null beyond an edge.',
      arity: [1, 2],
      call(c, { self, args, node }) {
        const turn = args[1] && finiteFrom(c, args[1], 'The turn');
        c.out.pay(COST.move, node);
        const distance = finiteFrom(c, args[0], 'The distance');
        const own = readHeading(c, traits, self.code);
        const heading = turn ? asHeading(c, js`${own} + ${turn}`) : own;
        return cellUnder(c, placeAhead(c, traits, self.code, heading, distance), node);
      },
    },
    hatch: {
      signature: '(): this',
      help: 'Makes a copy of it in the same place, and gives the copy.',
      call(c, { self, node }) {
        const fields = [...traits.fields.values()];
        const plain =
          fields.length <= FEW_FIELDS && !fields.some(({ slot }) => isData(slot.type.shape));
        const hatch = plain ? js`hatchBody` : js`hatch`;
        const child = act(c, 'call `hatch`', node, js`${kind}.${hatch}(${self.code})`);
        for (const { column } of plain ? fields : [])
          c.out.add(js`${column}.values[${child}] = ${column}.values[${self.code}];`);
        return { type: self.type, code: child };
      },
    },
    die: {
      signature: '(): void',
      help: 'Takes it out of the world. It can still be read.',
      call(c, { self, node }) {
        c.out.killings++;
        if (!traits.mortal) traits.mortal = c.types.changed = true;
        act(c, 'call `die`', node, js`${kind}.die(${self.code})`);
        return NO_VALUE;
      },
    },
  });
}

function create(
  c: Context,
  { code: kind, agent, owner }: KindTraits,
  { args: [number, setUp], node }: Call,
): Value {
  c.region.changesWorld(node, 'create agents');
  if (setUp) checkCallback(c, setUp);
  const count = c.out.temporary(js`Math.floor(${finiteFrom(c, number, 'The number of agents')})`);
  c.out.add(
    js`if (${count} < 0) ${fault(number.node, 'The number of agents to create cannot be negative.')};`,
  );
  c.out.count(0, count, (index) => {
    c.out.pay(COST.turn + inlineWork(c, setUp), node);
    const born = c.out.attempt(js`${kind}.createOne(stream)`, node);
    c.out.mayAskAnything = true;
    c.out.add(js`${starterOf({ index: owner })}(${born}, ${born} + 1, ${c.out.top});`);
    const args = [{ type: typeOf(agent), code: born }, aNumber(index)];
    if (setUp) c.invoke(setUp, args.slice(0, setUp.closure && arityOf(setUp.closure.node)), node);
  });
  return NO_VALUE;
}

export const kindMembers = (traits: KindTraits): Members =>
  membersOf({
    create: {
      signature: '(n: number, setUp?: (agent: A, index: number) => void): void',
      help: 'Adds agents at random places and headings, and calls the function for each.',
      arity: [1, 2],
      callback: 1,
      call: (c, call) => create(c, traits, call),
    },
  });

function living(c: Context, { code: kind, agent, mortal }: KindTraits, node: Node): Sequence {
  c.region.readsWorld();
  return {
    entry: typeOf(agent),
    ...stretched({
      bounds: () => [js`0`, c.out.temporary(js`${kind}.listed`)],
      // The dead of this step are still listed, and are paid for like the living.
      eachIn: (bounds, work, visit, manner) =>
        turns(c, bounds, work, manner, node, (index) => {
          const handle = c.out.temporary(js`${kind}.order[${index}]`);
          if (mortal) c.out.add(js`if (${kind}.where[${handle}] < 0) continue;`);
          visit(handle);
        }),
    }),
    copyTo(start, work) {
      c.out.pay(js`${kind}.listed * ${work}`, node);
      return js`(meter.at = ${node.start}, ${kind}.copyLiving(${start}))`;
    },
    indexed(take) {
      c.out.pay(COST.object, node);
      take(c.out.temporary(js`${kind}.living`), (index) => js`${kind}.nth(${index})`);
    },
  };
}

export function kindTraits(
  name: string,
  index: number,
): KindTraits & { agent: HandleShape; fields: Owner['fields'] } {
  const agent = {
    kind: 'handle',
    noun: `one of the ${named(name)}`,
    plural: named(name).slice(1, -1),
  } as const;
  return {
    code: atom`store.kind${index}`,
    owner: index,
    agent,
    mortal: false,
    askedByCell: false,
    askedByDistance: false,
    needsPlaces: false,
    faces: false,
    fields: new Map(),
  };
}

/** Returns the owner of the agents' fields, and the value of the kind's name. */
export function installKind(c: Context, name: string, index: number): [Owner, Value] {
  const kind = kindTraits(name, index);
  const traits: Traits = {
    members: agentMembers(kind),
    kind,
    place: (_, agent) => [js`${withPlaces(kind)}.x[${agent}]`, js`${kind.code}.y[${agent}]`],
    fieldsAdvice: ' A field of your own is declared in `agents({ … })`.',
  };
  c.traits.set(kind.agent, traits);
  const value = c.builtIn(`the kind ${named(name)}`, {
    members: kindMembers(kind),
    kind,
    sequence: (_, node) => living(c, kind, node),
  });
  return [{ name, index, shape: kind.agent, traits, fields: kind.fields }, value];
}
