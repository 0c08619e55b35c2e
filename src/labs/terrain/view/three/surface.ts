import { DataTexture, FloatType, LinearFilter, RGBAFormat } from 'three';
import { FLOOD_DEPTH } from '../../model/handle.ts';
import { stencilOf } from '../../model/land/stencil.ts';
import type { Landscape } from '../../model/land/land.ts';
import { RowSpans } from '../../model/land/rowSpans.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { CellColors, type Region } from '../draw/cellColors.ts';
import { tintsOf } from '../draw/ground.ts';
import type { FloodLook } from '../draw/overlays.ts';
import { horizonsOf } from './daylight.ts';
import { exaggerationFor } from './exaggeration.ts';
import { Lattice } from './lattice.ts';
import { Levels } from './levels.ts';

/** Light and colour are worked out more finely than the mesh, which hides the mesh's coarseness. */
const MOST_TEXELS = 1024 * 1024;

const CHANNELS = 4;

function smoothTexture(words: Uint32Array, { columns, rows }: Lattice): DataTexture {
  const texture = new DataTexture(new Uint8Array(words.buffer), columns, rows);
  texture.magFilter = texture.minFilter = LinearFilter;
  return texture;
}

/** A slope of any size in a byte, finest near the level. The shader undoes it. */
function slopeByte(slope: number): number {
  return (128.5 + (127 * slope) / (1 + Math.abs(slope))) | 0;
}

/** A world's land and flows as textures, in which only the texels that changed are sent again. */
export class Surface {
  readonly landscape: Landscape;
  readonly texels: Lattice;
  readonly vertices: Lattice;
  /** The height, in metres, that levels are counted from. */
  readonly datum: number;
  /** The exaggeration that the slopes in `relief` are stored at. */
  readonly storedExaggeration: number;
  /** A texel's colour, and how much it glows. */
  readonly color: DataTexture;
  /** A texel's slopes to the east and south, how wet it is, and whether it is land at all. */
  readonly relief: DataTexture;
  /** A vertex's level, its level under any water, and its two horizons. */
  readonly shape: DataTexture;

  private readonly cellColors: CellColors;
  private readonly colorWords: Uint32Array;
  private readonly reliefWords: Uint32Array;
  private readonly shapeValues: Float32Array;
  private readonly tops: Float32Array;
  private readonly wetness: Uint8Array;
  /** Textures that the renderer has not had yet, and so must have whole. */
  private readonly unsent = new Set<DataTexture>();

  constructor(landscape: Landscape, mostVertices: number) {
    const texels = new Lattice(landscape, MOST_TEXELS);
    const vertices = new Lattice(landscape, mostVertices);
    this.landscape = landscape;
    this.texels = texels;
    this.vertices = vertices;
    this.datum = tintsOf(landscape).lowest;
    this.storedExaggeration = exaggerationFor(landscape).initial;
    this.cellColors = new CellColors(landscape, false);
    this.tops = new Float32Array(texels.rows * texels.columns).fill(NaN);
    this.wetness = new Uint8Array(this.tops.length);
    this.colorWords = new Uint32Array(this.tops.length);
    this.reliefWords = new Uint32Array(this.tops.length);
    this.shapeValues = new Float32Array(vertices.rows * vertices.columns * CHANNELS);
    const { sunward, around } = horizonsOf(landscape, vertices);
    for (let at = 0; at < around.length; at++) {
      this.shapeValues[at * CHANNELS + 2] = sunward[at];
      this.shapeValues[at * CHANNELS + 3] = around[at];
    }
    this.color = smoothTexture(this.colorWords, texels);
    this.relief = smoothTexture(this.reliefWords, texels);
    this.shape = new DataTexture(
      this.shapeValues,
      vertices.columns,
      vertices.rows,
      RGBAFormat,
      FloatType,
    );
    this.sendWhole();
  }

  /** For a renderer that holds none of the textures: at first, and after its context was lost. */
  sendWhole(): void {
    for (const texture of [this.color, this.relief, this.shape]) {
      this.unsent.add(texture);
      texture.clearUpdateRanges();
      texture.needsUpdate = true;
      texture.onUpdate = () => this.unsent.delete(texture);
    }
  }

