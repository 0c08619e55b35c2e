// The local inertial form of the shallow-water equations (Bates, Horritt and Fewtrell 2010), with
// the smoothing of de Almeida and others (2012). Depths belong to cells, and fluxes to their sides.
import { FLOOD_DEPTH } from '../handle.ts';
import { RowSpans } from '../land/rowSpans.ts';
import { type Bed, WALL } from './bed.ts';
import { FILM, GRAVITY, sevenSixths, SHEET_SPEED, tabulatePowers } from './physics.ts';
import type { Water } from './water.ts';
import { BLOCK, WetBlocks } from './wetBlocks.ts';

const ROOT_GRAVITY = Math.sqrt(GRAVITY);

/**
 * The share that a flux takes from each of its two neighbours while a wave crosses one cell. It
 * damps ripples of the grid's own size. Going by the wave, and not by the sub-step, keeps the result
 * from depending on the sub-step's length.
 */
const SMOOTHING = 0.075;

/** The larger of a number and 0. A branch would be slower here, and so would `Math.max`. */
const positive = (value: number): number => (value + Math.abs(value)) / 2;

/**
 * The flux from one cell to the next after a sub-step. `rise` is the step in the bed between them,
 * `around` the sum of the fluxes behind and ahead, and `pace` the sub-step over the cells' spacing.
 */
const nextFlux = (
  flux: number,
  around: number,
  from: number,
  to: number,
  rise: number,
  pace: number,
  friction: number,
): number => {
  // Only the water above the higher of the two beds can cross.
  const up = positive(rise);
  const near = from - up;
  const far = to + (rise - up);
  const depth = near > far ? near : far;
  if (depth <= FILM) return 0;
  const root = Math.sqrt(depth);
  const wave = ROOT_GRAVITY * root;
  // The slope of the surface speeds the water up.
  const pushed =
    flux + pace * (SMOOTHING * wave * (around - 2 * flux) + GRAVITY * depth * (near - far));
  // Friction slows it. Solving for the new flux, with friction at that flux, keeps thin sheets steady.
  const power = sevenSixths(root);
  const slowed =
    (2 * power * pushed) / (power + Math.sqrt(power * power + friction * Math.abs(pushed)));
  const most = depth * (wave > SHEET_SPEED ? wave : SHEET_SPEED);
  if (Math.abs(slowed) <= most) return slowed;
  return slowed > 0 ? most : -most;
};

/** What one sub-step does to every cell. */
export interface SubStep {
  readonly seconds: number;
  /** When it ends, in seconds since step 0. */
  readonly time: number;
  /** The metres of rain that fall, and the most that soak away. */
  readonly rain: number;
  readonly soak: number;
  readonly roughness: number;
}

/** Moves the water, one row after another so that each is still in the processor's cache for the next stage. */
export class Solver {
  /** The greatest depth after the last sub-step, among the cells whose water can move. */
  deepest = 0;
  /** The metres that soaked away in the last sub-step, added over the cells. */
  soaked = 0;
  readonly wet: WetBlocks;
  /** Every cell that a sub-step has written to. */
  readonly visited: RowSpans;
  private readonly water: Water;
  /** The fluxes into the current row from the north, as they stood before the sub-step. */
  private readonly northBefore: Float64Array;
  /** Those of the current row and of the one above, as `WetBlocks` gives them. */
  private readonly stretches: Int32Array[];

  constructor(water: Water) {
    const { grid } = water.depth;
    tabulatePowers();
    this.water = water;
    this.wet = new WetBlocks(grid);
    this.visited = new RowSpans(grid);
    this.northBefore = new Float64Array(grid.columns);
    this.stretches = [0, 1].map(() => new Int32Array(this.wet.perRow + 2));
  }

  run(bed: Bed, step: SubStep): void {
    const { wet, northBefore } = this;
    const { rows } = this.water.depth;
    if (step.rain > 0) wet.markAll();
    this.deepest = this.soaked = 0;
    // A row's depths can change only when the fluxes of the row below it are settled.
    for (let row = 0, countAbove = 0; row <= rows; row++) {
      const [here, above] = [this.stretches[row % 2], this.stretches[1 - (row % 2)]];
      const count = row < rows ? wet.stretchesOf(row, here) : 0;
      for (let at = 0; at < count; at += 2) this.moveFluxes(bed, step, row, here[at], here[at + 1]);
      if (countAbove > 0) wet.rowMarks[row - 1] = 0;
      for (let at = 0; at < countAbove; at += 2) {
        this.moveDepths(bed, step, row - 1, above[at], above[at + 1]);
      }
      if (count > 0) this.visited.widen(row, here[0], here[count - 1]);
      if (countAbove > 0) this.forgetPassed(here, count);
      countAbove = count;
    }
    northBefore.fill(0);
  }

  /** Where a row was passed over, nothing flows from it to the next. */
  private forgetPassed(stretches: Int32Array, count: number): void {
    for (let at = 0, column = 0; at <= count; at += 2) {
      this.northBefore.fill(0, column, at < count ? stretches[at] : undefined);
      column = stretches[at + 1];
    }
  }

