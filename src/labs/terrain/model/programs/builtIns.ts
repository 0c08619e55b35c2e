// The built-in flows as programs, for users to read and copy. Tests hold them to `rules`.
import type { BuiltInProgram } from '../../../../programs/support.ts';
import { BUILT_IN } from '../rules/index.ts';

const SOURCES: Readonly<Record<string, string>> = {
  water: `// Wells up at the source and runs to lower neighbours.
export const lab = 'terrain';

// Metres of water added at the source on each step.
const inflow = slider(10, 0, 50, 0.5);
// The share of a difference in level that moves to a lower neighbour.
const rate = slider(0.5, 0, 1, 0.01);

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
}
`,

  fire: `// Lights every neighbour that is at least as high, and never goes out.
export const lab = 'terrain';
export const medium = 'flame';

export function setup() {
  source.amount = 1;
}

// The source may have been moved.
export function beforeStep() {
  source.amount = 1;
}

export function step(cell) {
  if (cell.amount === 0) return;
  for (const neighbor of cell.neighbors()) {
    if (neighbor.height >= cell.height) neighbor.amount = 1;
  }
}
`,

  rain: `// Falls everywhere, gathers into streams, and drains off the edges or into the sea.
export const lab = 'terrain';

// Metres that fall on every cell on each step.
const rainfall = slider(0.0003, 0, 0.003, 0.00005);

// Metres that stay on the ground. Without them a film would dwindle into tiny, slow numbers.
const DAMP = 1e-12;

export function beforeStep() {
  flow.addEverywhere(rainfall);
  flow.runDownhill(1, DAMP);
}

export function step(cell) {
  if (cell.inSea) cell.drain();
}
`,

  lava: `// Creeps downhill, cools, and becomes new ground.
export const lab = 'terrain';
export const medium = 'lava';

// Metres of lava added at the vent on each step.
const eruption = slider(30, 0, 100, 1);
// How fast the lava creeps. At 1 it runs like rain.
const fluidity = slider(0.8, 0, 1, 0.01);
// Metres of a thin sheet that turn to rock on each step. Deep lava loses more.
const cooling = slider(0.002, 0, 0.02, 0.0005);

// Metres. Thinner lava is too stiff to move.
const STIFF_DEPTH = 0.6;

export function beforeStep() {
  source.amount += eruption;
  flow.runDownhill(fluidity, STIFF_DEPTH);
}

export function step(cell) {
  if (cell.amount === 0) return;
  const rate = cell.inSea ? cooling * 25 : cooling;
  cell.solidify(Math.min(cell.amount, rate * (1 + cell.amount / 2)));
}
`,

  wildfire: `// Runs uphill and downwind, burns out, and stops at water. This is simpler than the
// built-in Wildfire, which also has patchy fuel, allows for oblong cells, burns the border
// and cannot slip between the corners of a stream.
export const lab = 'terrain';
export const medium = 'flame';

// Steps for which a cell burns. Its amount is the share of that time which is left.
const burnTime = slider(40, 2, 120, 2);
// In metres a second.
const windSpeed = slider(5, 0, 20, 0.5);
// Degrees clockwise from north: 270 is a west wind.
const windFrom = slider(270, 0, 360, 5);

export const fields = { threatened: false };
let burning = [];
// Cells that the front has reached. They are lit together, so their order does not matter.
let caught = [];

const isDry = (cell) => !cell.inSea && cell.water < 0.05;
const canCatch = (cell) => isDry(cell) && !cell.scorched && !cell.rocky;

function light(cell, age) {
  cell.amount = 1 - age / burnTime;
  cell.scorch();
  burning.push(cell);
}

export function beforeStep() {
  for (const { cell, age } of caught) if (canCatch(cell)) light(cell, age);
  caught = [];
  if (canCatch(source)) light(source, 0);
  for (const cell of burning) {
    cell.amount = isDry(cell) ? Math.max(0, cell.amount - 1 / burnTime) : 0;
    for (const neighbor of cell.neighbors()) neighbor.threatened = true;
  }
  burning = burning.filter((cell) => cell.amount > 0);
}

// Cells a step, from a burning neighbour to this cell.
function speedBetween(from, to) {
  const [east, north] = [from.column - to.column, to.row - from.row];
  const distance = Math.hypot(east, north);
  const bearing = (windFrom * Math.PI) / 180;
  const wind = (windSpeed * (east * Math.sin(bearing) + north * Math.cos(bearing))) / distance;
  const slope = (to.height - from.height) / (distance * land.cellWidth);
  const drive = 4 * slope + 0.2 * wind;
  return Math.min(1, 0.15 * (drive > 0 ? 1 + drive : 1 / (1 - drive)));
}

// A cell catches when the squares of (speed × time alight) of its neighbours add up to 2.
// Corners count half. That makes a fire on level ground grow in a circle.
export function step(cell) {
  if (!cell.threatened) return;
  cell.threatened = false;
  if (!canCatch(cell)) return;
  let [pull, linear, squares] = [0, 0, 0];
  for (const near of cell.neighbors()) {
    if (near.amount === 0) continue;
    const isSide = near.row === cell.row || near.column === cell.column;
    const weight = (isSide ? 1 : 0.5) * speedBetween(near, cell) ** 2;
    const age = (1 - near.amount) * burnTime;
    pull += weight;
    linear += weight * age;
    squares += weight * age * age;
  }
  if (squares < 2) return;
  // A quadratic equation gives how long ago the sum was exactly 2.
  const root = Math.sqrt(Math.max(0, linear * linear - pull * (squares - 2)));
  caught.push({ cell, age: Math.min(1, Math.max(0, (linear - root) / pull)) });
}
`,
};

/** A flood is not among them: its sub-steps and the fluxes between its cells have no names in a program. */
export const BUILT_IN_PROGRAMS: readonly BuiltInProgram[] = BUILT_IN.filter(
  ({ kind }) => kind in SOURCES,
).map(({ kind, label }) => ({
  name: kind,
  label,
  source: SOURCES[kind],
}));
