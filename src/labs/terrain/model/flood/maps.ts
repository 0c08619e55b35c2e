import { MINUTE } from '../../../../core/text/time.ts';
import type { Raster } from '../../../../elevation/export/sheet.ts';
import { FLOOD_DEPTH } from '../handle.ts';
import type { Water } from './water.ts';

interface FloodMap {
  /** In JSON. */
  readonly name: string;
  readonly label: string;
  /** In a file's name. */
  readonly stem: string;
  readonly kind: Raster['kind'];
  /** A copy, with NaN where the map has no value. */
  valuesOf(water: Water): Float64Array;
}

/** What a flood has done to each cell so far. */
export const FLOOD_MAPS: readonly FloodMap[] = [
  {
    name: 'peakDepth',
    label: 'Peak depth',
    stem: 'peak-depth',
    kind: 'depths',
    valuesOf: ({ peakDepth }) => peakDepth.values.slice(),
  },
  {
    name: 'peakSpeed',
    label: 'Peak speed',
    stem: 'peak-speed',
    kind: 'speeds',
    valuesOf: ({ peakSpeed }) => peakSpeed.values.slice(),
  },
  {
    name: 'arrival',
    label: 'Arrival time',
    stem: 'arrival-time',
    kind: 'minutes',
    valuesOf: ({ arrival, peakDepth }) =>
      arrival.values.map((seconds, cell) =>
        peakDepth.values[cell] >= FLOOD_DEPTH ? seconds / MINUTE : NaN,
      ),
  },
];
