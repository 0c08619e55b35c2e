// The local inertial form of the shallow-water equations (Bates, Horritt and Fewtrell 2010), with
// the smoothing of de Almeida and others (2012). Depths belong to cells, and fluxes to their sides.
import { FLOOD_DEPTH } from '../handle.ts';
import { RowSpans } from '../land/rowSpans.ts';
import { type Bed, WALL } from './bed.ts';
import {
  FILM,
  GRAVITY,
  sevenSixths,
  SHEET_SPEED,
  tabulatePowers,
  withinSpeedLimit,
} from './physics.ts';
import type { Water } from './water.ts';
import { BLOCK, WetBlocks } from './wetBlocks.ts';

/**
 * The share that a flux takes from each of its two neighbours while a wave crosses one cell. It
 * damps ripples of the grid's own size. Going by the wave, and not by the sub-step, keeps the result
 * from depending on the sub-step's length.
 */
const SMOOTHING = 0.075;

/** The larger of a number and 0. A branch would be slower here, and so would `Math.max`. */
const positive = (value: number): number => (value + Math.abs(value)) * 0.5;

/** One of the two directions in which water crosses the sides of cells: east or south. */
interface Axis {
  readonly fluxes: Float64Array;
  /** From a cell to the next one along the axis, in cells and in columns. */
  readonly stride: number;
  readonly shift: number;
  /** By column, the flux behind each one of the current row, as it stood before the sub-step. */
  readonly behind: Float64Array;
}

/** What the second half of a sub-step does to every cell. */
export interface Weather {
  /** The metres of rain that fall, and the most that soak away. */
  readonly rain: number;
  readonly soak: number;
  /** When the sub-step ends, in seconds since step 0. */
  readonly time: number;
}

/** A sub-step is `findFluxes` and then `moveWater`. Both visit only the stretches that `wet` lists. */
export class Solver {
  /** The greatest depth after the last sub-step, among the cells whose water can move. */
  deepest = 0;
  /** The metres that soaked away in the last sub-step, added over the cells. */
  soaked = 0;
  readonly wet: WetBlocks;
  /** Every cell that a sub-step has written to. */
  readonly visited: RowSpans;
  private readonly water: Water;
  private readonly east: Axis;
  private readonly south: Axis;

  constructor(water: Water) {
    const { grid } = water.depth;
    const behind = new Float64Array(grid.columns);
    tabulatePowers();
    this.water = water;
    this.wet = new WetBlocks(grid);
    this.visited = new RowSpans(grid);
    this.east = { fluxes: water.east.values, stride: 1, shift: 1, behind };
    this.south = {
      fluxes: water.south.values,
      stride: grid.columns,
      shift: 0,
      behind: behind.slice(),
    };
  }

  findFluxes(bed: Bed, seconds: number, roughness: number): void {
    const { rows, columns } = this.water.depth;
    const { east, south } = this;
    const step = { seconds, roughness };
    this.wet.listStretches();
    south.behind.fill(0);
    // Stretches reach a row past the water, so `south.behind` is 0 again wherever rows are passed over.
    this.wet.forEachStretch((row, first, end) => {
      east.behind[first] = 0;
      this.moveFluxes(bed, step, east, bed.cell.width, row, first, Math.min(end, columns - 1));
      if (row < rows - 1) this.moveFluxes(bed, step, south, bed.cell.height, row, first, end);
      this.limitFluxes(bed, seconds, row, first, end);
    });
  }

  moveWater(bed: Bed, seconds: number, weather: Weather): void {
    const { wet } = this;
    if (weather.rain > 0) {
      wet.markAll();
      wet.listStretches();
    }
    this.deepest = this.soaked = 0;
    wet.rowMarks.fill(0);
    wet.forEachStretch((row, first, end) => {
      this.visited.widen(row, first, end);
      this.moveDepths(bed, seconds, weather, row, first, end);
    });
  }

