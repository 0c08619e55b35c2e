// A small stand-in for the termites lab: chips on a grid inside a wall.
import { createStream, randomBelow, randomBits } from '../../../src/core/maths/random.ts';
import { type Host, Refusal } from '../../../src/programs/host.ts';
import { around, offsetTables } from './offsets.ts';

const WALL = -1;

export function createColony(side, chipCount, termites, seed = 1) {
  const stream = createStream(seed, 0);
  const stride = side + 2;
  const chips = new Int32Array(stride * stride).fill(WALL);
  for (let row = 1; row <= side; row++) chips.fill(0, row * stride + 1, row * stride + 1 + side);
  const anyCell = () => (1 + randomBelow(stream, side)) * stride + 1 + randomBelow(stream, side);
  for (let chip = 0; chip < chipCount; chip++) chips[anyCell()]++;
  return {
    stream,
    stride,
    chips,
    cells: Int32Array.from({ length: termites }, anyCell),
    loads: new Uint8Array(termites),
    colors: new Int32Array(termites),
    moves: Int32Array.of(-stride, -1, 1, stride),
    squares: offsetTables(around(stride)),
    crosses: offsetTables([-stride, -1, 1, stride]),
    /** Random bits that are left over from the last draw, below a leading 1. */
    bits: 1,
    moved: false,
  };
}

function openAmong(tables, { chips }, cell) {
  const all = tables[tables.length - 1];
  let mask = 0;
  for (let bit = 0; bit < all.length; bit++) if (chips[cell + all[bit]] !== WALL) mask |= 1 << bit;
  return tables[mask];
}

function moveTo(colony, termite, cell) {
  if (!colony.moves.includes(cell - colony.cells[termite]))
    throw new Refusal('A termite can only move next door.');
  colony.cells[termite] = cell;
}

function move(colony, termite, cell) {
  if (colony.moved) throw new Refusal('A termite can move once a step.');
  colony.moved = true;
  if (cell >= 0) return moveTo(colony, termite, cell);
  for (;;) {
    const bits =
      colony.bits > 1 ? colony.bits : (randomBits(colony.stream) & 0xfffffff) | 0x10000000;
    colony.bits = bits >> 2;
    const next = (colony.cells[termite] + colony.moves[bits & 3]) | 0;
    if (colony.chips[next] !== WALL) return void (colony.cells[termite] = next);
  }
}

function shift(colony, termite, load) {
  const cell = colony.cells[termite];
  if (colony.loads[termite] === load || colony.chips[cell] < load) return false;
  colony.loads[termite] = load;
  colony.chips[cell] += 1 - 2 * load;
  return true;
}

export const termitesHost: Host<ReturnType<typeof createColony>> = {
  lab: 'termites',
  agent: 'termite',
  cell: 'cell',
  setup: 'each',
  metrics: ['piles'],
  globals: {},
  types: {
    termite: {
      count: (colony) => colony.cells.length,
      removable: true,
      members: {
        carrying: {
          kind: 'property',
          type: 'boolean',
          help: 'It has a chip.',
          get: (colony, termite) => colony.loads[termite],
        },
        cell: {
          kind: 'property',
          type: 'cell',
          help: 'Where it is.',
          get: (colony, termite) => colony.cells[termite],
        },
        color: {
          kind: 'property',
          type: 'color',
          help: 'How it is drawn.',
          get: (colony, termite) => colony.colors[termite],
          set: (colony, termite, color) => void (colony.colors[termite] = color),
        },
        move: {
          kind: 'method',
          effect: 'changes',
          takes: [{ name: 'cell', type: 'cell', fallback: -1 }],
          help: 'Moves next door.',
          call: move,
        },
        take: {
          kind: 'method',
          effect: 'changes',
          gives: 'boolean',
          help: 'Takes a chip.',
          call: (colony, termite) => shift(colony, termite, 1),
        },
        drop: {
          kind: 'method',
          effect: 'changes',
          gives: 'boolean',
          help: 'Drops its chip.',
          call: (colony, termite) => shift(colony, termite, 0),
        },
      },
    },
    cell: {
      count: (colony) => colony.chips.length,
      has: (colony, cell) => colony.chips[cell] !== WALL,
      members: {
        x: {
          kind: 'property',
          type: 'number',
          help: 'Its column.',
          get: (colony, cell) => (cell % colony.stride) - 1,
        },
        y: {
          kind: 'property',
          type: 'number',
          help: 'Its row.',
          get: (colony, cell) => Math.floor(cell / colony.stride) - 1,
        },
        chips: {
          kind: 'property',
          type: 'number',
          help: 'The chips on it.',
          get: (colony, cell) => colony.chips[cell],
        },
        neighbors: {
          kind: 'neighbors',
          of: 'cell',
          help: 'The cells round it.',
          offsets: (colony, cell) => openAmong(colony.squares, colony, cell),
        },
        neighbors4: {
          kind: 'neighbors',
          of: 'cell',
          help: 'The cells beside it.',
          offsets: (colony, cell) => openAmong(colony.crosses, colony, cell),
        },
      },
    },
  },
  afterTurn: (colony) => void (colony.moved = false),
};

export const STACK = `
export const lab = 'termites';

export function step(termite) {
  termite.move();
  if (termite.cell.chips === 0) return;
  if (termite.carrying) termite.drop();
  else termite.take();
}`;
