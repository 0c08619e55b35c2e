import { HOUR, MINUTE } from '../../../../core/text/time.ts';
import { groundCellSize } from '../../../../elevation/grid.ts';
import { hasSource } from '../flows/settings.ts';
import type { FloodHandle } from '../handle.ts';
import type { Land } from '../land/land.ts';
import { USUAL_CELL } from '../land/stencil.ts';
import { Bed, WALL } from './bed.ts';
import { withoutInlet } from './inlet.ts';
import { fluxOut, type Outlet, outletsOf } from './outlets.ts';
import { stableSeconds } from './physics.ts';
import { type FloodSettings, type Ground, groundOf } from './settings.ts';
import { WAYS } from './sides.ts';
import { Solver } from './solver.ts';
import { SAVED_LAYERS, Water } from './water.ts';

/**
 * Metres. A step takes no more sub-steps than water this deep needs, so that it cannot take for ever.
 * A deeper flood falls behind the clock.
 */
const DEEPEST = 2000;

/** From mm/h to m/s. */
const MM_AN_HOUR = 1 / 1000 / HOUR;

/** One entry of `flows`, and the seconds for which it has run. */
export interface Feed {
  readonly settings: FloodSettings;
  age: number;
}

/** The one body of water that all of a world's floods feed. `rules/flood.ts` says what a step does. */
export class Flood extends Water implements FloodHandle {
  /**
   * In m³: all the water that has come, that has left the land, and that has soaked away.
   * `outflow` is the m³/s that left in the last sub-step, and `subStep` its seconds.
   */
  readonly totals = { added: 0, out: 0, soaked: 0, outflow: 0, subStep: 0 };
  /** Seconds since step 0. */
  time: number;
  feeds: readonly Feed[] = [];
  ground: Ground;
  /** Of a cell, in m². */
  readonly area: number;
  private readonly land: Land;
  /** Whether the heights were typed in, and so are meant exactly. */
  private readonly typed: boolean;
  private readonly solver = new Solver(this);
  private rivers: readonly { readonly cell: number; readonly inflow: number }[] = [];
  private knownBed?: Bed;
  private knownOutlets?: Outlet[];
  /** The greatest depth, unless something other than a step has changed the water or the ground. */
  private knownDeepest?: number;

  constructor(land: Land, floods: readonly FloodSettings[], time: number, typed: boolean) {
    super(land.grid);
    const { width, height } = groundCellSize(land.grid) ?? USUAL_CELL;
    this.land = land;
    this.area = width * height;
    this.time = time;
    this.typed = typed;
    this.ground = groundOf(floods);
  }

  setSettings(floods: readonly FloodSettings[]): void {
    const ageOf = (id?: number): number =>
      this.feeds.find(({ settings }) => settings.id === id)?.age ?? 0;
    this.feeds = floods.map((settings) => ({ settings, age: ageOf(settings.id) }));
    this.rivers = floods.flatMap((flood) =>
      hasSource(flood) && flood.inflow > 0
        ? { cell: this.land.cellAt(flood), inflow: flood.inflow }
        : [],
    );
    this.ground = groundOf(floods);
    this.knownOutlets = this.knownDeepest = undefined;
  }

  get bed(): Bed {
    const { land, ground } = this;
    // With closed edges there is nowhere for a pit to drain to.
    const drainsPits = ground.pits === 'drain' && ground.edges === 'open' && !this.typed;
    if (this.knownBed?.drainsPits !== drainsPits) {
      this.knownBed = new Bed(land, groundCellSize(land.grid) ?? USUAL_CELL, drainsPits);
    } else if (!this.knownBed.follow()) return this.knownBed;
    this.knownOutlets = this.knownDeepest = undefined;
    return this.knownBed;
  }

  get outlets(): readonly Outlet[] {
    const { bed } = this;
    const open = this.ground.edges === 'open';
    // Closed edges have no inlet to shut, and a search for one would cross all the land.
    return (this.knownOutlets ??= (open ? this.rivers : []).reduce(
      (outlets, { cell }) => withoutInlet(outlets, bed, cell),
      outletsOf(bed, open),
    ));
  }

  /** The m³/s that leave through one outlet. */
  outflowAt(outlet: Outlet): number {
    const { subStep } = this.totals;
    return subStep && (this.metresOut(outlet, subStep) * this.area) / subStep;
  }

