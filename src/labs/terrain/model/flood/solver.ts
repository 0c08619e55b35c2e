// Applies `physics.ts` to the wet cells. Depths belong to cells, and fluxes to their sides.
import { FLOOD_DEPTH } from '../handle.ts';
import { RowSpans } from '../land/rowSpans.ts';
import { type Bed, WALL } from './bed.ts';
import { FILM, GRAVITY, nextFlux, positive, tabulateBands } from './physics.ts';
import type { Water } from './water.ts';
import { BLOCK, WetBlocks } from './wetBlocks.ts';

/** V8 checks an array on every turn of a long loop, unless it has been read just before the loop. */
const touch = (values: Float64Array): number => values[0];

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
  /** By column, the flux into the current row from the north, as it stood before the sub-step. */
  private readonly northBefore: Float64Array;

  constructor(water: Water) {
    const { grid } = water.depth;
    tabulateBands();
    this.water = water;
    this.wet = new WetBlocks(grid);
    this.visited = new RowSpans(grid);
    this.northBefore = new Float64Array(grid.columns);
  }

  findFluxes(bed: Bed, seconds: number, roughness: number): void {
    const { rows } = this.water.depth;
    this.northBefore.fill(0);
    this.wet.listStretches();
    // Stretches reach a row past the water, so `northBefore` is 0 again wherever rows are passed over.
    this.wet.forEachStretch((row, first, end) => {
      this.flowEast(bed, seconds, roughness, row, first, end);
      if (row < rows - 1) this.flowSouth(bed, seconds, roughness, row, first, end);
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

  // East and south have a loop each, since V8 would not inline `nextFlux` twice in one.
  private flowSouth(
    bed: Bed,
    seconds: number,
    roughness: number,
    row: number,
    first: number,
    end: number,
  ): void {
    const { northBefore } = this;
    const { heights } = bed;
    const depths = this.water.depth.values;
    const south = this.water.south.values;
    const columns = this.water.depth.columns | 0;
    const pace = seconds / bed.cell.height;
    const friction = GRAVITY * seconds * roughness * roughness;
    const start = (row * columns) | 0;
    touch(heights);
    touch(depths);
    touch(south);
    touch(northBefore);
    for (let column = first | 0, stop = end | 0; column < stop; column++) {
      const cell = (start + column) | 0;
      const below = (cell + columns) | 0;
      const flux = south[cell];
      const rise = heights[below] - heights[cell];
      const up = positive(rise);
      const around = northBefore[column] + south[below];
      northBefore[column] = flux;
      south[cell] = nextFlux(
        flux,
        around,
        depths[cell] - up,
        depths[below] + (rise - up),
        pace,
        friction,
      );
    }
  }

  private flowEast(
    bed: Bed,
    seconds: number,
    roughness: number,
    row: number,
    first: number,
    end: number,
  ): void {
    const { heights } = bed;
    const { columns, values: depths } = this.water.depth;
    const east = this.water.east.values;
    const pace = seconds / bed.cell.width;
    const friction = GRAVITY * seconds * roughness * roughness;
    const start = (row * columns + first) | 0;
    const stop = (row * columns + Math.min(end, columns - 1)) | 0;
    let height = heights[start];
    let depth = depths[start];
    let flux = east[start];
    let behind = 0;
    for (let next = (start + 1) | 0; next <= stop; next++) {
      const nextHeight = heights[next];
      const nextDepth = depths[next];
      const ahead = east[next];
      const rise = nextHeight - height;
      const up = positive(rise);
      east[next - 1] = nextFlux(
        flux,
        behind + ahead,
        depth - up,
        nextDepth + (rise - up),
        pace,
        friction,
      );
      height = nextHeight;
      depth = nextDepth;
      behind = flux;
      flux = ahead;
    }
  }

  /** Lets no cell give more than it has, and notes how fast its water leaves. */
  private limitFluxes(bed: Bed, seconds: number, row: number, first: number, end: number): void {
    const columns = this.water.depth.columns | 0;
    const depths = this.water.depth.values;
    const east = this.water.east.values;
    const south = this.water.south.values;
    const peakSpeeds = this.water.peakSpeed.values;
    const halfEast = seconds / bed.cell.width / 2;
    const halfSouth = seconds / bed.cell.height / 2;
    const hasAbove = row > 0;
    const stop = (row * columns + end) | 0;
    let fromWest = 0;
    touch(depths);
    touch(east);
    touch(south);
    touch(peakSpeeds);
    for (let cell = (row * columns + first) | 0; cell < stop; cell++) {
      const depth = depths[cell];
      const toEast = east[cell];
      const toSouth = south[cell];
      const fromNorth = hasAbove ? south[cell - columns] : 0;
      // Twice what leaves by each side, which needs neither a branch nor a product.
      const eastward = Math.abs(toEast) + toEast;
      const westward = Math.abs(fromWest) - fromWest;
      const southward = Math.abs(toSouth) + toSouth;
      const northward = Math.abs(fromNorth) - fromNorth;
      let across = eastward - westward;
      let down = southward - northward;
      const given = halfEast * (eastward + westward) + halfSouth * (southward + northward);
      if (given > depth) {
        const share = depth / given;
        if (toEast > 0) east[cell] = toEast * share;
        if (toSouth > 0) south[cell] = toSouth * share;
        if (fromWest < 0) east[cell - 1] = fromWest * share;
        if (fromNorth < 0) south[cell - columns] = fromNorth * share;
        across *= share;
        down *= share;
      }
      fromWest = toEast;

      if (depth < FLOOD_DEPTH) continue;
      const squared = across * across + down * down;
      const twice = depth + depth;
      const record = peakSpeeds[cell] * twice;
      if (squared > record * record) peakSpeeds[cell] = Math.sqrt(squared) / twice;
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
    const [rains, soaks] = [rain > 0, soak > 0];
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
    touch(depths);
    touch(east);
    touch(south);
    touch(peaks);
    for (let start = first; start < end; start += BLOCK) {
      const stop = (row * columns + Math.min(start + BLOCK, end)) | 0;
      let deepest = 0;
      let moved = 0;
      let soaked = 0;
      for (let cell = (row * columns + start) | 0; cell < stop; cell++) {
        const toEast = east[cell];
        const toSouth = south[cell];
        const fromNorth = hasAbove ? south[cell - columns] : 0;
        const gained = paceEast * (fromWest - toEast) + paceSouth * (fromNorth - toSouth);
        fromWest = toEast;
        moved += Math.abs(toEast) + Math.abs(toSouth);
        // Rounding can make the whole of a depth come out a last digit too large.
        let depth = depths[cell] + gained;
        if (depth < 0) depth = 0;
        if (rains && heights[cell] < WALL) depth += rain;
        if (soaks) {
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
