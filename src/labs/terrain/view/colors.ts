import { seriesColor } from '../../../kit/panes.ts';
import {
  channelsOf,
  colorAlong,
  cssColor,
  mixColors,
  packColor,
  packHex,
} from '../../../kit/pixels.ts';
import type { Theme } from '../../../store/preferences.ts';

/** 256 packed colours. */
export type Ramp = Uint32Array;

const RAMP_TOP = 255;

/** From the lowest land to the highest. Muted, so that water and fire stand out for every eye. */
export const LAND_COLORS = [
  '#6f9468',
  '#93ab78',
  '#bfc08e',
  '#d3bd8f',
  '#bd9c78',
  '#b5a397',
  '#f1eee9',
];
/** From the shore down. */
export const SEA_COLORS = ['#8fd0d6', '#4f9fbf', '#2f6f9f', '#24507f'];
export const ROCK_COLOR = '#3b3538';
export const SCAR_COLOR = '#33241f';

/** A `bend` below 1 spends more of the colours on the ramp's low end. */
export function rampThrough(stops: readonly number[], bend = 1): Ramp {
  return Uint32Array.from({ length: RAMP_TOP + 1 }, (_, index) =>
    colorAlong(stops, (index / RAMP_TOP) ** bend),
  );
}

/** `share` runs from 0 to 1, and is held to that. */
export function colorAt(ramp: Ramp, share: number): number {
  return ramp[share <= 0 ? 0 : share >= 1 ? RAMP_TOP : (share * RAMP_TOP) | 0];
}

/** The colour made brighter or darker. As in a photograph, very bright orange turns yellow. */
function exposed(hex: string, exposure: number): number {
  const spill = Math.max(0, exposure - 2) * 60;
  const [red, green, blue] = channelsOf(hex).map((channel) =>
    Math.min(255, channel * exposure + spill),
  );
  return packColor(red, green, blue);
}

/** From shallow to deep. */
export function waterRamp(hex: string): Ramp {
  const own = packHex(hex);
  return rampThrough([exposed(hex, 1.2), own, exposed(hex, 0.76), exposed(hex, 0.55)]);
}

/** From a dull crust to white heat. */
export function heatRamp(hex: string): Ramp {
  const dull = mixColors(exposed(hex, 0.2), packHex('#200008'), 0.3);
  const red = mixColors(exposed(hex, 0.68), packHex('#900010'), 0.3);
  return rampThrough([
    dull,
    red,
    packHex(hex),
    exposed(hex, 1.8),
    exposed(hex, 2.7),
    exposed(hex, 4),
  ]);
}

/** A few of its colours, for a legend. */
export function cssStops(ramp: Ramp): string[] {
  return Array.from({ length: 9 }, (_, stop) => cssColor(colorAt(ramp, stop / 8)));
}

const WATER = { light: '#1f6fc4', dark: '#3d8fe6' };
export const FUEL_COLORS = { firebreak: '#f7f0dc', thin: '#e0c95c', heavy: '#1f5c34' };
const FILM = { light: '#3fb0cf', dark: '#9fe0f0' };
const FLAME = { light: '#e8590c', dark: '#ff7a33' };
const LAVA = { light: '#9c1c1c', dark: '#ffc14d' };
const GROUND = { light: '#5c524c', dark: '#b5aaa2' };

/** As on the map: water is blue, what is hot is red or yellow, and what is left behind is grey. */
export function metricColor(name: string, _: unknown, theme: Theme): string {
  const gauge = /^gauge(\d)/.exec(name);
  // The first of the series is the outflow's blue.
  if (gauge) return seriesColor(1 + ((Number(gauge[1]) - 1) % 7));
  if (name === 'wetCells') return FILM[theme];
  if (name === 'burningCells') return FLAME[theme];
  if (['burntCells', 'burntArea', 'lavaCooled', 'rockThickest'].includes(name))
    return GROUND[theme];
  return (name.startsWith('lava') ? LAVA : WATER)[theme];
}
