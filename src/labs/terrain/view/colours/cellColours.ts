import type { Land, Landscape } from '../../model/land.ts';
import { RowSpans } from '../../model/rowSpans.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { paintGround } from './ground.ts';
import { Halo } from './halo.ts';
import { paintFlow, paintScar } from './overlays.ts';

/** A rectangle of cells. */
export interface Region {
  readonly row: number;
  readonly column: number;
  readonly rows: number;
  readonly columns: number;
}

/** Smaller land is read cell by cell, and a halo would only blur it. */
const LEAST_SIDE_FOR_HALO = 40;

/** A colour for each cell of one landscape, kept up with a world. The map and the 3D view use it. */
export class CellColours {
  readonly landscape: Landscape;
  /** Packed RGBA, row by row. A hole is 0. */
  readonly pixels: Uint32Array;
  /** How much each cell shines by its own light, from 0 to 255. */
  readonly glow: Uint8Array;
  readonly halo: Halo | undefined;

  private readonly shaded: boolean;
  /** The colours without the flows. */
  private readonly ground: Uint32Array;
  /** Where `ground` may differ from the untouched landscape's, and `pixels` from `ground`. */
  private reshaped: RowSpans;
  private overlaid: RowSpans;
  private land: Land | undefined;
  private landRevision = 0;

  /** Without `shaded` there is no hillshade, for a view that lights the land itself. */
  constructor(landscape: Landscape, shaded: boolean, pixels?: Uint32Array) {
    const { rows, columns, heights } = landscape;
    this.landscape = landscape;
    this.shaded = shaded;
    this.pixels = pixels ?? new Uint32Array(heights.length);
    this.ground = new Uint32Array(heights.length);
    this.glow = new Uint8Array(heights.length);
    this.halo = Math.min(rows, columns) >= LEAST_SIDE_FOR_HALO ? new Halo(landscape) : undefined;
    this.overlaid = new RowSpans(landscape);
    this.reshaped = new RowSpans(landscape);
    this.reshaped.widenToAll();
  }

  /** Repaints only where flows are or were, or the ground changed. Returns the bounds of that. */
  update({ land, flows, tick }: TerrainWorld): Region | undefined {
    const { rows, columns } = this.landscape;
    const stale = this.overlaid;
    if (land !== this.land || land.revision !== this.landRevision) stale.cover(this.reshape(land));
    for (let row = 0; row < rows; row++) {
      const [first, end] = [row * columns + stale.first[row], row * columns + stale.end[row]];
      if (first >= end) continue;
      this.pixels.set(this.ground.subarray(first, end), first);
      this.glow.fill(0, first, end);
    }

    this.overlaid = new RowSpans(this.landscape);
    if (land.scar) {
      paintScar(this, land.scar);
      this.overlaid.cover(land.scar);
    }
    // Water goes last, since the assignment's fire burns on beneath it.
    const wet = (flow: (typeof flows)[number]): number => Number(flow.medium === 'water');
    for (const flow of flows.toSorted((a, b) => wet(a) - wet(b))) {
      paintFlow(this, flow, tick);
      this.overlaid.cover(flow.layer);
    }
    this.halo?.shine(this.pixels, this.glow, this.overlaid);
    stale.cover(this.overlaid);
    return boundsOf(stale);
  }

  /** Brings `ground` up to date, and returns where it may have changed. */
  private reshape(land: Land): RowSpans {
    const stale = this.reshaped;
    this.reshaped = land.changedAround();
    stale.cover(this.reshaped);
    for (let row = 0; row < land.grid.rows; row++) {
      paintGround(this.ground, land, this.shaded, [row, stale.first[row], stale.end[row]]);
    }
    this.land = land;
    this.landRevision = land.revision;
    return stale;
  }
}

function boundsOf({ first, end }: RowSpans): Region | undefined {
  const row = end.findIndex((column) => column > 0);
  if (row < 0) return undefined;
  const column = first.reduce((least, each) => Math.min(least, each));
  const rows = end.findLastIndex((each) => each > 0) + 1 - row;
  return { row, column, rows, columns: end.reduce((most, each) => Math.max(most, each)) - column };
}
