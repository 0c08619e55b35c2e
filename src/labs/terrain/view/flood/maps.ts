import { rounded } from '../../../../core/text/numbers.ts';
import { timeText } from '../../../../core/text/time.ts';
import { colorAlong, packHex } from '../../../../kit/pixels.ts';
import type { Flood } from '../../model/flood/flood.ts';
import { FLOOD_DEPTH } from '../../model/handle.ts';

/**
 * A value for each cell that has been flooded, in classes. The classes are fixed, so that panes and
 * moments compare, and their lightness runs one way, so that every eye can put them in order.
 */
export interface FloodMap {
  readonly label: string;
  readonly unit: string;
  /** Where each class starts, in `unit`. The last has no end. */
  readonly starts: readonly number[];
  /** Packed, one for each class. */
  readonly colors: readonly number[];
  layer(flood: Flood): Float64Array;
  /** How many of the layer's units make one `unit`. */
  readonly scale: number;
  /** One of the layer's values in words. */
  text(value: number): string;
}

function classes(starts: number[], ...stops: string[]): Pick<FloodMap, 'starts' | 'colors'> {
  const packed = stops.map(packHex);
  return { starts, colors: starts.map((_, at) => colorAlong(packed, at / (starts.length - 1))) };
}

export const FLOOD_MAPS: ReadonlyMap<string, FloodMap> = new Map(
  Object.entries<FloodMap>({
    peakDepth: {
      label: 'Peak depth',
      unit: 'm',
      ...classes([FLOOD_DEPTH, 0.25, 0.5, 1, 2, 4, 8], '#c2f3ec', '#4fc0dc', '#2270c4', '#1a1f70'),
      layer: ({ peakDepth }) => peakDepth.values,
      text: (metres) => `${rounded(metres)} m`,
      scale: 1,
    },
    peakSpeed: {
      label: 'Peak speed',
      unit: 'm/s',
      ...classes([0, 0.5, 1, 2, 3, 5, 8], '#fff3a0', '#f9a13a', '#c92f55', '#3d0f63'),
      layer: ({ peakSpeed }) => peakSpeed.values,
      text: (speed) => `${rounded(speed)} m/s`,
      scale: 1,
    },
    arrival: {
      label: 'Arrival time',
      unit: 'min',
      ...classes(
        [0, 2, 5, 10, 15, 30, 60, 120, 360],
        '#43105c',
        '#39588f',
        '#1f968b',
        '#69cb5c',
        '#fbec45',
      ),
      layer: ({ arrival }) => arrival.values,
      text: timeText,
      scale: 60,
    },
  }),
);

export function colorOn({ starts, colors, scale }: FloodMap, value: number): number {
  let at = starts.length - 1;
  while (at > 0 && value < starts[at] * scale) at--;
  return colors[at];
}