  /** Adds so many metres to a cell, unless that is in the sea. */
  pour(cell: number, metres: number): void {
    if (metres <= 0 || this.bed.heights[cell] === WALL) return;
    const depth = this.depth.values[cell] + metres;
    this.setDepth(cell, depth, this.time);
    this.totals.added += metres * this.area;
    this.solver.wet.mark(cell);
    if (this.knownDeepest !== undefined) this.knownDeepest = Math.max(this.knownDeepest, depth);
  }

  pourEverywhere(metres: number): void {
    for (let cell = 0; cell < this.depth.values.length && metres > 0; cell++)
      this.pour(cell, metres);
  }

  *subSteps(seconds: number): Generator<number> {
    const { cell } = this.bed;
    const most = Math.ceil(seconds / stableSeconds(cell, DEEPEST));
    for (let left = seconds, taken = 0; left > 0 && taken <= most; taken++) {
      const deepest = (this.knownDeepest ??= this.survey());
      const expected = this.deepestAfter(Math.min(left, stableSeconds(cell, deepest)), deepest);
      const part = left / Math.ceil(left / stableSeconds(cell, expected));
      left -= part;
      yield part;
    }
    for (const name of ['depth', ...SAVED_LAYERS] as const) this[name].cover(this.solver.visited);
  }

  accelerate(seconds: number): void {
    for (const { cell } of this.rivers) this.solver.wet.mark(cell);
    this.solver.findFluxes(this.bed, seconds, this.ground.roughness);
  }

  pourRivers(seconds: number): void {
    for (const { cell, inflow } of this.rivers) {
      if (this.bed.heights[cell] === WALL) continue;
      this.depth.add(cell, (inflow * seconds) / this.area);
      this.totals.added += inflow * seconds;
    }
  }

  flow(seconds: number): void {
    const { bed, solver, totals, area } = this;
    let rain = 0;
    for (const feed of this.feeds) {
      const wet = Math.min(seconds, feed.settings.duration * MINUTE - feed.age);
      if (wet > 0) rain += feed.settings.rain * MM_AN_HOUR * wet;
      feed.age += seconds;
    }
    this.time += seconds;
    const soak = this.ground.infiltration * MM_AN_HOUR * seconds;
    solver.moveWater(bed, seconds, { rain, soak, time: this.time });
    totals.added += rain * bed.groundCells * area;
    totals.soaked += solver.soaked * area;
    this.knownDeepest = solver.deepest;
  }

  drainOffLand(seconds: number): void {
    const { values } = this.depth;
    let drained = 0;
    for (const outlet of this.outlets) {
      const metres = values[outlet.cell] > 0 ? this.metresOut(outlet, seconds) : 0;
      values[outlet.cell] -= metres;
      drained += metres;
    }
    this.totals.subStep = seconds;
    this.totals.out += drained * this.area;
    this.totals.outflow = (drained * this.area) / seconds;
  }

  /** The depth that leaves through an outlet in a sub-step. What is flowing on to other cells stays. */
  private metresOut(outlet: Outlet, seconds: number): number {
    const flux = fluxOut(outlet, this, this.ground.roughness);
    if (flux === 0) return 0;
    const { width, height } = this.bed.cell;
    let promised = 0;
    for (const [down, across] of WAYS) {
      promised += Math.max(0, this.fluxFrom(outlet.cell, down, across)) * (down ? width : height);
    }
    const spare = Math.max(0, this.depth.values[outlet.cell] - (promised * seconds) / this.area);
    return Math.min(spare, (flux * (outlet.down ? width : height) * seconds) / this.area);
  }

  /** A bound on the greatest depth once the rivers have run for so long. */
  private deepestAfter(seconds: number, deepest: number): number {
    const { rivers, depth, area } = this;
    const rise = (rivers.reduce((sum, { inflow }) => sum + inflow, 0) * seconds) / area;
    return rivers.reduce((most, { cell }) => Math.max(most, depth.values[cell] + rise), deepest);
  }

  /** Finds the wet blocks and the greatest depth afresh. Water on ground that has sunk into the sea leaves. */
  private survey(): number {
    const { heights } = this.bed;
    const { values } = this.depth;
    const mark = (cell: number): void => this.solver.wet.mark(cell);
    let deepest = 0;
    this.east.forEach(mark);
    this.south.forEach(mark);
    this.depth.forEach((cell) => {
      if (heights[cell] === WALL) {
        this.totals.out += values[cell] * this.area;
        values[cell] = 0;
      }
      mark(cell);
      deepest = Math.max(deepest, values[cell]);
    });
    return deepest;
  }
}
