// The names that a user's program has for a flow. A cell's handle is its number in reading order.
import { withCommas } from '../../../../core/text/numbers.ts';
import { MAX_HEIGHT } from '../../../../elevation/grid.ts';
import { type Host, type HostMember, Refusal } from '../../../../programs/host.ts';
import type { Flow } from '../flows/flow.ts';
import type { Liquid } from '../flows/liquid.ts';
import { MEDIA } from '../handle.ts';
import { METRICS } from '../metrics.ts';
import { INNER, type Neighborhoods, neighborhoodsOf } from './neighborhoods.ts';

/** So low that no run can gather enough of it to pass what a saved state may hold. */
const MOST_AMOUNT = 1e12;
/** Work on the whole grid is limited by the number of calls, since its cost depends on the land. */
const MOST_PASSES = 16;

/** What the host's functions are given. The flow's arrays are kept at hand, for speed. */
export interface HostedFlow extends Neighborhoods {
  readonly flow: Flow;
  readonly amounts: Float64Array;
  readonly heights: Float64Array;
  /** How many times this step has worked on the whole grid. */
  passes: number;
}

export function hosted(flow: Flow): HostedFlow {
  const { masks, offsets } = neighborhoodsOf(flow.land.grid);
  const [amounts, heights] = [flow.layer.values, flow.land.ownHeights()];
  return { flow, masks, offsets, amounts, heights, passes: 0 };
}

function refuse(name: string, value: number, min: number, max: number): never {
  const rounding =
    value < 0 && min === 0 ? ' `Math.max(0, …)` keeps a number from going below 0.' : '';
  const range = `from ${withCommas(min)} to ${withCommas(max)}`;
  throw new Refusal(`\`${name}\` must be ${range}, but this is ${value}.${rounding}`);
}

function within(name: string, value: number, min: number, max: number): number {
  return value >= min && value <= max ? value : refuse(name, value, min, max);
}

function liquidOf({ flow }: HostedFlow, name: string): Liquid {
  if (flow.liquid) return flow.liquid;
  throw new Refusal(`\`${name}\` is for water and lava. A flame sets each cell's \`amount\`.`);
}

function startPass(world: HostedFlow, name: string): Liquid {
  if (++world.passes <= MOST_PASSES) return liquidOf(world, name);
  throw new Refusal(
    `\`${name}\` works on every cell, so call it from \`beforeStep\`, and no more than ${MOST_PASSES} times a step.`,
  );
}

function storeAmount(world: HostedFlow, cell: number, amount: number): void {
  world.amounts[cell] = amount;
}

function setAmount(world: HostedFlow, cell: number, amount: number): void {
  // Giving away an amount in shares can leave a rounding error below 0.
  const isRounding = amount >= -1e-9 && amount <= 0;
  storeAmount(world, cell, isRounding ? 0 : within('amount', amount, 0, MOST_AMOUNT));
}

type Member = HostMember<HostedFlow>;
type Read = (world: HostedFlow, cell: number) => number | boolean;

const reads = (type: string, help: string, get: Read, cost = 4): Member => ({
  kind: 'property',
  type,
  help,
  get,
  cost,
});

function does(
  help: string,
  names: readonly string[],
  call: (world: HostedFlow, cell: number, ...values: number[]) => void,
): Member {
  const takes = names.map((name) => ({ name, type: 'number' }));
  return { kind: 'method', effect: 'changes', help, takes, call, cost: 20 };
}