  /** Returns whether anything that is drawn changed. */
  update(world: TerrainWorld, look?: FloodLook): boolean {
    const region = this.cellColors.update(world, look);
    if (!region) return false;
    const levels = new Levels(world);
    return [
      this.send(this.color, this.updateColors(region)),
      this.send(this.relief, this.updateRelief(this.updateTops(region, levels))),
      this.send(this.shape, this.updateShape(region, levels)),
    ].includes(true);
  }

  dispose(): void {
    for (const texture of [this.color, this.relief, this.shape]) texture.dispose();
  }

  private send(texture: DataTexture, { first, end }: RowSpans): boolean {
    if (end.every((column) => column === 0)) return false;
    texture.needsUpdate = true;
    if (this.unsent.has(texture)) return true;
    for (let row = 0; row < end.length; row++) {
      const start = row * texture.image.width + first[row];
      if (first[row] < end[row])
        texture.addUpdateRange(start * CHANNELS, (end[row] - first[row]) * CHANNELS);
    }
    return true;
  }

  private updateColors(region: Region): RowSpans {
    const { colorWords } = this;
    const { pixels, glow } = this.cellColors;
    return this.texels.update(region, (at, cell) => {
      const before = colorWords[at];
      colorWords[at] = (pixels[cell] & 0xffffff) | (glow[cell] << 24);
      return colorWords[at] !== before;
    });
  }

  private updateTops(region: Region, levels: Levels): RowSpans {
    const { tops, wetness, datum } = this;
    return this.texels.update(region, (at, cell) => {
      const depth = levels.depth(cell);
      const level = Math.fround(levels.solid(cell) + depth - datum);
      const wet = depth > FLOOD_DEPTH ? (255 * (1 - FLOOD_DEPTH / depth)) | 0 : 0;
      if ((level === tops[at] && wet === wetness[at]) || Number.isNaN(level)) return false;
      tops[at] = level;
      wetness[at] = wet;
      return true;
    });
  }

  private updateRelief(moved: RowSpans): RowSpans {
    const { tops, wetness, reliefWords } = this;
    const { rows, columns, stride } = this.texels;
    const { width, height, metres } = stencilOf(this.landscape);
    const perMetre = this.storedExaggeration / (2 * stride * metres);
    const changed = new RowSpans(this.texels);
    changed.coverAround(moved);
    for (let row = 0; row < rows; row++) {
      for (let column = changed.first[row]; column < changed.end[row]; column++) {
        const at = row * columns + column;
        if (Number.isNaN(tops[at])) continue;
        const east = this.rise(at, column > 0 ? at - 1 : -1, column < columns - 1 ? at + 1 : -1);
        const south = this.rise(
          at,
          row > 0 ? at - columns : -1,
          row < rows - 1 ? at + columns : -1,
        );
        const slopes =
          slopeByte((east * perMetre) / width) | (slopeByte((south * perMetre) / height) << 8);
        reliefWords[at] = slopes | (wetness[at] << 16) | (255 << 24);
      }
    }
    return changed;
  }

  /** The rise across two texels. Beside a hole or the edge (-1), it is twice that of the other side. */
  private rise(at: number, before: number, after: number): number {
    const { tops } = this;
    const toHere = before < 0 ? NaN : tops[at] - tops[before];
    const fromHere = after < 0 ? NaN : tops[after] - tops[at];
    return Number.isNaN(toHere + fromHere) ? 2 * (toHere || fromHere || 0) : toHere + fromHere;
  }

  private updateShape(region: Region, levels: Levels): RowSpans {
    const { shapeValues, datum } = this;
    return this.vertices.update(region, (vertex, cell) => {
      const at = vertex * CHANNELS;
      const solid = Math.fround(levels.solid(cell) - datum) || 0;
      const level = Math.fround(solid + levels.depth(cell));
      if (level === shapeValues[at] && solid === shapeValues[at + 1]) return false;
      shapeValues[at] = level;
      shapeValues[at + 1] = solid;
      return true;
    });
  }
}