  /** Finds the fluxes through each cell's east and south sides, and lets no cell give more than it has. */
  private moveFluxes(bed: Bed, step: SubStep, row: number, first: number, end: number): void {
    const { northBefore } = this;
    const { heights } = bed;
    const { rows, values: depths } = this.water.depth;
    const columns = this.water.depth.columns | 0;
    const east = this.water.east.values;
    const south = this.water.south.values;
    const peakSpeeds = this.water.peakSpeed.values;
    const paceEast = step.seconds / bed.cell.width;
    const paceSouth = step.seconds / bed.cell.height;
    const friction = 4 * GRAVITY * step.seconds * step.roughness * step.roughness;
    const [hasAbove, hasBelow] = [row > 0, row < rows - 1];
    let westBefore = 0;
    let fromWest = 0;
    for (let column = first, cell = row * columns + first; column < end; column++, cell++) {
      const depth = depths[cell];
      const height = heights[cell];
      const eastBefore = east[cell];
      const southBefore = south[cell];
      let toEast = 0;
      let toSouth = 0;
      if (column < columns - 1) {
        const around = westBefore + east[cell + 1];
        const rise = heights[cell + 1] - height;
        toEast = nextFlux(eastBefore, around, depth, depths[cell + 1], rise, paceEast, friction);
      }
      if (hasBelow) {
        const below = cell + columns;
        const around = northBefore[column] + south[below];
        const rise = heights[below] - height;
        toSouth = nextFlux(southBefore, around, depth, depths[below], rise, paceSouth, friction);
      }
      westBefore = eastBefore;
      northBefore[column] = southBefore;

      const fromNorth = hasAbove ? south[cell - columns] : 0;
      let eastward = positive(toEast);
      let westward = positive(-fromWest);
      let southward = positive(toSouth);
      let northward = positive(-fromNorth);
      const given = paceEast * (eastward + westward) + paceSouth * (southward + northward);
      if (given > depth) {
        const share = depth / given;
        if (eastward > 0) toEast = eastward *= share;
        if (southward > 0) toSouth = southward *= share;
        if (westward > 0) east[cell - 1] = -(westward *= share);
        if (northward > 0) south[cell - columns] = -(northward *= share);
      }
      east[cell] = fromWest = toEast;
      south[cell] = toSouth;

      if (depth < FLOOD_DEPTH) continue;
      const across = eastward - westward;
      const down = southward - northward;
      const squared = across * across + down * down;
      const record = peakSpeeds[cell] * depth;
      if (squared > record * record) peakSpeeds[cell] = Math.sqrt(squared) / depth;
    }
  }

  /** Adds the rain and what flows in, and takes away what flows out or soaks in. */
  private moveDepths(bed: Bed, step: SubStep, row: number, first: number, end: number): void {
    const { wet } = this;
    const { heights } = bed;
    const { rain, soak, time } = step;
    const columns = this.water.depth.columns | 0;
    const depths = this.water.depth.values;
    const east = this.water.east.values;
    const south = this.water.south.values;
    const peaks = this.water.peakDepth.values;
    const arrivals = this.water.arrival.values;
    const paceEast = step.seconds / bed.cell.width;
    const paceSouth = step.seconds / bed.cell.height;
    const still = soak > 0 ? 0 : FILM;
    const hasAbove = row > 0;
    let fromWest = 0;
    for (let start = first; start < end; start += BLOCK) {
      const stop = row * columns + Math.min(start + BLOCK, end);
      let deepest = 0;
      let moved = 0;
      let soaked = 0;
      for (let cell = row * columns + start; cell < stop; cell++) {
        const toEast = east[cell];
        const toSouth = south[cell];
        const fromNorth = hasAbove ? south[cell - columns] : 0;
        const gained = paceEast * (fromWest - toEast) + paceSouth * (fromNorth - toSouth);
        fromWest = toEast;
        moved += Math.abs(toEast) + Math.abs(toSouth);
        // Rounding can make the whole of a depth come out a last digit too large.
        let depth = positive(depths[cell] + gained);
        if (rain > 0 && heights[cell] < WALL) depth += rain;
        if (soak > 0) {
          const lost = depth < soak ? depth : soak;
          soaked += lost;
          depth -= lost;
        }
        depths[cell] = depth;
        if (depth > deepest) deepest = depth;
        if (depth > peaks[cell]) {
          if (peaks[cell] < FLOOD_DEPTH && depth >= FLOOD_DEPTH) arrivals[cell] = time;
          peaks[cell] = depth;
        }
      }
      const isWet = deepest > still || moved > 0 ? 1 : 0;
      wet.marks[row * wet.perRow + start / BLOCK] = isWet;
      wet.rowMarks[row] |= isWet;
      this.soaked += soaked;
      if (deepest > this.deepest) this.deepest = deepest;
    }
  }
}
