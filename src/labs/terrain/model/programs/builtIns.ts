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

  wildfire: `// Runs uphill and downwind, burns out, and stops at water and firebreaks. This is simpler
// than the built-in Wildfire, which also has patchy fuel, and dies where that is thin.
export const lab = 'terrain';
export const medium = 'flame';

// Metres a minute, on level ground in still air.
const spreadRate = slider(2.25, 0.25, 30, 0.25);
// In metres a second.
const windSpeed = slider(5, 0, 20, 0.5);
// Degrees clockwise from north: 270 is a west wind.
const windFrom = slider(270, 0, 360, 5);

// Minutes since a burning cell caught.
export const fields = { age: 0 };
let burning = [];

const isDry = (cell) => !cell.inSea && cell.water < 0.05 && cell.fuel > 0;
const canCatch = (cell) => isDry(cell) && !cell.scorched && !cell.rocky;
const isOpen = (cell) => cell.amount > 0 || canCatch(cell);
const nextTo = (cell, down, across) => land.at(cell.row + down, cell.column + across) ?? cell;

function light(cell, age) {
  if (!cell.scorched) burning.push(cell);
  cell.scorch();
  cell.age = age;
  cell.amount = 1;
}

// Minutes since the front reached a cell; below 0 if it has not. From every point of the
// front, fire spreads in an ellipse that wind and slope stretch.
function timeSinceArrival(cell) {
  const [width, height] = [land.cellWidth, land.cellHeight];
  const riseEast = nextTo(cell, 0, 1).height - nextTo(cell, 0, -1).height;
  const riseSouth = nextTo(cell, 1, 0).height - nextTo(cell, -1, 0).height;
  const bearing = (windFrom * Math.PI) / 180;
  const east = (2 * riseEast) / width - 0.2 * windSpeed * Math.sin(bearing);
  const south = (2 * riseSouth) / height + 0.2 * windSpeed * Math.cos(bearing);
  // The ellipse's head goes this many times as fast as in a calm, and its back as slowly.
  const head = 1 + Math.hypot(east, south);
  const speed = spreadRate * cell.fuel;
  const slowness = (head + 1 / head) / (2 * speed);
  const lean = (1 + 1 / head) / (2 * speed);

  let most = -1;
  for (const near of cell.neighbors()) {
    if (near.amount === 0) continue;
    const [down, across] = [near.row - cell.row, near.column - cell.column];
    const [x, y] = [across * width, down * height];
    const lead = near.age - lean * (east * x + south * y);
    const isSide = down === 0 || across === 0;
    if (isSide || isOpen(nextTo(cell, down, 0)) || isOpen(nextTo(cell, 0, across))) {
      most = Math.max(most, lead - slowness * Math.hypot(x, y));
    }
    if (!isSide) continue;
    // The front may also come at a slant, from between this neighbour and a corner.
    for (const turn of [-1, 1]) {
      const corner = nextTo(near, down === 0 ? turn : 0, down === 0 ? 0 : turn);
      if (corner === near || corner.amount === 0) continue;
      const along = down === 0 ? height : width;
      const saved = lean * turn * along * (down === 0 ? south : east);
      const sine = (corner.age - near.age - saved) / (slowness * along);
      if (sine <= 0 || sine >= along / Math.hypot(width, height)) continue;
      most = Math.max(most, lead - slowness * Math.abs(x + y) * Math.sqrt(1 - sine * sine));
    }
  }
  return most;
}

export function beforeStep() {
  const minutes = flow.secondsPerStep / 60;
  if (canCatch(source)) light(source, 0);
  const threatened = [];
  for (const cell of burning) {
    cell.age += minutes;
    if (!isDry(cell)) cell.amount = 0;
    for (const near of cell.neighbors()) if (canCatch(near)) threatened.push(near);
  }
  // A cell that catches may light others in the same step, or show that they caught sooner.
  for (let index = 0; index < threatened.length; index++) {
    const cell = threatened[index];
    const age = Math.min(minutes, timeSinceArrival(cell));
    if (age < 0 || (cell.scorched && age <= cell.age + 0.001)) continue;
    light(cell, age);
    for (const near of cell.neighbors()) {
      if (canCatch(near) || (near.amount > 0 && near.age < age)) threatened.push(near);
    }
  }
  // A cell burns for 40 minutes, and smoulders until the front has moved on.
  for (const cell of burning) {
    if (cell.age >= 40 && !cell.neighbors().some((near) => canCatch(near))) cell.amount = 0;
  }
  burning = burning.filter((cell) => cell.amount > 0);
}

// A flame fades with its age.
export function step(cell) {
  if (cell.amount === 0) return;
  cell.amount = 1 / (1 + 0.075 * cell.age);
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