const CELL: Record<string, Member> = {
  row: reads('number', 'Counted from 0 at the north edge.', ({ flow }, cell) =>
    Math.floor(cell / flow.layer.columns),
  ),
  column: reads(
    'number',
    'Counted from 0 at the west edge.',
    ({ flow }, cell) => cell % flow.layer.columns,
  ),
  height: {
    kind: 'property',
    type: 'number',
    help: 'The height of the ground in metres. Setting it changes the ground for every flow.',
    get: (world, cell) => world.heights[cell],
    set: ({ flow }, cell, height) =>
      flow.land.setHeight(cell, within('height', height, -MAX_HEIGHT, MAX_HEIGHT)),
  },
  amount: {
    kind: 'property',
    type: 'number',
    help: 'How much of this flow the cell holds: 0 or more. For water and lava, a depth in metres.',
    get: (world, cell) => world.amounts[cell],
    set: setAmount,
    direct: { max: MOST_AMOUNT, store: storeAmount },
  },
  neighbors: {
    kind: 'neighbors',
    of: 'cell',
    help: 'The eight cells around this one, in reading order. There are fewer at a border or a hole.',
    offsets: (world, cell) => world.offsets[world.masks[cell] & 255],
  },
  water: reads(
    'number',
    'The depth of all the flows of water here, in metres.',
    ({ flow }, cell) => flow.waterAt(cell),
    20,
  ),
  inSea: reads(
    'boolean',
    "Whether the ground is below the island's sea.",
    ({ flow, heights }, cell) => heights[cell] < flow.land.seaLevel,
  ),
  rocky: reads(
    'boolean',
    'Whether lava has cooled here.',
    ({ flow }, cell) => flow.cellAt(cell).rocky,
  ),
  scorched: reads(
    'boolean',
    'Whether a fire has left its scar here.',
    ({ flow }, cell) => flow.cellAt(cell).scorched,
  ),
  fuel: reads(
    'number',
    'The fuel here, as a multiple of the usual: 1 unless it was painted, and 0 on a firebreak or a lake.',
    ({ flow: { land } }, cell) => (land.isLake(cell) ? 0 : land.fuelAt(cell)),
  ),
  scorch: does('Leaves a scar, which a wildfire cannot cross.', [], ({ flow }, cell) =>
    flow.cellAt(cell).scorch(),
  ),
  solidify: does(
    'Turns so many metres of `amount` to rock, which raises the ground.',
    ['depth'],
    ({ flow, amounts }, cell, depth) =>
      flow.cellAt(cell).solidify(within('depth', depth, 0, amounts[cell])),
  ),
  drain: does('Empties the cell, and counts its amount as drained.', [], (world, cell) =>
    liquidOf(world, 'drain').drain(cell),
  ),
};

function cellAt({ flow, heights }: HostedFlow, _: number, y: number, x: number): number {
  const { rows, columns } = flow.layer;
  const [row, column] = [Math.floor(y), Math.floor(x)];
  if (row < 0 || row >= rows || column < 0 || column >= columns) return -1;
  return Number.isNaN(heights[row * columns + column]) ? -1 : (row * columns + column) | 0;
}

const LAND: Record<string, Member> = {
  rows: reads('number', 'The number of cells from north to south.', ({ flow }) => flow.layer.rows),
  columns: reads(
    'number',
    'The number of cells from west to east.',
    ({ flow }) => flow.layer.columns,
  ),
  cellWidth: reads(
    'number',
    'Metres across a cell, from west to east.',
    ({ flow: { stencil } }) => stencil.width * stencil.metres,
  ),
  cellHeight: reads(
    'number',
    'Metres across a cell, from north to south.',
    ({ flow: { stencil } }) => stencil.height * stencil.metres,
  ),
  at: {
    kind: 'method',
    effect: 'looks',
    help: 'The cell at a place, or `null` for a hole or a place off the map.',
    takes: ['row', 'column'].map((name) => ({ name, type: 'number' })),
    gives: 'cell',
    nullable: true,
    call: cellAt,
    cost: 8,
  },
};

const FLOW: Record<string, Member> = {
  secondsPerStep: reads('number', 'The length of a step.', ({ flow }) => flow.secondsPerStep),
  addEverywhere: does(
    'Adds to the amount of every cell, as rain does.',
    ['amount'],
    (world, _, amount) => {
      startPass(world, 'addEverywhere');
      world.flow.addEverywhere(within('amount', amount, 0, MOST_AMOUNT));
    },
  ),
  runDownhill: does(
    'Every cell gives to its lower neighbours at once, at a pace from 0 to 1. It keeps `clinging` metres. What reaches the edge drains.',
    ['pace', 'clinging'],
    (world, _, pace, clinging) =>
      startPass(world, 'runDownhill').run(
        within('pace', pace, 0, 1),
        within('clinging', clinging, 0, MOST_AMOUNT),
      ),
  ),
};

function nextWithAmount({ amounts }: HostedFlow, cell: number, end: number): number {
  while (cell < end && amounts[cell] === 0) cell++;
  return cell;
}

export const host: Host<HostedFlow> = {
  lab: 'terrain',
  agent: 'cell',
  setup: 'once',
  choices: { medium: MEDIA },
  metrics: METRICS.map(({ name }) => name),
  acts: (world, cell) => world.masks[cell] >= INNER,
  skipsZero: { property: 'amount', next: nextWithAmount },
  types: {
    cell: {
      count: (world) => world.heights.length,
      has: (world, cell) => !Number.isNaN(world.heights[cell]),
      members: CELL,
    },
  },
  globals: {
    source: reads('cell', "The cell at the flow's row and column.", ({ flow }) =>
      flow.land.cellAt(flow.source),
    ),
    land: { kind: 'group', help: 'The grid of cells.', members: LAND },
    flow: {
      kind: 'group',
      help: 'The length of a step, and what water or lava can do in all its cells at once.',
      members: FLOW,
    },
  },
};
