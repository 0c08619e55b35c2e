import { oncePer } from '../../../../core/oncePer.ts';
import { mixColors, packHex } from '../../../../kit/pixels.ts';
import { FLOOD_DEPTH } from '../../model/handle.ts';
import type { Flow } from '../../model/flows/flow.ts';
import { hasSource } from '../../model/flows/settings.ts';
import type { Flood } from '../../model/flood/flood.ts';
import type { Land } from '../../model/land/land.ts';
import type { RowSpans } from '../../model/land/rowSpans.ts';
import type { TerrainWorld } from '../../model/world.ts';
import type { Layer } from '../../model/land/layer.ts';
import { fractalNoise } from '../../model/land/noise.ts';
import type { Halo } from './halo.ts';
import { colorAt, heatRamp, type Ramp, SCAR_COLOR, waterRamp } from '../colors.ts';

/** What a flow is painted on. */
export interface Canvas {
  readonly pixels: Uint32Array;
  readonly glow: Uint8Array;
}

/** How the map shows a world that has a flood. */
export interface FloodLook {
  /** Changes the colour of a cell's bare ground. */
  tint(color: number, land: Land, cell: number): number;
  /** Returns where it has painted. */
  paint(canvas: Canvas, world: TerrainWorld, flood: Flood): RowSpans;
}

/** Metres of water that take the darkest colour. */
export const DEEP_WATER = 25;
/** Metres of water below which nothing is drawn. */
const FILM = FLOOD_DEPTH / 4;
/** Metres of lava that glow half as brightly as the thickest. */
const HOT_LAVA = 1.2;
/** Cells from its vent within which lava looks hotter. */
const VENT_GLOW = 20;

const SCAR = packHex(SCAR_COLOR);

const TILE = 128;
let tile: Float32Array | undefined;

/** A mottling from about -1 to 1, which repeats as in a mirror and so has no seam. */
export function mottle(row: number, column: number): number {
  tile ??= Float32Array.from({ length: TILE * TILE }, (_, at) => {
    const mirrored = (place: number): number => Math.abs(place - TILE / 2) / 4;
    return 2 * fractalNoise(mirrored(at % TILE), mirrored(Math.floor(at / TILE)), 1, 3, 0.8);
  });
  return tile[(row & (TILE - 1)) * TILE + (column & (TILE - 1))];
}

const waterRampOf = oncePer(({ color }: Flow['settings']) => waterRamp(color));
const heatRampOf = oncePer(({ color }: Flow['settings']) => heatRamp(color));

export function rampOf({ rule, settings }: Flow): Ramp {
  return (rule.medium === 'water' ? waterRampOf : heatRampOf)(settings);
}

/** The green of a packed colour, from 0 to 1: near enough its brightness. */
function brightness(color: number): number {
  return ((color >> 8) & 255) / 255;
}

export function paintScar({ pixels }: Canvas, scar: Layer): void {
  scar.forEach((cell, row, column) => {
    pixels[cell] = mixColors(pixels[cell], SCAR, 0.68 + 0.04 * mottle(row, column));
  });
}

/** Water fades in with its depth, so that a thin film does not look like a flood. */
export function paintWater({ pixels, glow }: Canvas, flow: Flow): void {
  const { values, first, end, grid } = flow.layer;
  const ramp = rampOf(flow);
  for (let row = 0, start = 0; row < grid.rows; row++, start += grid.columns) {
    for (let cell = start + first[row]; cell < start + end[row]; cell++) {
      const depth = values[cell] - FILM;
      if (depth <= 0) continue;
      const cover = depth / (depth + FLOOD_DEPTH);
      const color = colorAt(ramp, Math.sqrt(depth / DEEP_WATER));
      pixels[cell] = mixColors(pixels[cell], color, 0.97 * cover);
      if (glow[cell] > 0) glow[cell] *= 1 - cover;
    }
  }
}

/** How hot a cell looks, from 0 to 1. `ground` is the colour beneath it. */
type Heat = (cell: number, row: number, column: number, ground: number) => number;

function heatOf({ rule, layer, settings }: Flow): Heat {
  const { values, rows, columns } = layer;
  if (rule.medium === 'lava') {
    const vent = hasSource(settings) ? settings : { row: Infinity, column: Infinity };
    return (cell, row, column) => {
      const molten = values[cell] / (values[cell] + HOT_LAVA);
      const crack = 1 - Math.min(1, 1.8 * Math.abs(mottle(row, column)));
      const fromVent = Math.abs(row - vent.row) + Math.abs(column - vent.column);
      return molten * (0.52 + 0.26 * crack * crack + 0.5 / (1 + fromVent / VENT_GLOW));
    };
  }
  const fading: Heat = (cell, row, column) => {
    const fresh = values[cell] * values[cell];
    return fresh * (0.9 + 0.1 * fresh) + 0.25 * (1 - fresh) * values[cell] * mottle(row, column);
  };
  // A flame below 1 is dying down. Others are given a shape by their rim and the relief beneath.
  const unlitAt = (reach: number, cell: number, row: number, column: number): number =>
    Number(column >= reach && values[cell - reach] === 0) +
    Number(column < columns - reach && values[cell + reach] === 0) +
    Number(row >= reach && values[cell - reach * columns] === 0) +
    Number(row < rows - reach && values[cell + reach * columns] === 0);
  return (cell, row, column, ground) => {
    if (values[cell] < 1 && !rule.uniformAmount) return fading(cell, row, column, ground);
    const rim = Math.min(2, unlitAt(1, cell, row, column)) + 0.7 * unlitAt(3, cell, row, column);
    const lit = brightness(ground);
    const embers = 0.03 + lit * lit * (0.72 + 0.11 * mottle(row, column));
    return embers + 0.55 * (rim / (rim + 2.2));
  };
}

export function paintHeat({ pixels, glow }: Canvas, flow: Flow, halo?: Halo): void {
  const { values, first, end, grid } = flow.layer;
  const ramp = rampOf(flow);
  const heatAt = heatOf(flow);
  for (let row = 0; row < grid.rows; row++) {
    for (let column = first[row]; column < end[row]; column++) {
      const cell = row * grid.columns + column;
      if (values[cell] === 0) continue;
      const heat = Math.min(1, heatAt(cell, row, column, pixels[cell]));
      if (heat <= 0) continue;
      pixels[cell] = mixColors(pixels[cell], colorAt(ramp, heat), Math.min(1, heat * 8));
      glow[cell] = heat * 255;
      halo?.gather(row, column, heat);
    }
  }
}