  /** Finds the flux from each cell to the next along an axis, `spacing` metres on. */
  private moveFluxes(
    bed: Bed,
    step: { readonly seconds: number; readonly roughness: number },
    axis: Axis,
    spacing: number,
    row: number,
    first: number,
    end: number,
  ): void {
    const { heights } = bed;
    const { fluxes, behind } = axis;
    const depths = this.water.depth.values;
    const stride = axis.stride | 0;
    const shift = axis.shift | 0;
    const pull = (GRAVITY * step.seconds) / spacing;
    const smoothing = (SMOOTHING * Math.sqrt(GRAVITY) * step.seconds) / spacing;
    const friction = GRAVITY * step.seconds * step.roughness * step.roughness;
    let cell = (row * this.water.depth.columns + first) | 0;
    for (let column = first; column < end; column++, cell++) {
      const next = (cell + stride) | 0;
      const flux = fluxes[cell];
      const bend = behind[column] + fluxes[next] - 2 * flux;
      behind[(column + shift) | 0] = flux;

      // Only the water above the higher of the two beds can cross.
      const rise = heights[next] - heights[cell];
      const up = positive(rise);
      const near = depths[cell] - up;
      const far = depths[next] + (rise - up);
      const depth = near > far ? near : far;
      if (depth <= FILM) {
        fluxes[cell] = 0;
        continue;
      }
      const root = Math.sqrt(depth);

      // The slope of the surface speeds the water up.
      const pushed = flux + smoothing * root * bend + pull * depth * (near - far);
      // Friction slows it. Where that is strong, as in a thin sheet, it must be taken at the new
      // flux, or the flow would swing to and fro. Both forms have the same steady state.
      const power = sevenSixths(root);
      const inertia = power * power;
      const drag = 4 * friction * Math.abs(pushed);
      const slowed =
        drag < inertia
          ? (inertia * pushed) / (inertia + friction * Math.abs(flux))
          : (2 * power * pushed) / (power + Math.sqrt(inertia + drag));
      fluxes[cell] =
        Math.abs(slowed) <= SHEET_SPEED * depth ? slowed : withinSpeedLimit(slowed, depth);
    }
  }

  /** Lets no cell give more than it has, and notes how fast its water leaves. */
  private limitFluxes(bed: Bed, seconds: number, row: number, first: number, end: number): void {
    const columns = this.water.depth.columns | 0;
    const depths = this.water.depth.values;
    const east = this.water.east.values;
    const south = this.water.south.values;
    const peakSpeeds = this.water.peakSpeed.values;
    const paceEast = seconds / bed.cell.width;
    const paceSouth = seconds / bed.cell.height;
    const stop = (row * columns + end) | 0;
    let fromWest = 0;
    for (let cell = (row * columns + first) | 0; cell < stop; cell++) {
      const depth = depths[cell];
      const toEast = east[cell];
      let eastward = positive(toEast);
      let westward = positive(-fromWest);
      let southward = positive(south[cell]);
      let northward = row > 0 ? positive(-south[cell - columns]) : 0;
      fromWest = toEast;
      const given = paceEast * (eastward + westward) + paceSouth * (southward + northward);
      if (given > depth) {
        const share = depth / given;
        if (eastward > 0) east[cell] = eastward *= share;
        if (southward > 0) south[cell] = southward *= share;
        if (westward > 0) east[cell - 1] = -(westward *= share);
        if (northward > 0) south[cell - columns] = -(northward *= share);
      }

      if (depth < FLOOD_DEPTH) continue;
      const across = eastward - westward;
      const down = southward - northward;
      const squared = across * across + down * down;
      const record = peakSpeeds[cell] * depth;
      if (squared > record * record) peakSpeeds[cell] = Math.sqrt(squared) / depth;
    }
  }

  /** Adds the rain and what flows in, and takes away what flows out or soaks in. */
  private moveDepths(
    bed: Bed,
    seconds: number,
    weather: Weather,
    row: number,
    first: number,
    end: number,
  ): void {
    const { wet } = this;
    const { heights } = bed;
    const { rain, soak, time } = weather;
    const columns = this.water.depth.columns | 0;
    const depths = this.water.depth.values;
    const east = this.water.east.values;
    const south = this.water.south.values;
    const peaks = this.water.peakDepth.values;
    const arrivals = this.water.arrival.values;
    const paceEast = seconds / bed.cell.width;
    const paceSouth = seconds / bed.cell.height;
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
