// The names that a program for this lab can use. A termite's handle is its index, and a patch's is its cell.
import { type Host, type Method, type Property, Refusal } from '../../../../programs/host.ts';
import { snuggestGap } from '../grid/gaps.ts';
import {
  addChips,
  chipsOn,
  moveOf,
  randomNeighbour,
  WALL,
  WALLED,
  xOf,
  yOf,
} from '../grid/ground.ts';
import { bodyAt, cellOf, loadOf } from '../grid/population.ts';
import { METRICS } from '../metrics.ts';
import type { Colony } from './colony.ts';

const AT_RANDOM = -1;

function refuseOutOfTurn(): never {
  throw new Refusal('A termite can act only in its own `step`.');
}

/** The rare kinds of move, kept apart so that the usual one is short enough to inline. */
function moveWithCare(colony: Colony, termite: number, target: number): boolean {
  const { ground, bodies } = colony;
  const from = cellOf(bodies[termite]);
  if (termite !== colony.turn) refuseOutOfTurn();
  if (colony.hasMoved) throw new Refusal('A termite can move only once a step.');
  colony.hasMoved = true;
  if (target === from || !ground.hasRoomToMove) return false;
  const to =
    target === AT_RANDOM ? randomNeighbour(ground, from, colony.world.termites.stream) : target;
  const across = Math.abs(xOf(ground, to) - xOf(ground, from));
  const down = Math.abs(yOf(ground, to) - yOf(ground, from));
  if (across > 1 || down > 1) {
    throw new Refusal(
      'A termite can move only to a cell next door: one of `termite.cell.neighbors()`.',
    );
  }
  bodies[termite] = bodyAt(to, loadOf(bodies[termite]));
  return true;
}

function move(colony: Colony, termite: number, target: number): boolean {
  const { ground, bodies } = colony;
  const body = bodies[termite];
  const cell = (cellOf(body) + moveOf(colony.directionOf(termite), ground.stride)) | 0;
  const isUsual = target === AT_RANDOM && termite === colony.turn && !colony.hasMoved;
  if (!isUsual || ground.marks[cell] === WALLED) return moveWithCare(colony, termite, target);
  colony.hasMoved = true;
  bodies[termite] = bodyAt(cell, loadOf(body));
  return true;
}

/** Moves a chip between a termite and a cell, so that none is ever made or lost. */
function exchange(
  { ground, bodies, turn }: Colony,
  termite: number,
  cell: number,
  load: number,
): true {
  if (termite !== turn) refuseOutOfTurn();
  addChips(ground, cell, load === 1 ? -1 : 1);
  bodies[termite] = bodyAt(cellOf(bodies[termite]), load);
  return true;
}

function take(colony: Colony, termite: number): boolean {
  const body = colony.bodies[termite];
  const canTake = loadOf(body) === 0 && colony.ground.chips[cellOf(body)] > 0;
  return canTake && exchange(colony, termite, cellOf(body), 1);
}

function drop(colony: Colony, termite: number): boolean {
  const { ground } = colony;
  const body = colony.bodies[termite];
  const canDrop = loadOf(body) === 1 && (ground.chipsStack || ground.chips[cellOf(body)] === 0);
  return canDrop && exchange(colony, termite, cellOf(body), 0);
}

function dropBeside(colony: Colony, termite: number): boolean {
  const body = colony.bodies[termite];
  if (loadOf(body) === 0) return false;
  const gap = snuggestGap(colony.ground, cellOf(body), colony.world.termites.stream);
  return gap >= 0 && exchange(colony, termite, gap, 0);
}

function action(call: Method<Colony>['call'], help: string): Method<Colony> {
  return { kind: 'method', effect: 'changes', gives: 'boolean', call, help };
}

function reading(type: string, help: string, get: Property<Colony>['get']): Property<Colony> {
  return { kind: 'property', type, help, get };
}

export const host: Host<Colony> = {
  lab: 'termites',
  agent: 'termite',
  cell: 'cell',
  setup: 'each',
  metrics: METRICS.map(({ name }) => name),
  globals: {
    ground: {
      kind: 'group',
      help: 'The grid of patches.',
      members: {
        width: reading('number', 'Patches from left to right.', ({ ground }) => ground.width),
        height: reading('number', 'Patches from top to bottom.', ({ ground }) => ground.height),
      },
    },
  },
  beforeTurn: (colony, termite) => colony.beginTurn(termite),
  afterTurn: (colony, termite) => colony.endTurn(termite),
  types: {
    termite: {
      count: ({ world }) => world.termites.count,
      removable: true,
      members: {
        carrying: reading('boolean', 'Whether it has a chip.', ({ bodies }, termite) =>
          loadOf(bodies[termite]),
        ),
        cell: reading('cell', 'The patch under it.', ({ bodies }, termite) =>
          cellOf(bodies[termite]),
        ),
        color: {
          ...reading(
            'color',
            'How it is drawn, or null for the usual colour.',
            ({ colors }, termite) => colors[termite],
          ),
          nullable: true,
          set({ colors }, termite, color) {
            colors[termite] = color;
          },
        },
        move: {
          ...action(
            move,
            'Once a step: walks to a cell next door or, with none given, to one of the four neighbours at random.',
          ),
          takes: [{ name: 'cell', type: 'cell', fallback: AT_RANDOM }],
        },
        take: action(
          take,
          'Picks up a chip from this patch, if it can. A termite carries only one.',
        ),
        drop: action(drop, 'Puts its chip on this patch, if it can.'),
        dropBeside: {
          ...action(
            dropBeside,
            'Puts its chip on the empty neighbour that touches the most chips. In a rule that uses this, a patch holds only one chip.',
          ),
          cost: 50,
        },
      },
    },
    cell: {
      count: ({ ground }) => ground.chips.length,
      has: ({ ground }, cell) => ground.chips[cell] !== WALL,
      members: {
        x: reading('number', 'Its column, from 0 at the left.', ({ ground }, cell) =>
          xOf(ground, cell),
        ),
        y: reading('number', 'Its row, from 0 at the top.', ({ ground }, cell) =>
          yOf(ground, cell),
        ),
        chips: reading('number', 'The chips that lie on it.', ({ ground }, cell) =>
          chipsOn(ground, cell),
        ),
        neighbors: {
          kind: 'neighbors',
          of: 'cell',
          help: 'The eight cells round it, in reading order, or fewer at an edge.',
          offsets: (colony, cell) => colony.squares[colony.wallsRound(cell)],
        },
        neighbors4: {
          kind: 'neighbors',
          of: 'cell',
          help: 'The cells above, left, right and below, or fewer at an edge.',
          offsets: (colony, cell) => colony.crosses[colony.wallsRound(cell)],
        },
      },
    },
  },
};
