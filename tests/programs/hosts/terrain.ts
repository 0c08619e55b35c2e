// A small stand-in for one flow of the terrain lab.
import type { Host } from '../../../src/programs/host.ts';
import { around, offsetTables } from './offsets.ts';

const ALL_EIGHT = 255;

function wave(index, period) {
  const t = (2 * (index % period)) / period - 1;
  return 4 * t * (1 - Math.abs(t));
}

/** The ground of the benchmarks. */
export function createLand(side, depth) {
  const heights = new Float64Array(side * side).map((_, cell) => {
    const [row, column] = [Math.floor(cell / side), cell % side];
    return (
      200 +
      40 * wave(row, 233) * wave(column, 181) +
      10 * wave(row + 2 * column, 197) +
      0.25 * (row + column)
    );
  });
  // A bit for each neighbour that exists.
  const masks = new Uint8Array(side * side).map((_, cell) =>
    around(side).reduce((mask, offset, bit) => {
      const exists =
        heights[cell + offset] !== undefined &&
        Math.abs(((cell + offset) % side) - (cell % side)) <= 1;
      return exists ? mask | (1 << bit) : mask;
    }, 0),
  );
  const amounts = new Float64Array(side * side).fill(depth);
  return { side, heights, amounts, masks, tables: offsetTables(around(side)), source: 0 };
}

export const terrainHost: Host<ReturnType<typeof createLand>> = {
  lab: 'terrain',
  agent: 'cell',
  setup: 'once',
  metrics: ['wet'],
  choices: { medium: ['water', 'lava'] },
  acts: (land, cell) => land.masks[cell] === ALL_EIGHT,
  globals: {
    source: {
      kind: 'property',
      type: 'cell',
      help: "The flow's cell.",
      get: (land) => land.source,
    },
  },
  types: {
    cell: {
      count: (land) => land.heights.length,
      members: {
        row: {
          kind: 'property',
          type: 'number',
          help: 'From the top.',
          get: (land, cell) => Math.floor(cell / land.side),
        },
        column: {
          kind: 'property',
          type: 'number',
          help: 'From the left.',
          get: (land, cell) => cell % land.side,
        },
        height: {
          kind: 'property',
          type: 'number',
          help: 'Of the ground.',
          get: (land, cell) => land.heights[cell],
          set: (land, cell, height) => void (land.heights[cell] = height),
        },
        amount: {
          kind: 'property',
          type: 'number',
          help: 'Of the flow.',
          get: (land, cell) => land.amounts[cell],
          set: (land, cell, amount) => void (land.amounts[cell] = amount),
        },
        neighbors: {
          kind: 'neighbors',
          of: 'cell',
          help: 'The cells round it.',
          offsets: (land, cell) => land.tables[land.masks[cell]],
        },
      },
    },
  },
};

export const WATER = `
export const lab = 'terrain';

const inflow = slider(10, 0, 50);
const rate = slider(0.5, 0, 1);

export function beforeStep() {
  source.amount += inflow;
}

export function step(cell) {
  if (cell.amount === 0) return;
  for (const neighbor of cell.neighbors()) {
    const drop = cell.height + cell.amount - (neighbor.height + neighbor.amount);
    if (drop > 0) {
      const moved = rate * Math.min(drop, cell.amount);
      neighbor.amount += moved;
      cell.amount -= moved;
    }
  }
}`;
