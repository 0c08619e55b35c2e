import { shallow } from 'zustand/shallow';
import type { Land, Landscape } from '../../model/land/land.ts';
import { RowSpans } from '../../model/land/rowSpans.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { paintFuel } from './fuel.ts';
import { paintGround } from './ground.ts';
import { Halo } from './halo.ts';
import { type Canvas, type FloodLook, paintHeat, paintScar, paintWater } from './overlays.ts';

/** A rectangle of cells. */
export interface Region {
  readonly row: number;
  readonly column: number;
  readonly rows: number;
  readonly columns: number;
}

/** Smaller land is read cell by cell, and a halo would only blur it. */
const LEAST_SIDE_FOR_HALO = 40;

/**
 * A colour for each cell of one landscape, for the map and the 3D view. It is painted in three coats,
 * each on a copy of the last: `ground`; then fuel, scars, fire and lava (`dry`); then water. An update
 * repaints only the coats and cells that can have changed.
 */
export class CellColors {
  readonly landscape: Landscape;
  /** Packed RGBA, row by row. A hole is 0. */
  readonly pixels: Uint32Array;
  /** How much each cell shines by its own light, from 0 to 255. */
  readonly glow: Uint8Array;

  private readonly shaded: boolean;
  private readonly halo: Halo | undefined;
  private readonly ground: Canvas;
  private readonly dry: Canvas;
  /** The cells that each coat has changed, which must be painted again on the next update. */
  private reshaped: RowSpans;
  private heated: RowSpans;
  private wetted: RowSpans;
  private land: Land | undefined;
  private look: FloodLook | undefined;
  private landRevision = 0;
  private heatKey: readonly unknown[] = [];

  /** Without `shaded` there is no hillshade, for a view that lights the land itself. */
  constructor(landscape: Landscape, shaded: boolean, pixels?: Uint32Array) {
    const { rows, columns } = landscape;
    const blank = (): Canvas => ({
      pixels: new Uint32Array(rows * columns),
      glow: new Uint8Array(rows * columns),
    });
    this.landscape = landscape;
    this.shaded = shaded;
    this.pixels = pixels ?? new Uint32Array(rows * columns);
    this.glow = new Uint8Array(rows * columns);
    this.ground = blank();
    this.dry = blank();
    this.halo = Math.min(rows, columns) >= LEAST_SIDE_FOR_HALO ? new Halo(landscape) : undefined;
    this.reshaped = new RowSpans(landscape);
    this.heated = new RowSpans(landscape);
    this.wetted = new RowSpans(landscape);
    this.reshaped.widenToAll();
  }

  /** Returns the bounds of the cells that may have changed. */
  update(world: TerrainWorld, look?: FloodLook): Region | undefined {
    const { land, flows, flood } = world;
    const stale = this.wetted;
    const restyled = look !== this.look;
    if (restyled) this.reshaped.widenToAll();
    this.look = look;
    const reshaping = restyled || land !== this.land || land.revision !== this.landRevision;
    if (reshaping) this.heated.cover(this.reshape(land));
    const key = heatKeyOf(world);
    if (reshaping || !shallow(key, this.heatKey)) stale.cover(this.reheat(world));
    this.heatKey = key;

    this.copy(this.dry, this, stale);
    this.wetted = new RowSpans(this.landscape);
    for (const flow of flows.filter(({ rule }) => rule.medium === 'water')) {
      if (!look || flow.layer !== flood?.depth) paintWater(this, flow);
      this.wetted.cover(flow.layer);
    }
    if (look && flood) this.wetted.cover(look.paint(this, world, flood));
    stale.cover(this.wetted);
    return boundsOf(stale);
  }

  private copy(from: Canvas, to: Canvas, { first, end }: RowSpans): void {
    const { rows, columns } = this.landscape;
    for (let row = 0; row < rows; row++) {
      const [start, stop] = [row * columns + first[row], row * columns + end[row]];
      if (start >= stop) continue;
      to.pixels.set(from.pixels.subarray(start, stop), start);
      to.glow.set(from.glow.subarray(start, stop), start);
    }
  }

  /** Brings `dry` up to date, and returns where it may have changed. */
  private reheat(world: TerrainWorld): RowSpans {
    const { land, flows } = world;
    const { dry, halo, heated: stale } = this;
    this.copy(this.ground, dry, stale);
    this.heated = new RowSpans(this.landscape);
    for (const layer of paintFuel(dry, world)) this.heated.cover(layer);
    if (land.scar) {
      paintScar(dry, land.scar);
      this.heated.cover(land.scar);
    }
    for (const flow of flows.filter(({ rule }) => rule.medium !== 'water')) {
      paintHeat(dry, flow, halo);
      this.heated.cover(flow.layer);
    }
    halo?.shine(dry.pixels, dry.glow, this.heated);
    stale.cover(this.heated);
    return stale;
  }

  /** Brings `ground` up to date, and returns where it may have changed. */
  private reshape(land: Land): RowSpans {
    const { reshaped: stale, look } = this;
    const { pixels } = this.ground;
    this.reshaped = land.changedAround();
    stale.cover(this.reshaped);
    for (let row = 0; row < land.grid.rows; row++) {
      paintGround(pixels, land, this.shaded, [row, stale.first[row], stale.end[row]]);
      for (let column = stale.first[row]; look && column < stale.end[row]; column++) {
        const cell = row * land.grid.columns + column;
        pixels[cell] = look.tint(pixels[cell], land, cell);
      }
    }
    this.land = land;
    this.landRevision = land.revision;
    return stale;
  }
}

/** While these values stay the same, so does the second coat: a stopped fire is not repainted. */
function heatKeyOf({ land, flows, tick }: TerrainWorld): unknown[] {
  const hot = flows.filter(({ rule }) => rule.medium !== 'water');
  return [
    land.scarredCells,
    land.fuelRevision,
    ...hot.flatMap((flow) => [
      flow,
      flow.settings,
      flow.rule.medium === 'flame' ? flow.revision : tick,
    ]),
  ];
}

function boundsOf({ first, end }: RowSpans): Region | undefined {
  const row = end.findIndex((column) => column > 0);
  if (row < 0) return undefined;
  const column = first.reduce((least, each) => Math.min(least, each));
  const rows = end.findLastIndex((each) => each > 0) + 1 - row;
  return { row, column, rows, columns: end.reduce((most, each) => Math.max(most, each)) - column };
}
